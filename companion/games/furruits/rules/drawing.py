"""Drawing a card, by choice or by force, and Bad Apples."""

from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.cards import BUST, FORCED_DRAWS, KEPT
from companion.games.furruits.rules.checks import (
    check_holds,
    check_in,
    check_protection,
    expect_effect,
    waiting_for,
)
from companion.games.furruits.rules.flow import apple_takes, has_work
from companion.games.furruits.rules.moves import Discard, Draw, Protect, Skip
from companion.games.furruits.rules.state import AGAIN, Effect, State


def draw(state: State, move: Draw) -> Step[State]:
    seat, card = move.seat, move.card
    _check_may_draw(state, seat)
    if not state.deck[card]:
        raise refusals.NoneInDeck(card)
    if state.effects and state.effects[-1].card == AGAIN:
        state = state.end_effect()
    forced = bool(state.effects)
    if card == "apple" and is_under_two(state, seat):
        return Step(_draw_again(state, seat), events.AppleWentBack(seat, forced))

    state = replace(_use_up_draw(state, seat), deck=state.deck.minus(card), any_drawn=True)
    player, drew = state.players[seat], events.Drew(seat, card, forced)
    if card in KEPT:
        return Step(state.with_player(seat, hand=player.hand.plus(card)), drew)
    if card == "apple":
        state = state.with_player(seat, apples=player.apples + 1).start_effect(Effect(card, seat))
        return Step(state, events.DrewApple(seat, bool(player.apples), forced))
    state = replace(state, discards=state.discards.plus(card))
    if card == "look":
        return Step(replace(state, looked=True), drew)
    state = state.start_effect(Effect(card, seat, FORCED_DRAWS if card == "draw" else 0))
    return Step(state, drew if has_work(state) else events.DrewInVain(seat, card, forced))


def discard(state: State, move: Discard) -> Step[State]:
    expect_effect(state, "apple", move.seat)
    check_holds(state, move.seat, move.cards)
    owed = apple_takes(state, move.seat)
    if len(move.cards) != owed:
        held = len(state.cards(move.seat))
        raise refusals.WrongDiscardCount(move.seat, held, owed, state.saved_cards_are_safe)
    state = state.discard(move.seat, *move.cards).end_effect()
    bust = state.players[move.seat].apples >= BUST
    event = events.Discarded(move.seat, move.cards, bust)
    return Step(go_bust(state, move.seat) if bust else state, event)


def protect(state: State, move: Protect) -> Step[State]:
    expect_effect(state, "apple", move.seat)
    check_protection(state, move.seat)
    state = _return_apple(state, move.seat).with_player(move.seat, protection=False)
    return Step(state, events.Protected(move.seat))


def skip(state: State, _: Skip) -> Step[State]:
    effect = expect_effect(state, "draw")
    if not effect.saw_bust:
        raise refusals.NoBustToSkip(effect.seat)
    return Step(state.end_effect(), events.Skipped())


def is_under_two(state: State, seat: int) -> bool:
    """Whether a Bad Apple would go straight back into the deck."""
    return len(state.cards(seat)) < 2


def go_bust(state: State, seat: int) -> State:
    effects = tuple(replace(effect, saw_bust=True) for effect in state.effects)
    return replace(state.leave_round(seat, 0), effects=effects)


def undo_apple_draw(state: State, seat: int) -> State:
    """The pending Bad Apple turns out to have met under two cards, and so was no draw at all."""
    state = _return_apple(state, seat)
    if forced := state.effect:
        state = state.update_effect(replace(forced, draws_left=forced.draws_left + 1))
    else:
        state = replace(state, has_drawn=False)
    return state.start_effect(Effect(AGAIN, seat))


def _check_may_draw(state: State, seat: int) -> None:
    effect = state.effect
    check_in(state, seat)
    if not effect and seat != state.turn:
        raise refusals.DrawOutOfTurn(seat, state.turn)
    if effect and effect.card != "draw" and (effect.card, effect.seat) != (AGAIN, seat):
        raise waiting_for(state)


def _draw_again(state: State, seat: int) -> State:
    # With nothing but Bad Apples left, drawing again would never end.
    if len(state.deck) == state.deck["apple"]:
        return _use_up_draw(state, seat)
    return state.start_effect(Effect(AGAIN, seat))


def _use_up_draw(state: State, seat: int) -> State:
    """A forced one if any is owed, else the turn's own."""
    if forced := state.effect:
        left = forced.draws_left - 1
        return state.update_effect(replace(forced, draws_left=left, last_target=seat))
    return replace(state, has_drawn=True)


def _return_apple(state: State, seat: int) -> State:
    state = state.with_player(seat, apples=state.players[seat].apples - 1)
    return replace(state.end_effect(), deck=state.deck.plus("apple"))
