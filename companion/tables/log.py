"""A game's log: stored entries folded into positions."""

from collections.abc import Iterator, Sequence

from companion.engine.edits import Edit, try_edit
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.engine.values import Value
from companion.storage.rows import Entry, from_json
from companion.tables.refusals import NothingToRedo, NothingToUndo, UnknownEntry

# Kinds of entry. These words are stored.
START, RESUME, NOTE = "start", "resume", "note"
MOVE, EDIT, UNDO, REDO = "move", "edit", "undo", "redo"


class Edited(Value):
    """What an edit did."""

    removed: tuple[Position, ...]
    inserted: tuple[Position, ...]
    reseated: int
    dropped: int | None


class Log(Value, eq=False):
    """The log up to an entry, and the position that it led to. An undo is an entry too."""

    entry: Entry
    position: Position
    before: "Log | None" = None
    _undoable: "Log | None" = None
    _redoable: "Log | None" = None
    edited: Edited | None = None
    #: Entries since the start, and the moves that their edits had to check again.
    number: int = 0
    rechecked: int = 0

    @classmethod
    def fold(cls, start: Position, entries: Sequence[Entry]) -> "Log":
        log = cls(entries[0], start)
        for entry in entries[1:]:
            log = log.then(entry)
        return log

    def then(self, entry: Entry) -> "Log":
        position, undoable, redoable = self.position, self.undoable, self.redoable
        edited, rechecked = None, self.rechecked
        if entry.kind == MOVE:
            return self.then_move(entry, *position.game.notation.read(entry.text))
        if entry.kind == EDIT:
            trial = try_edit(position, from_json(entry.text, Edit))
            dropped = None if trial.edit.cut is None else position.length - trial.edit.cut
            edited = Edited(trial.removed, trial.inserted, len(trial.edit.reseats), dropped)
            position, redoable, rechecked = trial.result(), None, rechecked + len(trial.later)
        elif entry.kind == UNDO:
            if not (undoable and undoable.before):
                raise NothingToUndo()
            position, undoable = undoable.before.position, undoable.before.undoable
        elif entry.kind == REDO:
            if not (redoable and (was := redoable.before)):
                raise NothingToRedo()
            position, undoable, redoable = was.position, was.undoable, was.redoable
        elif entry.kind not in (RESUME, NOTE):
            raise UnknownEntry()
        return Log(entry, position, self, undoable, redoable, edited, self.number + 1, rechecked)

    def then_move(self, entry: Entry, move: Move, line: str) -> "Log":
        position = self.position.then(move, line, entry.version)
        return Log(entry, position, self, number=self.number + 1, rechecked=self.rechecked)

    @property
    def undoable(self) -> "Log | None":
        """The entry that Undo would take back."""
        return self if self.entry.kind in (MOVE, EDIT) else self._undoable

    @property
    def redoable(self) -> "Log | None":
        """The undo that Redo would reverse."""
        return self if self.entry.kind == UNDO else self._redoable

    @property
    def move(self) -> Move | None:
        return self.position.move if self.entry.kind == MOVE else None

    @property
    def line(self) -> str:
        """The move's line; for another kind of entry, the kind."""
        return self.position.line if self.entry.kind == MOVE else self.entry.kind

    def history(self) -> Iterator["Log"]:
        """Newest first."""
        log: Log | None = self
        while log:
            yield log
            log = log.before

    def as_it_stands(self) -> Iterator[tuple[Entry, "Position | Log"]]:
        """Newest first: the moves after all undos and edits, with the other entries between."""
        positions = self.position.since(0)
        for log in self.history():
            if log.entry.kind != MOVE:
                yield log.entry, log
            while positions and (positions[-1].mark >= log.entry.version or not log.before):
                yield log.entry, positions.pop()

    def __repr__(self) -> str:
        return f"<log up to {self.entry}>"
