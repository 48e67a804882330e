"""Guju Guju. The rulings are in docs/guju-guju.md."""

from companion.engine.game import Game
from companion.engine.setup import Amount, Choice
from companion.games.guju_guju import log, rules, scoring, state, view
from companion.games.guju_guju.sample import SAMPLE

OPTIONS = (
    Choice(
        "rule",
        "Which rule?",
        {"basic": "Basic: first out wins", "advanced": "Advanced: be a fruit, score points"},
        house_rule=False,
    ),
    Choice(
        "tracking",
        "What will you tap in?",
        {"result": "Just the result", "cards": "Every card, with a referee"},
        house_rule=False,
    ),
    Amount("piles", "Piles on the table", "13", 1, state.BOX),
    Amount("hand", "Cards in each hand", "20", 1, state.BOX),
    Choice(
        "tie",
        "Advanced: fruits tied for the most piles",
        {"all": "Each earns the +10", "none": "Nobody earns it"},
    ),
    Choice(
        "unowned",
        "Advanced: when nobody's fruit leads",
        {"nobody": "Nobody earns the +10", "best": "The best owned fruit does"},
    ),
)

GUJU_GUJU = Game(
    id="guju-guju",
    title="Guju Guju",
    tagline="Call it, flip it, cover them all. Fast.",
    icons=("banana", "strawberry", "lemon"),
    seats=range(2, 6),
    who_starts="Anyone may start.",
    options=OPTIONS,
    turn_verbs=("flip", "replace"),
    sample=SAMPLE,
    start=state.start,
    apply=rules.apply,
    independent=rules.independent,
    carried_over=rules.carried_over,
    outcome=scoring.outcome,
    view=view.build,
    describe=log.describe,
)
