"""The drafts that open the board on one player, or on a move as it was entered."""

from companion.engine import seats
from companion.engine.moves import Move
from companion.formats.lines import FIX, line
from companion.games.fruity.notation import NOTATION
from companion.games.fruity.rules import moves
from companion.games.fruity.rules.cards import FRUITS
from companion.games.fruity.rules.state import State
from companion.games.fruity.screens.baskets import AT_BASKETS
from companion.ui.corrections import every_count, player_draft, table_draft
from companion.ui.modes import MODES
from companion.ui.views import shared_draft_of


def draft_for(state: State, seat: int) -> str:
    return line(seat, state.owed[seat]) if seat in state.owed else ""


def draft_of(state: State, move: Move) -> str:
    match move:
        case moves.Basket() | moves.Deal() | moves.FixBasket() | moves.Finish():
            return NOTATION.write(move)
        case moves.Lay() | moves.Unlay() if not state.finished:
            return AT_BASKETS
        case moves.Unlay(seat):
            return player_draft(seat)
        case moves.Flip():
            return "flip"
        case moves.Discard():
            return "discard"
        case moves.FixHand(seat, hand):
            return player_draft(seat, "hand", *every_count(hand, FRUITS))
        case moves.FixDiscards(cards):
            return table_draft("discards", *every_count(cards, FRUITS))
        case moves.FixLaid(seat):
            return player_draft(seat, "laid")
        case moves.FixPlaying(seat):
            return player_draft(seat, "place")
        case moves.FixOrder():
            return table_draft("order")
        case moves.FixReshuffle():
            return FIX
        case seats.FixTurn():
            return table_draft("turn")
        case moves.Track():
            return MODES
    return shared_draft_of(move)
