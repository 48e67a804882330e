"""Furruits. The rulings are in docs/furruits.md."""

from companion.engine.game import Game
from companion.engine.setup import Choice
from companion.games.furruits import cards, log, rules, scoring, state, story, view
from companion.games.furruits.sample import SAMPLE

OPTIONS = (
    Choice(
        "tracking",
        "What will you tap in?",
        {"cards": "Every card: checked, with odds", "quick": "Quick: just apples and sales"},
        house_rule=False,
    ),
    Choice(
        "saved-cards",
        "Saved Doubles and Stops",
        {"count": "Count as cards, and can be lost", "safe": "Are safe: only fruit can be lost"},
    ),
    Choice(
        "left-players",
        "Players who have left the round",
        {"included": "Take part in Swap and Rotate", "skipped": "Are passed over"},
    ),
    Choice("sets", "40-coin sets in one sale", {"many": "As many as you have", "one": "Only one"}),
    Choice("inflation", "Inflates in one round", {"unlimited": "No limit", "four": "Four at most"}),
)

FURRUITS = Game(
    id="furruits",
    title="Furruits",
    tagline="Gather fruit, dodge Bad Apples, sell in time.",
    icons=("pear", "strawberry", "bad-apple"),
    seats=range(1, 6),
    who_starts="Whoever last ate fruit starts.",
    options=OPTIONS,
    unnamed=cards.UNNAMED,
    turn_verbs=rules.TURN_VERBS,
    rates=(("Bust rate", "busts", "rounds"),),
    sample=SAMPLE,
    start=state.start,
    apply=rules.apply,
    independent=rules.independent,
    outcome=scoring.outcome,
    view=view.build,
    describe=log.describe,
    story=story.story,
)
