"""Selling at the market: sets first, then every fruit that has a price."""

from collections.abc import Collection, Sequence

from companion.engine.moves import Step
from companion.engine.pile import Pile
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.cards import FRUITS, NO_CARDS
from companion.games.furruits.rules.checks import check_in, waiting_for
from companion.games.furruits.rules.moves import Sell, Terms
from companion.games.furruits.rules.state import Sale, SaleLine, State


def sell(state: State, move: Sell) -> Step[State]:
    seat, sale = move.seat, checked_sale(state, move)
    fruit, doubles = _fruit_sold(sale), ["double"] * len(sale.doubles)
    state = state.discard(seat, *doubles)
    state = state.with_player(
        seat, hand=state.players[seat].hand.minus(*fruit), spent=NO_CARDS.plus(*fruit, *doubles)
    )
    state = replace(state.leave_round(seat, sale.coins), sold=state.sold.plus(*fruit), sale=sale)
    return Step(state, events.Sold(sale))


def checked_sale(state: State, move: Sell) -> Sale:
    """The sale on these terms, if the seat may make it now."""
    if move.terms.fruit:
        raise refusals.OnlyInQuickMode(Sell)
    _check_may_sell(state, move.seat)
    _check_sets(state, move.seat, move.terms.sets)
    sale = priced(state, move.seat, move.terms.sets, move.terms.doubles)
    _check_doubles(state, sale, move.terms.doubles)
    return sale


def priced(state: State, seat: int, sets: int, doubles: Collection[str] = ()) -> Sale:
    """Doubles with nothing to double are left out."""
    hand = state.players[seat].hand
    lines = tuple(
        SaleLine(card.fruit, hand[card.fruit] - sets, card.price, card.fruit in doubles)
        for card in state.market
        if hand[card.fruit] > sets
    )
    return Sale(seat, sets, lines)


def as_move(sale: Sale) -> Sell:
    return Sell(sale.seat, Terms(sale.sets, sale.doubles))


def left_in_hand(state: State, sale: Sale) -> Pile:
    return state.players[sale.seat].hand.minus(*_fruit_sold(sale), *["double"] * len(sale.doubles))


def most_sets(state: State, seat: int) -> int:
    complete = min(state.players[seat].hand[fruit] for fruit in FRUITS)
    return min(complete, 1) if state.has_option("sets", "one") else complete


def best_with_sets(state: State, seat: int, sets: int) -> Sale:
    plain, doubles = priced(state, seat, sets), state.players[seat].hand["double"]
    if not doubles:
        return plain
    richest = sorted(plain.lines, key=lambda line: -line.coins)
    return priced(state, seat, sets, [line.fruit for line in richest[:doubles]])


def best_sale(state: State, seat: int) -> Sale:
    """The most coins now. Of equal sales, the one with fewer sets, which keeps more fruit."""
    sales = (best_with_sets(state, seat, sets) for sets in range(most_sets(state, seat) + 1))
    return max(sales, key=lambda sale: sale.coins)


def _fruit_sold(sale: Sale) -> list[str]:
    return [*FRUITS * sale.sets, *(line.fruit for line in sale.lines for _ in range(line.count))]


def _check_may_sell(state: State, seat: int) -> None:
    check_in(state, seat)
    if state.effect:
        raise waiting_for(state)
    if seat != state.turn:
        raise refusals.SaleOutOfTurn(seat, state.turn)


def _check_sets(state: State, seat: int, sets: int) -> None:
    if sets > 1 and state.has_option("sets", "one"):
        raise refusals.OneSetOnly(seat)
    hand = state.players[seat].hand
    if missing := [fruit for fruit in FRUITS if hand[fruit] < sets]:
        raise refusals.SetIncomplete(seat, sets, missing)


def _check_doubles(state: State, sale: Sale, doubles: Sequence[str]) -> None:
    for fruit in doubles:
        if doubles.count(fruit) > 1:
            raise refusals.DoubledTwice(sale.seat, fruit)
        if state.price(fruit) is None:
            raise refusals.CannotDouble(fruit)
        if fruit not in sale.doubles:
            raise refusals.NothingToDouble(sale.seat, fruit, sale.sets)
    held = state.players[sale.seat].hand["double"]
    if len(doubles) > held:
        raise refusals.TooFewDoubles(sale.seat, held, len(doubles))
