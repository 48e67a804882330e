"""Plays every registered game by pressing, at random, the buttons that its board offers."""

import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, given, reject, settings
from hypothesis import strategies as st

from companion.engine.position import Position, RefusedByRules
from companion.engine.refusals import Refusal
from companion.engine.setup import Choice, Setup
from companion.formats.lines import FIX
from companion.formats.record import write_record
from companion.tables.entries import entry
from tests.support.play.boxes import CHECK_CARDS
from tests.support.play.games import by_name, every_mode, read_record
from tests.support.routes.buttons import buttons, facts
from tests.support.running.scheduling import THOROUGH
from tests.support.running.tables import new_table

NAMES = ("Ana", "<i>Ben", "Zoë", "李", "Eve #5", "Flo")
MOST_TAPS = 5_000


def house_rules(game):
    return st.fixed_dictionaries(
        {
            option.key: st.sampled_from(list(option.values))
            if isinstance(option, Choice)
            else st.integers(option.least, int(game.rules.versions[1].defaults[option.key])).map(
                str
            )
            for option in game.options
            if option.house_rule
        }
    )


def entered(table, kind, text=""):
    new = entry(table.version + 1, kind, text)
    return replace(table, version=new.version, log=table.log.then(new))


def eagerness(button):
    """Or games would be given up at once, or go back as often as forward."""
    words = button.get("move", button.get("draft", "")).split()
    if {"end", "leave", "track"} & set(words):
        return 0.01
    if button["id"].startswith("fix "):
        return 0.01
    # Or the pad would be left with a number that cannot be entered.
    if button["id"].startswith("digit") and len(button["number"]["to"]) > 1:
        return 0.02
    if (
        "unlay" in words
        or "empty" in words
        or button["id"] == "back"
        or button["id"].startswith("seat")
    ):
        return 0.1
    return 30 if 'hot"' in button["tag"] else 1


def check_offers(position, offered):
    """Each key does what it says."""
    assert len({button["id"] for button in offered}) == len(offered)
    for button in offered:
        if button["kind"] == "refused":
            with pytest.raises(Refusal):
                position.enter(button["move"])
        elif button["kind"] == "enter":
            assert position.enter(button["move"]).sentence == button["says"]
        elif button["kind"] == "dim":
            assert button["why"]


def a_change(position, chance):
    """A line that changes the table from now on. The rules may refuse it."""
    seats = [str(seat + 1) for seat in position.state.seats]
    rule = chance.choice([each for each in position.game.house_rules if isinstance(each, Choice)])
    return chance.choice(
        [
            "fix seats " + " ".join(chance.sample(seats, len(seats))),
            f"fix rule {rule.key}={chance.choice(list(rule.values))}",
            f"{chance.choice(seats)} join",
        ]
    )


def is_play(button, correcting):
    if button["id"].startswith("fix "):
        return correcting
    return button["kind"] in ("enter", "open") or button["id"].startswith("seat")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "mode"), every_mode())
# No shrinking: a seed has no simpler form, and each try is a whole game.
@settings(
    max_examples=10 if THOROUGH else 3,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(data=st.data())
def test_random_play(app, tables, game, mode, data):
    players = NAMES[: data.draw(st.sampled_from(game.rules.seats))]
    try:
        start = Position.begin(
            game, Setup(players, mode | data.draw(house_rules(game)), game.rules.latest)
        )
    except RefusedByRules:
        reject()
    chance = random.Random(data.draw(st.integers()))
    correcting = data.draw(st.booleans())
    boards = app.extensions["companion"].boards
    table, draft, opened = tables.open(new_table(tables, start).token).table, "", False

    for _ in range(MOST_TAPS):
        if chance.random() < 0.03:
            with suppress(RefusedByRules):
                table, opened = entered(table, "move", a_change(table.position, chance)), False
        board, _ = boards.own(table, {"draft": draft})
        assert "<i>Ben" not in board
        if table.position.outcome.finished and 'data-query=""' in board:
            break
        assert not (opened and facts(board).get("overtaken")), draft
        offered = [button for button in buttons(board) if button["kind"] != "go"]
        check_offers(table.position, offered)
        allowed = [button for button in offered if is_play(button, correcting)]
        [button] = chance.choices(allowed, map(eagerness, allowed))
        draft, opened = button.get("draft", button.get("then", "")), button["kind"] == "open"
        if correcting and chance.random() < 0.03:
            draft, opened = FIX, False
        if "move" in button:
            before, table = table, entered(table, "move", button["move"])
            assert not re.search("<button|<a |<i>Ben|/t/", boards.screen(table))
            CHECK_CARDS[game.id](table.position.state, correcting)
            assert entered(table, "undo").position.state == before.position.state
    assert table.position.outcome.finished

    assert "<i>Ben" not in boards.own(table, {"view": "whole-log"})[0]
    if game.review:
        fortunes = game.review(start.state, table.position.turns).fortunes
        assert [line[-1] for line in fortunes] == [p.total for p in table.position.outcome.players]
    exported = read_record(write_record(table.position).encode())
    assert exported.state == by_name(table.position.state)
    for _ in table.position.lines:
        table = entered(table, "undo")
    assert by_name(table.position.state) == start.state
