"""There are no points: rank is the order of finishing."""

from companion.engine.outcome import Outcome, Standing
from companion.games.fruity.rules.state import State


def outcome(state: State) -> Outcome:
    players = [
        Standing(
            name,
            rank=state.rank(seat),
            left=state.players[seat].gone,
            took_part=not state.version.turns_count or state.took_part(seat),
        )
        for seat, name in enumerate(state.setup.players)
    ]
    decided = bool(state.places) and not state.abandoned
    early = state.ended or not (state.playing or state.places)
    return Outcome.of(players, finished=state.finished, early=early, decided=decided)
