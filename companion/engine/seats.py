"""What all games know about their players: whose turn it is, leaving, and ending early."""

from collections.abc import Iterable
from typing import Any, Generic, NoReturn, Self, TypeVar

from companion.engine.moves import Correction, Event, Move, SeatMove, Step
from companion.engine.refusals import IllegalMove
from companion.engine.setup import Setup
from companion.engine.values import Value, replace


class SeatedPlayer(Value):
    #: Has left the game for good.
    gone: bool = False


P = TypeVar("P", bound=SeatedPlayer)


class SeatedState(Value, Generic[P]):
    setup: Setup
    players: tuple[P, ...]
    turn: int = 0
    #: Was stopped before its rules would have ended it.
    ended: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def finished(self) -> bool:
        """A game adds the ways in which its rules end it."""
        return self.ended

    @property
    def playing(self) -> list[int]:
        """Who has not left the game."""
        return [seat for seat, player in enumerate(self.players) if not player.gone]

    def has_option(self, option: str, value: str) -> bool:
        return self.setup.options[option] == value

    def first_after(self, seat: int, among: Iterable[int]) -> int:
        """The next of these in playing order; `seat` itself only if there is no other."""
        return min(among, key=lambda other: (other - seat - 1) % len(self.players))

    def with_player(self, seat: int, **changes: Any) -> Self:
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))


S = TypeVar("S", bound=SeatedState[Any])


class Leave(SeatMove):
    pass


class End(Move):
    pass


class FixTurn(SeatMove, Correction):
    pass


class LeftGame(Event):
    seat: int


class EndedEarly(Event):
    pass


class TurnCorrected(Event):
    seat: int


class NoSuchSeat(IllegalMove):
    seat: int
    seats: int


class HasLeftGame(IllegalMove):
    seat: int


class OnlyPlayerLeft(IllegalMove):
    seat: int


class GameOver(IllegalMove):
    pass


class NoLatecomers(IllegalMove):
    pass


def no_latecomers(state: SeatedState[Any], seat: int) -> NoReturn:
    raise NoLatecomers()


def end(state: S, _: End) -> Step[S]:
    return Step(replace(state, ended=True), EndedEarly())


def leave(state: S, seat: int, **changes: Any) -> Step[S]:
    """`changes` are what else the game does to a player who goes."""
    return Step(state.with_player(seat, gone=True, **changes), LeftGame(seat))


def check_seat(state: SeatedState[Any], seat: int) -> None:
    if not 0 <= seat < len(state.players):
        raise NoSuchSeat(seat, len(state.players))


def check_playing(state: SeatedState[Any], seat: int) -> None:
    check_seat(state, seat)
    if state.players[seat].gone:
        raise HasLeftGame(seat)


def check_others_remain(state: SeatedState[Any], seat: int) -> None:
    if state.playing == [seat]:
        raise OnlyPlayerLeft(seat)
