"""What a board's draft amounts to."""

from companion.engine.game import View
from companion.engine.roles import Role
from companion.formats.lines import FIX, Line
from companion.tables.pacing import paced
from companion.tables.table import Table
from companion.ui.panels import Panel
from companion.ui.pictures import PICTURE

#: After more entries than this, nobody is still in the middle of the same move.
MOST_MISSED = 40


def is_still_wanted(table: Table, draft: str, since: int, role: Role) -> bool:
    """Whether it has fitted ever since that version. Half of round 1's market fits round 2 too."""
    if not table.log_at(since) or len(missed := table.since(since)) > MOST_MISSED:
        return False
    return all(log.position.view(draft, role).draft for log in paced(missed[:-1]))


def is_correction(view: View) -> bool:
    return Line.parse(view.draft).verb == FIX


def is_aside(view: View) -> bool:
    """It is for looking things up or mending them."""
    return isinstance(view, Panel) or is_correction(view)


def is_half_entered(view: View) -> bool:
    """Something has been tapped into it, if only a name. A menu that is merely open is not."""
    draft = Line.parse(view.draft)
    # A picture's first word is only the card in question.
    if draft.details[1:] if draft.verb == PICTURE else draft.details:
        return True
    return draft.verb != FIX and (draft.seat is not None or not isinstance(view, Panel))
