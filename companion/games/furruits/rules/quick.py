"""Quick mode: no draws, no hands and no turns. Only what decides the scores is entered."""

from companion.engine.moves import Move, Step
from companion.engine.pile import Pile
from companion.engine.seats import check_playing
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals, selling
from companion.games.furruits.rules.cards import BOX, BUST, FRUITS, NO_CARDS
from companion.games.furruits.rules.checks import check_in, check_protection
from companion.games.furruits.rules.corrections import make_consistent
from companion.games.furruits.rules.market import raise_price
from companion.games.furruits.rules.moves import (
    Protect,
    ProtectLast,
    QuickApple,
    QuickInflate,
    Sell,
    SellForTotal,
    Terms,
)
from companion.games.furruits.rules.state import Sale, State


def inflate(state: State, move: QuickInflate) -> Step[State]:
    if state.inflation >= state.most_inflation:
        raise refusals.TooMuchInflation(state.most_inflation)
    return raise_price(state, None, move.fruit)


def apple(state: State, move: QuickApple) -> Step[State]:
    check_in(state, move.seat)
    apples = state.players[move.seat].apples + 1
    state = state.with_player(move.seat, apples=apples, last_seen=NO_CARDS, just_protected=False)
    state = make_consistent(replace(state, deck=state.deck.minus("apple")))
    if apples == BUST:
        return Step(state, events.WentBust(move.seat))
    return Step(state, events.DrewApple(move.seat, second=False, forced=False))


def protect(state: State, move: Protect) -> Step[State]:
    check_in(state, move.seat)
    check_protection(state, move.seat)
    state = state.with_player(move.seat, protection=False, just_protected=True)
    return Step(state, events.Protected(move.seat))


def protect_last(state: State, move: ProtectLast) -> Step[State]:
    seat, player, bust = move.seat, state.players[move.seat], state.is_bust(move.seat)
    check_playing(state, seat)
    if not bust:
        check_in(state, seat)
    check_protection(state, seat)
    if not player.apples:
        raise refusals.NoAppleToTakeBack(seat)
    state = state.with_player(seat, protection=False, apples=player.apples - 1)
    state = replace(state, deck=state.deck.plus("apple"))
    if not bust:
        return Step(state, events.Protected(seat))
    return Step(state.rejoin_round(seat), events.Protected(seat), events.BustTakenBack(seat))


def reopen_for(state: State, move: Move) -> State:
    """The state that a move meets. Only `ProtectLast` reaches back into the round before."""
    if state.last_round and isinstance(move, ProtectLast) and state.last_round.is_bust(move.seat):
        state = state.last_round
    return replace(state, last_move=move, last_round=None)


def sell(state: State, move: Sell) -> Step[State]:
    sold = selling.sell(*_as_if_in_hand(state, move))
    return Step(replace(sold.state, sale=None, turn=state.turn), *sold.events)


def sell_for_total(state: State, move: SellForTotal) -> Step[State]:
    check_in(state, move.seat)
    known = state.sold_known and not move.coins
    state = replace(state.leave_round(move.seat, move.coins), sold_known=known)
    return Step(state, events.SoldForTotal(move.seat, move.coins))


def best_sale_of(state: State, seat: int, hand: Pile) -> Sale:
    """For a seller with this hand: the sets, and the Doubles where they earn most."""
    return selling.best_sale(state.with_player(seat, hand=hand), seat)


def as_move(sale: Sale) -> Sell:
    fruit = tuple((line.fruit, line.count) for line in sale.lines)
    return Sell(sale.seat, Terms(sale.sets, sale.doubles, fruit))


def cards_in(terms: Terms) -> Pile:
    singly = dict(terms.fruit)
    fruit = {each: singly.get(each, 0) + terms.sets for each in FRUITS}
    return BOX.holding(fruit | {"double": len(set(terms.doubles))})


def _as_if_in_hand(state: State, move: Sell) -> tuple[State, Sell]:
    """Hands the seller just the cards named, out of the box, so that the usual sale applies."""
    seat, terms, hand = move.seat, move.terms, cards_in(move.terms)
    check_in(state, seat)
    for fruit in dict(terms.fruit):
        if state.price(fruit) is None:
            raise refusals.CannotSellSingly(fruit)
    for card, count in hand.items():
        if count > state.deck[card]:
            raise refusals.TooFewInBox(seat, card, BOX[card] - state.deck[card], count)
    state = replace(state, deck=state.deck.minus(*hand), turn=seat).with_player(seat, hand=hand)
    return state, Sell(seat, replace(terms, fruit=()))
