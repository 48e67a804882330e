"""Totals, ranks and the solo title."""

from companion.engine.outcome import Outcome, Solo, Standing, ranks
from companion.games.furruits.state import State

TITLES = {0: "Mouldy Peach", 40: "Simple Sapodilla", 70: "Smashing Pumpkin", 100: "Divine Dewberry"}


def outcome(state: State) -> Outcome:
    totals = [player.total for player in state.players]
    places = ranks(totals) if state.finished and not state.solo else [None] * len(totals)
    players = tuple(
        Standing(
            player.name,
            player.total,
            places[seat],
            player.scores,
            counts={"rounds": len(player.scores), "busts": player.busts + state.is_bust(seat)},
        )
        for seat, player in enumerate(state.players)
    )
    solo = Solo(min(totals), title(min(totals))) if state.finished and state.solo else None
    return Outcome(
        state.finished, players, solo, contested=any(player.scores for player in state.players)
    )


def title(score: int) -> str:
    return TITLES[max(least for least in TITLES if least <= score)]
