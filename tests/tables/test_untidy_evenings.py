"""Evenings with arrivals, departures, changes, early ends and rematches at random points.

EVENINGS=100 plays that many in each mode, and with -s prints what happened in them.
"""

import os
import random
from collections import Counter

import pytest

from tests.support.play.evening import Evening
from tests.support.play.games import every_mode
from tests.support.running.scheduling import THOROUGH

EVENINGS = int(os.environ.get("EVENINGS", "3" if THOROUGH else "1"))
#: Evenings take turns: how many steps each has, and how calm it is.
KINDS = ((100, 1), (200, 4), (300, 12))
#: How often a step's boards are rendered too, which takes much longer than the step.
LOOKED_AT = 0.04


@pytest.mark.slow
@pytest.mark.parametrize(("game", "mode"), every_mode())
def test_an_untidy_evening(app, tables, game, mode):
    boards, happened = app.extensions["companion"].boards, Counter()
    for seed in range(EVENINGS):
        chance = random.Random(f"{game.id} {mode} {seed}")
        evening, (steps, calm) = Evening(tables, game, mode, chance), KINDS[seed % len(KINDS)]
        try:
            for _ in range(steps):
                evening.step(calm)
                if chance.random() < LOOKED_AT:
                    view = chance.choice(("", "", "players", "order", "rules", "log", "game"))
                    assert boards.own(evening.table, {"view": view})[1] is None
                    boards.screen(evening.table)
            evening.check_stored(evening.table)
        except Exception as error:
            position = evening.position
            error.add_note(f"Seed {seed}: {position.setup}\n{'; '.join(position.lines)}")
            raise
        happened += evening.happened
    print(dict(happened))
    assert all(happened[step] for step in ("play", "arrive", "change"))
