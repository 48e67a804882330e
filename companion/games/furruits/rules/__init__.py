"""The rules of Furruits. The rulings are in docs/furruits.md."""

from companion.engine.ruleset import Ruleset
from companion.games.furruits.rules import (
    conflicts,
    effects,
    latecomers,
    legal,
    play,
    scoring,
    state,
)

RULES = Ruleset(
    versions=state.VERSIONS,
    seats=range(1, 6),
    winning=scoring.WINNING,
    start=state.start,
    apply=play.apply,
    candidates=legal.CANDIDATES,
    outcome=scoring.outcome,
    up=play.up,
    reported=conflicts.reported,
    turn_moves=play.TURN_MOVES,
    likely_seat=play.likely_seat,
    unfinished=play.unfinished,
    implied=effects.implied,
    arrival=latecomers.arrival,
    independent=conflicts.independent,
    unrelated=conflicts.unrelated,
)
