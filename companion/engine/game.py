"""What a game offers to the rest of the app."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from companion.engine.errors import BadSetup
from companion.engine.move import Move, read_word
from companion.engine.moves import Event
from companion.engine.outcome import Outcome
from companion.engine.setup import Option, Setup, Unnamed
from companion.engine.values import Value

S = TypeVar("S")


class View(Protocol):
    """Everything a game's board template shows."""

    @property
    def draft(self) -> str:
        """What is left of the draft it was asked for: nothing, if play has moved past it."""


@dataclass(frozen=True)
class Moment:
    """A highlight for the final scoreboard."""

    icon: str
    title: str
    text: str


class Turn(Value, Generic[S]):
    """One move of a game's story."""

    before: S
    events: tuple[Event, ...]
    after: S


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """A game's facts, and pure functions over its frozen state `S`."""

    id: str
    title: str
    tagline: str
    icons: tuple[str, ...]
    seats: range
    who_starts: str
    clockwise: bool = True
    rules: int = 1
    options: tuple[Option, ...] = ()
    unnamed: Unnamed | None = None
    #: Moves made by whoever is up, which a missed or doubled entry puts under the wrong seat.
    turn_verbs: tuple[str, ...] = ()
    #: For the statistics: a title, then the two of a standing's `counts` that make the percentage.
    rates: tuple[tuple[str, str, str], ...] = ()
    #: The record that first-time visitors can open.
    sample: str

    start: Callable[[Setup], S]
    apply: Callable[[S, Move], S]
    outcome: Callable[[S], Outcome]
    view: Callable[[S, Move | None], View]
    #: The log's sentence for a move, given the states before and after it.
    describe: Callable[[S, Move, S], str]
    #: Whether a move still counts although its phone had not seen these later entries.
    independent: Callable[[S, Move, Sequence[Move]], bool] = lambda state, move, missed: False
    #: The moves that a rematch begins with, given the state that the last game ended in.
    carried_over: Callable[[S], Sequence[Move]] = lambda state: ()
    #: Highlights, given every move with the states before and after it.
    story: Callable[[Sequence[tuple[S, Move, S]]], Sequence[Moment]] = lambda turns: ()

    @property
    def defaults(self) -> dict[str, str]:
        return {option.key: option.default for option in self.options}

    def read_option(self, key: str, value: str) -> str:
        options: Mapping[str, Option] = {option.key: option for option in self.options}
        return options[read_word(key, options, f"an option of {self.title}")].read(value)

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            limits = f"{self.seats[0]} to {self.seats[-1]}"
            raise BadSetup(f"{self.title} is for {limits} players, not {players}.")

    def check_rules(self, rules: int) -> None:
        if rules > self.rules:
            raise BadSetup(
                f"This game was played under version {rules} of the {self.title} rules, "
                "which needs a newer Companion."
            )
