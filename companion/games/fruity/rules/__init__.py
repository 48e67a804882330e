"""The rules of Fruity. The rulings are in docs/fruity.md."""

from companion.engine.outcome import Winning
from companion.engine.ruleset import Ruleset
from companion.games.fruity.rules import cards, latecomers, legal, play, scoring, state, versions

RULES = Ruleset(
    versions=versions.VERSIONS,
    seats=cards.SEATS,
    winning=Winning.HIGH,
    start=state.start,
    apply=play.apply,
    candidates=legal.CANDIDATES,
    outcome=scoring.outcome,
    up=play.up,
    next_things=play.NEXT_THINGS,
    fact=play.fact,
    turn_moves=play.TURN_MOVES,
    check_arrival=latecomers.check_arrival,
    independent=play.independent,
)
