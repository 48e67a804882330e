"""The rules of Guju Guju. The rulings are in docs/guju-guju.md."""

from companion.engine.ruleset import Ruleset
from companion.games.guju_guju.rules import legal, play, scoring, versions

RULES = Ruleset(
    versions=versions.VERSIONS,
    seats=range(2, 6),
    winning=scoring.WINNING,
    start=play.start,
    apply=play.apply,
    candidates=legal.CANDIDATES,
    outcome=scoring.outcome,
    up=play.up,
    reported=play.reported,
    turn_moves=play.TURN_MOVES,
    unfinished=play.unfinished,
    arrival=play.arrival,
    independent=play.independent,
    carried_over=play.carried_over,
)
