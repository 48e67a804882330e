"""A past result: everyone's coins in each round."""

from companion.engine.sheet import Column, Filled, Outline, Sheet, Unfilled
from companion.games.furruits.rules.cards import MOST_SCORE
from companion.games.furruits.rules.moves import Score
from companion.language import N_, _


def _read(filled: Filled) -> Outline:
    scores = []
    for number, column in enumerate(zip(*filled.rows, strict=True), 1):
        for seat, coins in enumerate(column):
            if coins is None:
                message = _("Fill in every round for every player. A bust is 0.")
                raise Unfilled(message, seat, number - 1)
            scores.append(Score(seat, number, coins))
    return Outline({"tracking": "scores"}, scores)


_ROUNDS = N_("Round 1"), N_("Round 2"), N_("Round 3")
_COLUMNS = tuple(Column(title, range(MOST_SCORE + 1)) for title in _ROUNDS)
SHEETS = (
    Sheet(N_("How many coins did each player get?"), _COLUMNS, _read, N_("Two or more players")),
    Sheet(
        N_("How many coins did each hand get?"),
        _COLUMNS,
        _read,
        N_("Solo"),
        most_seats=2,
        solo=True,
    ),
)
