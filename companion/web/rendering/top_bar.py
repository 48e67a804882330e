"""The few words that the top bar has room for, beside the game's title or in its place."""

from companion.language import _, ngettext
from companion.storage.phones import Duty
from companion.tables.arrangement import Viewer
from companion.tables.table import Table
from companion.ui.short_names import shortened

LETTERS = 8


def duty_words(table: Table, viewer: Viewer) -> str:
    match viewer.duty:
        case Duty.KEEPS_SCORE:
            return _("You keep score")
        case Duty.OWN_CARDS:
            names = shortened(table.position.setup.players, LETTERS)
            return _("{name}'s cards", name=names[viewer.seat or 0])
        case Duty.WATCHES:
            return _("Watching")
    return ""


def who_is_waiting(table: Table) -> str:
    match table.waiting:
        case []:
            return ""
        case [one]:
            return _("{name} is waiting", name=shortened(table.names([one.person]), LETTERS)[0])
    return ngettext("{count} person is waiting", "{count} people are waiting", len(table.waiting))
