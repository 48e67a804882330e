"""Fruity. The rulings are in docs/fruity.md."""

from companion.engine.game import Game
from companion.engine.setup import Choice
from companion.games.bridge import bridged
from companion.games.fruity.messages.events import describe
from companion.games.fruity.messages.refusals import explain
from companion.games.fruity.notation import NOTATION
from companion.games.fruity.rules import RULES
from companion.games.fruity.sample import SAMPLE
from companion.games.fruity.screens.board import board
from companion.games.fruity.screens.corrections import cure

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
    who_starts="Play passes to the right.",
    clockwise=False,
    options=OPTIONS,
    turn_verbs=("discard", "draw", "pass"),
    sample=SAMPLE,
    **bridged(RULES, NOTATION, describe, explain, board, cure),
)
