"""Each game counts once, on its own evening, and a history is the same wherever it is imported.

SEASONS=200 runs that many.
"""

import os
import random

import pytest

from tests.support.play.season import Season
from tests.support.running.scheduling import THOROUGH

SEASONS = int(os.environ.get("SEASONS", 10 if THOROUGH else 2))
STEPS = 50


@pytest.mark.parametrize("seed", range(SEASONS))
def test_a_season_of_random_evenings(tables, client, monkeypatch, record_property, seed):
    season = Season(tables, client, monkeypatch, random.Random(seed))
    for _ in range(STEPS):
        season.step()
    season.check_each_history_elsewhere()
    record_property("happened", dict(season.happened))
    assert season.happened["games compared"] >= season.happened["play"] > 0
