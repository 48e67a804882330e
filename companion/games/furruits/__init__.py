"""Furruits. The rulings are in docs/furruits.md."""

from companion.engine.game import Game
from companion.games.furruits.messages.caller import call
from companion.games.furruits.messages.events import card_taken, describe
from companion.games.furruits.messages.lesson import LESSON
from companion.games.furruits.messages.names import UNNAMED, card_names
from companion.games.furruits.messages.questions import QUESTIONS, topics
from companion.games.furruits.messages.refusals import explain
from companion.games.furruits.messages.story import story
from companion.games.furruits.messages.tips import tip
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.options import OPTIONS
from companion.games.furruits.past_result import SHEETS
from companion.games.furruits.rules import RULES
from companion.games.furruits.rules.slips import suspect
from companion.games.furruits.sample import SAMPLE
from companion.games.furruits.screens.board import board
from companion.games.furruits.screens.corrections import correction_for
from companion.games.furruits.screens.keypad import MOVES
from companion.games.furruits.screens.question import draft_for, draft_of
from companion.games.furruits.screens.review import review
from companion.games.furruits.screens.second_sale import offer_again
from companion.language import N_
from companion.ui.modes import MODES
from companion.ui.views import game_view

FURRUITS = Game(
    id="furruits",
    title="Furruits",
    tagline=N_("Gather fruit, dodge Bad Apples, sell in time."),
    icons=("pear", "strawberry", "bad-apple"),
    who_starts=N_("Whoever last ate fruit starts."),
    options=OPTIONS,
    unnamed=UNNAMED,
    rates=((N_("Bust rate"), "busts", "rounds"),),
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
    story=story,
    review=review,
    round=lambda state: state.round,
    view=game_view(board, MOVES, UNNAMED),
    draft_for=draft_for,
    draft_of=draft_of,
    modes_draft=MODES,
    correction_for=correction_for,
    suspect=suspect,
    offer_again=offer_again,
    modes_now=lambda state: {"tracking": state.mode},
    has_hints=lambda state: not state.quick,
)
