"""Card by card: the deal, and the discard, draw and pass of a turn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.pile import Pile
from companion.games.fruity.baskets import lay_from_hand
from companion.games.fruity.cards import NO_CARDS, name, read_fruit
from companion.games.fruity.state import State


def deal(state: State, seat: int, args: Sequence[str]) -> State:
    fruits = [read_fruit(word) for word in args]
    if state.players[seat].dealt:
        raise IllegalMove(f"{state.who(seat)}'s three cards are already entered.")
    check_unseen(state.unseen, fruits)
    state = state.with_player(seat, dealt=True)
    return _given(replace(state, unseen=state.unseen.minus(*fruits)), seat, *fruits)


def begin_when_dealt(state: State) -> State:
    if state.step != "setup" or not state.by_card or state.owed:
        return state
    return replace(state, step="flip", turn=next_player(state, -1) or 0)


def flip(state: State, _: int, args: Sequence[str]) -> State:
    fruit = read_fruit(args[0])
    if state.step != "flip":
        raise IllegalMove(
            f"The first discard is turned up just after the deal. {waiting_for(state)}"
        )
    check_unseen(state.unseen, [fruit])
    discards = state.discards.plus(fruit)
    return replace(state, unseen=state.unseen.minus(fruit), discards=discards, step="draw")


def discard(state: State, seat: int, args: Sequence[str]) -> State:
    fruit = read_fruit(args[0])
    _expect(state, seat, state.step == "discard")
    return replace(_taken(state, seat, fruit), discards=state.discards.plus(fruit), step="draw")


def draw(state: State, seat: int, args: Sequence[str]) -> State:
    fruit = read_fruit(args[0])
    _expect(state, seat, state.step in ("flip", "draw"))
    state = reshuffled(state)
    check_unseen(state.unseen, [fruit])
    state = replace(state, unseen=state.unseen.minus(fruit), draw_pile=state.draw_pile - 1)
    alone = next_player(state, seat) is None
    return replace(_given(state, seat, fruit), step="discard" if alone else "pass")


def pass_on(state: State, seat: int, args: Sequence[str]) -> State:
    fruit, taker = read_fruit(args[0]), next_player(state, seat)
    _expect(state, seat, may_pass(state))
    if taker is None:
        raise IllegalMove(f"{state.who(seat)} is the last player, and passes to nobody.")
    return replace(_given(_taken(state, seat, fruit), taker, fruit), turn=taker, step="discard")


def may_pass(state: State) -> bool:
    """Someone who finished on the card they received need not discard and draw."""
    return state.step == "pass" or (state.step == "discard" and state.players[state.turn].full)


def next_player(state: State, seat: int) -> int | None:
    """The nearest other seat to the right that has not finished."""
    order = [*state.seats[seat + 1 :], *state.seats[: max(seat, 0)]]
    return next(
        (other for other in order if state.players[other].basket and not state.players[other].full),
        None,
    )


def reshuffled(state: State) -> State:
    """The state that a draw finds: with no draw pile, the discards have become the new one."""
    if state.draw_pile:
        return state
    unseen = state.unseen.plus(*state.discards)
    return replace(state, unseen=unseen, draw_pile=len(unseen), discards=NO_CARDS)


def check_unseen(unseen: Pile, fruits: Sequence[str]) -> None:
    for fruit, count in Counter(fruits).items():
        if unseen[fruit] < count:
            raise IllegalMove(
                f"That would be a fifth {name(fruit)}: "
                "all four are in hands, face up or among the discards.",
                fix="fix",
            )


def waiting_for(state: State) -> str:
    if state.step == "setup":
        seat, owed = next(iter(state.owed.items()))
        return f"Enter {state.who(seat)}'s {'three cards' if owed == 'deal' else owed} first."
    step = "draw" if state.step == "flip" else state.step
    return f"It is {state.who(state.turn)}'s turn to {step} a card."


def _expect(state: State, seat: int, right_step: bool) -> None:
    if seat != state.turn or not right_step:
        raise IllegalMove(waiting_for(state), fix=f"{seat + 1} fix")


def _given(state: State, seat: int, *fruits: str) -> State:
    return lay_from_hand(state.with_player(seat, hand=state.players[seat].hand.plus(*fruits)), seat)


def _taken(state: State, seat: int, fruit: str) -> State:
    hand = state.players[seat].hand
    if not hand[fruit]:
        raise IllegalMove(
            f"{state.who(seat)} is not holding {name(fruit)}.", fix=f"{seat + 1} fix hand"
        )
    return state.with_player(seat, hand=hand.minus(fruit))
