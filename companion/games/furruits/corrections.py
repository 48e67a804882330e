"""Corrections to the present. Cards only ever change places, so the box stays whole."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import read_number, read_word
from companion.engine.panels import read_counts
from companion.engine.pile import Pile
from companion.games.furruits.cards import (
    BOX,
    BUST,
    DISCARDED,
    FRUITS,
    KEPT,
    MOST_SCORE,
    NO_CARDS,
    ROUNDS,
)
from companion.games.furruits.drawing import bounces, going_bust, taken_back
from companion.games.furruits.flow import check_in, ring, waiting_for
from companion.games.furruits.market import check_on_market, read_market, stalled
from companion.games.furruits.state import Effect, State


def hand(state: State, seat: int, args: Sequence[str]) -> State:
    _check_tracked(state)
    _check_playing(state, seat)
    cards = _whole(args, KEPT)
    state = _exchanged(state, state.players[seat].hand, cards)
    state = replace(state, unconfirmed=tuple(each for each in state.unconfirmed if each != seat))
    return tidied(state.with_player(seat, hand=cards))


def discards(state: State, _: int, args: Sequence[str]) -> State:
    _check_tracked(state)
    _check_open(state)
    cards = _whole(args, DISCARDED)
    state = _exchanged(replace(state, discards=NO_CARDS), state.discards, cards)
    return replace(state, discards=cards)


def sold(state: State, _: int, args: Sequence[str]) -> State:
    cards = _whole(args, FRUITS)
    return replace(_exchanged(state, state.sold, cards), sold=cards, sold_known=True)


def apples(state: State, seat: int, args: Sequence[str]) -> State:
    count, player = read_number(args[0], 0, BUST, "Bad Apples"), state.players[seat]
    _check_open(state)
    _check_playing(state, seat)
    if count == BUST and not state.is_in(seat) and player.scores[-1]:
        raise IllegalMove(
            f"{player.name} sold for {player.scores[-1]}, but a second Bad Apple means 0.",
            fix=f"{seat + 1} fix",
        )
    deck = state.deck.plus(*["apple"] * player.apples).minus(*["apple"] * count)
    return tidied(replace(state.with_player(seat, apples=count), deck=deck))


def protection(state: State, seat: int, args: Sequence[str]) -> State:
    return state.with_player(
        seat, protection=read_word(args[0], ("yes", "no"), "an answer") == "yes"
    )


def market(state: State, _: int, args: Sequence[str]) -> State:
    """A fruit that stays on the market keeps its inflation."""
    inflated = {card.fruit: card.inflation for card in state.market}
    cards = [replace(c, inflation=inflated.get(c.fruit, 0)) for c in read_market(args)]
    _check_open(state)
    return stalled(state, cards)


def price(state: State, _: int, args: Sequence[str]) -> State:
    coins = {card.fruit: card.coins for card in read_market(args)}
    _check_listed(state, coins)
    return stalled(state, [replace(c, coins=coins.get(c.fruit, c.coins)) for c in state.market])


def inflation(state: State, _: int, args: Sequence[str]) -> State:
    amounts = read_counts(args, FRUITS, BOX["inflate"])
    _check_listed(state, amounts)
    cards = [replace(c, inflation=amounts.get(c.fruit, c.inflation)) for c in state.market]
    state = stalled(state, cards)
    if state.inflation > state.most_inflation:
        raise IllegalMove(f"The market can be inflated {state.most_inflation} times in a round.")
    return state


def turn(state: State, seat: int, _: Sequence[str]) -> State:
    check_in(state, seat)
    return tidied(replace(state, turn=seat, has_drawn=False, effects=()))


def back_in(state: State, seat: int, _: Sequence[str]) -> State:
    player = state.players[seat]
    _check_playing(state, seat)
    if state.is_in(seat):
        raise IllegalMove(f"{player.name} is already in this round.")
    if player.apples == BUST:
        state = replace(state, deck=state.deck.plus("apple")).with_player(seat, apples=BUST - 1)
    state = replace(state, leavers=tuple(each for each in state.leavers if each != seat))
    return _unsold(state, seat).with_player(seat, scores=player.scores[:-1])


def _unsold(state: State, seat: int) -> State:
    """Give back the cards of this round's sale, as far as they still lie where it put them."""
    player = state.players[seat]
    fruit = list((Counter(list(player.spent)) & Counter(list(state.sold))).elements())
    doubles = ["double"] * min(player.spent["double"], state.discards["double"])
    state = replace(state, sold=state.sold.minus(*fruit), discards=state.discards.minus(*doubles))
    state = state.with_player(seat, spent=NO_CARDS)
    if state.quick:
        return replace(state, deck=state.deck.plus(*fruit, *doubles))
    return state.with_player(seat, hand=player.hand.plus(*fruit, *doubles))


def out(state: State, seat: int, _: Sequence[str]) -> State:
    _check_open(state)
    check_in(state, seat)
    return tidied(state.leaving(seat, 0))


def score(state: State, seat: int, args: Sequence[str]) -> State:
    number, player = read_number(args[0], 1, ROUNDS, "The round"), state.players[seat]
    coins = read_number(args[1], 0, MOST_SCORE, "A round's score")
    if number > len(player.scores):
        raise IllegalMove(f"{player.name} has not left round {number}, so it has no score yet.")
    if coins and number == state.round and player.apples == BUST:
        raise IllegalMove(
            f"{player.name} has two Bad Apples, which means 0.", fix=f"{seat + 1} fix apples"
        )
    scores = (*player.scores[: number - 1], coins, *player.scores[number:])
    return state.with_player(seat, scores=scores)


def leave(state: State, seat: int, _: Sequence[str]) -> State:
    """For good. The hand is discarded, and the rounds missed score 0."""
    _check_playing(state, seat)
    if state.solo or sum(not player.gone for player in state.players) == 1:
        raise IllegalMove(f"{state.who(seat)} is the only player left. End the game instead.")
    player = state.players[seat]
    scores = (*player.scores, 0)[: state.round]
    state = state.discarding(seat, *player.hand).with_player(seat, gone=True, scores=scores)
    unconfirmed = tuple(each for each in state.unconfirmed if each != seat)
    return tidied(replace(state, unconfirmed=unconfirmed))


def end(state: State, _: int, __: Sequence[str]) -> State:
    return replace(state, ended=True)


def tidied(state: State) -> State:
    """Drop what a correction has made pointless, and let two Bad Apples end a round."""
    effects = [effect for effect in state.effects if _still_owed(state, effect)]
    state = replace(state, effects=tuple(state.honouring(e, ring(state)) for e in effects))
    apple = state.effect if state.effect and state.effect.card == "apple" else None
    if apple and bounces(state, apple.seat):
        state = taken_back(state, apple.seat)
    for seat in state.still_in:
        if state.players[seat].apples == BUST and not (apple and apple.seat == seat):
            return tidied(going_bust(state, seat))
    return state


def _still_owed(state: State, effect: Effect) -> bool:
    if effect.card == "apple" and not state.players[effect.seat].apples:
        return False
    return effect.card in ("draw", "rotate") or state.is_in(effect.seat)


def _whole(args: Sequence[str], kinds: Sequence[str]) -> Pile:
    counts = read_counts(args, kinds, max(BOX[kind] for kind in kinds))
    return NO_CARDS.plus(*(card for card, count in counts.items() for _ in range(count)))


def _exchanged(state: State, old: Pile, new: Pile) -> State:
    """`old` goes into the deck. `new` comes out of it or, failing that, out of the discards."""
    deck, discarded = state.deck.plus(*old), state.discards
    for card, count in new.items():
        if count > deck[card] + discarded[card]:
            raise IllegalMove(
                f"The box has {state.amount(BOX[card], card)}, and all but "
                f"{deck[card] + discarded[card]} are sold or in hands.",
                fix="fix",
            )
        lacking = [card] * max(0, count - deck[card])
        deck, discarded = deck.plus(*lacking).minus(*[card] * count), discarded.minus(*lacking)
    return replace(state, deck=deck, discards=discarded)


def _check_listed(state: State, fruits: Mapping[str, int]) -> None:
    _check_open(state)
    for fruit in fruits:
        check_on_market(state, fruit, "repriced")


def _check_open(state: State) -> None:
    if not state.market:
        raise IllegalMove(waiting_for(state))


def _check_playing(state: State, seat: int) -> None:
    if state.players[seat].gone:
        raise IllegalMove(f"{state.who(seat)} has left the game.")


def _check_tracked(state: State) -> None:
    if state.quick:
        raise IllegalMove("Quick mode does not follow the cards in hands or discarded.")
