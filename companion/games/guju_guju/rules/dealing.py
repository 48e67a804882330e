"""The deal, and who is part of it. Nobody joins a game whose cards are on the table."""

from companion.engine import seats
from companion.engine.moves import Step
from companion.engine.setup import Setup
from companion.engine.values import replace
from companion.games.guju_guju.rules import corrections, events, refusals
from companion.games.guju_guju.rules.cards import BOX, FRUITS, SEATS
from companion.games.guju_guju.rules.state import Player, State


def start(setup: Setup) -> State:
    players = tuple(Player() for _ in setup.players)
    return _deal(State(setup, players, mode=setup.options["tracking"]))


def check_room(state: State) -> None:
    players = len(state.playing)
    if state.advanced and players > len(FRUITS):
        raise refusals.TooManyForAdvanced(players)
    if players > _hands_in_the_box(state):
        raise refusals.DealTooLarge(state.pile_count, players, state.hand_size)


def late(state: State, move: seats.Late) -> Step[State]:
    seats.check_may_be_late(state, move.seat)
    state = corrections.give_up_seat(state, move.seat).state
    return Step(state.with_player(move.seat, to_come=True), seats.Absent(move.seat))


def join(state: State, move: seats.Join) -> Step[State]:
    seats.check_away(state, move.seat)
    check_arrival(state)
    cards = state.hand_size if state.by_card else None
    state = state.with_player(move.seat, gone=False, to_come=False, cards=cards)
    return Step(state, seats.Joined(move.seat))


def check_arrival(state: State) -> None:
    if state.begun:
        raise seats.NoLatecomers()
    most = len(FRUITS) if state.advanced else SEATS[-1]
    seats.check_free_seat(state, min(most, _hands_in_the_box(state)))


def house_rules(state: State, move: seats.FixRule) -> Step[State]:
    changed = seats.change_rules(state, move)
    dealt, players = _deal(changed.state), len(state.playing)
    if players > _hands_in_the_box(dealt):
        raise refusals.NewDealTooLarge(dealt.pile_count, players, dealt.hand_size)
    after = changed.state if state.begun else dealt
    if after.has_option("unowned", "best"):
        # That rule needs the whole count of the top cards, so the board asks for it.
        after = replace(after, most=())
    waits = (after.pile_count, after.hand_size) != (dealt.pile_count, dealt.hand_size)
    return Step(after, *changed.events, *([events.DealStands()] if waits else []))


def _deal(state: State) -> State:
    hand = int(state.options["hand"])
    for seat in state.playing if state.by_card else ():
        state = state.with_player(seat, cards=hand)
    return replace(state, pile_count=int(state.options["piles"]), hand_size=hand)


def _hands_in_the_box(state: State) -> int:
    return (BOX - state.pile_count) // state.hand_size
