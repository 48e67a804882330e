"""How the players stand after each move, and the moves that changed it most."""

from collections.abc import Iterable

from companion.engine.game import Turn
from companion.engine.moves import Event
from companion.engine.values import Value
from companion.games.furruits.rules import events
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import State

TURNING_POINTS = 3
#: A swing counts this many times over if it changes the leader, and again if it is the winner's.
NEW_LEADER = WINNER = 1.5
#: And so many times more for each round gone, as there is less time to make it up.
LATER_ROUND = 1.25

# Corrections and changes of mode move the figures too, but are not part of the story.
_PLAY = (
    events.MarketOpened,
    events.Drew,
    events.Discarded,
    events.Inflated,
    events.Swapped,
    events.Gave,
    events.Stopped,
    events.Sold,
    events.SoldForTotal,
)

Fortunes = tuple[int, ...]


class Swing(Value):
    move: int
    turn: Turn[State]
    before: Fortunes
    after: Fortunes

    @property
    def event(self) -> Event:
        return self.turn.events[0]

    @property
    def seat(self) -> int:
        """Whose fortune moved most."""
        return max(self.turn.before.seats, key=lambda s: abs(self.after[s] - self.before[s]))

    @property
    def coins(self) -> int:
        return self.after[self.seat] - self.before[self.seat]

    @property
    def new_leader(self) -> int | None:
        leader = _leader(self.after)
        contested = any(self.before) and not self.turn.before.solo
        return leader if contested and leader != _leader(self.before) else None


def fortunes(state: State) -> Fortunes:
    """Each player's total, with what selling now would add."""
    selling = () if state.quick or state.finished else state.still_in
    return tuple(
        player.total + (best_sale(state, seat).coins if seat in selling else 0)
        for seat, player in enumerate(state.players)
    )


def turning_points(swings: Iterable[Swing], final: Fortunes) -> list[Swing]:
    """The largest swings. A player's rise in a round is told once, and so is their fall."""

    def weight(swing: Swing) -> float:
        lead = 1 if swing.new_leader is None else NEW_LEADER
        winner = WINNER if final[swing.seat] == max(final) else 1
        return abs(swing.coins) * lead * winner * LATER_ROUND**swing.turn.before.round

    played = (swing for swing in swings if isinstance(swing.event, _PLAY) and swing.coins)
    largest = {
        (swing.seat, swing.turn.before.round, swing.coins > 0): swing
        for swing in sorted(played, key=weight)
    }
    chosen = sorted(largest.values(), key=weight)[-TURNING_POINTS:]
    return sorted(chosen, key=lambda swing: swing.move)


def _leader(fortunes: Fortunes) -> int | None:
    best = max(fortunes)
    return fortunes.index(best) if fortunes.count(best) == 1 else None
