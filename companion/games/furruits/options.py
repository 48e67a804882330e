"""The modes and house rules of Furruits."""

from companion.engine.setup import Choice
from companion.language import N_

TRACKING = Choice(
    "tracking",
    N_("What will you tap in?"),
    {"cards": N_("Every card"), "quick": N_("Quick"), "scores": N_("Just the scores")},
    details={
        "cards": N_("For a first game, or for the odds. About 210 taps, each one checked."),
        "quick": N_("If you know the rules. About 100 taps, and it does the sums."),
        "scores": N_("In place of a pencil. About 40 taps, and you add up each sale."),
    },
    house_rule=False,
)
OPTIONS = (
    TRACKING,
    Choice(
        "saved-cards",
        N_("Saved Doubles and Stops"),
        {
            "count": N_("Count as cards, and can be lost"),
            "safe": N_("Are safe: only fruit can be lost"),
        },
    ),
    Choice(
        "left-players",
        N_("Players who have left the round"),
        {"included": N_("Take part in Swap and Rotate"), "skipped": N_("Are passed over")},
    ),
    Choice(
        "sets",
        N_("40-coin sets in one sale"),
        {"many": N_("As many as you have"), "one": N_("Only one")},
    ),
    Choice(
        "inflation",
        N_("Inflates in one round"),
        {"unlimited": N_("No limit"), "four": N_("Four at most")},
    ),
)
