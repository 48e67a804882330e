"""The score sheet: players by rounds. A tap on a cell opens the pad on it."""

from collections.abc import Iterable
from functools import lru_cache

from companion.engine.seats import GameOver, check_seat
from companion.engine.values import Value, replace
from companion.formats.lines import FIX, Line, line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.messages.refusals import explain
from companion.games.furruits.notation import ROUND
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import MOST_SCORE, ROUNDS, SEATS
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import MOVES
from companion.games.furruits.screens.lead import welcome
from companion.language import _
from companion.ui.buttons import Button, back_button
from companion.ui.corrections import fix_key, player_draft
from companion.ui.keys import DONE, Dim, Key, Open, unchanged
from companion.ui.pad import Pad, idle_pad, pad
from companion.ui.panels import Menu, Panel
from companion.ui.screens import DraftDoesNotFit, Screen
from companion.ui.short_names import ROW
from companion.ui.strip import seats_shown

#: As a draft's last word, it asks which of two numbers for one cell is right.
_WHICH = "which"

Scores = tuple[int | None, ...]


class Cell(Value):
    coins: int | None
    key: Key | None
    #: The game will not end before it is filled.
    awaited: bool
    bust: bool = False


class Row(Value):
    seat: int
    name: str
    cells: tuple[Cell, ...]
    total: int


class Sheet(Screen, kw_only=True):
    template = "games/furruits/screens/sheet.html"

    rows: tuple[Row, ...]
    #: With `seat`, the cell that the pad fills, if one is open.
    round: int | None = None
    pad: Pad


class SheetPanel(Panel, kw_only=True):
    """The same, for a correction while the game is not on the sheet."""

    template = "games/furruits/screens/sheet_panel.html"

    rows: tuple[Row, ...]
    round: int
    pad: Pad


def rows(state: State, seats: Iterable[int], instead: str = "") -> tuple[Row, ...]:
    """With `instead`, a tap on any cell opens that draft and not its own."""
    names = Names(state.setup)

    def row(seat: int) -> Row:
        player = state.players[seat]
        is_open = state.scores_only and not state.finished
        cells = _cells(seat, player.by_round, player.as_played, is_open, player.gone, instead)
        busts = _busts(state, seat)
        cells = tuple(replace(c, bust=True) if n in busts else c for n, c in enumerate(cells, 1))
        return Row(seat, names.short(seat, ROW), cells, player.total)

    return tuple(map(row, seats))


def _busts(state: State, seat: int) -> set[int]:
    return {*state.players[seat].busts, *[state.round] * state.is_bust(seat)}


@lru_cache(maxsize=1024)
def _cells(
    seat: int, counted: Scores, shown: Scores, is_open: bool, gone: bool, instead: str
) -> tuple[Cell, ...]:
    """A round that was missed counts 0 and shows nothing."""

    def cell(number: int) -> Cell:
        is_empty = counted[number - 1] is None
        if is_empty and not is_open:
            return Cell(None, None, awaited=False)
        draft = line(seat, "score", number) if is_empty else player_draft(seat, "score", number)
        id = draft if is_empty else fix_key(draft).id
        return Cell(shown[number - 1], Open(id, instead or draft), is_empty and not gone)

    return tuple(map(cell, range(1, ROUNDS + 1)))


def sheet_screen(state: State, draft: Line | None) -> Sheet | Panel:
    """Only a tap opens a cell. One that opened by itself would change under a typing finger."""
    cell = draft if draft and _is_cell(draft) else None
    shown = seats_shown(state, SEATS[-1])
    if not cell:
        ask = welcome(state) or _("Tap a cell, type its coins, then Done")
        idle = idle_pad(_("First tap the cell that this number is for."), _("Bust"))
        return Sheet(title=_("Score sheet"), ask=ask, rows=rows(state, shown), pad=idle)
    seat, number, correcting = cell.seat or 0, ROUND.read(cell.details[0]), cell.verb == FIX
    check_seat(state, seat)
    now = state.players[seat].by_round[number - 1]
    if correcting and now is None:
        raise DraftDoesNotFit()
    # Another phone has filled the cell since it was opened.
    is_taken = now is not None and not correcting
    written = state.players[seat].as_played[number - 1]

    def done(coins: int, bust: bool = False) -> Key:
        if is_taken:
            which = Open(DONE, line(seat, "score", number, coins, _WHICH))
            return unchanged() if coins == now else which
        if coins == written and (not bust or number in _busts(state, seat)):
            return unchanged()
        move = (moves.FixScore if correcting else moves.Score)(seat, number, coins, bust)
        return MOVES.key(state, move, DONE)

    emptied: Key | None = MOVES.key(state, moves.EmptyScore(seat, number), DONE)
    if emptied and emptied.dim:
        emptied = Dim(DONE, explain(state.setup, GameOver())) if state.ended else None
    typing = pad(
        line(seat, cell.topic, number),
        cell.details[1:],
        done=done,
        most=MOST_SCORE,
        now=written,
        emptied=emptied if correcting else None,
        zero=Button(_("Bust"), done(0, bust=True)),
    )
    if is_taken and typing.number and _WHICH in cell.details:
        return _which_score(state, moves.FixScore(seat, number, int(typing.number)))
    ask = _("Coins in round {round}", round=number)
    if is_taken:
        ask = _("Round {round} has {coins} already", round=number, coins=now)
    kind = Sheet if state.scores_only and not state.finished else SheetPanel
    return kind(
        seat=seat,
        ask=typing.snag or ask,
        draft=typing.draft,
        rows=rows(state, shown if seat in shown else [*shown, seat], typing.interrupted),
        round=number,
        pad=typing,
        back=back_button(),
    )


def _which_score(state: State, typed: moves.FixScore) -> Menu:
    now = state.players[typed.seat].by_round[typed.round - 1]
    keep = Button(_("Keep {coins}", coins=now), unchanged("keep"), "done")
    change = MOVES.button(state, _("Make it {coins}", coins=typed.coins), typed, "fix", "change")
    return Menu(
        seat=typed.seat,
        ask=_("Round {round} has {coins} already", round=typed.round, coins=now),
        draft=line(typed.seat, "score", typed.round, typed.coins, _WHICH),
        note=_("Another phone filled this cell while you were typing."),
        choices=(keep, change),
        back=back_button(),
    )


def _is_cell(draft: Line) -> bool:
    return draft.seat is not None and draft.topic in ("score", "fix score") and bool(draft.details)
