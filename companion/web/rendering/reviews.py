"""A review takes long to work out, so it is done once: for every phone, and every language."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache

from companion.engine.position import Position
from companion.engine.review import Review
from companion.platform.runtime import Lock, runtime
from companion.tables.pacing import paced

REVIEWS_KEPT = 32


@dataclass
class _Kept:
    #: Phones that ask while it is being worked out wait for it.
    working: Lock = field(default_factory=runtime.lock)
    review: Review | None = None


def review_of(position: Position) -> Review | None:
    """None for a game that has no review."""
    game, start = position.game, position.at(0)
    if not game.review:
        return None
    setup = start.setup
    rules = game.id, setup.rules, len(setup.players), frozenset(setup.options.items())
    kept = _kept((rules, "\n".join(position.lines)))
    with kept.working:
        if not kept.review:
            kept.review = game.review(start.state, (each.turn for each in paced(position.since(0))))
    return kept.review.relabelled(position.setup)


@lru_cache(maxsize=REVIEWS_KEPT)
def _kept(all_that_it_depends_on: Hashable) -> _Kept:
    return _Kept()
