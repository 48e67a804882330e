"""Which choice the estimate favours, and the plain fact that speaks most for it."""

from enum import Enum, auto

from companion.engine.values import Leaf
from companion.games.furruits.analysis.estimate import Estimate, estimate
from companion.games.furruits.analysis.standings import (
    needed_to_win,
    plays_for_the_win,
    selling_wins,
)
from companion.games.furruits.analysis.worth import worth
from companion.games.furruits.rules.cards import BUST, FRUITS
from companion.games.furruits.rules.drawing import is_under_two
from companion.games.furruits.rules.legal import apple_percent
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import State


class Reason(Enum):
    # For drawing:
    NO_RISK = auto()
    SALE_CANNOT_WIN = auto()
    RIVAL_HOLDS_MORE = auto()
    ONE_FROM_A_SET = auto()
    NO_APPLE_HELD = auto()
    PROTECTED = auto()
    WORTH_THE_RISK = auto()
    # For selling:
    SALE_WINS = auto()
    CARDS_TO_KEEP = auto()
    MAY_GO_BUST = auto()
    MUCH_AT_STAKE = auto()
    # For neither:
    EVEN = auto()


class Advice(Leaf):
    estimate: Estimate
    reason: Reason
    #: The coins that selling would bring, and the percent chance that a draw is a Bad Apple.
    sale: int
    risk: int


def advise(state: State) -> Advice:
    """For the player who is up, who must have the choice."""
    seat, found = state.turn, estimate(state)
    sale = best_sale(state, seat).coins
    if found.favours_drawing:
        reason = _why_draw(state, seat, sale)
    elif selling_wins(state, seat):
        reason = Reason.SALE_WINS
    else:
        reason = Reason.EVEN if found.draw == found.sell else _why_sell(state, seat, sale)
    return Advice(found, reason, sale, apple_percent(state, seat))


def is_near_bust(state: State, seat: int) -> bool:
    """Whether a Bad Apple now would end the player's round, whatever they did."""
    player = state.players[seat]
    return player.apples == BUST - 1 and not (player.protection or is_under_two(state, seat))


def _why_draw(state: State, seat: int, sale: int) -> Reason:
    player = state.players[seat]
    if is_under_two(state, seat):
        return Reason.NO_RISK
    if plays_for_the_win(state):
        if sale < needed_to_win(state, seat):
            return Reason.SALE_CANNOT_WIN
        ends = (state.players[each].total + best_sale(state, each).coins for each in state.still_in)
        if max(ends) > player.total + sale:
            return Reason.RIVAL_HOLDS_MORE
    missing = [fruit for fruit in FRUITS if not player.hand[fruit]]
    if len(missing) == 1 and state.deck[missing[0]]:
        return Reason.ONE_FROM_A_SET
    if not player.apples:
        return Reason.NO_APPLE_HELD
    return Reason.PROTECTED if player.protection else Reason.WORTH_THE_RISK


def _why_sell(state: State, seat: int, sale: int) -> Reason:
    if worth(state, seat) - sale > sale:
        return Reason.CARDS_TO_KEEP
    return Reason.MAY_GO_BUST if is_near_bust(state, seat) else Reason.MUCH_AT_STAKE
