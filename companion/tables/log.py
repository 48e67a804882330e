"""A game's log: stored entries folded into plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.engine.edits import Edit, Trial, try_edit
from companion.engine.errors import IllegalMove
from companion.engine.move import Move
from companion.engine.play import Play
from companion.engine.words import counted
from companion.storage.rows import Entry

# Kinds of entry. These words are stored.
START, RESUME, NOTE = "start", "resume", "note"
MOVE, EDIT, UNDO, REDO = "move", "edit", "undo", "redo"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Step:
    """An entry, and the play it led to. Nothing is ever removed: an undo is a step too."""

    entry: Entry
    play: Play
    before: "Step | None" = None
    _standing: "Step | None" = None
    _undo: "Step | None" = None
    _edited: str = ""
    #: Entries since the start, and the moves that their edits had to check again.
    number: int = 0
    rechecked: int = 0

    @classmethod
    def fold(cls, start: Play, entries: Sequence[Entry]) -> "Step":
        step = cls(entries[0], start)
        for entry in entries[1:]:
            step = step.then(entry)
        return step

    def then(self, entry: Entry) -> "Step":
        play, standing, undo = self.play, self.standing, self.undo
        edited, rechecked = "", self.rechecked
        if entry.kind == MOVE:
            play, undo = play.then(Move.parse(entry.text), entry.version), None
        elif entry.kind == EDIT:
            trial = try_edit(play, Edit.from_stored(entry.text))
            edited, rechecked = _describe(trial, play), rechecked + len(trial.later)
            play, undo = trial.result(), None
        elif entry.kind == UNDO:
            if not (standing and standing.before):
                raise IllegalMove("There is nothing to undo: the game is at its start.")
            play, standing = standing.before.play, standing.before.standing
        elif entry.kind == REDO:
            if not (undo and undo.before):
                raise IllegalMove("There is nothing to redo.")
            play, standing, undo = undo.before.play, undo.before.standing, undo.before.undo
        elif entry.kind not in (RESUME, NOTE):
            raise IllegalMove("It has an entry that this version of Companion does not know.")
        return Step(entry, play, self, standing, undo, edited, self.number + 1, rechecked)

    @property
    def standing(self) -> "Step | None":
        """The step that Undo would take back."""
        return self if self.entry.kind in (MOVE, EDIT) else self._standing

    @property
    def undo(self) -> "Step | None":
        """The undo that Redo would reverse."""
        return self if self.entry.kind == UNDO else self._undo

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
        if kind == REDO and self.standing:
            return f"Redone: {self.standing.sentence}"
        if kind in (START, RESUME):
            return f"A new game of {title} began." if kind == START else f"{title} was resumed."
        return self.play.sentence if kind == MOVE else self._edited or self.entry.text

    def history(self) -> Iterator["Step"]:
        """Newest first."""
        step: Step | None = self
        while step:
            yield step
            step = step.before

    def lines(self) -> Iterator[tuple[Entry, "Play | Step"]]:
        """Newest first: the moves as they now stand, with the other entries between them."""
        plays = self.play.since(0)
        for step in self.history():
            if step.entry.kind != MOVE:
                yield step.entry, step
            while plays and (plays[-1].mark >= step.entry.version or not step.before):
                yield step.entry, plays.pop()


def _describe(trial: Trial, before: Play) -> str:
    old, new = (
        " ".join(play.sentence for play in plays) for plays in (trial.removed, trial.inserted)
    )
    if old and new:
        parts = [f"Changed “{old}” to “{new}”"]
    else:
        parts = [f"Removed “{old}”" if old else f"Inserted “{new}”"]
    if trial.edit.reseats:
        parts.append(
            f"Moved {counted(len(trial.edit.reseats), 'entry', 'entries')} to other seats."
        )
    if trial.edit.cut is not None:
        parts.append(
            f"Dropped the last {counted(before.length - trial.edit.cut, 'entry', 'entries')}."
        )
    return " ".join(parts)
