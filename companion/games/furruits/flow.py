"""What play is waiting for, and what happens by itself between moves."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.words import counted, listing
from companion.games.furruits.cards import NO_CARDS
from companion.games.furruits.state import Effect, State


def run_on(state: State) -> State:
    """End effects with nothing left to do, then pass the turn or end the round."""
    while effect := state.effect:
        if effect.card == "rotate" and not givers(state):
            state = _rotated(state, effect)
        elif _has_work(state, effect):
            return state
        state = state.with_effect(None)
    if not state.still_in:
        return state if state.finished else run_on(_next_round(state))
    if state.has_drawn or not state.is_in(state.turn):
        turn = min(state.still_in, key=lambda seat: (seat - state.turn - 1) % len(state.players))
        return replace(state, turn=turn, has_drawn=False)
    return state


def ring(state: State) -> list[int]:
    """The seats that Swap and Rotate reach."""
    if state.plays("left-players", "skipped"):
        return state.still_in
    return [seat for seat in state.seats if not state.players[seat].gone]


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
    if state.confirming:
        what = (
            f"{state.who(state.unconfirmed[0])}'s hand" if state.unconfirmed else "the sold fruit"
        )
        return f"Confirm {what} first."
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


def check_in(state: State, seat: int) -> None:
    if not state.is_in(seat):
        raise IllegalMove(f"{state.who(seat)} has left this round.", fix=f"{seat + 1} fix")


def check_protection(state: State, seat: int) -> None:
    if not state.players[seat].protection:
        raise IllegalMove(
            f"{state.who(seat)} has used their Protection, and it works once a game.",
            fix=f"{seat + 1} fix",
        )


def check_holds(state: State, seat: int, cards: Iterable[str]) -> None:
    """For cards about to be discarded, swapped or given."""
    who, held, fix = state.who(seat), state.cards(seat), f"{seat + 1} fix hand"
    for card, count in Counter(cards).items():
        if held[card] >= count:
            continue
        if held[card]:
            raise IllegalMove(f"{who} has only {state.amount(held[card], card)}.", fix)
        if card == "apple":
            raise IllegalMove("A Bad Apple cannot be discarded, swapped or given away.")
        if state.players[seat].hand[card]:
            raise IllegalMove(f"{who}'s {state.name(card)} is safe under your house rule.")
        raise IllegalMove(f"{who} has no {state.name(card)}.", fix)


def _has_work(state: State, effect: Effect) -> bool:
    match effect.card:
        case "inflate":
            return state.inflation < state.most_inflation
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
    apples = ["apple"] * sum(player.apples for player in state.players)
    players = (
        replace(
            player,
            apples=0,
            busts=player.busts + state.is_bust(seat),
            scores=(*player.scores, 0) if player.gone else player.scores,
            last_seen=NO_CARDS,
            spent=NO_CARDS,
        )
        for seat, player in enumerate(state.players)
    )
    return replace(
        state,
        players=tuple(players),
        deck=state.deck.plus(*state.discards, *apples),
        discards=NO_CARDS,
        round=state.round + 1,
        market=(),
        turn=next((seat for seat in state.leavers if not state.players[seat].gone), 0),
        has_drawn=False,
        leavers=(),
        sale=None,
    )
