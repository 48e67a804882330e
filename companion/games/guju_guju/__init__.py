"""Guju Guju. The rulings are in docs/guju-guju.md."""

from companion.engine.game import Game
from companion.games.guju_guju.messages.caller import call
from companion.games.guju_guju.messages.events import card_taken, describe
from companion.games.guju_guju.messages.lesson import LESSON
from companion.games.guju_guju.messages.questions import QUESTIONS, topics
from companion.games.guju_guju.messages.refusals import explain
from companion.games.guju_guju.messages.tips import tip
from companion.games.guju_guju.notation import NOTATION
from companion.games.guju_guju.options import OPTIONS
from companion.games.guju_guju.past_result import SHEETS
from companion.games.guju_guju.rules import RULES
from companion.games.guju_guju.sample import SAMPLE
from companion.games.guju_guju.screens.board import board
from companion.games.guju_guju.screens.corrections import correction_for
from companion.games.guju_guju.screens.drafts import draft_for, draft_of, opening
from companion.games.guju_guju.screens.keys import MOVES
from companion.language import N_
from companion.ui.modes import MODES
from companion.ui.views import game_view

GUJU_GUJU = Game(
    id="guju-guju",
    title="Guju Guju",
    tagline=N_("Call it, flip it, cover them all. Fast."),
    icons=("banana", "strawberry", "lemon"),
    who_starts=N_("Anyone may start."),
    options=OPTIONS,
    sample=SAMPLE,
    sheets=SHEETS,
    lesson=LESSON,
    questions=QUESTIONS,
    topics=topics,
    rules=RULES,
    notation=NOTATION,
    describe=describe,
    explain=explain,
    call=call,
    tip=tip,
    card_taken=card_taken,
    view=game_view(board, MOVES),
    opening=opening,
    draft_for=draft_for,
    draft_of=draft_of,
    modes_draft=MODES,
    modes_now=lambda state: {"tracking": state.mode},
    correction_for=correction_for,
)
