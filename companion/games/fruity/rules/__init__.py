"""The rules of Fruity. The rulings are in docs/fruity.md."""

from companion.engine.outcome import Winning
from companion.engine.ruleset import Ruleset
from companion.games.fruity.rules import legal, play, scoring, state, versions

RULES = Ruleset(
    versions=versions.VERSIONS,
    seats=range(2, 7),
    winning=Winning.HIGH,
    start=state.start,
    apply=play.apply,
    candidates=legal.CANDIDATES,
    outcome=scoring.outcome,
    up=play.up,
    reported=play.reported,
    turn_moves=play.TURN_MOVES,
    arrival=play.arrival,
    independent=play.independent,
)
