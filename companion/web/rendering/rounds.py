"""Dividing a game's moves into its rounds."""

from collections.abc import Iterable
from itertools import groupby

from companion.engine.moves import RoundMove
from companion.engine.position import Position
from companion.web.rendering.page import LogLine


def round_of(position: Position) -> int | None:
    """Of the move that led here."""
    move = position.move
    return move.round if isinstance(move, RoundMove) else _round_in_play(position)


def _round_in_play(position: Position) -> int | None:
    """A move that ends a round, or reopens it, belongs to that round."""
    number = position.game.round
    if not number:
        return None
    return min(number(position.state), number((position.before or position).state))


def round_starts(position: Position) -> dict[int, int]:
    """Each round's first move. There are none in a game without rounds."""
    starts: dict[int, int] = {}
    for each in position.since(0):
        if number := _round_in_play(each):
            starts.setdefault(number, each.length)
    return starts


def by_round(lines: Iterable[LogLine]) -> list[tuple[int | None, list[LogLine]]]:
    """An entry that is no move, such as an undo, joins the round of the move below it."""
    oldest_first, number = [], None
    for entry, line in reversed(list(lines)):
        if isinstance(line, Position):
            number = round_of(line)
        oldest_first.append((number, (entry, line)))
    first = next((number for number, _ in oldest_first if number), None)
    groups = groupby(reversed(oldest_first), key=lambda pair: pair[0] or first)
    return [(number, [line for _, line in group]) for number, group in groups]
