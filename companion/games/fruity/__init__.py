"""Fruity. The rulings are in docs/fruity.md."""

from companion.engine.game import Game
from companion.games.fruity.messages.caller import call
from companion.games.fruity.messages.events import card_taken, describe
from companion.games.fruity.messages.lesson import LESSON
from companion.games.fruity.messages.names import UNNAMED, card_names
from companion.games.fruity.messages.questions import QUESTIONS, topics
from companion.games.fruity.messages.refusals import explain
from companion.games.fruity.messages.tips import tip
from companion.games.fruity.notation import NOTATION
from companion.games.fruity.options import OPTIONS
from companion.games.fruity.past_result import SHEETS
from companion.games.fruity.rules import RULES
from companion.games.fruity.sample import SAMPLE
from companion.games.fruity.screens.board import board
from companion.games.fruity.screens.corrections import correction_for
from companion.games.fruity.screens.drafts import draft_for, draft_of
from companion.games.fruity.screens.keys import MOVES
from companion.language import N_
from companion.ui.modes import MODES
from companion.ui.views import game_view

FRUITY = Game(
    id="fruity",
    title="Fruity",
    tagline=N_("Find the three fruits that fill your basket."),
    icons=("orange", "watermelon", "pineapple"),
    who_starts=N_("Play passes to the right."),
    clockwise=False,
    options=OPTIONS,
    unnamed=UNNAMED,
    sample=SAMPLE,
    sheets=SHEETS,
    lesson=LESSON,
    questions=QUESTIONS,
    topics=topics,
    rules=RULES,
    notation=NOTATION,
    card_names=card_names,
    describe=describe,
    explain=explain,
    call=call,
    tip=tip,
    card_taken=card_taken,
    view=game_view(board, MOVES, UNNAMED),
    draft_for=draft_for,
    draft_of=draft_of,
    modes_draft=MODES,
    modes_now=lambda state: {"tracking": state.mode},
    correction_for=correction_for,
)
