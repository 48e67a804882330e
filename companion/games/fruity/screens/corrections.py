"""The screens of "Fix a mistake", and which of them cures which refusal."""

from collections.abc import Callable
from functools import partial

from companion.engine.moves import Move
from companion.engine.pile import Pile
from companion.engine.refusals import Refusal
from companion.engine.seats import check_seat
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, line, read_seat
from companion.games.fruity.messages.names import face, name
from companion.games.fruity.notation import SLOT
from companion.games.fruity.rules import moves, refusals
from companion.games.fruity.rules.cards import BOX, COPIES, FRUITS
from companion.games.fruity.rules.state import State
from companion.games.fruity.screens.opening import basket_prompt, other_choice
from companion.games.fruity.screens.prompt import MOVES, Prompt
from companion.language import _, all_of, one_of, ordinal
from companion.ui import panels
from companion.ui.buttons import Button, back_button, draft_button, seat_key
from companion.ui.corrections import CorrectionMenus, player_draft, route, table_draft
from companion.ui.keys import DONE, Key
from companion.ui.panels import Menu, Panel
from companion.ui.screens import DraftDoesNotFit

MENUS = CorrectionMenus(MOVES)


def correction_for(refusal: Refusal) -> str:
    """The draft of the correction that would fit, should the real cards disagree."""
    match refusal:
        case refusals.BasketAlreadyEntered(seat) | refusals.NotInBasket(seat):
            return player_draft(seat, "basket")
        case refusals.NotInHand(seat):
            return player_draft(seat, "hand")
        case refusals.Awaited(int(seat)):
            return player_draft(seat)
        case refusals.AllFourLaid() | refusals.FifthCopy() | refusals.TooManyCopies():
            return FIX
    return ""


def correction_screen(state: State, draft: Line) -> Panel | Prompt:
    return route(state, draft, _for_table, _for_player)


def _for_table(state: State, draft: Line) -> Panel | Prompt:
    under_way = state.phase != "setup" and not state.finished
    if draft.topic == "fix order" and len(state.finishers) > 1:
        return _order(state, draft)
    if draft.topic == "fix discards" and under_way:
        ask = _("The cards in the discard pile")
        return _count(state, draft, state.discards, moves.FixDiscards, ask)
    choices = []
    if len(state.finishers) > 1:
        choices.append(draft_button(_("Finishing order"), table_draft("order"), "crown"))
    if under_way:
        choices.append(draft_button(_("Discard pile"), table_draft("discards"), "draw"))
        choices.append(MOVES.button(state, _("We have reshuffled"), moves.FixReshuffle(), "rotate"))
    return MENUS.for_table(state, draft, state.setup.players, _player_choices, choices)


def _for_player(state: State, seat: int, draft: Line) -> Panel | Prompt:
    player = state.players[seat]
    match "" if state.finished or player.gone else draft.topic:
        case "fix basket" if player.basket and draft.details:
            return replace(basket_prompt(state, seat, draft), draft=str(draft))
        case "fix basket" if player.basket:
            return _which_slot(state, seat)
        case "fix hand":
            ask = _("The cards in this hand, not those laid down")
            return _count(state, draft, player.hand, partial(moves.FixHand, seat), ask)
        case "fix laid":
            return _which_laid(state, seat)
    return MENUS.for_player(seat, _player_choices(state, seat))


def _player_choices(state: State, seat: int) -> list[Button]:
    player, choices = state.players[seat], []
    if player.basket and not state.finished:
        choices.append(draft_button(_("Basket"), player_draft(seat, "basket"), "basket"))
        if state.phase != "setup":
            choices.append(draft_button(_("Hand"), player_draft(seat, "hand"), "plum"))
    if other_choice(state, seat):
        choices.append(draft_button(_("The misprinted fruit"), player_draft(seat, "laid"), "swap"))
    for fruit in dict.fromkeys(player.laid):
        label = _("Take back {fruit}", fruit=name(fruit))
        choices.append(
            MOVES.button(state, label, moves.Unlay(seat, fruit), face(state.setup, fruit).icon)
        )
    return [*choices, MENUS.turn_button(state, seat)]


def _which_slot(state: State, seat: int) -> Panel:
    """The other two stay as they are."""
    slots = [slot.fruits for slot in state.players[seat].basket]

    def choice(wrong: tuple[str, ...]) -> Button:
        others = (SLOT.write(fruits) for fruits in slots if fruits != wrong)
        label = one_of(map(name, wrong))
        return draft_button(
            label, player_draft(seat, "basket", *others), face(state.setup, wrong[0]).icon
        )

    return Menu(
        seat=seat,
        ask=_("Which fruit is not on your basket?"),
        draft=player_draft(seat, "basket"),
        choices=tuple(map(choice, slots)),
        back=back_button(player_draft(seat)),
    )


def _which_laid(state: State, seat: int) -> Panel:
    if not (other := other_choice(state, seat)):
        raise DraftDoesNotFit()
    [slot] = (slot for slot in state.players[seat].basket if len(slot.fruits) > 1)
    return Menu(
        seat=seat,
        ask=_("Either fits. Which did you lay down?"),
        draft=player_draft(seat, "laid"),
        choices=tuple(
            MENUS.choice(
                state,
                name(f),
                moves.FixLaid(seat, f),
                face(state.setup, f).icon,
                current=f != other,
            )
            for f in slot.fruits
        ),
    )


def _order(state: State, draft: Line) -> Panel:
    placed = tuple(map(read_seat, draft.details))
    for seat in placed:
        check_seat(state, seat)
    now = [seat for group in state.places for seat in group]
    rest = [seat for seat in now if seat not in placed]

    def choice(seat: int) -> Button:
        key: Key = seat_key(seat, table_draft("order", *(each + 1 for each in (*placed, seat))))
        # The last place follows from the others.
        if len(rest) <= 2:
            order = (*placed, seat, *(each for each in rest if each != seat))
            key = MOVES.key(state, moves.FixOrder(order), key.id)
        return Button(state.setup.players[seat], key, seat=seat)

    players = state.setup.players
    return Menu(
        title=_("Finishing order"),
        ask=_("Who finished {place}?", place=ordinal(len(placed) + 1)),
        draft=str(draft),
        note=_("So far, first to last: {names}.", names=all_of(players[seat] for seat in now)),
        choices=tuple(map(choice, rest)),
        back=back_button(FIX),
    )


def _count(state: State, draft: Line, now: Pile, move: Callable[[Pile], Move], ask: str) -> Panel:
    return panels.steppers(
        draft,
        {fruit: now[fruit] for fruit in FRUITS},
        partial(face, state.setup),
        limits=(0, COPIES),
        done=lambda counts: MOVES.key(state, move(BOX.holding(counts)), DONE),
        title=_("The cards"),
        ask=ask,
        back_to=line(draft.seat, FIX),
    )
