"""The games and people in a history's file. A record is checked only once it is needed."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType

from companion.engine.names import name_key
from companion.engine.people import person_key
from companion.engine.setup import Face, Who
from companion.engine.values import Value, replace
from companion.formats import marks
from companion.formats.history import Part, split_history
from companion.formats.lineage import Kinship, Lineage, are_related, compare
from companion.formats.lines import BadRecord, Malformed
from companion.formats.origin import is_unique
from companion.games import GAMES
from companion.history.transfer.comparing import continues, is_same
from companion.history.transfer.exporting import copy_of
from companion.language import _
from companion.storage.copies import GameCopy
from companion.tables.entries import clockwise_order
from companion.tables.pacing import paced

#: Begins the id that a dated record gets from its content, if it has none.
_BY_CONTENT = "typed-"

# As Companion writes them.
_ID = re.compile(r"^id: (.+)", re.MULTILINE)
_PLAYER = re.compile(r"^player: (.+)", re.MULTILINE)


@dataclass
class Progress:
    """In games."""

    total: int = 0
    checked: int = 0


class FilePerson(Value, eq=False):
    name: str
    #: None are known of someone who is only named in a record.
    uids: tuple[str, ...] = ()
    renames: Lineage = MappingProxyType({})
    member: bool = False

    @property
    def key(self) -> str:
        """Names them in a form."""
        return self.uids[0] if self.uids else marks.digest("name " + name_key(self.name))


class Checked(Value):
    copy: GameCopy
    clockwise: tuple[Who, ...]
    rules_assumed: bool


@dataclass(eq=False)
class FileGame:
    """A record; or with no `part`, word that a game was deleted."""

    line: int
    lineage: Lineage
    #: It is as Companion exported it, so that its lineage tells all that it has been through.
    traced: bool
    uid: str | None = None
    part: Part | None = None
    people: tuple[FilePerson, ...] = ()
    checked: Checked | None = field(default=None, repr=False)

    @property
    def copy(self) -> GameCopy:
        assert self.checked
        return self.checked.copy

    @cached_property
    def names_an_id(self) -> bool:
        return bool(self.part and _ID.search(self.part.text))

    @property
    def is_known_by_content(self) -> bool:
        """It has a date and no id."""
        return bool(self.checked and self.uid and not self.copy.origin.id)


class HistoryFile:
    """Raises BadRecord at a line that is wrong, also when it checks a record later."""

    def __init__(self, text: str, most_games: int | None = None) -> None:
        history = split_history(text, most_games, paced)
        self.text, self.progress = text, Progress(len(history.parts))
        self._people: dict[object, FilePerson] = {}
        # One copy of each set of faces. Nearly every record repeats the one before.
        self._boxes: dict[tuple[tuple[str, Face], ...], Mapping[str, Face]] = {}
        self._alike: Counter[str] = Counter()
        self.games = [self._found(part) for part in paced(history.parts)]
        self.games += [FileGame(line, m.changes, True, m.id) for line, m in history.deleted]

    def check(self, games: Iterable[FileGame]) -> None:
        """In the order of the file."""
        unchecked = [game for game in games if game.part and not game.checked]
        self.progress.total = self.progress.checked + len(unchecked)
        for game in paced(unchecked):
            self._check(game)
            self.progress.checked += 1

    def _found(self, part: Part) -> FileGame:
        version, uid = part.version, _ID.search(part.text)
        names = [name.strip() for name in _PLAYER.findall(part.text)]
        if not (version and version.digest == marks.digest(part.text) and uid):
            return FileGame(part.line, marks.first_lineage(part.text), traced=False, part=part)
        people = tuple(self._person(name, part) for name in names)
        return FileGame(part.line, version.changes, True, uid[1].strip(), part, people)

    def _check(self, game: FileGame) -> None:
        assert game.part
        record, version = game.part.read(GAMES, paced), game.part.version
        # Another request may have checked it while this one let others in.
        if game.checked:
            return
        position, faces = record.position, record.position.setup.faces
        fixture, longest = (version.fixture, version.longest) if version else ("", 0)
        copy = copy_of(position, record.origin, fixture, longest)
        faces = self._boxes.setdefault(tuple(faces.items()), faces)
        copy = replace(copy, setup=replace(copy.setup, faces=faces))
        game.uid = copy.origin.id
        if copy.origin.date and not game.uid:
            # Two games on one day can be just the same, and in one file they are two.
            self._alike[key := content_key(copy)] += 1
            game.uid = f"{_BY_CONTENT}{key}-{self._alike[key]}"
        game.people = tuple(self._person(name, game.part) for name in copy.setup.players)
        game.checked = Checked(copy, clockwise_order(position), record.rules_assumed)

    def _person(self, name: str, part: Part) -> FilePerson:
        """As they are marked, or else as they are first spelt."""
        if not (mark := part.people.get(name_key(name))):
            return self._people.setdefault(name_key(name), FilePerson(name))
        person = FilePerson(mark.name, mark.ids, mark.renames, mark.member)
        return self._people.setdefault((mark.name, mark.ids), person)


def content_key(game: GameCopy) -> str:
    """It is part of stored ids, so it must not change."""
    setup, players = game.setup, [person_key(name) for name in game.setup.players]
    options, date = sorted(setup.options.items()), str(game.origin.date)
    facts = [game.kind, setup.rules, players, options, game.moves, date]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:24]


def each_once(file: HistoryFile, games: Sequence[FileGame]) -> list[FileGame]:
    """Of a game that is there twice, as in two files that were joined, the newer."""
    file.check(game for game in games if not game.traced)
    by_uid: dict[str, list[FileGame]] = defaultdict(list)
    dropped = set()
    for game in paced(games):
        others = by_uid[game.uid] if game.uid else []
        if other := next((each for each in others if _are_one(each, game)), None):
            older = _older(file, other, game)
            dropped.add(older)
            if older is game:
                continue
            others.remove(other)
        others.append(game)
    return [game for game in games if game not in dropped]


def _are_one(one: FileGame, other: FileGame) -> bool:
    """One export can have two games with one id, and then their lineages are unrelated."""
    by_players = is_unique(one.uid or "") or not (one.traced and other.traced)
    share_a_player = not _names(one).isdisjoint(_names(other))
    return are_related(one.lineage, other.lineage) or (by_players and share_a_player)


def _names(game: FileGame) -> set[str]:
    return {person_key(each.name) for each in game.people}


def _older(file: HistoryFile, first: FileGame, second: FileGame) -> FileGame:
    kinship = compare(first.lineage, second.lineage)
    if kinship is not Kinship.FORKED:
        return first if kinship is Kinship.OLDER else second
    file.check([first, second])
    if first.part and second.part and _names(first) == _names(second):
        if is_same(second.copy, first.copy) or continues(first.copy, second.copy):
            return second
        if continues(second.copy, first.copy):
            return first
    complaint = _(
        "This game has the same id as another version of it, at line {line}. "
        "Keep one of the two, or import them one after the other.",
        line=first.line,
    )
    raise BadRecord(second.line, Malformed(complaint))
