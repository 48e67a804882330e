"""The modes and house rules of Fruity."""

from companion.engine.setup import Choice
from companion.language import N_

TRACKING = Choice(
    "tracking",
    N_("What will you tap in?"),
    {
        "baskets": N_("Just the fruit laid down"),
        "cards": N_("Every card"),
        "result": N_("Just the result"),
    },
    details={
        "baskets": N_("For children who know the game. 6 taps each, all on pictures."),
        "cards": N_("For a first game: it leads each step. 3 taps a turn."),
        "result": N_("For playing without the phone. A tap as each child finishes."),
    },
    house_rule=False,
)
OPTIONS = (
    TRACKING,
    Choice(
        "end",
        N_("The game ends when"),
        {"all": N_("Every basket is full"), "first": N_("One is full")},
    ),
)
