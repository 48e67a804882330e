"""Fruity. The rulings are in docs/fruity.md."""

from companion.engine.game import Game
from companion.engine.setup import Choice
from companion.games.fruity import log, rules, scoring, state, view
from companion.games.fruity.sample import SAMPLE

OPTIONS = (
    Choice(
        "tracking",
        "What will you tap in?",
        {"baskets": "Just the fruit laid down", "cards": "Every card, to learn the game"},
        house_rule=False,
    ),
    Choice("end", "The game ends when", {"all": "Every basket is full", "first": "One is full"}),
)

FRUITY = Game(
    id="fruity",
    title="Fruity",
    tagline="Find the three fruits that fill your basket.",
    icons=("orange", "watermelon", "pineapple"),
    seats=range(2, 7),
    who_starts="Play passes to the right.",
    clockwise=False,
    options=OPTIONS,
    turn_verbs=rules.TURN_VERBS,
    sample=SAMPLE,
    start=state.start,
    apply=rules.apply,
    independent=rules.independent,
    outcome=scoring.outcome,
    view=view.build,
    describe=log.describe,
)
