"""A game in progress: a setup with moves folded over it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice
from typing import Any

from companion.engine.errors import Refusal
from companion.engine.game import Game, Moment, View
from companion.engine.move import Move
from companion.engine.outcome import Outcome
from companion.engine.panels import Panel
from companion.engine.setup import Setup
from companion.engine.taps import Action


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Play:
    """Each play points to the one before, so a move and an undo cost the same at any length."""

    game: Game[Any]
    setup: Setup
    state: Any
    move: Move | None = None
    before: "Play | None" = None
    #: How many moves led here.
    length: int = 0
    #: For the caller: which of its entries brought this move. An edit carries it over.
    mark: int = 0

    @classmethod
    def begin(cls, game: Game[Any], setup: Setup) -> "Play":
        game.check_rules(setup.rules)
        game.check_seats(len(setup.players))
        setup = replace(setup, options={**game.defaults, **setup.options})
        return cls(game, setup, game.start(setup))

    def then(self, move: Move, mark: int = 0) -> "Play":
        state = self.game.apply(self.state, move)
        return Play(self.game, self.setup, state, move, self, self.length + 1, mark)

    def allows(self, move: Move) -> bool:
        try:
            self.game.apply(self.state, move)
        except Refusal:
            return False
        return True

    def at(self, length: int) -> "Play":
        return next(play for play in self.history() if play.length <= length)

    def since(self, length: int) -> list["Play"]:
        """The plays after that many moves, oldest first."""
        return list(islice(self.history(), self.length - length))[::-1]

    def rematch(self) -> "Play":
        start = Play.begin(self.game, replace(self.setup, rules=self.game.rules))
        return reduce(Play.then, self.game.carried_over(self.state), start)

    def history(self) -> Iterator["Play"]:
        """This play and each one before it, back to the start."""
        play: Play | None = self
        while play:
            yield play
            play = play.before

    @property
    def moves(self) -> list[Move]:
        return [play.move for play in self.history() if play.move][::-1]

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.state)

    @property
    def sentence(self) -> str:
        """The last move in words."""
        if not (self.move and self.before):
            return ""
        return self.game.describe(self.before.state, self.move, self.state)

    @property
    def story(self) -> Sequence[Moment]:
        plays = self.since(0)
        return self.game.story(
            [(p.before.state, p.move, p.state) for p in plays if p.before and p.move]
        )

    def view(self, draft: str = "") -> View:
        """A draft comes from a phone, and may be outdated or nonsense: then it is dropped."""
        try:
            view = self.game.view(self.state, Move.parse(draft) if draft else None)
        except Refusal:
            view = self.game.view(self.state, None)
        if not isinstance(view, Panel):
            return view
        main = view.main and self._checked(view.main)
        return replace(view, choices=tuple(map(self._checked, view.choices)), main=main)

    def _checked(self, action: Action) -> Action:
        refused = action.tap.move and not self.allows(Move.parse(action.tap.move))
        return action._replace(tap=action.tap._replace(dim=True)) if refused else action
