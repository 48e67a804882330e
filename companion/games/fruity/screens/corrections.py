"""The screens of "The table says otherwise", and which of them cures which refusal."""

from companion.engine.refusals import Refusal
from companion.engine.seats import check_seat
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, read_seat
from companion.games.fruity.messages.names import face, name
from companion.games.fruity.rules import moves, refusals
from companion.games.fruity.rules.cards import BOX, COPIES, FRUITS
from companion.games.fruity.rules.state import State
from companion.games.fruity.screens.opening import basket_prompt
from companion.games.fruity.screens.prompt import MOVES, Prompt
from companion.language import _, ordinal
from companion.ui import panels
from companion.ui.buttons import Button, back_button, draft_button, seat_tap
from companion.ui.corrections import CorrectionMenus, player_draft, route, table_draft
from companion.ui.panels import DONE, Panel

MENUS = CorrectionMenus(MOVES)


def cure(refusal: Refusal) -> str:
    """The draft of the correction that would fit, should the real cards disagree."""
    match refusal:
        case refusals.BasketAlreadyEntered(seat) | refusals.NotInBasket(seat):
            return player_draft(seat, "basket")
        case refusals.NotInHand(seat):
            return player_draft(seat, "hand")
        case refusals.Awaited(int(seat)):
            return player_draft(seat)
        case refusals.AllFourLaid() | refusals.FifthCopy() | refusals.FifthCopyInHand():
            return FIX
    return ""


def correction_screen(state: State, draft: Line) -> Panel | Prompt:
    return route(state, draft, _for_table, _for_player)


def _for_table(state: State, draft: Line) -> Panel | Prompt:
    if draft.topic == "fix order":
        return _order(state, draft)
    order = draft_button(_("Finishing order"), table_draft("order"), "crown")
    names = {seat: state.setup.players[seat] for seat in state.playing}
    return MENUS.for_table(state, names, [order] if len(state.finishers) > 1 else [])


def _for_player(state: State, seat: int, draft: Line) -> Panel | Prompt:
    player = state.players[seat]
    if draft.topic == "fix basket" and player.basket and not state.finished:
        prompt = basket_prompt(state, seat, draft)
        return replace(
            prompt, draft=str(draft), back=prompt.back or back_button(player_draft(seat))
        )
    if draft.topic == "fix hand":
        return _hand(state, seat, draft)
    choices = []
    if player.basket and not state.finished:
        choices.append(draft_button(_("Basket"), player_draft(seat, "basket"), "basket"))
    if state.phase != "setup":
        if not state.finished:
            choices.append(draft_button(_("Hand"), player_draft(seat, "hand"), "plum"))
        choices.append(MENUS.turn_button(state, seat, icon=""))
    for fruit in () if state.by_card else dict.fromkeys(player.laid):
        label = _("Take back {fruit}", fruit=name(fruit))
        choices.append(MOVES.button(state, label, moves.Unlay(seat, fruit), face(fruit).icon))
    return MENUS.for_player(seat, [*choices, MENUS.leave_button(state, seat)])


def _order(state: State, draft: Line) -> Panel:
    placed = tuple(map(read_seat, draft.details))
    for seat in placed:
        check_seat(state, seat)
    rest = [seat for seat in state.finishers if seat not in placed]

    def choice(seat: int) -> Button:
        tap = seat_tap(seat, table_draft("order", *(each + 1 for each in (*placed, seat))))
        # The last place follows from the others.
        if len(rest) <= 2:
            order = (*placed, seat, *(each for each in rest if each != seat))
            tap = MOVES.tap(state, moves.FixOrder(order), tap.key)
        return Button(state.setup.players[seat], tap, seat=seat)

    return Panel(
        title=_("Finishing order"),
        ask=_("Who finished {place}?", place=ordinal(len(placed) + 1)),
        draft=str(draft),
        choices=tuple(map(choice, rest)),
        back=back_button(FIX),
    )


def _hand(state: State, seat: int, draft: Line) -> Panel:
    hand = state.players[seat].hand
    return panels.steppers(
        draft,
        {fruit: hand[fruit] for fruit in FRUITS},
        face,
        limits=(0, COPIES),
        done=lambda counts: MOVES.tap(state, moves.FixHand(seat, BOX.holding(counts)), DONE),
        ask=_("The cards in this hand, not those laid down"),
        back_to=player_draft(seat),
    )
