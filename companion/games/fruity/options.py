"""The modes and house rules of Fruity."""

from companion.engine.setup import Choice
from companion.language import N_

OPTIONS = (
    Choice(
        "tracking",
        N_("What will you tap in?"),
        {
            "baskets": N_("Just the fruit laid down"),
            "cards": N_("Every card"),
            "result": N_("Just the result"),
        },
        details={
            "baskets": N_("6 taps for each child, all on pictures."),
            "cards": N_("3 taps a turn. Leads each step, to learn the game."),
            "result": N_("A tap for each child, as they finish."),
        },
        house_rule=False,
    ),
    Choice(
        "end",
        N_("The game ends when"),
        {"all": N_("Every basket is full"), "first": N_("One is full")},
    ),
)
