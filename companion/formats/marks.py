"""What a history says beside its records, so that an import can merge it.

Each mark is a comment, which other readers of records pass over.
"""

import hashlib
import re
from typing import Annotated

import msgspec

from companion.engine.values import Value
from companion.formats.lineage import Lineage
from companion.formats.lines import Malformed
from companion.language import _

PREFIX = "# companion: "
MARK = re.compile(f"^{PREFIX}(.*)", re.MULTILINE)

_COMMENT = re.compile(r"^[^\S\n]*#.*", re.MULTILINE)
_Id = Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9_.:-]{1,64}\Z")]
_Source = Annotated[str, msgspec.Meta(pattern=r"\A=?[0-9a-f]{1,32}\Z")]
_Lineage = dict[_Source, Annotated[int, msgspec.Meta(ge=1, le=1 << 40)]]


class _Mark(Value, tag_field="is", omit_defaults=True):
    pass


class PersonMark(_Mark, tag="person"):
    """Who is meant by this name in the records that follow."""

    name: str
    #: Lasting ids. Someone who was merged has several.
    ids: Annotated[tuple[_Id, ...], msgspec.Meta(min_length=1)]
    renames: _Lineage = msgspec.field(default_factory=dict)
    #: Of a club, where someone of the same name may well be another.
    member: bool = False


class VersionMark(_Mark, tag="version"):
    """Of the record that it stands in."""

    changes: Annotated[_Lineage, msgspec.Meta(min_length=1)]
    #: The record's `digest`. If that differs, someone has changed the record by hand.
    digest: str
    #: Its place in a tournament.
    fixture: Annotated[str, msgspec.Meta(max_length=500)] = ""
    #: The most moves that it has had, if that is more than it has.
    longest: Annotated[int, msgspec.Meta(ge=0, le=1 << 40)] = 0


class DeletedMark(_Mark, tag="deleted"):
    id: _Id
    changes: Annotated[_Lineage, msgspec.Meta(min_length=1)]


Mark = PersonMark | VersionMark | DeletedMark

_DECODER = msgspec.json.Decoder(Mark)


def write_mark(mark: Mark) -> str:
    return f"{PREFIX}{msgspec.json.encode(mark).decode()}\n"


def read_mark(text: str) -> Mark:
    try:
        mark: Mark = _DECODER.decode(text)
    except (msgspec.DecodeError, msgspec.ValidationError):
        complaint = _("Companion wrote this line, and it is damaged. Export the history again.")
        raise Malformed(complaint) from None
    return mark


def digest(record: str) -> str:
    """Of its words, whatever its comments and spacing."""
    words = _COMMENT.sub("", record).replace("\ufeff", "").split()
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def first_lineage(record: str) -> Lineage:
    """For a record of unknown descent. Every copy that meets it gives it the same."""
    return {f"={digest(record)}": 1}


def is_first(lineage: Lineage) -> bool:
    """Nothing is known of it but what its records said, so only they can tell which is newer."""
    return all(source.startswith("=") for source in lineage)
