"""What play is waiting for, and what happens by itself between moves."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.words import counted, listing
from companion.games.furruits.cards import NO_CARDS, ROUNDS
from companion.games.furruits.state import Effect, State

INFLATION_CARDS = 4


def run_on(state: State) -> State:
    """End effects with nothing left to do, then pass the turn or end the round."""
    while effect := state.effect:
        if effect.card == "rotate" and not givers(state):
            state = _rotated(state, effect)
        elif _has_work(state, effect):
            return state
        state = state.with_effect(None)
    if not state.still_in:
        return _next_round(state)
    if state.has_drawn or not state.is_in(state.turn):
        turn = min(state.still_in, key=lambda seat: (seat - state.turn - 1) % len(state.players))
        return replace(state, turn=turn, has_drawn=False)
    return state


def ring(state: State) -> list[int]:
    """The seats that Swap and Rotate reach."""
    return state.still_in if state.plays("left-players", "skipped") else list(state.seats)


def swap_partners(state: State, seat: int) -> list[int]:
    return [other for other in ring(state) if other != seat and state.cards(other)]


def givers(state: State) -> list[int]:
    """Who has yet to choose a card for the Rotate in hand."""
    seats, given = ring(state), dict(state.effects[-1].gifts)
    return [seat for seat in seats if len(seats) > 1 and state.cards(seat) and seat not in given]


def receiver(state: State, seat: int) -> int:
    """The player to the right, which is the previous seat."""
    seats = ring(state)
    return seats[seats.index(seat) - 1]


def apple_takes(state: State, seat: int) -> int:
    return (len(state.cards(seat)) + 1) // 2


def waiting_for(state: State) -> str:
    """The reason why any other move has to wait."""
    effect = state.effect
    if not state.market:
        return f"Round {state.round} needs its market first: four fruits and their coins."
    if not effect:
        return f"It is {state.who(state.turn)}'s turn to draw or sell."
    who = state.who(effect.seat)
    match effect.card:
        case "again":
            return f"{who} has under two cards, so the Bad Apple went back and {who} draws again."
        case "apple":
            cards = counted(apple_takes(state, effect.seat), "card")
            return f"{who}'s Bad Apple comes first: it takes {cards}."
        case "inflate":
            return f"{who}'s Inflate comes first: choose a fruit on the market."
        case "swap":
            return f"{who}'s Swap comes first: choose the two cards."
        case "rotate":
            names = listing(map(state.who, givers(state)))
            return f"The Rotate comes first: {names} must still give a card."
    return f"{who}'s Draw comes first: {counted(effect.draws_left, 'more card')} to draw."


def expect(state: State, card: str, seat: int | None = None) -> Effect:
    """The innermost effect, which has to be this card, drawn by this seat."""
    effect = state.effect
    if not effect or effect.card != card:
        raise IllegalMove(f"There is no {state.name(card)} to resolve now. {waiting_for(state)}")
    if seat is not None and seat != effect.seat:
        raise IllegalMove(
            f"{state.who(effect.seat)} drew the {state.name(card)}, not {state.who(seat)}."
        )
    return effect


def check_holds(state: State, seat: int, cards: Iterable[str]) -> None:
    """For cards about to be discarded, swapped or given."""
    who, held = state.who(seat), state.cards(seat)
    for card, count in Counter(cards).items():
        if held[card] >= count:
            continue
        if held[card]:
            raise IllegalMove(f"{who} has only {state.amount(held[card], card)}.")
        if card == "apple":
            raise IllegalMove("A Bad Apple cannot be discarded, swapped or given away.")
        if state.players[seat].hand[card]:
            raise IllegalMove(f"{who}'s {state.name(card)} is safe under your house rule.")
        raise IllegalMove(f"{who} has no {state.name(card)}.")


def _has_work(state: State, effect: Effect) -> bool:
    match effect.card:
        case "inflate":
            used = sum(card.inflation for card in state.market)
            return not (state.plays("inflation", "four") and used >= INFLATION_CARDS)
        case "swap":
            return bool(state.cards(effect.seat) and swap_partners(state, effect.seat))
        case "draw":
            return bool(effect.draws_left and state.still_in)
    return True


def _rotated(state: State, rotate: Effect) -> State:
    for seat, card in rotate.gifts:
        state = handed_over(state, seat, card, receiver(state, seat))
    return state


def handed_over(state: State, giver: int, card: str, taker: int) -> State:
    state = state.with_player(giver, hand=state.players[giver].hand.minus(card))
    return state.with_player(taker, hand=state.players[taker].hand.plus(card))


def _next_round(state: State) -> State:
    if state.round == ROUNDS:
        return replace(state, sale=None)
    apples = ["apple"] * sum(player.apples for player in state.players)
    return replace(
        state,
        players=tuple(replace(player, apples=0) for player in state.players),
        deck=state.deck.plus(*state.discards, *apples),
        discards=NO_CARDS,
        round=state.round + 1,
        market=(),
        turn=state.first_out or 0,
        has_drawn=False,
        first_out=None,
        sale=None,
    )
