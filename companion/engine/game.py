"""A game as the rest of the app meets it: rules, notation, messages and screens, tied together."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from companion.engine.lesson import Lesson
from companion.engine.moves import Event, Move
from companion.engine.questions import Question
from companion.engine.refusals import BadSetup, Refusal
from companion.engine.review import Review
from companion.engine.roles import Role
from companion.engine.ruleset import Ruleset
from companion.engine.seats import SeatedState
from companion.engine.setup import Choice, Option, Setup, Unnamed
from companion.engine.sheet import Sheet
from companion.engine.slips import Played, SecondChance, Suspicion
from companion.engine.values import Value

S = TypeVar("S", bound=SeatedState[Any])


class Notation(Protocol):
    def read(self, text: str) -> tuple[Move, str]:
        """The move, and its line with case and spacing made regular."""

    def write(self, move: Move) -> str: ...


class View(Protocol):
    """Everything a game's board template shows."""

    @property
    def draft(self) -> str:
        """What is left of the draft it was asked for: nothing, if play has moved past it."""

    @property
    def keys_for(self) -> int | None:
        """The seat that its keys enter for, unless each key has its own."""


class Turn(Value, Generic[S]):
    """One move of a game's story."""

    before: S
    events: tuple[Event, ...]
    after: S


class Moment(Value):
    """A highlight for the final scoreboard."""

    icon: str
    title: str
    text: str


class WrongPlayerCount(BadSetup):
    game: "Game[Any]"
    players: int


class UnknownRules(BadSetup):
    game: "Game[Any]"
    version: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[S]):
    id: str
    title: str
    tagline: str
    icons: tuple[str, ...]
    who_starts: str
    clockwise: bool = True
    options: tuple[Option, ...] = ()
    unnamed: Unnamed | None = None
    #: For the statistics: a title, then the two of a standing's `counts` that make the percentage.
    rates: tuple[tuple[str, str, str], ...] = ()
    #: The record that first-time visitors can open.
    sample: str
    #: For "Add a past result", of a game played without Companion. The usual one comes first.
    sheets: tuple[Sheet, ...]
    lesson: Lesson
    #: For Help; and which of their topics are on the table, given what has just happened.
    questions: tuple[Question, ...]
    topics: Callable[[S, tuple[Event, ...]], Collection[str]]

    rules: Ruleset[S]
    notation: Notation
    #: Each card's word in the notation, with a name that people know it by.
    card_names: Callable[[Setup], Iterable[tuple[str, str]]] = lambda setup: ()
    describe: Callable[[Setup, Event], str]
    explain: Callable[[Setup, Refusal], str]
    #: The few words that the caller says aloud after a move, but for the winner.
    call: Callable[[Turn[S]], Iterable[str]] = lambda turn: ()
    #: In a table's first game: one line on the card or the mode that has just come up, if any.
    tip: Callable[[S, tuple[Event, ...]], str] = lambda state, events: ""
    #: The seat that a card has just gone to, and that card's picture.
    card_taken: Callable[[Setup, Event], tuple[int, str] | None] = lambda setup, event: None
    story: Callable[[Sequence[Turn[S]]], Sequence[Moment]] = lambda turns: ()
    #: Given the start, and turns that it works through one at a time, so that they can be paced.
    review: Callable[[S, Iterable[Turn[S]]], Review] | None = None
    #: For a game that is played in rounds.
    round: Callable[[S], int] | None = None
    #: What a phone shows, given its draft and its role. Raises a Refusal if the draft does not fit.
    view: Callable[[S, str, Role], View]
    #: The draft that a phone opens on, if it has none of its own.
    opening: Callable[[S, Role], str] = lambda state, role: ""
    #: The draft that opens the present question on one player, if several could answer it.
    draft_for: Callable[[S, int], str]
    #: The draft that opens on a move as it was entered, given the state before it.
    draft_of: Callable[[S, Move], str] = lambda state, move: ""
    #: The draft that offers the other modes, if they can be changed during a game.
    modes_draft: str = ""
    #: The modes in force, by option, where moves can change them from the setup's.
    modes_now: Callable[[S], Mapping[str, str]] = lambda state: {}
    #: Whether the board now has hints that a table can switch off.
    has_hints: Callable[[S], bool] = lambda state: False
    #: The draft of the correction that would let a refused move in, if there is one.
    correction_for: Callable[[Refusal], str]
    #: What a correction says about earlier entries, if anything can have followed from them.
    suspect: Callable[[S, Move], Suspicion[S] | None] = lambda state, correction: None
    #: Given an entry as it was, and as it is after an edit of what came before it.
    offer_again: Callable[[Played[S], Played[S]], SecondChance | None] = lambda was, now: None

    @property
    def modes(self) -> list[Choice]:
        """The options that say how a game is played. What is tapped in comes first."""
        modes = (each for each in self.options if isinstance(each, Choice) and not each.house_rule)
        return sorted(modes, key=lambda each: each.key != "tracking")

    @property
    def house_rules(self) -> list[Option]:
        return [each for each in self.options if each.house_rule]

    def rules_changed(self, options: Mapping[str, str], defaults: Mapping[str, str]) -> int:
        keys = (each.key for each in self.house_rules)
        return sum(options.get(key, defaults[key]) != defaults[key] for key in keys)

    def questions_now(self, state: S, events: tuple[Event, ...]) -> list[Question]:
        """Those about what is on the table."""
        topics, options = set(self.topics(state, events)), state.options
        return [each for each in self.questions if topics & {*each.about} and each.answer(options)]

    def check_seats(self, players: int) -> None:
        if players not in self.rules.seats:
            raise WrongPlayerCount(self, players)

    def check_version(self, version: int) -> None:
        if version not in self.rules.versions:
            raise UnknownRules(self, version)
