"""Someone who knows only the real cards and the words on the keys gets the true result.

The modes take turns. There is one game of each, or as many in all as NEWCOMER_GAMES says, and each
is played twice: without a slip, and with one.
"""

import os
import random

import pytest

from tests.support.newcomer import fruity, furruits, guju_guju
from tests.support.newcomer.reader import Reader
from tests.support.play.games import every_mode, game, pictured

NAMES = ["Ana", "Ben", "Cy", "Di", "Eve"]
MODES = [each.values for each in every_mode()]
KEEPERS = {"furruits": furruits, "fruity": fruity, "guju-guju": guju_guju}
GAMES = int(os.environ.get("NEWCOMER_GAMES", len(MODES)))


@pytest.mark.slow
@pytest.mark.parametrize("slips", [False, True], ids=["right", "one slip"])
@pytest.mark.parametrize("seed", range(GAMES))
def test_the_result_is_the_true_one(seat, tables, seed, slips):
    chance, (played, mode) = random.Random(seed), MODES[seed % len(MODES)]
    names = NAMES[: chance.randint(2, 4 if mode.get("rule") == "advanced" else 5)]
    start = game(played.id, players=names, options=mode)
    phone = Reader(seat(pictured(start) if played.id == "furruits" else start))
    true = KEEPERS[played.id].keep_score(phone, chance, names, mode, slips)
    outcome = tables.open(phone.table.path.removeprefix("/t/")).table.position.outcome
    assert outcome.finished
    assert [each.rank if each.total is None else each.total for each in outcome.players] == true
