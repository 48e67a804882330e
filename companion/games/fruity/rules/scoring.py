"""There are no points: rank is the order of finishing."""

from companion.engine.outcome import Outcome, Standing
from companion.games.fruity.rules.state import State


def outcome(state: State) -> Outcome:
    names = enumerate(state.setup.players)
    players = tuple(Standing(name, rank=state.rank(seat)) for seat, name in names)
    return Outcome.of(
        players, finished=state.finished, early=state.ended, decided=bool(state.places)
    )
