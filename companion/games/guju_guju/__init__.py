"""Guju Guju. The rulings are in docs/guju-guju.md."""

from companion.engine.game import Game
from companion.engine.setup import Amount, Choice
from companion.games.guju_guju.messages.caller import call
from companion.games.guju_guju.messages.events import card_taken, describe
from companion.games.guju_guju.messages.refusals import explain
from companion.games.guju_guju.messages.tips import tip
from companion.games.guju_guju.notation import NOTATION
from companion.games.guju_guju.rules import RULES
from companion.games.guju_guju.rules.cards import BOX, FRUITS
from companion.games.guju_guju.sample import SAMPLE
from companion.games.guju_guju.screens.board import board
from companion.games.guju_guju.screens.corrections import correction_for
from companion.games.guju_guju.screens.drafts import draft_for, draft_of
from companion.language import N_
from companion.ui.views import game_view

OPTIONS = (
    Choice(
        "tracking",
        N_("What will you tap in?"),
        {"result": N_("Just the result"), "cards": N_("Every card, with a referee")},
        details={
            "result": N_("2 taps a game. Advanced: about 4 each."),
            "cards": N_("2 or 3 taps a card. Slow, to learn the game."),
        },
        house_rule=False,
    ),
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

GUJU_GUJU = Game(
    id="guju-guju",
    title="Guju Guju",
    tagline=N_("Call it, flip it, cover them all. Fast."),
    icons=("banana", "strawberry", "lemon"),
    who_starts=N_("Anyone may start."),
    options=OPTIONS,
    sample=SAMPLE,
    rules=RULES,
    notation=NOTATION,
    describe=describe,
    explain=explain,
    call=call,
    tip=tip,
    card_taken=card_taken,
    view=game_view(board),
    draft_for=draft_for,
    draft_of=draft_of,
    correction_for=correction_for,
)
