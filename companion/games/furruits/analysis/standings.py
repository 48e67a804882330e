"""In the last round, coins count by how likely they are to win."""

from collections.abc import Callable
from math import inf, tanh

from companion.games.furruits.rules.cards import ROUNDS
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import State

#: The share of its coins that a sale is worth if it cannot win. Less would throw away many coins
#: for few wins.
CONSOLATION = 1 / 3
#: In coins: the least that a win is worth.
LEAST_PRIZE = 10
# In coins: what a rival who is still in will add to the sale in hand, and how widely that varies.
STILL_TO_COME = 4
SPREAD = 14

#: From what a player leaves the round with, to what that counts for.
Scale = Callable[[float], float]


def plays_for_the_win(state: State) -> bool:
    return state.round == ROUNDS and not state.solo


def needed_to_win(state: State, seat: int) -> int:
    """If nobody else scores again. A tie shares the win."""
    return max(player.total for player in state.players) - state.players[seat].total


def selling_wins(state: State, seat: int) -> bool:
    """Outright, and for certain: nobody else is left in the last round."""
    if not plays_for_the_win(state) or state.still_in != [seat]:
        return False
    totals = [player.total for player in state.players]
    return totals.pop(seat) + best_sale(state, seat).coins > max(totals)


def scale(state: State, seat: int) -> Scale:
    if not plays_for_the_win(state):
        return lambda coins: coins
    own, needed = state.players[seat].total, needed_to_win(state, seat)
    expected = [
        state.players[rival].total - own + best_sale(state, rival).coins + STILL_TO_COME
        for rival in state.still_in
        if rival != seat
    ]
    sale = best_sale(state, seat).coins
    prize = max(sale, needed, LEAST_PRIZE)
    # No coin is worth the risk of a win that is in hand.
    enough = sale if selling_wins(state, seat) else inf

    def counts_for(coins: float) -> float:
        chance = float(coins >= needed)
        for rival in expected:
            chance *= (1 + tanh((coins - rival) / SPREAD)) / 2
        return CONSOLATION * min(coins, enough) + (1 - CONSOLATION) * prize * chance

    return counts_for
