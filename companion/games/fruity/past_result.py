"""A past result: the order in which the baskets were filled."""

from companion.engine.sheet import Column, Filled, Outline, Sheet
from companion.formats.lines import Malformed
from companion.games.fruity.rules import RULES
from companion.games.fruity.rules.moves import Finish
from companion.language import N_, _


def _read(filled: Filled) -> Outline:
    """With only a winner, it is a game that ended at the first full basket."""
    cells = filled.rows
    placed = sorted((place, seat) for seat, (place,) in enumerate(cells) if place)
    in_a_row = [place for place, _seat in placed] == list(range(1, len(placed) + 1))
    # The last place follows from the others.
    moves = [Finish(seat) for _place, seat in placed[: len(cells) - 1]]
    if not in_a_row or len(moves) not in (1, len(cells) - 1):
        raise Malformed(_("Give everyone a different place, from 1 up, or only the winner a 1."))
    end = "all" if len(moves) == len(cells) - 1 else "first"
    return Outline({"tracking": "result", "end": end}, moves)


SHEETS = (
    Sheet(
        N_("In which order did they finish? The winner alone will do."),
        (Column(N_("Place"), range(1, RULES.seats[-1] + 1)),),
        _read,
    ),
)
