"""The rules of Furruits. The rulings are in docs/furruits.md."""

from companion.engine.ruleset import Ruleset
from companion.games.furruits.rules import (
    cards,
    conflicts,
    effects,
    latecomers,
    legal,
    play,
    scoring,
    state,
    versions,
)

RULES = Ruleset(
    versions=versions.VERSIONS,
    seats=cards.SEATS,
    winning=scoring.WINNING,
    start=state.start,
    apply=play.apply,
    candidates=legal.CANDIDATES,
    outcome=scoring.outcome,
    up=play.up,
    next_things=conflicts.NEXT_THINGS,
    fact=conflicts.fact,
    turn_moves=play.TURN_MOVES,
    likely_seat=play.likely_seat,
    unfinished=play.unfinished,
    chooser=play.chooser,
    implied=effects.implied,
    check_arrival=latecomers.check_arrival,
    independent=conflicts.independent,
    unaffected=conflicts.unaffected,
)
