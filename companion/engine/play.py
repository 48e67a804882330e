"""A game in progress: a setup with moves folded over it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from companion.engine.errors import Refusal
from companion.engine.game import Game, View
from companion.engine.move import Move
from companion.engine.outcome import Outcome
from companion.engine.setup import Setup


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Play:
    """Each play points to the one before, so a move and an undo cost the same at any length."""

    game: Game[Any]
    setup: Setup
    state: Any
    move: Move | None = None
    before: "Play | None" = None

    @classmethod
    def begin(cls, game: Game[Any], setup: Setup) -> "Play":
        game.check_rules(setup.rules)
        game.check_seats(len(setup.players))
        setup = replace(setup, options={**game.defaults, **setup.options})
        return cls(game, setup, game.start(setup))

    def then(self, move: Move) -> "Play":
        return Play(self.game, self.setup, self.game.apply(self.state, move), move, self)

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

    def view(self, draft: str = "") -> View:
        """A draft comes from a phone, and may be outdated or nonsense: then it is dropped."""
        if draft:
            try:
                return self.game.view(self.state, Move.parse(draft))
            except Refusal:
                pass
        return self.game.view(self.state, None)
