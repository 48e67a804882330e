"""Corrections to the present. Cards only ever change places, so the box stays whole."""

from collections.abc import Iterable

from companion.engine import seats
from companion.engine.moves import Step
from companion.engine.pile import Pile
from companion.engine.values import replace
from companion.games.furruits.rules import events, moves, refusals
from companion.games.furruits.rules.cards import BUST, FRUITS, NO_CARDS
from companion.games.furruits.rules.checks import check_in, check_market_open, waiting_for
from companion.games.furruits.rules.drawing import draw, go_bust, is_under_two, undo_apple_draw
from companion.games.furruits.rules.flow import drop_invalid_gifts, ring
from companion.games.furruits.rules.market import with_market
from companion.games.furruits.rules.state import AGAIN, Effect, MarketCard, State


def hand(state: State, move: moves.FixHand) -> Step[State]:
    _check_tracked(state)
    seats.check_playing(state, move.seat)
    state = _exchange(state, state.players[move.seat].hand, move.hand)
    state = _confirm(state, move.seat).with_player(move.seat, hand=move.hand)
    return Step(make_consistent(state), events.HandCorrected(move.seat, move.hand))


def held(state: State, move: moves.FixHeld) -> Step[State]:
    if state.effect != Effect(AGAIN, move.seat):
        raise refusals.NoAppleWentBack(move.seat)
    corrected = hand(state, moves.FixHand(move.seat, move.hand))
    if is_under_two(corrected.state, move.seat):
        return corrected
    drawn = draw(corrected.state, moves.Draw(move.seat, "apple"))
    return Step(drawn.state, *corrected.events, events.AppleStands())


def discards(state: State, move: moves.FixDiscards) -> Step[State]:
    _check_tracked(state)
    check_market_open(state)
    state = _exchange(replace(state, discards=NO_CARDS), state.discards, move.cards)
    return Step(replace(state, discards=move.cards), events.DiscardsCorrected(move.cards))


def sold(state: State, move: moves.FixSold) -> Step[State]:
    state = replace(_exchange(state, state.sold, move.cards), sold=move.cards, sold_known=True)
    return Step(state, events.SoldCorrected(move.cards))


def apples(state: State, move: moves.FixApples) -> Step[State]:
    seat, player = move.seat, state.players[move.seat]
    check_market_open(state)
    seats.check_playing(state, seat)
    if move.count == BUST and not state.is_in(seat) and player.scores[-1]:
        raise refusals.SellerCannotBeBust(seat, player.scores[-1])
    deck = state.deck.plus(*["apple"] * player.apples).minus(*["apple"] * move.count)
    state = replace(state.with_player(seat, apples=move.count), deck=deck)
    return Step(make_consistent(state), events.ApplesCorrected(seat, move.count))


def protection(state: State, move: moves.FixProtection) -> Step[State]:
    state = state.with_player(move.seat, protection=move.unused)
    return Step(state, events.ProtectionCorrected(move.seat, move.unused))


def market(state: State, move: moves.FixMarket) -> Step[State]:
    """A fruit that stays on the market keeps its inflation."""
    check_market_open(state)
    inflated = {card.fruit: card.inflation for card in state.market}
    cards = (MarketCard(fruit, coins, inflated.get(fruit, 0)) for fruit, coins in move.coins)
    return _correct_market(state, cards)


def prices(state: State, move: moves.FixPrices) -> Step[State]:
    coins = _on_market(state, move.coins)
    cards = (replace(card, coins=coins.get(card.fruit, card.coins)) for card in state.market)
    return _correct_market(state, cards)


def inflation(state: State, move: moves.FixInflation) -> Step[State]:
    amounts = _on_market(state, move.inflation)
    cards = [replace(c, inflation=amounts.get(c.fruit, c.inflation)) for c in state.market]
    if sum(card.inflation for card in cards) > state.most_inflation:
        raise refusals.TooMuchInflation(state.most_inflation)
    return _correct_market(state, cards)


def turn(state: State, move: seats.FixTurn) -> Step[State]:
    check_in(state, move.seat)
    state = replace(state, turn=move.seat, has_drawn=False, effects=())
    return Step(make_consistent(state), seats.TurnCorrected(move.seat))


def back_in(state: State, move: moves.FixIn) -> Step[State]:
    seat, player = move.seat, state.players[move.seat]
    seats.check_playing(state, seat)
    if state.is_in(seat):
        raise refusals.AlreadyIn(seat)
    if player.apples == BUST:
        state = replace(state, deck=state.deck.plus("apple")).with_player(seat, apples=BUST - 1)
    return Step(_undo_sale(state, seat).rejoin_round(seat), events.PutBackIn(seat))


def out(state: State, move: moves.FixOut) -> Step[State]:
    check_market_open(state)
    check_in(state, move.seat)
    return Step(make_consistent(state.leave_round(move.seat, 0)), events.TakenOut(move.seat))


def leave(state: State, move: seats.Leave) -> Step[State]:
    """The hand is discarded, and the rounds missed score 0."""
    seat, player = move.seat, state.players[move.seat]
    seats.check_playing(state, seat)
    seats.check_others_remain(state, seat)
    if state.solo:
        raise seats.OnlyPlayerLeft(seat)
    state = _confirm(state.discard(seat, *player.hand), seat)
    unscored = (*player.emptied, state.round) if state.is_in(seat) else player.emptied
    missed = (*player.missed, *unscored)
    scores = (*player.scores, 0)[: state.round]
    ahead = player.ahead if state.version.sheet_outlasts_absence else ()
    left = seats.leave(state, seat, scores=scores, ahead=ahead, missed=missed, emptied=())
    return Step(make_consistent(left.state), *left.events)


def order(state: State, move: seats.FixSeats) -> Step[State]:
    _check_no_gifts(state)
    return seats.change_order(state, move)


def house_rules(state: State, move: seats.FixRule) -> Step[State]:
    """They hold at once, also for a card that has been drawn and is waiting for its answer."""
    _check_no_gifts(state)
    changed = seats.change_rules(state, move)
    return Step(make_consistent(changed.state), *changed.events)


def make_consistent(state: State) -> State:
    """Drops what a correction has made pointless, and lets two Bad Apples end a round."""
    owed = (effect for effect in state.effects if _still_owed(state, effect))
    state = replace(state, effects=tuple(drop_invalid_gifts(state, e, ring(state)) for e in owed))
    apple = state.effect if state.effect and state.effect.card == "apple" else None
    if apple and is_under_two(state, apple.seat):
        state = undo_apple_draw(state, apple.seat)
    for seat in state.still_in:
        if state.players[seat].apples == BUST and not (apple and apple.seat == seat):
            return make_consistent(go_bust(state, seat))
    return state


def _still_owed(state: State, effect: Effect) -> bool:
    if effect.card == "apple" and not state.players[effect.seat].apples:
        return False
    return effect.card in ("draw", "rotate") or state.is_in(effect.seat)


def _confirm(state: State, seat: int) -> State:
    return replace(state, unconfirmed=tuple(each for each in state.unconfirmed if each != seat))


def _correct_market(state: State, cards: Iterable[MarketCard]) -> Step[State]:
    state = with_market(state, cards)
    return Step(state, events.MarketCorrected(state.market))


def _on_market(state: State, amounts: moves.Amounts) -> dict[str, int]:
    check_market_open(state)
    for fruit, _ in amounts:
        if state.price(fruit) is None:
            raise refusals.CannotReprice(fruit)
    return dict(amounts)


def _undo_sale(state: State, seat: int) -> State:
    """Gives back the cards of this round's sale, as far as they still lie where it put them."""
    player = state.players[seat]
    fruit = [f for f in FRUITS for _ in range(min(player.spent[f], state.sold[f]))]
    doubles = ["double"] * min(player.spent["double"], state.discards["double"])
    state = replace(state, sold=state.sold.minus(*fruit), discards=state.discards.minus(*doubles))
    state = state.with_player(seat, spent=NO_CARDS)
    if state.quick:
        return replace(state, deck=state.deck.plus(*fruit, *doubles))
    return state.with_player(seat, hand=player.hand.plus(*fruit, *doubles))


def _exchange(state: State, old: Pile, new: Pile) -> State:
    """`old` goes into the deck. `new` comes out of it or, failing that, out of the discards."""
    deck, discarded = state.deck.plus(*old), state.discards
    for card, count in new.items():
        if count > deck[card] + discarded[card]:
            raise refusals.CardsAccountedFor(card, deck[card] + discarded[card])
        lacking = [card] * max(0, count - deck[card])
        deck, discarded = deck.plus(*lacking).minus(*[card] * count), discarded.minus(*lacking)
    return replace(state, deck=deck, discards=discarded)


def _check_no_gifts(state: State) -> None:
    """A card that was given in a Rotate must go to the player whom the log has named."""
    if state.effect and state.effect.gifts:
        raise waiting_for(state)


def _check_tracked(state: State) -> None:
    if state.quick:
        raise refusals.CardsNotTracked()
