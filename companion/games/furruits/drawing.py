"""Drawing a card, by choice or by force, and Bad Apples."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.words import counted
from companion.games.furruits.cards import BOX, BUST, FORCED_DRAWS, KEPT, read_card
from companion.games.furruits.flow import (
    apple_takes,
    check_holds,
    check_in,
    check_protection,
    expect,
    waiting_for,
)
from companion.games.furruits.state import Effect, State


def draw(state: State, seat: int, args: Sequence[str]) -> State:
    card = read_card(args[0])
    _check_may_draw(state, seat)
    if not state.deck[card]:
        raise IllegalMove(
            f"No {state.name(card)} is left in the deck: all {BOX[card]} have been drawn.",
            fix="fix" if card in KEPT else "fix discards",
        )
    if state.effect and state.effect.card == "again":
        state = state.with_effect(None)
    if card == "apple" and bounces(state, seat):
        # With nothing but Bad Apples left, drawing again would never end.
        if len(state.deck) == state.deck["apple"]:
            return _counted(state, seat)
        return _started(state, Effect("again", seat))

    state = replace(_counted(state, seat), deck=state.deck.minus(card))
    player = state.players[seat]
    if card in KEPT:
        return state.with_player(seat, hand=player.hand.plus(card))
    if card == "apple":
        return _started(state.with_player(seat, apples=player.apples + 1), Effect(card, seat))
    state = replace(state, discards=state.discards.plus(card))
    if card == "look":
        return replace(state, looked=True)
    return _started(state, Effect(card, seat, draws_left=FORCED_DRAWS if card == "draw" else 0))


def bounces(state: State, seat: int) -> bool:
    """The under-two rule: a Bad Apple would go straight back into the deck."""
    return len(state.cards(seat)) < 2


def discard(state: State, seat: int, args: Sequence[str]) -> State:
    cards = [read_card(word) for word in args]
    expect(state, "apple", seat)
    check_holds(state, seat, cards)
    if len(cards) != apple_takes(state, seat):
        noun = "fruit card" if state.plays("saved-cards", "safe") else "card"
        raise IllegalMove(
            f"{state.who(seat)} has {counted(len(state.cards(seat)), noun)}, "
            f"so the Bad Apple takes {apple_takes(state, seat)}.",
            fix=f"{seat + 1} fix hand",
        )
    state = state.discarding(seat, *cards).with_effect(None)
    return state if state.players[seat].apples < BUST else going_bust(state, seat)


def going_bust(state: State, seat: int) -> State:
    effects = tuple(replace(effect, saw_bust=True) for effect in state.effects)
    return replace(state.leaving(seat, 0), effects=effects)


def taken_back(state: State, seat: int) -> State:
    """The pending Bad Apple turns out to have met under two cards, and so was no draw at all."""
    state = _returned(state, seat)
    if forced := state.effect:
        state = state.with_effect(replace(forced, draws_left=forced.draws_left + 1))
    else:
        state = replace(state, has_drawn=False)
    return _started(state, Effect("again", seat))


def protect(state: State, seat: int, _: Sequence[str]) -> State:
    expect(state, "apple", seat)
    check_protection(state, seat)
    return _returned(state, seat).with_player(seat, protection=False)


def _returned(state: State, seat: int) -> State:
    state = state.with_player(seat, apples=state.players[seat].apples - 1)
    return replace(state.with_effect(None), deck=state.deck.plus("apple"))


def skip(state: State, _: int, __: Sequence[str]) -> State:
    effect = expect(state, "draw")
    if not effect.saw_bust:
        raise IllegalMove(
            f"Nobody has gone bust during {state.who(effect.seat)}'s Draw, "
            "so all three cards must be drawn."
        )
    return state.with_effect(None)


def _check_may_draw(state: State, seat: int) -> None:
    effect = state.effect
    check_in(state, seat)
    if not effect and seat != state.turn:
        raise IllegalMove(
            f"It is {state.who(state.turn)}'s turn, not {state.who(seat)}'s.", fix=f"{seat + 1} fix"
        )
    if effect and effect.card != "draw" and (effect.card, effect.seat) != ("again", seat):
        raise IllegalMove(waiting_for(state))


def _counted(state: State, seat: int) -> State:
    """Use up one draw: a forced one if any is owed, else the turn's own."""
    if forced := state.effect:
        return state.with_effect(
            replace(forced, draws_left=forced.draws_left - 1, last_target=seat)
        )
    return replace(state, has_drawn=True)


def _started(state: State, effect: Effect) -> State:
    return replace(state, effects=(*state.effects, effect))
