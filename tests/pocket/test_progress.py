"""The progress bar that long work shows in the pocket edition."""

from contextvars import copy_context
from itertools import count

import pytest

from companion.pocket import progress
from companion.tables import pacing
from companion.tables.pacing import paced


@pytest.fixture
def shown_during(monkeypatch):
    """Each look at the clock takes 6 ms, so every step of a loop gives way."""
    monkeypatch.setattr(pacing.time, "perf_counter", count(step=0.006).__next__)

    def run(work):
        shown = []
        pacing.watcher.set(progress.ProgressBar(shown.append))
        work()
        return shown

    return lambda work: copy_context().run(run, work)


def test_the_bar_follows_the_games_and_not_the_moves_in_each(shown_during):
    shown = shown_during(lambda: [list(paced(range(3))) for _game in paced(range(100))])
    assert shown == sorted(set(shown)) and shown[0] < 0.1 and shown[-1] > 0.9


def test_work_that_cannot_be_counted_still_shows_that_it_goes_on(shown_during):
    assert set(shown_during(lambda: list(paced(line for line in range(100))))) == {None}
