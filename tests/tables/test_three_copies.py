"""Copies of a history that exchange files end up alike. `EXCHANGES=N` tries N seeds."""

import os
import random
from contextlib import closing

import pytest

from companion.web.routes import importing
from tests.support.play.three_copies import ThreeCopies

SEEDS = int(os.environ.get("EXCHANGES", 12 if os.environ.get("CI") else 3))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_three_copies_come_to_agree(tmp_path, compiled_templates, monkeypatch, seed):
    monkeypatch.setattr(importing, "PATIENCE_SECONDS", 60)
    chance, wrong_merges = random.Random(seed), seed % 3 == 2
    copies = ThreeCopies(tmp_path, compiled_templates, monkeypatch, chance, wrong_merges)
    with closing(copies):
        for _ in range(80):
            copies.step()
        copies.settle()
    assert copies.happened["carry"] and copies.happened["play"]
    print(dict(copies.happened))
