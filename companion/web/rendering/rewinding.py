"""The keys Undo and Redo. Each names its entry."""

from companion.language import _
from companion.tables.log import REDO, UNDO, Log
from companion.tables.messages import describe
from companion.ui.keys import Dim, Rewind

#: The board that asks whether one more entry is meant.
ONE_MORE = "one-more"


def undo_key(log: Log) -> Rewind | Dim:
    if not log.undoable:
        return Dim(UNDO, _("There is nothing to undo: the game is at its start."))
    return _key(log, UNDO, log.undoable, _("Undo: {entry}", entry=describe(log.undoable)))


def redo_key(log: Log) -> Rewind | None:
    if not (log.redoable and log.redoable.before and (undone := log.redoable.before.undoable)):
        return None
    return _key(log, REDO, log.redoable, _("Redo: {entry}", entry=describe(undone)))


def repeated_key(log: Log) -> Rewind | None:
    """The one of the two that was tapped last, if it can be tapped again."""
    keys = (key for key in (undo_key(log), redo_key(log)) if isinstance(key, Rewind))
    return next((key for key in keys if key.ask), None)


def _key(log: Log, kind: str, entry: Log, says: str) -> Rewind:
    path, last = f"{kind}?entry={entry.entry.version}", log.last_of_play.entry
    if last.kind != kind:
        return Rewind(kind, path, says)
    return Rewind(kind, path, says, repeats=last.tap or "", ask=f"view={ONE_MORE}")
