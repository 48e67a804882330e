"""Plays every registered game by pressing, at random, the buttons that its board offers."""

import itertools
import random
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, Phase, given, reject, settings
from hypothesis import strategies as st

from companion.engine.errors import BadSetup, Refusal
from companion.engine.move import Move
from companion.engine.panels import FIX
from companion.engine.play import Play
from companion.engine.record import read_record, write_record
from companion.engine.setup import Choice, Setup
from companion.games import GAMES
from companion.storage.rows import Entry
from tests.support.boxes import CHECK_CARDS
from tests.support.buttons import buttons

NAMES = ("Ana", "<i>Ben", "Zoë", "李", "Eve #5", "Flo")
MOST_TAPS = 5_000


def modes():
    """Every mode of every game. House rules vary within each."""
    for game in GAMES.values():
        options = [option for option in game.options if not option.house_rule]
        for values in itertools.product(*(option.values for option in options)):
            mode = dict(zip((option.key for option in options), values, strict=True))
            yield pytest.param(game, mode, id="-".join((game.id, *values)))


def house_rules(game):
    return st.fixed_dictionaries(
        {
            option.key: st.sampled_from(list(option.values))
            if isinstance(option, Choice)
            else st.integers(option.least, int(option.default)).map(str)
            for option in game.options
            if option.house_rule
        }
    )


def entered(table, kind, text=""):
    entry = Entry(table.version + 1, kind, text, None, datetime.now(UTC))
    return replace(table, last=table.last.then(entry))


def eagerness(button):
    """Or games would be given up at once, or go back as often as forward."""
    words = (button.move or button.draft).split()
    if {"end", "leave", "track"} & set(words):
        return 0.01
    if "unlay" in words or button.key == "back" or button.key.startswith("seat"):
        return 0.1
    return 30 if button.urged else 1


def check_offers(play, offered):
    assert len({button.key for button in offered}) == len(offered)
    for button in offered:
        if button.move and button.dim:
            with pytest.raises(Refusal):
                play.then(Move.parse(button.move))
        elif button.move:
            play.then(Move.parse(button.move))


@pytest.mark.parametrize(("game", "mode"), list(modes()))
# No shrinking: a seed has no simpler form, and each try is a whole game.
@settings(
    max_examples=10,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(data=st.data())
def test_random_play(app, tables, game, mode, data):
    players = NAMES[: data.draw(st.sampled_from(game.seats))]
    try:
        start = Play.begin(game, Setup(players, mode | data.draw(house_rules(game)), game.rules))
    except BadSetup:
        reject()
    chance = random.Random(data.draw(st.integers()))
    correcting = data.draw(st.booleans())
    boards = app.extensions["companion"].boards
    table, draft = tables.open(tables.create(start).token).table, ""

    for _ in range(MOST_TAPS):
        board, _ = boards.own(table, {"draft": draft})
        assert "<i>Ben" not in board
        if table.play.outcome.finished and 'data-query=""' in board:
            break
        offered = buttons(board)
        check_offers(table.play, offered)
        allowed = [button for button in offered if not button.dim]
        [button] = chance.choices(allowed, map(eagerness, allowed))
        draft = FIX if correcting and chance.random() < 0.03 else button.draft or ""
        if button.move:
            before, table = table, entered(table, "move", button.move)
            assert not re.search("<button|<a |<i>Ben|/t/", boards.screen(table))
            CHECK_CARDS[game.id](table.play.state, correcting)
            assert entered(table, "undo").play.state == before.play.state
    assert table.play.outcome.finished

    assert "<i>Ben" not in boards.own(table, {"view": "whole-log"})[0]
    assert read_record(write_record(table.play).encode(), GAMES).state == table.play.state
    for _ in table.play.moves:
        table = entered(table, "undo")
    assert table.play.state == start.state
