"""The records of a game, for its scoreboard."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.game import Turn
from companion.engine.values import Value
from companion.games.furruits.analysis.dropped import dropped_rounds
from companion.games.furruits.rules import events
from companion.games.furruits.rules.scoring import outcome
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import State

Turns = Sequence[Turn[State]]


class BestSale(Value):
    coins: int
    #: The round and the seat of each sale that brought so many.
    sales: tuple[tuple[int, int], ...]


class CostliestApple(Value):
    seat: int
    round: int
    #: What it took off the player's best sale.
    coins: int
    bust: bool


class LongestRun(Value):
    """Of one player's draws, with no Bad Apple among them."""

    seat: int
    cards: int


Highlight = BestSale | CostliestApple | LongestRun


def highlights(turns: Turns) -> list[Highlight]:
    if not turns:
        return []
    found: list[Highlight | None] = [_best_sale(turns[-1].after)]
    # A costlier apple or a longer run may have come while the cards were not tracked.
    if not any(turn.before.quick for turn in turns):
        dropped = dropped_rounds(turns)
        counted = [turn for turn in turns if turn.before.round not in dropped]
        found += [_costliest_apple(counted), _longest_run(counted)]
    return [each for each in found if each]


def _best_sale(end: State) -> BestSale | None:
    # From the result, so that a stopped Double or a correction counts.
    sales = {
        (number, seat): coins
        for seat, player in enumerate(outcome(end).players)
        for number, coins in enumerate(player.rounds or (), 1)
    }
    most = max(sales.values(), default=0)
    best = sorted(sale for sale, coins in sales.items() if coins == most)
    return BestSale(most, tuple(best)) if most else None


def _costliest_apple(turns: Turns) -> CostliestApple | None:
    losses = (
        CostliestApple(event.seat, turn.before.round, coins, event.bust)
        for turn in turns
        for event in turn.events
        if isinstance(event, events.Discarded) and (coins := _coins_lost(turn, event))
    )
    return max(losses, key=lambda loss: (loss.coins, loss.bust), default=None)


def _coins_lost(turn: Turn[State], discard: events.Discarded) -> int:
    kept = 0 if discard.bust else best_sale(turn.after, discard.seat).coins
    return best_sale(turn.before, discard.seat).coins - kept


def _longest_run(turns: Turns) -> LongestRun | None:
    runs: Counter[int] = Counter()
    longest = None
    for event in (event for turn in turns for event in turn.events):
        match event:
            case events.DrewApple(seat) | events.AppleWentBack(seat) | events.ApplesCorrected(seat):
                runs[seat] = 0
            case events.Drew(seat) | events.DrewInVain(seat):
                runs[seat] += 1
                if runs[seat] > (longest.cards if longest else 1):
                    longest = LongestRun(seat, runs[seat])
    return longest
