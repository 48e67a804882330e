"""The moments of a game that people talk about afterwards."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.game import Moment
from companion.engine.move import Move
from companion.engine.words import counted
from companion.games.furruits.drawing import bounces
from companion.games.furruits.selling import best_sale, coins
from companion.games.furruits.state import State

Turns = Sequence[tuple[State, Move, State]]


def story(turns: Turns) -> list[Moment]:
    return [*_best_sale(turns), *_costliest_apple(turns), *_longest_luck(turns)] if turns else []


def _best_sale(turns: Turns) -> list[Moment]:
    # From the final scores, so that a stopped Double or a correction counts.
    sales = [
        (score, -number, player.name)
        for player in turns[-1][2].players
        for number, score in enumerate(player.scores, 1)
    ]
    score, number, name = max(sales, key=lambda sale: sale[:2], default=(0, 0, ""))
    text = f"{name} took {counted(score, 'coin')} in round {-number}."
    return [Moment("coin", "Best sale", text)] if score else []


def _costliest_apple(turns: Turns) -> list[Moment]:
    """By what it took off the player's best sale, then by cards lost."""
    worst, text = (0, 0), ""
    for before, move, after in turns:
        if move.verb != "discard" or move.seat is None:
            continue
        bust = len(after.players[move.seat].scores) >= before.round
        kept = 0 if bust else coins(best_sale(after, move.seat))
        cost = (coins(best_sale(before, move.seat)) - kept, len(move.args))
        if cost > worst:
            worst = cost
            lost = f"{counted(cost[1], 'card')} and {counted(cost[0], 'coin')}"
            fate = "went bust, losing" if bust else "lost"
            text = f"{before.who(move.seat)} {fate} {lost} in round {before.round}."
    return [Moment("bad-apple", "Costliest Bad Apple", text)] if text else []


def _longest_luck(turns: Turns) -> list[Moment]:
    runs: Counter[int] = Counter()
    longest, name = 1, ""
    for before, move, _ in turns:
        if move.verb == "track":
            runs.clear()
        if move.verb != "draw" or move.seat is None:
            continue
        if move.args[0] != "apple":
            runs[move.seat] += 1
        elif not bounces(before, move.seat):
            runs[move.seat] = 0
        if runs[move.seat] > longest:
            longest, name = runs[move.seat], before.who(move.seat)
    text = f"{name} drew {longest} cards in a row with no Bad Apple."
    return [Moment("shield", "Longest run of luck", text)] if name else []
