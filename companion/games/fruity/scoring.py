"""There are no points: rank is the order of finishing."""

from companion.engine.outcome import Outcome, Standing
from companion.games.fruity.state import State


def outcome(state: State) -> Outcome:
    players = tuple(Standing(state.who(seat), rank=state.rank(seat)) for seat in state.seats)
    return Outcome(state.finished, players, contested=bool(state.places))
