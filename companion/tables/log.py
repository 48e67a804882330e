"""A game's log: stored entries folded into positions."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from companion.engine.edits import Change, Trial, try_edit, with_seat_for
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.engine.roles import Role
from companion.engine.values import Value, replace
from companion.storage.rows import Entry
from companion.tables.notes import Chosen, read_note
from companion.tables.pacing import paced
from companion.tables.refusals import NothingToRedo, NothingToUndo, UnknownEntry
from companion.tables.stored_edits import read_edit

# Kinds of entry. These words are stored.
START, RESUME, NOTE = "start", "resume", "note"
MOVE, EDIT, UNDO, REDO = "move", "edit", "undo", "redo"
#: A move that a rematch begins with. It is part of the start, so Undo leaves it.
CARRIED = "carried"
#: The moves that seat someone, a line each: as they arrive; or after waiting, as part of the move
#: that let them in, so that Undo takes back both.
SEATED, LET_IN = "seated", "let in"


class Edited(Value):
    """What an edit did."""

    changes: tuple[Change, ...]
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

    def then_all(self, entries: Iterable[Entry]) -> "Log":
        log = self
        for entry in paced(entries):
            log = log.then(entry)
        return log

    def then(self, entry: Entry) -> "Log":
        """With an entry as it is stored."""
        if entry.kind in (MOVE, CARRIED):
            return self.then_move(entry, *self.position.game.notation.read(entry.text))
        if entry.kind in (SEATED, LET_IN):
            return self._then_seating(entry)
        if entry.kind == EDIT:
            edit = read_edit(entry.text)
            return self.then_edit(entry, try_edit(self.position, edit, stored=True, pace=paced))
        if entry.kind in (UNDO, REDO):
            return self._then_undo(entry) if entry.kind == UNDO else self._then_redo(entry)
        if entry.kind in (RESUME, NOTE):
            return self._next(entry, self.position, self.undoable, self.redoable)
        raise UnknownEntry()

    def then_move(self, entry: Entry, move: Move, line: str) -> "Log":
        return self._next(entry, self.position.then(move, line, entry.version))

    def then_edit(self, entry: Entry, trial: Trial) -> "Log":
        cut = trial.edit.cut
        dropped = None if cut is None else self.position.length - cut
        edited = Edited(trial.changes, len(trial.edit.reseats), dropped)
        log = self._next(entry, trial.result(), self.undoable)
        return replace(log, edited=edited, rechecked=self.rechecked + len(trial.kept))

    def _then_seating(self, entry: Entry) -> "Log":
        position, rechecked = self.position, self.rechecked
        if entry.newcomer:
            position = with_seat_for(position, entry.newcomer, paced)
            rechecked += self.position.length
        for line in entry.text.splitlines():
            position = position.enter(line, entry.version)
        return replace(self._next(entry, position, self.undoable), rechecked=rechecked)

    def _then_undo(self, entry: Entry) -> "Log":
        if not (self.undoable and (was := self.undoable.before)):
            raise NothingToUndo()
        return self._next(entry, was.position, was.undoable)

    def _then_redo(self, entry: Entry) -> "Log":
        if not (self.redoable and (was := self.redoable.before)):
            raise NothingToRedo()
        return self._next(entry, was.position, was.undoable, was.redoable)

    def _next(
        self,
        entry: Entry,
        position: Position,
        undoable: "Log | None" = None,
        redoable: "Log | None" = None,
    ) -> "Log":
        return Log(entry, position, self, undoable, redoable, None, self.number + 1, self.rechecked)

    @property
    def cause(self) -> "Log":
        """The entry that a person made, of which this one is part."""
        return self.before.cause if self.before and self.entry.kind == LET_IN else self

    @property
    def undoable(self) -> "Log | None":
        """The entry that Undo would take back."""
        return self if self.entry.kind in (MOVE, EDIT, SEATED) else self._undoable

    @property
    def redoable(self) -> "Log | None":
        """The undo that Redo would reverse."""
        return self if self.entry.kind == UNDO else self._redoable

    @property
    def move(self) -> Move | None:
        return self.position.move if self.entry.kind in (MOVE, CARRIED) else None

    @property
    def line(self) -> str:
        """The move's line; for another kind of entry, the kind."""
        return self.position.line if self.move else self.entry.kind

    @property
    def last_of_play(self) -> "Log":
        """Up to the last entry that is not a note."""
        return next(log for log in self.history() if log.entry.kind != NOTE or not log.before)

    @property
    def chosen(self) -> int | None:
        """The seat that has been chosen to answer, until anything else happens in the game."""
        for log in takewhile(lambda log: log.entry.kind == NOTE, self.history()):
            if isinstance(note := read_note(log.entry.text), Chosen):
                return note.seat
        return None

    def opening(self, role: Role) -> str:
        """The draft that a phone opens on, if it has none of its own."""
        game, state, chosen = self.position.game, self.position.state, self.chosen
        return game.opening(state, role) if chosen is None else game.draft_for(state, chosen)

    def history(self) -> Iterator["Log"]:
        """Newest first."""
        log: Log | None = self
        while log:
            yield log
            log = log.before

    def after(self, version: int) -> list["Log"]:
        """Oldest first."""
        return list(takewhile(lambda log: log.entry.version > version, self.history()))[::-1]

    def as_it_stands(self) -> Iterator[tuple[Entry, "Position | Log"]]:
        """Newest first: the moves after all undos and edits, with the other entries between."""
        positions = self.position.since(0)
        for log in self.history():
            if not (log.move or log.entry.kind in (SEATED, LET_IN)):
                yield log.entry, log
            while positions and (
                positions[-1].entry_version >= log.entry.version or not log.before
            ):
                yield log.entry, positions.pop()

    def __repr__(self) -> str:
        return f"<log up to {self.entry}>"


def with_taps(newest_first: Iterable[Log]) -> Iterator[tuple[Log, str]]:
    """Each entry with the id of its tap. A move that was filled in goes with the tap after it."""
    tap = ""
    for log in newest_first:
        tap = log.cause.entry.tap or (tap if log.entry.kind == MOVE else "")
        yield log, tap
