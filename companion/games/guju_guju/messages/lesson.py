"""Guju Guju in a minute: a miss, a frenzy and a slip."""

from companion.engine.lesson import Lesson, Scene
from companion.games.guju_guju.messages.names import face
from companion.language import N_

_LAID_OUT = (
    "layout lemon pear banana strawberry pear banana lemon "
    "strawberry pear banana strawberry lemon banana",
)
_MISSED = (*_LAID_OUT, "1 flip 2 strawberry")
_MATCHED = (*_MISSED, "2 flip 7 lemon")
_COVERING = (*_MATCHED, "1 cover 1 pear", "2 cover 12 banana", "1 cover 7 lemon")
_SLIPPED = (*_COVERING, "2 cover 2 banana")
_CALM_AGAIN = (*_SLIPPED, "2 replace pear", "1 cover 7 strawberry")

LESSON = Lesson(
    players=("Ana", "Ben"),
    face=lambda setup, fruit: face(fruit),
    scenes=(
        Scene(
            title=N_("Be first to run out of cards"),
            text=N_(
                "Spread 13 cards face up on the table. Everyone takes 20 more, face down, and "
                "does not look at them."
            ),
            moves=_LAID_OUT,
        ),
        Scene(
            title=N_("Call a pile, and flip"),
            text=N_(
                "Ana picks pile 2, says “Pear!” and turns her top card onto it. It is a "
                "strawberry, so it is Ben's turn."
            ),
            moves=_MISSED,
            draft="2 flip 2",
        ),
        Scene(
            title=N_("A match starts a frenzy"),
            text=N_(
                "Ben says “Lemon!” and turns up a lemon. Now everyone races to cover all the "
                "lemons, one card at a time."
            ),
            moves=_MATCHED,
        ),
        Scene(
            title=N_("Cover until none shows"),
            text=N_(
                "Another lemon has landed on pile 7, so it must be covered again. Every card "
                "that you play is one fewer to hold."
            ),
            moves=_COVERING,
        ),
        Scene(
            title=N_("Mind the wrong pile"),
            text=N_(
                "Ben covered pile 2, which was no lemon. He must take that whole pile, and put "
                "one card in its place."
            ),
            moves=_SLIPPED,
        ),
        Scene(
            title=N_("Then the next player calls"),
            text=N_(
                "No lemon shows, so it is Ana's turn. The first with no cards wins, even in a "
                "frenzy."
            ),
            moves=_CALM_AGAIN,
        ),
    ),
    first_modes={"tracking": "result", "rule": "basic"},
    how_to_tap=N_("Put the phone down and play. Afterwards, tap who went out."),
)
