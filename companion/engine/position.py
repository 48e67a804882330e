"""A game at one moment: a setup with moves folded over it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import islice
from typing import Any

from companion.engine import seats
from companion.engine.game import Game, Moment, Turn, View, WrongPlayerCount
from companion.engine.moves import Event, Move, seat_of
from companion.engine.outcome import Outcome, Standing
from companion.engine.refusals import BadSetup, IllegalMove, Refusal
from companion.engine.roles import EVERYTHING, Role
from companion.engine.setup import Setup, Who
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
    entry_version: int = 0

    @classmethod
    def begin(cls, game: Game[Any], setup: Setup) -> "Position":
        position = cls.gather(game, setup)
        position.check_room()
        return position

    @classmethod
    def gather(cls, game: Game[Any], setup: Setup) -> "Position":
        """A start that may have more people than seats, until its `late` moves have come."""
        game.check_version(setup.rules)
        if not game.rules.seats[0] <= len(setup.people) <= seats.MOST_PEOPLE:
            raise WrongPlayerCount(game, len(setup.people))
        defaults = game.rules.versions[setup.rules].defaults
        return cls(game, game.rules.start(replace(setup, options={**defaults, **setup.options})))

    def check_room(self) -> None:
        """That all who are in the game have a seat."""
        if (playing := len(self.state.playing)) > self.game.rules.seats[-1]:
            raise WrongPlayerCount(self.game, playing)
        try:
            self.game.rules.check_room(self.state)
        except BadSetup as reason:
            raise RefusedByRules(self.game, self.setup, reason) from None

    @property
    def gathering(self) -> bool:
        """Whether nothing has been entered but who is late."""
        return self.move is None or isinstance(self.move, seats.Late)

    def then(self, move: Move, line: str = "", entry_version: int = 0) -> "Position":
        if self.gathering and not isinstance(move, seats.Late):
            self.check_room()
        try:
            step = self.game.rules.apply(self.state, move)
        except IllegalMove as reason:
            raise RefusedByRules(self.game, self.setup, reason) from None
        line = line or self.game.notation.write(move)
        return Position(
            self.game, step.state, self, move, line, step.events, self.length + 1, entry_version
        )

    def enter(self, text: str, entry_version: int = 0) -> "Position":
        return self.then(*self.game.notation.read(text), entry_version)

    def allows(self, move: Move) -> bool:
        return self.game.rules.allows(self.state, move)

    def check_seating(self, seat: int | None = None) -> None:
        """That someone new could sit down now; or that the person with this seat could again."""
        try:
            if self.state.finished or (seat is None and len(self.order) >= seats.MOST_PEOPLE):
                raise seats.NoLatecomers()
            if seat is not None:
                seats.check_away(self.state, seat)
            self.game.rules.check_arrival(self.state)
        except IllegalMove as reason:
            raise RefusedByRules(self.game, self.setup, reason) from None

    def can_seat(self, seat: int | None = None) -> bool:
        try:
            self.check_seating(seat)
        except RefusedByRules:
            return False
        return True

    def closed_to(self, who: Who | None = None) -> bool:
        """Neither a free seat nor a new round would let this person in, or else someone new."""
        try:
            self.check_seating(self.seat_of(who))
        except RefusedByRules as refusal:
            return isinstance(refusal.reason, seats.NoLatecomers)
        return False

    def arrival(self, after: int | None = None) -> list[Move]:
        """The moves that seat someone new.

        They get the next seat number, and play after the seat `after`, or else last.
        """
        self.check_seating()
        seat, order = len(self.order), list(self.order)
        order.insert(order.index(after) + 1 if after in order else seat, seat)
        moved = [seats.FixSeats(tuple(order))] if order != sorted(order) else []
        return [seats.Join(seat), *moved]

    def rematch(self, starter: int = 0, people: Sequence[Who] | None = None) -> "Position":
        """A new game, and so by the latest rules, with the order, modes and rules in force.

        `people` are in playing order, and `starter` is a place among them.
        """
        old, rules = self.setup.people, self.game.rules
        people = self.present if people is None else people
        people = (*people[starter:], *people[:starter])
        options = {**self.options, **self.game.modes_now(self.state)}
        setup = replace(self.setup, people=people, options=options, rules=rules.latest)
        staying = {seat: people.index(who) for seat, who in enumerate(old) if who in people}
        carried = (
            replace(move, seat=staying[move.seat])
            for move in rules.carried_over(self.state)
            if move.seat in staying
        )
        return reduce(Position.then, carried, Position.begin(self.game, setup))

    def seat_of(self, who: Who | None) -> int | None:
        return self.setup.people.index(who) if who in self.setup.people else None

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
    def options(self) -> Mapping[str, str]:
        """Those in force, which moves can have changed from the setup's."""
        options: Mapping[str, str] = self.state.options
        return options

    @property
    def order(self) -> tuple[int, ...]:
        """Each person's seat, in the playing order in force. A solo player counts once."""
        return tuple(seat for seat in self.state.order if seat < len(self.setup.people))

    @property
    def absent(self) -> tuple[int, ...]:
        """The seats of those who have left, or have not come yet."""
        return tuple(seat for seat in self.order if self.state.players[seat].gone)

    @property
    def people_in_order(self) -> tuple[Who, ...]:
        """In playing order, with those who are away."""
        return tuple(self.setup.people[seat] for seat in self.order)

    @property
    def present(self) -> tuple[Who, ...]:
        """Who is in the game, in playing order."""
        return tuple(self.setup.people[seat] for seat in self.order if seat not in self.absent)

    @property
    def lineup(self) -> tuple[str, ...]:
        """Their names."""
        return tuple(map(self.setup.name, self.present))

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
        return self.outcome.by_person(len(self.setup.people))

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

    def view(self, draft: str = "", role: Role = EVERYTHING) -> View:
        """A draft comes from a phone, and may be outdated or nonsense: then it is dropped."""
        try:
            return self.game.view(self.state, draft, role)
        except Refusal:
            return self.game.view(self.state, "", role)

    def __repr__(self) -> str:
        return f"<{self.game.id} after {self.length} moves>"
