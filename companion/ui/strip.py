"""Whom a play screen shows."""

from typing import Any

from companion.engine.seats import SeatedState


def seats_shown(state: SeatedState[Any], most: int) -> list[int]:
    """In playing order. Someone who has left is shown until their room is needed."""
    away = [seat for seat in state.seats if state.players[seat].gone]
    hidden = away[: max(0, len(state.players) - most)]
    return [seat for seat in state.order if seat not in hidden]
