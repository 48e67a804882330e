"""What all games know about their table: who is there, in what order, and by which rules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from companion.engine.moves import Correction, Event, GroupMove, Move, SeatMove, Step
from companion.engine.refusals import IllegalMove
from companion.engine.setup import Setup
from companion.engine.values import Leaf, replace

#: In one game, counting those who have left it.
MOST_PEOPLE = 24

#: Options, each with its value.
Settings = tuple[tuple[str, str], ...]


class SeatedPlayer(Leaf):
    #: Has left the game, or has not come yet. The seat's number stays theirs.
    gone: bool = False
    #: Is late, and has not joined yet.
    to_come: bool = False
    #: As far as the entries show. Each game says which of them do.
    had_turn: bool = False


P = TypeVar("P", bound=SeatedPlayer)


class SeatedState(Leaf, Generic[P]):
    setup: Setup
    players: tuple[P, ...]
    turn: int = 0
    #: Was stopped before its rules would have ended it.
    ended: bool = False
    #: Was stopped with no result.
    abandoned: bool = False
    #: Every seat in playing order, once that is no longer the order of their numbers.
    new_order: tuple[int, ...] = ()
    #: The house rules that were changed during the game.
    new_rules: Settings = ()

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def order(self) -> Sequence[int]:
        """Every seat, in playing order."""
        return self.new_order or self.seats

    @property
    def begun(self) -> bool:
        """Whether play is under way. Until then, the first in the order is to start."""
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        """A game adds the ways in which its rules end it."""
        return self.ended

    @property
    def playing(self) -> list[int]:
        """Who is in the game, in playing order."""
        return [seat for seat in self.order if not self.players[seat].gone]

    @property
    def options(self) -> Mapping[str, str]:
        """Those in force."""
        return {**self.setup.options, **dict(self.new_rules)}

    def took_part(self, seat: int) -> bool:
        """All do, but those who had no turn before they left or the game was ended early."""
        player = self.players[seat]
        return player.had_turn or not (player.gone or self.ended)

    def has_option(self, option: str, value: str) -> bool:
        return (self.options if self.new_rules else self.setup.options)[option] == value

    def first_after(self, seat: int, among: Iterable[int]) -> int:
        """The next of these in playing order; `seat` itself only if there is no other."""
        place = self.order.index
        return min(among, key=lambda other: (place(other) - place(seat) - 1) % len(self.players))

    def with_player(self, seat: int, **changes: Any) -> Self:
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def with_turn_had(self, *seats: int) -> Self:
        state = self
        for seat in seats:
            if not state.players[seat].had_turn:
                state = state.with_player(seat, had_turn=True)
        return state


S = TypeVar("S", bound=SeatedState[Any])


class Leave(SeatMove):
    pass


class Late(SeatMove):
    """Is not there when the game begins."""


class Join(SeatMove):
    """A latecomer sits down, or someone who left comes back."""


class End(Move):
    """Stops the game, and counts it as it stands."""


class Abandon(Move):
    """Stops the game with no result."""


class FixTurn(SeatMove, Correction):
    pass


class FixSeats(GroupMove):
    """The playing order from now on."""


class FixRule(Move):
    """House rules from now on."""

    rules: Settings


class LeftGame(Event):
    seat: int


class Absent(Event):
    seat: int


class Joined(Event):
    seat: int


class EndedEarly(Event):
    pass


class Abandoned(Event):
    pass


class HadNoTurn(Event):
    """So an early end has no result."""

    seats: tuple[int, ...]


class OrderChanged(Event):
    seats: tuple[int, ...]


class RuleChanged(Event):
    option: str
    value: str


class TurnCorrected(Event):
    seat: int


class NoSuchSeat(IllegalMove):
    seat: int
    seats: int


class HasLeftGame(IllegalMove):
    seat: int


class HasNotJoined(IllegalMove):
    seat: int


class OnlyPlayerLeft(IllegalMove):
    seat: int


class GameOver(IllegalMove):
    pass


class NoLatecomers(IllegalMove):
    pass


class TooLateToBeLate(IllegalMove):
    pass


class AlreadyPlaying(IllegalMove):
    seat: int


class NoFreeSeat(IllegalMove):
    most: int


class NotEveryoneOnce(IllegalMove):
    playing: list[int]


def end(state: S, _: End) -> Step[S]:
    return Step(replace(state, ended=True), EndedEarly())


def end_if_all_had_a_turn(state: S, move: End) -> Step[S]:
    """Or else the game stops with no result, as whoever started would win by that alone."""
    ended = end(state, move)
    if waiting := tuple(seat for seat in state.playing if not state.players[seat].had_turn):
        return Step(replace(ended.state, abandoned=True), *ended.events, HadNoTurn(waiting))
    return ended


def abandon(state: S, _: Abandon) -> Step[S]:
    return Step(replace(state, ended=True, abandoned=True), Abandoned())


def change_order(state: S, move: FixSeats) -> Step[S]:
    """Someone who is away need not be named, and keeps their place behind their neighbour."""
    for seat in move.seats:
        check_seat(state, seat)
    if len(set(move.seats)) < len(move.seats) or not set(state.playing) <= set(move.seats):
        raise NotEveryoneOnce(state.playing)
    order, place = list(move.seats), 0
    for seat in state.order:
        if seat not in order:
            order.insert(place, seat)
        place = order.index(seat) + 1
    after = replace(state, new_order=tuple(order))
    if not state.begun and after.playing[0] != state.playing[0]:
        after = replace(after, turn=after.playing[0])
    return Step(after, OrderChanged(tuple(after.playing)))


def change_rules(state: S, move: FixRule) -> Step[S]:
    rules = tuple(dict((*state.new_rules, *move.rules)).items())
    return Step(replace(state, new_rules=rules), *(RuleChanged(*rule) for rule in move.rules))


def leave(state: S, seat: int, **changes: Any) -> Step[S]:
    """`changes` are what else the game does to a player who goes."""
    return Step(state.with_player(seat, gone=True, **changes), LeftGame(seat))


def check_may_be_late(state: SeatedState[Any], seat: int) -> None:
    check_playing(state, seat)
    check_others_remain(state, seat)
    if state.begun:
        raise TooLateToBeLate()


def check_away(state: SeatedState[Any], seat: int) -> None:
    check_seat(state, seat)
    if not state.players[seat].gone:
        raise AlreadyPlaying(seat)


def check_free_seat(state: SeatedState[Any], most: int) -> None:
    if len(state.playing) >= most:
        raise NoFreeSeat(most)


def check_seat(state: SeatedState[Any], seat: int) -> None:
    if not 0 <= seat < len(state.players):
        raise NoSuchSeat(seat, len(state.players))


def check_playing(state: SeatedState[Any], seat: int) -> None:
    check_seat(state, seat)
    if state.players[seat].to_come:
        raise HasNotJoined(seat)
    if state.players[seat].gone:
        raise HasLeftGame(seat)


def check_others_remain(state: SeatedState[Any], seat: int) -> None:
    if state.playing == [seat]:
        raise OnlyPlayerLeft(seat)
