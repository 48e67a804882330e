"""The rules of Guju Guju. The rulings are in docs/guju-guju.md."""

from companion.engine.ruleset import Ruleset
from companion.games.guju_guju.rules import cards, dealing, legal, play, scoring, versions

RULES = Ruleset(
    versions=versions.VERSIONS,
    seats=cards.SEATS,
    winning=scoring.WINNING,
    start=dealing.start,
    apply=play.apply,
    candidates=legal.CANDIDATES,
    outcome=scoring.outcome,
    up=play.up,
    next_things=play.NEXT_THINGS,
    fact=play.fact,
    turn_moves=play.TURN_MOVES,
    unfinished=play.unfinished,
    check_room=dealing.check_room,
    check_arrival=dealing.check_arrival,
    independent=play.independent,
    unaffected=play.unaffected,
    carried_over=play.carried_over,
)
