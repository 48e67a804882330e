"""A past result: who went out, and by the advanced rule what was counted afterwards."""

from companion.engine.moves import Move
from companion.engine.sheet import Column, Filled, Outline, Sheet, Unfilled
from companion.formats.lines import Malformed
from companion.games.guju_guju.messages.names import TITLES
from companion.games.guju_guju.rules.cards import BOX, FRUITS
from companion.games.guju_guju.rules.moves import CardsLeft, Identity, Most, Out
from companion.language import N_, _


def _basic(filled: Filled) -> Outline:
    if not (out := tuple(seat for seat, (ticked,) in enumerate(filled.rows) if ticked)):
        raise Malformed(_("Tick who won."))
    return Outline({"tracking": "result", "rule": "basic"}, [Out(out)])


def _advanced(filled: Filled) -> Outline:
    moves: list[Move] = []
    left = {}
    for seat, (fruit, cards) in enumerate(filled.rows):
        if fruit is None or cards is None:
            column = 0 if fruit is None else 1
            raise Unfilled(_("Give everyone a fruit, and their cards left."), seat, column)
        moves.append(Identity(seat, FRUITS[fruit]))
        left[seat] = cards
    if not (out := tuple(seat for seat, cards in left.items() if not cards)):
        raise Malformed(_("Someone went out. Give them 0 cards left."))
    if not filled.ticked:
        raise Malformed(_("Tick the fruit that was on top of the most piles."))
    moves += [Out(out), *(CardsLeft(seat, cards) for seat, cards in left.items() if cards)]
    moves.append(Most(tuple(FRUITS[each] for each in filled.ticked)))
    return Outline({"tracking": "result", "rule": "advanced"}, moves)


SHEETS = (
    Sheet(N_("Who won?"), (Column(N_("Winner")),), _basic, N_("Basic")),
    Sheet(
        N_("What did everyone have at the end?"),
        (Column(N_("Fruit"), choices=TITLES), Column(N_("Cards left"), range(BOX))),
        _advanced,
        N_("Advanced"),
        most_seats=len(FRUITS),
        under=Column(N_("Which fruit was on top of the most piles?"), choices=TITLES),
    ),
)
