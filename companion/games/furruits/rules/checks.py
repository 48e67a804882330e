"""Conditions that several rules share."""

from collections.abc import Sequence

from companion.games.furruits.rules import refusals
from companion.games.furruits.rules.flow import apple_takes, givers
from companion.games.furruits.rules.state import AGAIN, Effect, State


def waiting_for(state: State) -> refusals.Waiting:
    """What play is waiting for, and so why any other move is refused."""
    effect = state.effect
    if state.confirming and state.unconfirmed:
        return refusals.HandUnconfirmed(state.unconfirmed[0])
    if state.confirming:
        return refusals.SoldUnconfirmed()
    if not state.market:
        return refusals.MarketFirst(state.round)
    if not effect:
        return refusals.TurnFirst(state.turn)
    if effect.card == AGAIN:
        return refusals.DrawAgainFirst(effect.seat)
    match effect.card:
        case "apple":
            return refusals.DiscardFirst(effect.seat, apple_takes(state, effect.seat))
        case "inflate":
            return refusals.InflateFirst(effect.seat)
        case "swap":
            return refusals.SwapFirst(effect.seat)
        case "rotate":
            return refusals.RotateFirst(givers(state))
    return refusals.ForcedDrawsFirst(effect.seat, effect.draws_left)


def expect_effect(state: State, card: str, seat: int | None = None) -> Effect:
    """The innermost effect, which has to be this card, drawn by this seat."""
    effect = state.effect
    if not effect or effect.card != card:
        raise refusals.NoSuchEffect(card, waiting_for(state))
    if seat is not None and seat != effect.seat:
        raise refusals.OthersEffect(seat, card, effect.seat)
    return effect


def check_market_open(state: State) -> None:
    if not state.market:
        raise waiting_for(state)


def check_in(state: State, seat: int) -> None:
    if not state.is_in(seat):
        raise refusals.OutOfRound(seat)


def check_protection(state: State, seat: int) -> None:
    if not state.players[seat].protection:
        raise refusals.ProtectionUsed(seat)


def check_holds(state: State, seat: int, cards: Sequence[str]) -> None:
    """For cards about to be discarded, swapped or given."""
    held = state.cards(seat)
    for card in cards:
        if held[card] >= cards.count(card):
            continue
        if card == "apple":
            raise refusals.AppleStays()
        if state.players[seat].hand[card] and not held[card]:
            raise refusals.CardIsSafe(seat, card)
        raise refusals.TooFewCards(seat, card, held[card])
