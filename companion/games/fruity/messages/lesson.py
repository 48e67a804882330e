"""Fruity in a minute: Leo and Mia play until a basket is full."""

from companion.engine.lesson import Lesson, Scene
from companion.games.fruity.messages.names import face
from companion.language import N_

_BASKETS = ("1 basket love joy peace", "2 basket kindness goodness patience")
_DEALT = (*_BASKETS, "1 deal love kindness gentleness", "2 deal faithfulness peace self-control")
_FIRST_DRAW = (*_DEALT, "1 draw joy")
_PASSED = (*_FIRST_DRAW, "1 pass kindness")
_DRAWN = (*_PASSED, "2 discard faithfulness", "2 draw goodness")
_FULL = (*_DRAWN, "2 pass peace")


LESSON = Lesson(
    players=("Leo", "Mia"),
    face=face,
    scenes=(
        Scene(
            title=N_("Be first to fill your basket"),
            text=N_(
                "Take a Turn Instruction card and a Basket Card. Find one card of each of your "
                "basket's three fruits, and lay it down."
            ),
            moves=_BASKETS,
            cards=("love", "joy", "peace"),
        ),
        Scene(
            title=N_("Deal three cards each"),
            text=N_(
                "Leo's basket needs Love, so he lays it down. The other cards make a face-down "
                "pile. Turn one up to begin the discards."
            ),
            moves=_DEALT,
            cards=("love",),
        ),
        Scene(
            title=N_("The first player draws"),
            text=N_(
                "Leo takes the top card of the pile. It is Joy, which he needs, so down it goes."
            ),
            moves=_FIRST_DRAW,
            cards=("joy",),
        ),
        Scene(
            title=N_("Pass a card to your right"),
            text=N_("That ends every turn. Leo passes Kindness. Mia needs it, and lays it down."),
            moves=_PASSED,
            cards=("kindness",),
        ),
        Scene(
            title=N_("Discard one, draw one"),
            text=N_(
                "Every later turn goes like Mia's: take the passed card, discard one, draw one, "
                "and pass one on."
            ),
            moves=_DRAWN,
            cards=("faithfulness", "goodness"),
        ),
        Scene(
            title=N_("Three down, and you are done"),
            text=N_(
                "Mia passes Peace, and Leo wins! He hands on his last card, and the others play "
                "until their baskets are full."
            ),
            moves=_FULL,
            cards=("peace",),
        ),
    ),
    first_modes={"tracking": "cards"},
    how_to_tap=N_("Tap each card's picture. Companion leads every step."),
)
