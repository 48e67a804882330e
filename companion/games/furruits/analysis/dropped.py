"""The rounds that an early end took out of the result. They are no part of the game's story."""

from collections.abc import Sequence

from companion.engine.game import Turn
from companion.engine.seats import EndedEarly
from companion.games.furruits.rules.events import RoundDropped
from companion.games.furruits.rules.state import State


def dropped_rounds(turns: Sequence[Turn[State]]) -> list[int]:
    end = next((turn for turn in reversed(turns) if not turn.before.finished), None)
    if not (end and isinstance(end.events[0], EndedEarly)) or end.before.version.part_rounds_count:
        return []
    # The log names only the rounds that had a score to lose.
    scored = {event.round for event in end.events if isinstance(event, RoundDropped)}
    begun = {end.before.round} if end.before.market or end.before.any_drawn else set()
    return sorted(scored | begun)
