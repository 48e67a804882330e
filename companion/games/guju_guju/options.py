"""The modes and house rules of Guju Guju."""

from companion.engine.setup import Amount, Choice
from companion.games.guju_guju.rules.cards import BOX, FRUITS
from companion.language import N_

TRACKING = Choice(
    "tracking",
    N_("What will you tap in?"),
    {"result": N_("Just the result"), "cards": N_("Every card, with a referee")},
    details={
        "result": N_("For real play, at full speed. A few taps afterwards."),
        "cards": N_("Only for slow practice: everyone waits for 2 or 3 taps a card."),
    },
    house_rule=False,
)
OPTIONS = (
    TRACKING,
    Choice(
        "rule",
        N_("Which rule?"),
        {"basic": N_("Basic"), "advanced": N_("Advanced")},
        details={
            "basic": N_("The first one out wins."),
            "advanced": N_("Be a fruit, and score points."),
        },
        most_players={"advanced": len(FRUITS)},
        house_rule=False,
    ),
    Amount("piles", N_("Piles on the table"), 1, BOX),
    Amount("hand", N_("Cards in each hand"), 1, BOX),
    Choice(
        "tie",
        N_("Advanced: fruits tied for the most piles"),
        {"all": N_("Each earns the +10"), "none": N_("Nobody earns it")},
    ),
    Choice(
        "unowned",
        N_("Advanced: when nobody's fruit leads"),
        {"nobody": N_("Nobody earns the +10"), "best": N_("The best owned fruit does")},
    ),
)
