"""Furruits. The rulings are in docs/furruits.md."""

from companion.engine.game import Game
from companion.engine.setup import Choice
from companion.games.bridge import bridged
from companion.games.furruits.messages.events import describe
from companion.games.furruits.messages.names import UNNAMED
from companion.games.furruits.messages.refusals import explain
from companion.games.furruits.messages.story import story
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.rules import RULES
from companion.games.furruits.sample import SAMPLE
from companion.games.furruits.screens.board import board
from companion.games.furruits.screens.corrections import cure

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
    who_starts="Whoever last ate fruit starts.",
    options=OPTIONS,
    unnamed=UNNAMED,
    turn_verbs=("draw", "discard", "protect", "inflate", "swap", "sell"),
    rates=(("Bust rate", "busts", "rounds"),),
    sample=SAMPLE,
    **bridged(RULES, NOTATION, describe, explain, board, cure, story),
)
