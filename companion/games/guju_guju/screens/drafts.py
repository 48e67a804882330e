"""The drafts that open the board on one player, or on a move as it was entered."""

from companion.engine.moves import Move
from companion.engine.roles import Role
from companion.formats.lines import line
from companion.games.guju_guju.notation import NOTATION
from companion.games.guju_guju.rules import moves
from companion.games.guju_guju.rules.state import State
from companion.ui.corrections import player_draft, table_draft
from companion.ui.modes import MODES
from companion.ui.pad import was
from companion.ui.views import shared_draft_of


def opening(state: State, role: Role) -> str:
    """While counting up, a phone is asked for its own players' cards, one after the other."""
    counting = state.out and not state.finished
    return next((line(seat, "left") for seat in role.among(state.uncounted) if counting), "")


def draft_for(state: State, seat: int) -> str:
    if state.without_identity:
        return line(seat, "identity")
    if state.frenzy:
        return line(seat, "cover")
    return line(seat, "left") if state.out else ""


def draft_of(state: State, move: Move) -> str:
    match move:
        case moves.Out([seat]):
            return line(seat, "out")
        case moves.Out() | moves.CountTops() | moves.FixTops() | moves.FixMost():
            return NOTATION.write(move)
        case moves.Identity() | moves.Layout() | moves.Flip() | moves.Cover():
            # All but the last fruit, as a tap on that enters the move.
            return NOTATION.write(move).rpartition(" ")[0]
        case moves.FixIdentity(seat):
            return player_draft(seat, "identity")
        case moves.FixPile(pile):
            return table_draft("pile", pile + 1)
        case moves.CardsLeft(seat, cards):
            return line(seat, "left", was(cards))
        case moves.Most(fruits):
            return line(None, "tie", *fruits) if fruits[1:] else "most"
        case moves.FixCards(seat, cards):
            return player_draft(seat, "cards", was(cards))
        case moves.FixOut(out):
            return table_draft("heat", *(s + 1 for s in out)) if out[1:] else table_draft("out")
        case moves.Track():
            return MODES
    return shared_draft_of(move)
