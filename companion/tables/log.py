"""A game's log: stored entries folded into plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.engine.errors import IllegalMove
from companion.engine.move import Move
from companion.engine.play import Play
from companion.storage.rows import Entry

# Kinds of entry. These words are stored.
START, RESUME, MOVE, UNDO, NOTE = "start", "resume", "move", "undo", "note"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Step:
    """An entry, and the play it led to. Nothing is ever removed: an undo is a step too."""

    entry: Entry
    play: Play
    before: "Step | None" = None
    _standing: "Step | None" = None

    @classmethod
    def fold(cls, start: Play, entries: Sequence[Entry]) -> "Step":
        step = cls(entries[0], start)
        for entry in entries[1:]:
            step = step.then(entry)
        return step

    def then(self, entry: Entry) -> "Step":
        if entry.kind == MOVE:
            return Step(entry, self.play.then(Move.parse(entry.text)), self)
        if entry.kind != UNDO:
            return Step(entry, self.play, self, self.standing)
        if not (self.standing and self.standing.before):
            raise IllegalMove("There is nothing to undo: the game is at its start.")
        return Step(entry, self.standing.before.play, self, self.standing.before.standing)

    @property
    def standing(self) -> "Step | None":
        """The step that Undo would take back."""
        return self if self.entry.kind == MOVE else self._standing

    @property
    def move(self) -> Move:
        """The entry as a move; other kinds are a bare verb, such as `undo`."""
        moved = self.entry.kind == MOVE and self.play.move
        return moved or Move(None, self.entry.kind)

    @property
    def sentence(self) -> str:
        kind, title = self.entry.kind, self.play.game.title
        if kind == UNDO and self.before and self.before.standing:
            return f"Undone: {self.before.standing.sentence}"
        if kind in (START, RESUME):
            return f"A new game of {title} began." if kind == START else f"{title} was resumed."
        return self.play.sentence if kind == MOVE else self.entry.text

    def history(self) -> Iterator["Step"]:
        """Newest first."""
        step: Step | None = self
        while step:
            yield step
            step = step.before

    def lines(self) -> Iterator[tuple["Step", bool]]:
        """Newest first, each with whether it has been undone."""
        standing = self.standing
        for step in self.history():
            yield step, step.entry.kind == MOVE and step is not standing
            if step is standing and step.before:
                standing = step.before.standing
