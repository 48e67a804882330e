"""A game at one moment: a setup with moves folded over it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import islice
from typing import Any

from companion.engine.game import Game, Moment, Turn, View
from companion.engine.moves import Event, Move, seat_of
from companion.engine.outcome import Outcome, Standing
from companion.engine.refusals import BadSetup, IllegalMove, Refusal
from companion.engine.setup import Setup
from companion.engine.values import Value, replace


class RefusedByRules(Refusal):
    """A game's own refusal, with what is needed to put it into words."""

    game: Game[Any]
    setup: Setup
    reason: Refusal


class Position(Value, eq=False):
    """Each points to the one before, so a move and an undo cost the same at any length."""

    game: Game[Any]
    state: Any
    before: "Position | None" = None
    #: The move that led here, the line that it was entered as, and what came of it.
    move: Move | None = None
    line: str = ""
    events: tuple[Event, ...] = ()
    #: How many moves led here.
    length: int = 0
    #: For the caller: which of its entries brought this move. An edit carries it over.
    mark: int = 0

    @classmethod
    def begin(cls, game: Game[Any], setup: Setup) -> "Position":
        game.check_version(setup.rules)
        game.check_seats(len(setup.players))
        defaults = game.rules.versions[setup.rules].defaults
        setup = replace(setup, options={**defaults, **setup.options})
        try:
            return cls(game, game.rules.start(setup))
        except BadSetup as reason:
            raise RefusedByRules(game, setup, reason) from None

    def then(self, move: Move, line: str = "", mark: int = 0) -> "Position":
        try:
            step = self.game.rules.apply(self.state, move)
        except IllegalMove as reason:
            raise RefusedByRules(self.game, self.setup, reason) from None
        line = line or self.game.notation.write(move)
        return Position(self.game, step.state, self, move, line, step.events, self.length + 1, mark)

    def enter(self, text: str, mark: int = 0) -> "Position":
        return self.then(*self.game.notation.read(text), mark)

    def allows(self, move: Move) -> bool:
        return self.game.rules.allows(self.state, move)

    def arrival(self, seat: int) -> tuple[Sequence[Move], Sequence[Move]]:
        """What a latecomer at this seat adds to the game's start, and what here."""
        self.game.check_seats(len(self.setup.players) + 1)
        try:
            return self.game.rules.arrival(self.state, seat)
        except IllegalMove as reason:
            raise RefusedByRules(self.game, self.setup, reason) from None

    def rematch(self, starter: int = 0) -> "Position":
        """It is a new game, and so follows the latest rules. `starter` is a seat of this one."""
        old, rules = self.setup.players, self.game.rules
        players = old[starter:] + old[:starter]
        start = Position.begin(self.game, replace(self.setup, players=players, rules=rules.latest))
        seats = list(map(players.index, old))
        carried = (move.renumbered(seats) for move in rules.carried_over(self.state))
        return reduce(Position.then, carried, start)

    def history(self) -> Iterator["Position"]:
        """This position and each one before it, back to the start."""
        position: Position | None = self
        while position:
            yield position
            position = position.before

    def at(self, length: int) -> "Position":
        return next(position for position in self.history() if position.length <= length)

    def since(self, length: int) -> list["Position"]:
        """The positions after that many moves, oldest first."""
        return list(islice(self.history(), self.length - length))[::-1]

    @property
    def setup(self) -> Setup:
        setup: Setup = self.state.setup
        return setup

    @property
    def defaults(self) -> Mapping[str, str]:
        return self.game.rules.versions[self.setup.rules].defaults

    @property
    def seat(self) -> int | None:
        """Whose move led here."""
        return seat_of(self.move)

    @property
    def lines(self) -> list[str]:
        return [position.line for position in self.since(0)]

    @property
    def outcome(self) -> Outcome:
        return self.game.rules.outcome(self.state)

    @property
    def by_person(self) -> tuple[Standing, ...]:
        return self.outcome.by_person(len(self.setup.players))

    @property
    def sentence(self) -> str:
        """The last move in words."""
        return " ".join(self.game.describe(self.setup, event) for event in self.events)

    @property
    def card_taken(self) -> tuple[int, str] | None:
        """The seat that the last move gave a card to, and that card's picture."""
        return next(filter(None, (self.game.card_taken(self.setup, e) for e in self.events)), None)

    @property
    def turn(self) -> Turn[Any]:
        """The one that led here."""
        assert self.before
        return Turn(self.before.state, self.events, self.state)

    @property
    def turns(self) -> list[Turn[Any]]:
        return [each.turn for each in self.since(0)]

    @property
    def story(self) -> Sequence[Moment]:
        return self.game.story(self.turns)

    def view(self, draft: str = "") -> View:
        """A draft comes from a phone, and may be outdated or nonsense: then it is dropped."""
        try:
            return self.game.view(self.state, draft)
        except Refusal:
            return self.game.view(self.state, "")

    def __repr__(self) -> str:
        return f"<{self.game.id} after {self.length} moves>"
