"""Quick mode's board: a row of buttons for each player."""

from collections.abc import Mapping

from companion.engine.roles import Role
from companion.engine.seats import check_seat
from companion.engine.values import Value
from companion.formats.lines import Line, line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules import RULES, moves
from companion.games.furruits.rules.checks import check_in
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import MOVES
from companion.games.furruits.screens.market import Market, stalls
from companion.games.furruits.screens.quick_sale import (
    first_draft,
    is_sale_draft,
    quick_sale_screen,
)
from companion.language import _
from companion.ui.buttons import Button, back_button
from companion.ui.keys import Key, Open, unchanged
from companion.ui.panels import Menu, Panel
from companion.ui.screens import Screen


class QuickRow(Value):
    """Someone who has just gone bust has only the shield."""

    protect: Key
    apple: Key | None = None
    sell: Key | None = None


class QuickRows(Screen, kw_only=True):
    template = "games/furruits/screens/quick_rows.html"

    #: For the players whom this phone enters for.
    rows: Mapping[int, QuickRow]
    #: Its stalls enter an Inflate, which only the scorekeeper does.
    market: Market | None


def quick_screen(state: State, draft: Line | None, role: Role) -> Screen:
    if not draft or draft.seat is None or not role.enters_for(draft.seat):
        return _rows(state, role)
    check_seat(state, draft.seat)
    check_in(state, draft.seat)
    if is_sale_draft(draft):
        return quick_sale_screen(state, draft.seat, draft)
    if draft.verb == "protect" and isinstance(_shield(state, draft.seat, role), Open):
        return _which_apple(state, draft.seat)
    if draft.verb == "apple" and isinstance(_apple(state, draft.seat, role), Open):
        return _same_apple(state, draft.seat)
    return _rows(state, role)


def late_shield(state: State, role: Role) -> Button | None:
    """The rows are gone once a round is over, but the bust that ended it can be taken back."""
    bust = state.last_move
    if not isinstance(bust, moves.QuickApple) or (state.market and not state.finished):
        return None
    if not role.enters_for(bust.seat):
        return None
    key = MOVES.key(state, moves.ProtectLast(bust.seat), line(bust.seat, "protect"))
    question = _("Did {name} use Protection?", name=Names(state.setup).short(bust.seat))
    detail = _("If so, tap here: the round goes on.")
    return None if key.dim else Button(question, key, "shield", detail=detail)


def _rows(state: State, role: Role) -> QuickRows:
    rows = {
        move.seat: QuickRow(MOVES.key(state, move, line(move.seat, "protect")))
        for move in RULES.legal(state, moves.ProtectLast)
        if role.enters_for(move.seat)
    }
    for seat in role.among(state.still_in):
        sell = Open(line(seat, "sell"), first_draft(state, seat))
        rows[seat] = QuickRow(_shield(state, seat, role), _apple(state, seat, role), sell)
    market = stalls(state, state.market, lambda c: MOVES.key(state, moves.QuickInflate(c.fruit)))
    return QuickRows(
        title=_("Quick mode"),
        ask=_question(state, role),
        rows=rows,
        market=market if role.keeps_score else None,
    )


def _question(state: State, role: Role) -> str:
    # The shield cannot tell the apple just entered from a second that was never tapped in.
    last = state.last_move
    if (
        isinstance(last, moves.ProtectLast)
        and role.enters_for(last.seat)
        and not state.players[last.seat].apples
    ):
        name = Names(state.setup).short(last.seat)
        return _("Taken back. If {name} had one before, tap it in", name=name)
    if not role.keeps_score:
        return _("The scorekeeper enters each Inflate")
    return _("Tap a Market Card to inflate it")


def _shield(state: State, seat: int, role: Role) -> Key:
    """People tap the apple and then the shield, or just the shield. In doubt, it asks.

    Where other phones enter too, it is chance which move was the last, so that settles nothing.
    """
    id = line(seat, "protect")
    if not RULES.allows(state, moves.ProtectLast(seat)):
        return MOVES.key(state, moves.Protect(seat), id)
    if state.last_move == moves.QuickApple(seat) and not role.elsewhere:
        return MOVES.key(state, moves.ProtectLast(seat), id)
    return Open(id, id)


def _apple(state: State, seat: int, role: Role) -> Key:
    """Straight after the shield, it may be the apple that the shield was for."""
    key = MOVES.key(state, moves.QuickApple(seat))
    may_be_next = bool(role.elsewhere) or state.last_move == moves.Protect(seat)
    return Open(key.id, key.id) if state.players[seat].just_protected and may_be_next else key


def _which_apple(state: State, seat: int) -> Panel:
    return Menu(
        seat=seat,
        ask=_("Protection against which Bad Apple?"),
        draft=line(seat, "protect"),
        note=_("One Bad Apple is tapped in already."),
        choices=(
            MOVES.button(
                state, _("That one: it goes back"), moves.ProtectLast(seat), "shield", "that-apple"
            ),
            MOVES.button(
                state,
                _("A second one: the first stays"),
                moves.Protect(seat),
                "bad-apple",
                "new-apple",
            ),
        ),
        back=back_button(),
    )


def _same_apple(state: State, seat: int) -> Panel:
    return Menu(
        seat=seat,
        ask=_("Which Bad Apple is this?"),
        draft=line(seat, "apple"),
        note=_("Protection has just sent one back."),
        choices=(
            Button(_("That one: it does not count"), unchanged("that-apple"), "shield"),
            MOVES.button(
                state, _("Another one: it stays"), moves.QuickApple(seat), "bad-apple", "new-apple"
            ),
        ),
        back=back_button(),
    )
