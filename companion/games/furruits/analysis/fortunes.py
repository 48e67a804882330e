"""How the players stand after each move: the lines of the chart."""

from collections.abc import Collection
from operator import add

from companion.engine.game import Turn
from companion.engine.values import Value
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import Player, State


class Fortunes(Value):
    """In coins, by seat."""

    banked: tuple[int, ...]
    #: What selling now would add.
    hands: tuple[int, ...]

    @property
    def sums(self) -> tuple[int, ...]:
        return tuple(map(add, self.banked, self.hands))

    @property
    def leaders(self) -> tuple[int, ...]:
        sums = self.sums
        return tuple(seat for seat, coins in enumerate(sums) if coins == max(sums))


def fortunes(state: State) -> Fortunes:
    selling = state.still_in if state.market and not (state.quick or state.finished) else ()
    return Fortunes(
        tuple(player.total for player in state.players),
        tuple(best_sale(state, seat).coins if seat in selling else 0 for seat in state.seats),
    )


class Course:
    """The fortunes at the start, and after each move that it has been given."""

    def __init__(self, start: State) -> None:
        self.moments, self._states = [fortunes(start)], [start]
        self._round_began = 0

    def add(self, turn: Turn[State]) -> None:
        if turn.after.quick and not turn.before.quick:
            self._forget_hands()
        if turn.after.quick or turn.after.round != turn.before.round:
            self._round_began = len(self.moments)
        self.moments.append(fortunes(turn.after))
        self._states.append(turn.after)

    def leave_out(self, rounds: Collection[int]) -> None:
        """The score sheet is filled in any order, so their coins can be in any of the moments."""
        for place, state in enumerate(self._states if rounds else ()):
            banked = tuple(_coins_outside(rounds, player) for player in state.players)
            hands = (0,) * len(banked) if state.round in rounds else self.moments[place].hands
            self.moments[place] = Fortunes(banked, hands)

    def _forget_hands(self) -> None:
        """Nobody knows what became of this round's hands, so only its sales can be compared."""
        this_round = self.moments[self._round_began :]
        none = (0,) * len(self.moments[0].hands)
        self.moments[self._round_began :] = (Fortunes(each.banked, none) for each in this_round)


def _coins_outside(rounds: Collection[int], player: Player) -> int:
    return sum(coins or 0 for n, coins in enumerate(player.by_round, 1) if n not in rounds)
