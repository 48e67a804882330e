"""Guju Guju. The rulings are in docs/guju-guju.md."""

from companion.engine.game import Game
from companion.engine.setup import Amount, Choice
from companion.games.bridge import bridged
from companion.games.guju_guju.messages.events import describe
from companion.games.guju_guju.messages.refusals import explain
from companion.games.guju_guju.notation import NOTATION
from companion.games.guju_guju.rules import RULES
from companion.games.guju_guju.rules.cards import BOX
from companion.games.guju_guju.sample import SAMPLE
from companion.games.guju_guju.screens.board import board
from companion.games.guju_guju.screens.corrections import cure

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
    Amount("piles", "Piles on the table", "13", 1, BOX),
    Amount("hand", "Cards in each hand", "20", 1, BOX),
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
    who_starts="Anyone may start.",
    options=OPTIONS,
    turn_verbs=("flip", "replace"),
    sample=SAMPLE,
    **bridged(RULES, NOTATION, describe, explain, board, cure),
)
