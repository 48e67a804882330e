"""The screens of "The table says otherwise", and which of them cures which refusal."""

from collections.abc import Callable

from companion.engine.moves import Move
from companion.engine.refusals import Refusal
from companion.formats.lines import FIX, Line
from companion.games.guju_guju.notation import PILE
from companion.games.guju_guju.rules import moves, refusals
from companion.games.guju_guju.rules.cards import BOX
from companion.games.guju_guju.rules.referee import check_pile
from companion.games.guju_guju.rules.state import State
from companion.games.guju_guju.screens.prompt import MOVES, fruit_buttons
from companion.games.guju_guju.screens.results import tops_panel
from companion.language import _
from companion.ui import panels
from companion.ui.buttons import Button, back_button, draft_button
from companion.ui.corrections import CorrectionMenus, player_draft, route, table_draft
from companion.ui.panels import DONE, Panel

MENUS = CorrectionMenus(MOVES)


def cure(refusal: Refusal) -> str:
    """The draft of the correction that would fit, should the real cards disagree."""
    match refusal:
        case refusals.HasIdentity(seat):
            return player_draft(seat, "identity")
        case refusals.AlreadyCounted(seat):
            return player_draft(seat, "cards")
        case refusals.CallOutOfTurn(seat):
            return player_draft(seat)
        case refusals.TopsAlreadyEntered():
            return table_draft("table")
        case refusals.FrenzyFirst() | refusals.AllOnTable():
            return table_draft("pile")
        case refusals.OthersHoldTooMany() | refusals.MoreThanDealt():
            return FIX
    return ""


def correction_panel(state: State, draft: Line) -> Panel:
    return route(state, draft, _for_table, _for_player)


def _for_table(state: State, draft: Line) -> Panel:
    if draft.topic == "fix table":
        return tops_panel(state, draft, moves.FixTops, FIX)
    if draft.topic == "fix pile" and state.piles:
        return _top_card(state, PILE.read(draft.details[0])) if draft.details else _piles(state)
    choices = []
    if state.piles:
        choices.append(draft_button(_("A pile's top card"), table_draft("pile"), "lemon"))
    if state.counted or state.most:
        choices.append(draft_button(_("The table's fruit"), table_draft("table"), "lemon"))
    names = {seat: state.setup.players[seat] for seat in state.playing}
    return MENUS.for_table(state, names, choices)


def _for_player(state: State, seat: int, draft: Line) -> Panel:
    if draft.topic == "fix cards":
        return panels.number_pad(
            draft,
            1,
            most=BOX,
            done=lambda cards: MOVES.tap(state, moves.FixCards(seat, cards), DONE),
            ask=_("Cards in hand"),
            back_to=player_draft(seat),
        )
    if draft.topic == "fix identity":
        return Panel(
            seat=seat,
            ask=_("Which fruit?"),
            draft=player_draft(seat, "identity"),
            choices=_fruits(state, lambda fruit: moves.FixIdentity(seat, fruit)),
            back=back_button(player_draft(seat)),
        )
    choices = []
    if identity := state.players[seat].identity:
        choices.append(draft_button(_("Their fruit"), player_draft(seat, "identity"), identity))
    if state.piles or (state.advanced and not state.by_card):
        choices.append(draft_button(_("Cards in hand"), player_draft(seat, "cards"), "draw"))
    if state.piles:
        choices.append(MENUS.turn_button(state, seat))
    return MENUS.for_player(seat, [*choices, MENUS.leave_button(state, seat)])


def _piles(state: State) -> Panel:
    piles = (
        draft_button(_("Pile {number}", number=number), table_draft("pile", number), pile[-1])
        for number, pile in enumerate(state.piles, 1)
    )
    return Panel(
        title=_("The piles"),
        ask=_("Which one?"),
        draft=table_draft("pile"),
        choices=tuple(piles),
        back=back_button(FIX),
    )


def _top_card(state: State, pile: int) -> Panel:
    check_pile(state, pile)
    return Panel(
        title=_("Pile {number}", number=pile + 1),
        ask=_("What is on top?"),
        draft=table_draft("pile", pile + 1),
        choices=_fruits(state, lambda fruit: moves.FixPile(pile, fruit)),
        back=back_button(table_draft("pile")),
    )


def _fruits(state: State, move: Callable[[str], Move]) -> tuple[Button, ...]:
    return fruit_buttons(lambda fruit: MOVES.tap(state, move(fruit)))
