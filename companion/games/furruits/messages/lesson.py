"""Furruits in a minute: one round for two players."""

from companion.engine.lesson import Lesson, Scene
from companion.engine.setup import Face, Setup
from companion.games.furruits.messages.names import Names
from companion.language import N_, _

_MARKET = ("market purrear=5 pawberry=3 grrrape=2 fruit4=1",)
_DRAWN = (*_MARKET, "1 draw purrear", "2 draw pawberry")
_GATHERED = (*_DRAWN, "1 draw fruit5", "2 draw grrrape", "1 draw purrear", "2 draw pawberry")
_INFLATED = (*_GATHERED, "1 draw inflate", "1 inflate purrear")
_BITTEN = (*_INFLATED, "2 draw apple", "2 discard grrrape pawberry")
_SOLD = (*_BITTEN, "1 sell")
_NEXT_ROUND = (*_SOLD, "2 sell", "market fruit5=4 grrrape=3 purrear=2 fruit4=1")


def _face(setup: Setup, card: str) -> Face:
    return Face("shield", _("Protection")) if card == "protection" else Names(setup).face(card)


LESSON = Lesson(
    players=("Ana", "Ben"),
    faces={"fruit4": Face("banana", ""), "fruit5": Face("orange", "")},
    face=_face,
    scenes=(
        Scene(
            title=N_("Earn the most coins"),
            text=N_(
                "Gather fruit, and sell it at the market before Bad Apples spoil it. After "
                "three rounds, the most coins win."
            ),
            moves=_GATHERED,
            cards=("purrear", "pawberry", "grrrape", "apple"),
        ),
        Scene(
            title=N_("Open the market"),
            text=N_(
                "Turn up four Market Cards with different fruits. Their coins are the prices. "
                "Everyone starts with just a Protection Card."
            ),
            moves=_MARKET,
            cards=("protection",),
        ),
        Scene(
            title=N_("On your turn, draw one card"),
            text=N_("Take it from the deck, and keep fruit face up. Turns go clockwise."),
            moves=_DRAWN,
            cards=("purrear", "pawberry"),
        ),
        Scene(
            title=N_("Some cards do something"),
            text=N_(
                "Ana's Inflate puts a price up by 1. Play such cards at once, but save a Double "
                "or a Stop. Help explains each."
            ),
            moves=_INFLATED,
            cards=("inflate", "swap", "double", "stop"),
        ),
        Scene(
            title=N_("A Bad Apple takes half"),
            text=N_(
                "Ben loses two of his three cards; apples and Protection are not counted. A "
                "second apple would end his round with no coins. Only Protection blocks one, "
                "once a game."
            ),
            moves=_BITTEN,
            cards=("apple", "protection"),
        ),
        Scene(
            title=N_("Or sell, and leave the round"),
            text=N_(
                "Instead of drawing, Ana sells all her fruit that has a price: two Purrears at "
                "6 make 12. A set of all eight fruits would make 40."
            ),
            moves=_SOLD,
            cards=("purrear", "purrear"),
        ),
        Scene(
            title=N_("Then a new round"),
            text=N_(
                "When all have left, shuffle the apples and discards back in, and open a new "
                "market. Unsold cards stay with you."
            ),
            moves=_NEXT_ROUND,
            cards=("apple", "inflate"),
        ),
    ),
    first_modes={"tracking": "cards"},
    how_to_tap=N_("Tap each card as it is drawn. Companion says what comes next."),
)
