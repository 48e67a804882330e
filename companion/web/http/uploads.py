"""A file that is being imported, from its upload through its preview to its result."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from companion.engine.values import Value
from companion.formats.history import MOST_GAMES, MOST_HISTORY_BYTES
from companion.formats.lines import BadRecord
from companion.formats.record import NoRecord, decode, lines_of
from companion.history.transfer.answers import Answers
from companion.history.transfer.planning import PeopleChanges, Plan, plan
from companion.history.transfer.reading import HistoryFile, Progress
from companion.language import Language, current
from companion.platform.runtime import Event, runtime
from companion.storage.database import Database
from companion.storage.rows import TableRow
from companion.tables.pacing import paced

#: A larger file is mended in an editor, not in a form.
MOST_SHOWN_AGAIN = 200_000
#: Beyond either, the oldest uploads are forgotten.
MOST_KEPT, MOST_BYTES_KEPT = 50, 2 * MOST_HISTORY_BYTES


class Refused(Value):
    error: BadRecord
    #: The line that is to blame.
    quote: str
    text: str


class Imported(Value):
    token: str
    counts: dict[str, int]
    people: PeopleChanges
    is_new_table: bool


@dataclass
class Check:
    """Planning an import into one table, which may outlast the request that asked for it."""

    row: TableRow | None
    ended: Event = field(default_factory=runtime.event)
    _outcome: Plan | Refused | Exception = field(init=False)

    @property
    def outcome(self) -> Plan | Refused:
        """Raises whatever the work raised."""
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome

    def run(self, work: Callable[[], Plan | Refused], language: Language) -> None:
        current.set(language)
        try:
            self._outcome = work()
        except Exception as error:
            self._outcome = error
        self.ended.set()


@dataclass
class Upload:
    data: bytes
    is_pasted: bool
    key: str = field(default_factory=partial(secrets.token_urlsafe, 16))
    answers: Answers = field(default_factory=Answers)
    file: HistoryFile | None = None
    #: Until its outcome has been shown.
    check: Check | None = None
    imported: Imported | None = None

    @property
    def progress(self) -> Progress:
        return self.file.progress if self.file else Progress()

    def checking(self, db: Database, row: TableRow | None) -> Check:
        if not (self.check and self.check.row == row):
            self.check = Check(row)
            runtime.spawn(partial(self.check.run, partial(self.plan, db, row), current.get()))
        return self.check

    def plan(self, db: Database, row: TableRow | None) -> Plan | Refused:
        text = ""
        try:
            if not self.file:
                text = decode(self.data, MOST_HISTORY_BYTES)
                self.file = HistoryFile(text, MOST_GAMES)
            return plan(db, row, self.file, self.answers)
        except BadRecord as error:
            return self._refused(error, self.file.text if self.file else text)

    def finish(self, imported: Imported) -> None:
        self.imported, self.data, self.file, self.check = imported, b"", None, None

    def _refused(self, error: BadRecord, text: str) -> Refused:
        quote = next(islice(paced(lines_of(text)), error.line - 1, None), "")[:100]
        mendable = self.is_pasted or not isinstance(error.reason, NoRecord)
        return Refused(error, quote, text if mendable and len(text) <= MOST_SHOWN_AGAIN else "")


class Uploads:
    def __init__(self) -> None:
        self._kept: dict[str, Upload] = {}

    def find(self, key: str) -> Upload | None:
        return self._kept.get(key)

    def add(self, upload: Upload) -> None:
        kept = self._kept
        kept[upload.key] = upload
        while len(kept) > MOST_KEPT or sum(len(u.data) for u in kept.values()) > MOST_BYTES_KEPT:
            del kept[next(iter(kept))]
