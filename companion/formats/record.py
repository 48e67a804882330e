"""A game as text. The format is in docs/interfaces.md."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import charset_normalizer

from companion.engine.game import Game
from companion.engine.names import clean_name
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.seats import End
from companion.engine.setup import Face, Setup
from companion.formats.lines import Malformed, read_number, read_pairs, read_word
from companion.formats.setup import find_option, read_option, with_face
from companion.language import N_, _, in_figures, quoted

MOST_MOVES = 5_000
MOST_BYTES = 1024 * 1024

_HEADER = re.compile(r"([A-Za-z]+)\s*:\s*(.*)", re.DOTALL)
_KEYS = ("game", "rules", "player", "option", "face")
# Left to choose among all that it knows, the detector misreads short records.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class BadRecord(Refusal):
    line: int
    reason: Refusal


class _Header(NamedTuple):
    line: int
    key: str
    value: str


def brings_to_an_end(position: Position) -> bool:
    """Whether its move is `end`, or one without which the game could not be ended."""
    before = position.before
    stuck = before and not (before.allows(End()) or before.state.finished)
    return isinstance(position.move, End) or bool(stuck and position.allows(End()))


def write_record(position: Position) -> str:
    setup = position.setup
    lines = [f"game: {position.game.id}", f"rules: {setup.rules}"]
    lines += [f"player: {name}" for name in setup.players]
    changed = {k: v for k, v in setup.options.items() if v != position.defaults[k]}
    lines += [f"option: {key}={value}" for key, value in changed.items()]
    if unnamed := position.game.unnamed:
        for card, (icon, name) in setup.faces.items():
            lines.append(f"face: {card} {icon} {name or unnamed.default_name(card, icon)}")
    return "\n".join([*lines, "", *position.lines]) + "\n"


def read_record(data: bytes, games: Mapping[str, Game[Any]]) -> Position:
    """Check a whole record. Raises BadRecord at the first line that is wrong."""
    if len(data) > MOST_BYTES:
        raise BadRecord(1, Malformed(_("A record is 1 MB at most, and this file is larger.")))
    headers: list[_Header] = []
    position = None
    for number, text in enumerate(_lines(_decode(data)), 1):
        # Files joined together have byte-order marks in the middle, too.
        text = text.lstrip("\ufeff").strip()
        if not text or text.startswith("#"):
            continue
        header = _HEADER.fullmatch(text)
        with _at(number):
            if header:
                key = read_word(
                    header[1].lower(), _KEYS, N_("{word} is not a heading. Use {known}.")
                )
                if position:
                    raise Malformed(_('"{heading}:" belongs above the first move.', heading=key))
                headers.append(_Header(number, key, header[2]))
            elif (
                position
                and position.length >= MOST_MOVES
                and not brings_to_an_end(position.enter(text))
            ):
                raise Malformed(
                    _("A game holds {most} entries at most.", most=in_figures(MOST_MOVES))
                )
            else:
                position = (position or _begin(headers, games, number)).enter(text)
    return position or _begin(headers, games, 1)


def text_of(data: bytes) -> str:
    """A record for someone to mend, its lines numbered as `read_record` numbers them."""
    try:
        return "\n".join(_lines(_decode(data).lstrip("\ufeff")))
    except BadRecord:
        return ""


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except BadRecord:
        raise
    except Refusal as refusal:
        raise BadRecord(line, refusal) from None


def _lines(text: str) -> list[str]:
    # Not splitlines(): editors do not count a form feed as a line.
    return re.split(r"\r\n|\r|\n", text)


def _decode(data: bytes) -> str:
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS)
    if not readings:
        raise BadRecord(1, Malformed(_("This is not readable text. Save the file as UTF-8.")))
    # Nearly any bytes pass as cp1252, and best() can prefer that to a true UTF-8 "Ben €".
    return str(min(readings, key=lambda reading: reading.encoding == "cp1252"))


def _begin(headers: list[_Header], games: Mapping[str, Game[Any]], here: int) -> Position:
    named = next((header for header in headers if header.key == "game"), None)
    if not named:
        complaint = N_('A record begins with its game, as in "game: {game}".')
        raise BadRecord(here, Malformed(_(complaint, game=next(iter(games)))))
    with _at(named.line):
        game = games[
            read_word(
                "-".join(named.value.lower().split()),
                games,
                N_("{word} is not a known game. Use {known}."),
            )
        ]

    players: list[str] = []
    options: dict[str, str] = {}
    faces: dict[str, Face] = {}
    rules = 1
    given: set[str] = set()

    def once(what: str) -> None:
        if what in given:
            raise Malformed(_("{word} is given twice.", word=quoted(what)))
        given.add(what)

    for line, key, value in headers:
        with _at(line):
            if key == "game":
                once(key)
            elif key == "rules":
                once(key)
                rules = read_number(
                    value,
                    1,
                    9999,
                    N_("The rules version must be a number from {least} to {most}, not {word}."),
                )
                game.check_version(rules)
            elif key == "player":
                players.append(clean_name(value, players))
                if len(players) > game.rules.seats[-1]:
                    game.check_seats(len(players))
            elif key == "option":
                [(option, typed)] = read_pairs([value.lower()], "option: name=value").items()
                options[option.strip()] = read_option(find_option(game, option.strip()), typed)
                once(option.strip())
            elif game.unnamed:
                card, icon, name = [*value.split(None, 2), "", "", ""][:3]
                faces = with_face(game.unnamed, faces, card.lower(), icon.lower(), name)
                once(card.lower())
            else:
                raise Malformed(
                    _("{game} has no unnamed cards to give a face to.", game=game.title)
                )
    with _at(headers[-1].line):
        return Position.begin(game, Setup(tuple(players), options, rules, faces))
