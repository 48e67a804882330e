"""Card by card: calls, frenzies and the penalty for a wrong cover."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import read_number
from companion.engine.words import counted
from companion.games.guju_guju.state import COPIES, FRUITS, Penalty, State, read_fruit


def layout(state: State, _: int, args: Sequence[str]) -> State:
    piles = tuple((read_fruit(word),) for word in args)
    if state.piles:
        raise IllegalMove("The piles are already laid out.")
    if len(piles) != state.pile_count:
        raise IllegalMove(f"This game has {counted(state.pile_count, 'pile')}, not {len(piles)}.")
    return within_box(replace(state, piles=piles))


def flip(state: State, seat: int, args: Sequence[str]) -> State:
    pile, fruit = _read_play(state, args)
    if state.frenzy:
        raise IllegalMove(
            f"The frenzy comes first: every {state.frenzy} has to be covered.", fix="fix pile"
        )
    if seat != state.turn:
        raise IllegalMove(
            f"It is {state.who(state.turn)}'s turn to call, not {state.who(seat)}'s.",
            fix=f"{seat + 1} fix",
        )
    after = _played(state, seat, pile, fruit)
    return replace(after, frenzy=fruit) if fruit == state.piles[pile][-1] else next_turn(after)


def cover(state: State, seat: int, args: Sequence[str]) -> State:
    pile, fruit = _read_play(state, args)
    after = _played(state, seat, pile, fruit)
    if state.piles[pile][-1] != state.frenzy:
        return replace(after, penalty=Penalty(seat, pile))
    return calmed(after)


def replace_pile(state: State, seat: int, args: Sequence[str]) -> State:
    fruit, penalty = read_fruit(args[0]), state.penalty
    if not penalty:
        raise IllegalMove("No pile needs replacing: nobody has covered a wrong card.")
    if seat != penalty.seat:
        raise IllegalMove(_penalty_first(state, penalty))
    cards = (state.players[seat].cards or 0) + len(state.piles[penalty.pile]) - 1
    state = with_pile(state.with_player(seat, cards=cards), penalty.pile, (fruit,))
    return calmed(replace(state, penalty=None))


def calmed(state: State) -> State:
    """End the frenzy once no pile shows its fruit."""
    return next_turn(state) if state.frenzy and not state.tops[state.frenzy] else state


def read_pile(state: State, word: str) -> int:
    return read_number(word, 1, state.pile_count, "A pile") - 1


def with_pile(state: State, place: int, pile: tuple[str, ...]) -> State:
    return within_box(replace(state, piles=(*state.piles[:place], pile, *state.piles[place + 1 :])))


def within_box(state: State) -> State:
    for fruit in FRUITS:
        if state.on_table(fruit) > COPIES:
            raise IllegalMove(
                f"The box has only {COPIES} {fruit} cards, and all are on the table.",
                fix="fix pile",
            )
    return state


def check_no_penalty(state: State) -> None:
    if state.penalty:
        raise IllegalMove(_penalty_first(state, state.penalty))


def _read_play(state: State, args: Sequence[str]) -> tuple[int, str]:
    pile, fruit = read_pile(state, args[0]), read_fruit(args[1])
    if not state.piles:
        raise IllegalMove("Enter the opening piles first.")
    check_no_penalty(state)
    return pile, fruit


def _penalty_first(state: State, penalty: Penalty) -> str:
    return f"First {state.who(penalty.seat)} takes pile {penalty.pile + 1} and puts one card back."


def _played(state: State, seat: int, pile: int, fruit: str) -> State:
    state = state.with_player(seat, cards=(state.players[seat].cards or 0) - 1)
    return replace(with_pile(state, pile, (*state.piles[pile], fruit)), last_played=seat)


def next_turn(state: State) -> State:
    turn = min(state.playing, key=lambda seat: (seat - state.turn - 1) % len(state.players))
    return replace(state, frenzy=None, turn=turn)
