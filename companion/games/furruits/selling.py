"""Selling at the market: sets first, then every fruit that has a price."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import line, read_number, read_pairs, read_word
from companion.engine.pile import Pile
from companion.engine.words import counted, listing
from companion.games.furruits.cards import BOX, FRUITS, NO_CARDS, SET_COINS, read_fruit
from companion.games.furruits.flow import check_in, waiting_for
from companion.games.furruits.market import check_on_market
from companion.games.furruits.state import Sale, SaleLine, State


def sell(state: State, seat: int, args: Sequence[str]) -> State:
    sale = read_sale(state, seat, args)
    fruit, doubles = fruit_sold(sale), ["double"] * len(sale.doubles)
    state = state.discarding(seat, *doubles)
    state = state.with_player(
        seat, hand=state.players[seat].hand.minus(*fruit), spent=NO_CARDS.plus(*fruit, *doubles)
    )
    return replace(state.leaving(seat, coins(sale)), sold=state.sold.plus(*fruit), sale=sale)


def read_sale(state: State, seat: int, args: Sequence[str]) -> Sale:
    """The sale that these arguments name, if the seat may make it now."""
    sets, doubles = read_terms(args)
    _check_may_sell(state, seat)
    _check_sets(state, seat, sets)
    sale = priced(state, seat, sets, doubles)
    _check_doubles(state, sale, doubles)
    return sale


def read_terms(args: Sequence[str]) -> tuple[int, list[str]]:
    """The number of sets, and the fruits that are doubled."""
    pairs = read_pairs(args, "sets=1")
    terms = {read_word(key, ("sets", "double"), "part of a sale"): value for key, value in pairs}
    sets = read_number(terms.get("sets", "0"), 0, BOX[FRUITS[0]], "The number of sets")
    doubles = terms["double"].split(",") if "double" in terms else []
    return sets, [read_fruit(word) for word in doubles]


def written_terms(sets: int, doubles: Sequence[str]) -> list[str]:
    return [f"sets={sets}"] * bool(sets) + [f"double={','.join(doubles)}"] * bool(doubles)


def left_in_hand(state: State, sale: Sale) -> Pile:
    return state.players[sale.seat].hand.minus(*fruit_sold(sale), *["double"] * len(sale.doubles))


def priced(state: State, seat: int, sets: int, doubles: Collection[str] = ()) -> Sale:
    """Doubles with nothing to double are left out."""
    hand = state.players[seat].hand
    lines = tuple(
        SaleLine(card.fruit, hand[card.fruit] - sets, card.price, card.fruit in doubles)
        for card in state.market
        if hand[card.fruit] > sets
    )
    return Sale(seat, sets, lines)


def coins(sale: Sale) -> int:
    return sale.sets * SET_COINS + sum(each.coins for each in sale.lines)


def fruit_sold(sale: Sale) -> list[str]:
    return [*FRUITS * sale.sets, *(each.fruit for each in sale.lines for _ in range(each.count))]


def most_sets(state: State, seat: int) -> int:
    complete = min(state.players[seat].hand[fruit] for fruit in FRUITS)
    return min(complete, 1) if state.plays("sets", "one") else complete


def best_with_sets(state: State, seat: int, sets: int) -> Sale:
    richest = sorted(priced(state, seat, sets).lines, key=lambda each: -each.coins)
    doubles = [each.fruit for each in richest[: state.players[seat].hand["double"]]]
    return priced(state, seat, sets, doubles)


def best_sale(state: State, seat: int) -> Sale:
    """The most coins now. Of equal sales, the one with fewer sets, which keeps more fruit."""
    sales = (best_with_sets(state, seat, sets) for sets in range(most_sets(state, seat) + 1))
    return max(sales, key=coins)


def sale_line(sale: Sale) -> str:
    return line(sale.seat, "sell", *written_terms(sale.sets, sale.doubles))


def _check_may_sell(state: State, seat: int) -> None:
    check_in(state, seat)
    if state.effect:
        raise IllegalMove(waiting_for(state))
    if seat != state.turn:
        raise IllegalMove(
            f"It is {state.who(state.turn)}'s turn, so {state.who(seat)} cannot sell yet.",
            fix=f"{seat + 1} fix",
        )


def _check_sets(state: State, seat: int, sets: int) -> None:
    if sets > 1 and state.plays("sets", "one"):
        raise IllegalMove(f"Your house rule allows {state.who(seat)} one set in a sale.")
    player = state.players[seat]
    if short := [state.name(fruit) for fruit in FRUITS if player.hand[fruit] < sets]:
        raise IllegalMove(
            f"A set is one of each of the eight fruits. For {counted(sets, 'set')}, "
            f"{player.name} is short of {listing(short)}.",
            fix=f"{seat + 1} fix hand",
        )


def _check_doubles(state: State, sale: Sale, doubles: Sequence[str]) -> None:
    player = state.players[sale.seat]
    for fruit in doubles:
        name = state.name(fruit)
        if doubles.count(fruit) > 1:
            raise IllegalMove(f"{player.name} can put only one Double on {name}.")
        check_on_market(state, fruit, "doubled")
        if fruit not in sale.doubles:
            outside = " outside a set" if sale.sets else ""
            raise IllegalMove(f"{player.name} sells no {name}{outside}, so it cannot be doubled.")
    if len(doubles) > player.hand["double"]:
        held = counted(player.hand["double"], "Double")
        raise IllegalMove(
            f"{player.name} has {held}, and this sale needs {len(doubles)}.",
            fix=f"{sale.seat + 1} fix hand",
        )
