"""A past result, by the basic rule: who went out."""

from companion.engine.sheet import Cells, Column, Played, Sheet
from companion.formats.lines import Malformed
from companion.games.guju_guju.rules.moves import Out
from companion.language import N_, _


def _read(cells: Cells) -> Played:
    if not (out := tuple(seat for seat, (ticked,) in enumerate(cells) if ticked)):
        raise Malformed(_("Tick who won."))
    return Played({"tracking": "result", "rule": "basic"}, [Out(out)])


SHEET = Sheet(N_("Who won?"), (Column(N_("Winner")),), _read)
