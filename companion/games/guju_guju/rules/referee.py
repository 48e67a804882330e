"""Card by card: calls, frenzies and the penalty for a wrong cover."""

from collections.abc import Sequence

from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.guju_guju.rules import events, refusals
from companion.games.guju_guju.rules.cards import COPIES, FRUITS
from companion.games.guju_guju.rules.moves import Cover, Flip, Layout, Replace
from companion.games.guju_guju.rules.state import Penalty, State


def layout(state: State, move: Layout) -> Step[State]:
    if state.piles:
        raise refusals.AlreadyLaidOut()
    if len(move.fruits) != state.pile_count:
        raise refusals.WrongPileCount(len(move.fruits), state.pile_count)
    check_box_has(move.fruits)
    state = replace(state, piles=tuple((fruit,) for fruit in move.fruits), laid_out=True)
    return Step(state, events.TopsKnown(tuple(state.tops.values())))


def flip(state: State, move: Flip) -> Step[State]:
    _check_may_play(state, move.pile)
    if state.frenzy:
        raise refusals.FrenzyFirst(state.frenzy)
    if move.seat != state.turn:
        raise refusals.CallOutOfTurn(move.seat, state.turn)
    under = state.piles[move.pile][-1]
    called = events.Called(move.seat, move.pile, under, move.fruit)
    state = _play_card(state.with_turn_had(move.seat), move)
    state = replace(state, frenzy=under) if move.fruit == under else next_turn(state)
    if state.players[move.seat].cards == 0:
        return Step(state, called, events.LastCardPlayed())
    return Step(state, called, events.FrenzyBegan()) if state.frenzy else Step(state, called)


def cover(state: State, move: Cover) -> Step[State]:
    _check_may_play(state, move.pile)
    under = state.piles[move.pile][-1]
    covered = events.Covered(move.seat, move.pile, under, move.fruit)
    state = _play_card(state, move)
    if under != state.frenzy:
        state = replace(state, penalty=Penalty(move.seat, move.pile))
        return Step(state, covered, events.WrongCover())
    state = end_frenzy_if_covered(state)
    if state.players[move.seat].cards == 0:
        return Step(state, covered, events.LastCardPlayed())
    return Step(state, covered) if state.frenzy else Step(state, covered, events.FrenzyEnded())


def replace_pile(state: State, move: Replace) -> Step[State]:
    penalty = state.penalty
    if not penalty:
        raise refusals.NoPenalty()
    if move.seat != penalty.seat:
        raise refusals.PenaltyFirst(penalty.seat, penalty.pile)
    taken, top = len(state.piles[penalty.pile]), state.piles[penalty.pile][-1]
    state = state.with_player(move.seat, cards=(state.players[move.seat].cards or 0) + taken - 1)
    state = replace(with_pile(state, penalty.pile, (move.fruit,)), penalty=None)
    return Step(end_frenzy_if_covered(state), events.PileTaken(move.seat, taken, top, move.fruit))


def end_frenzy_if_covered(state: State) -> State:
    covered = state.frenzy and state.frenzy not in [pile[-1] for pile in state.piles]
    return next_turn(state) if covered else state


def next_turn(state: State) -> State:
    return replace(state, frenzy=None, turn=state.first_after(state.turn, state.playing))


def with_pile(state: State, place: int, pile: tuple[str, ...]) -> State:
    """The pile's top card is the only one that is new to the table."""
    state = replace(state, piles=(*state.piles[:place], pile, *state.piles[place + 1 :]))
    if state.on_table(pile[-1]) > COPIES:
        raise refusals.AllOnTable(pile[-1])
    return state


def check_box_has(fruits: Sequence[str]) -> None:
    for fruit in FRUITS:
        if fruits.count(fruit) > COPIES:
            raise refusals.AllOnTable(fruit)


def check_pile(state: State, pile: int) -> None:
    if not 0 <= pile < state.pile_count:
        raise refusals.NoSuchPile(pile, state.pile_count)


def check_no_penalty(state: State) -> None:
    if state.penalty:
        raise refusals.PenaltyFirst(state.penalty.seat, state.penalty.pile)


def _check_may_play(state: State, pile: int) -> None:
    check_pile(state, pile)
    if not state.piles:
        raise refusals.LayoutFirst()
    check_no_penalty(state)


def _play_card(state: State, move: Flip | Cover) -> State:
    state = state.with_player(move.seat, cards=(state.players[move.seat].cards or 0) - 1)
    state = with_pile(state, move.pile, (*state.piles[move.pile], move.fruit))
    others = (seat for seat in state.have_played if seat != move.seat)
    return replace(state, have_played=(move.seat, *others))
