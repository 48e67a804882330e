"""The top of a record: perhaps a title, then the headings that make its setup."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from typing import Any, NamedTuple

from companion.engine.game import Game
from companion.engine.names import clean_name, name_key
from companion.engine.position import Position
from companion.engine.seats import MOST_PEOPLE
from companion.engine.setup import Face, Setup, Unnamed
from companion.engine.values import replace
from companion.formats.lines import (
    BadRecord,
    Malformed,
    at_line,
    read_number,
    read_pairs,
    read_word,
)
from companion.formats.origin import NO_ORIGIN, Origin, on_evening, read_date, read_id, read_note
from companion.formats.players import read_list_of_names, read_one_name, split_names
from companion.formats.setup import check_against_the_rest, find_option, read_option, with_face
from companion.formats.title import check_title
from companion.language import N_, _, quoted

#: Far more than any setup needs.
MOST_LINES = 60

_KEYS = ("game", "rules", "player", "players", "option", "face", "id", "date")
# Everyday words, so one that is only like them is no slip, and a player may be called so.
_PLAIN_KEYS = ("evening", "note")
KEYS = (*_KEYS, *_PLAIN_KEYS)
_PLAYERS = ("player", "players")
_HEADING = re.compile(
    r"(?P<key>[A-Za-z]+)\s*(?P<number>[0-9]{1,2})?\s*[:：]\s*(?P<value>.*)", re.DOTALL
)
#: How far the earliest time zone is ahead of UTC.
_FURTHEST_AHEAD = timedelta(hours=14)


class _Heading(NamedTuple):
    line: int
    key: str
    #: As in "Player 2:".
    number: str | None
    value: str


class Headings:
    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self._games = games
        self._title: list[tuple[int, str]] = []
        self._headings: list[_Heading] = []
        #: Known once the game has begun.
        self.origin = NO_ORIGIN
        self._line_too_many = 0

    def key_of(self, line: str) -> str | None:
        """None unless the line is a heading."""
        match = _HEADING.fullmatch(line)
        key = match["key"].lower() if match else ""
        return key if key in _KEYS or (key in _PLAIN_KEYS and not self._is_player(key)) else None

    def take(self, number: int, line: str) -> bool:
        """False for the first line that is neither part of the title nor a heading."""
        if len(self._title) + len(self._headings) >= MOST_LINES:
            # Something is missing or given twice, and this says what.
            self.begin(number)
            return False
        match = _HEADING.fullmatch(line)
        key = match["key"].lower() if match else ""
        if match and (self.key_of(line) or self._is_a_slip(key)):
            read_word(key, KEYS, N_("{word} is not a heading. Use {known}."))
            self._headings.append(_Heading(number, key, match["number"], match["value"]))
            return True
        # A title may go on below its date.
        if all(heading.key == "date" for heading in self._headings):
            self._title.append((number, line))
            return True
        if not (self.has("player") or self.has("players")):
            self._game(number)
            complaint = N_('This is not a heading. List the players first: "players: Ana, Ben".')
            raise Malformed(_(complaint))
        return False

    def has(self, key: str) -> bool:
        return any(heading.key == key for heading in self._headings)

    def begin(self, here: int) -> Position:
        # Companion always writes "rules:", and its names are exact, however odd.
        setup = _SetupReader(self._game(here), exact_names=self.has("rules"))
        self._check_for_a_count()
        for heading in self._headings:
            with at_line(heading.line):
                setup.read(heading)
            if setup.has_too_many and not self._line_too_many:
                self._line_too_many = heading.line
        for heading in self._headings:
            with at_line(heading.line):
                setup.check_face(heading)
        # The evening is checked against the date, wherever that stands.
        for heading in sorted(self._headings, key=lambda h: h.key == "evening"):
            with at_line(heading.line):
                self.origin = _with(self.origin, heading.key, heading.value)
                self._check_not_in_future()
        with at_line(self._headings[-1].line):
            start = setup.position()
        for number, line in self._title:
            with at_line(number):
                check_title(line, start, is_dated=bool(self.origin.date))
        return start

    def check_room(self, position: Position) -> None:
        """Once it is known who is late. The headings are to blame for too many players."""
        with at_line(self._line_too_many or self._headings[-1].line):
            position.check_room()

    def _check_for_a_count(self) -> None:
        """As in "Players: two", with the names on lines of their own."""
        for heading in self._headings if self.has("player") else ():
            if heading.key == "players" and len(split_names(heading.value)) < 2:
                complaint = _('Leave this line out: the "player:" lines say who plays.')
                raise BadRecord(heading.line, Malformed(complaint))

    def _check_not_in_future(self) -> None:
        """An export is let through: its game was played, even if the clock was wrong."""
        dated, is_export = self.origin.date, self.has("rules") and self.has("id")
        latest_day = (datetime.now(UTC) + _FURTHEST_AHEAD).date()
        if dated and not is_export and dated.at.date() > latest_day:
            raise Malformed(_("That day has not come yet. Choose today, or a day before it."))

    def _is_player(self, word: str) -> bool:
        listed = (split_names(h.value) for h in self._headings if h.key in _PLAYERS)
        return any(name_key(name) == word for names in listed for name in names)

    def _is_a_slip(self, word: str) -> bool:
        """As "plaeyr:" is. A player's name is not."""
        names = " ".join(h.value.lower() for h in self._headings if h.key in _PLAYERS)
        close = get_close_matches(word, _KEYS, cutoff=0.8)
        return bool(close and word not in re.findall(r"\w+", names))

    def _game(self, here: int) -> Game[Any]:
        named = next((heading for heading in self._headings if heading.key == "game"), None)
        if not named:
            complaint = N_('A record begins with its game, as in "game: {game}".')
            first = self._title[0][0] if self._title else here
            raise BadRecord(first, Malformed(_(complaint, game=next(iter(self._games)))))
        with at_line(named.line):
            kind = "-".join(named.value.lower().split())
            complaint = N_("{word} is not a known game. Use {known}.")
            return self._games[read_word(kind, self._games, complaint)]


def _with(origin: Origin, key: str, value: str) -> Origin:
    match key:
        case "id":
            return replace(origin, id=read_id(value))
        case "date":
            return replace(origin, date=read_date(value))
        case "evening":
            return replace(origin, date=on_evening(origin.date, value))
        case "note":
            return replace(origin, note=read_note(value))
    return origin


class _SetupReader:
    def __init__(self, game: Game[Any], exact_names: bool) -> None:
        self._game, self._exact_names = game, exact_names
        self._players: list[str] = []
        self._options: dict[str, str] = {}
        self._faces: dict[str, Face] = {}
        self._rules = 1
        self._given: set[str] = set()

    def read(self, heading: _Heading) -> None:
        game, value = self._game, heading.value
        match heading.key:
            case "game" | "id" | "date" | "evening" | "note":
                self._once(heading.key)
            case "rules":
                self._once("rules")
                complaint = N_(
                    "The rules version must be a number from {least} to {most}, not {word}."
                )
                self._rules = read_number(value, 1, 9999, complaint)
                game.check_version(self._rules)
            case "player":
                self._check_number(heading.number)
                self._add_player(value if self._exact_names else read_one_name(value))
            case "players":
                for name in read_list_of_names(value):
                    self._add_player(name)
            case "option":
                [(key, typed)] = read_pairs([value.lower()], "option: name=value").items()
                self._options[key.strip()] = read_option(find_option(game, key.strip()), typed)
                self._once(key.strip())
            case _ if game.unnamed:
                card, icon, name = [*value.split(None, 2), "", "", ""][:3]
                self._faces = with_face(game.unnamed, self._faces, card.lower(), icon.lower(), name)
                self._once(card.lower())
                self._check_name_is_kept(game.unnamed, card.lower(), icon.lower(), name)
            case _:
                raise Malformed(
                    _("{game} has no unnamed cards to give a face to.", game=game.title)
                )

    @property
    def has_too_many(self) -> bool:
        return len(self._players) > self._game.rules.seats[-1]

    def check_face(self, heading: _Heading) -> None:
        if heading.key == "face" and self._game.unnamed:
            card = heading.value.split()[0].lower()
            check_against_the_rest(self._game.unnamed, self._faces, card)

    def position(self) -> Position:
        setup = Setup(tuple(self._players), self._options, self._rules, self._faces)
        return Position.gather(self._game, setup)

    def _add_player(self, typed: str) -> None:
        self._players.append(clean_name(typed, self._players))
        if len(self._players) > MOST_PEOPLE:
            self._game.check_seats(len(self._players))

    def _check_name_is_kept(self, unnamed: Unnamed, card: str, icon: str, name: str) -> None:
        is_own = name_key(name) not in ("", name_key(unnamed.default_name(card, icon)))
        if is_own and unnamed.names_fixed and not self._exact_names:
            complaint = N_("The cards of {game} keep their printed names. Give only the picture.")
            raise Malformed(_(complaint, game=self._game.title))

    def _check_number(self, number: str | None) -> None:
        if number and int(number) != (seat := len(self._players) + 1):
            complaint = N_("Players are listed in playing order, so player {seat} comes next.")
            raise Malformed(_(complaint, seat=seat))

    def _once(self, what: str) -> None:
        if what in self._given:
            raise Malformed(_("{word} is given twice.", word=quoted(what)))
        self._given.add(what)
