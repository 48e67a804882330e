"""The rules of Furruits. The rulings are in docs/furruits.md."""

from companion.engine.ruleset import Ruleset
from companion.games.furruits.rules import legal, play, scoring, state

RULES = Ruleset(
    versions=state.VERSIONS,
    seats=range(1, 6),
    winning=scoring.WINNING,
    start=state.start,
    apply=play.apply,
    candidates=legal.CANDIDATES,
    outcome=scoring.outcome,
    turn_moves=play.TURN_MOVES,
    independent=play.independent,
)
