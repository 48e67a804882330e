"""The screens that put things right, and which of them cures which refusal."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.engine.moves import Move
from companion.engine.pile import Pile
from companion.engine.refusals import Refusal
from companion.engine.seats import FixTurn
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, line
from companion.games.fruity.messages.names import face, name
from companion.games.fruity.notation import SLOT
from companion.games.fruity.rules import moves, refusals
from companion.games.fruity.rules.cards import BOX, COPIES, FRUITS
from companion.games.fruity.rules.state import State
from companion.games.fruity.screens.baskets import can_fix_basket, can_fix_hand, can_fix_place
from companion.games.fruity.screens.keys import MOVES
from companion.games.fruity.screens.opening import OpeningScreen, basket_screen, other_choice
from companion.language import _, ordinal
from companion.ui import panels
from companion.ui.buttons import Button, back_button, draft_button
from companion.ui.corrections import CorrectionMenus, player_draft, route, table_draft
from companion.ui.keys import DONE, Key, unchanged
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
            return table_draft("cards")
        case refusals.AlreadyFinished(seat) | refusals.LastAnyway(seat):
            return player_draft(seat, "place")
    return ""


def correction_screen(state: State, draft: Line) -> Panel | OpeningScreen:
    return route(state, draft, _for_table, _for_player)


def _for_table(state: State, draft: Line) -> Panel | OpeningScreen:
    under_way = state.phase != "setup" and not state.finished
    match draft.topic:
        case "fix order" if len(state.finishers) > 1:
            return _finishers(state)
        case "fix discards" if under_way:
            ask = _("All the discards, the very first one too")
            return _count(state, draft, state.discards, moves.FixDiscards, ask)
        case "fix turn" if under_way:
            return _whose_turn(state)
        case "fix cards" if not (state.finished or state.just_result):
            return _where_cards_are(state)
    choices = [MOVES.button(state, _("We have reshuffled"), moves.FixReshuffle(), "shuffle")]
    if under_way and any(seat != state.turn for seat in state.filling):
        choices.insert(0, draft_button(_("Whose turn it is"), table_draft("turn"), "turn"))
    return MENUS.for_table(state, draft, state.setup.players, lambda state, seat: (), choices)


def _for_player(state: State, seat: int, draft: Line) -> Panel | OpeningScreen:
    match draft.topic:
        case "fix basket" if can_fix_basket(state, seat):
            return _basket(state, seat, draft)
        case "fix hand" if can_fix_hand(state, seat):
            ask = _("The cards in this hand, not those laid down")
            return _count(state, draft, state.players[seat].hand, partial(moves.FixHand, seat), ask)
        case "fix laid":
            return _which_laid(state, seat)
        case "fix place" if can_fix_place(state, seat):
            return _place(state, seat)
    return MENUS.for_player(seat, _player_choices(state, seat))


def _player_choices(state: State, seat: int) -> list[Button]:
    offered = (
        (can_fix_place, _("Their place"), "place", "medal"),
        (can_fix_basket, _("Basket"), "basket", "shopping"),
        (can_fix_hand, _("Hand"), "hand", "hand"),
    )
    choices = [
        draft_button(label, player_draft(seat, topic), sign)
        for can_fix, label, topic, sign in offered
        if can_fix(state, seat)
    ]
    for fruit in dict.fromkeys(state.players[seat].laid):
        label = _("Take back {fruit}", fruit=name(fruit))
        choices.append(MOVES.button(state, label, moves.Unlay(seat, fruit), "undo"))
    return [*choices, MENUS.turn_button(state, seat)]


def _where_cards_are(state: State) -> Panel:
    """For a fifth copy of a fruit: the app has one of the other four in the wrong place."""
    choices = [
        draft_button(state.setup.players[seat], player_draft(seat), "player", seat)
        for seat in state.seats
        if can_fix_basket(state, seat)
    ]
    if state.phase != "setup":
        choices.append(draft_button(_("Discard pile"), table_draft("discards"), "discards"))
        choices.append(
            MOVES.button(state, _("We have reshuffled"), moves.FixReshuffle(), "shuffle")
        )
    return Menu(
        title=_("The cards"),
        ask=_("What needs putting right?"),
        draft=table_draft("cards"),
        choices=tuple(choices),
        back=back_button(),
    )


def _whose_turn(state: State) -> Panel:
    def choice(seat: int) -> Button:
        name, current = state.setup.players[seat], seat == state.turn
        button = MENUS.choice(state, name, FixTurn(seat), "player", current=current)
        return replace(button, seat=seat)

    return Menu(
        title=_("Fix a mistake"),
        ask=_("Whose turn is it?"),
        draft=table_draft("turn"),
        choices=tuple(map(choice, state.filling)),
        back=back_button(FIX),
    )


def _basket(state: State, seat: int, draft: Line) -> Panel | OpeningScreen:
    now = (SLOT.write(slot.fruits) for slot in state.players[seat].basket)
    whole = draft if draft.details else Line.parse(line(seat, draft.topic, *now))
    screen = replace(basket_screen(state, seat, whole), draft=str(draft))
    if isinstance(screen, Menu) and other_choice(state, seat):
        laid = draft_button(_("The misprinted fruit"), player_draft(seat, "laid"))
        return replace(screen, aside=laid)
    return screen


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
        back=back_button(),
    )


def _finishers(state: State) -> Panel:
    def choice(seat: int) -> Button:
        name, draft = state.setup.players[seat], player_draft(seat, "place")
        button = draft_button(name, draft, "medal", seat)
        return replace(button, detail=ordinal(state.rank(seat) or 0))

    return Menu(
        title=_("Finishing order"),
        ask=_("What needs putting right?"),
        draft=table_draft("order"),
        choices=tuple(choice(seat) for group in state.places for seat in group),
        back=back_button(),
    )


def _place(state: State, seat: int) -> Panel:
    """The other finishers keep their order."""
    others = [other for group in state.places for other in group if other != seat]

    def choice(ahead: int) -> Button:
        move = moves.FixOrder((*others[:ahead], seat, *others[ahead:]))
        current = ahead + 1 == state.rank(seat)
        return MENUS.choice(state, ordinal(ahead + 1), move, "medal", current=current)

    places = tuple(map(choice, range(len(others) + 1)))
    playing = MOVES.button(state, _("Still playing"), moves.FixPlaying(seat), "undo")
    return Menu(
        seat=seat,
        ask=_("In which place did you finish?"),
        draft=player_draft(seat, "place"),
        choices=places if playing.key.dim else (*places, playing),
        back=back_button(),
    )


def _count(state: State, draft: Line, now: Pile, move: Callable[[Pile], Move], ask: str) -> Panel:
    def done(counts: Mapping[str, int]) -> Key:
        # Entered as it is, the pile would lose a first discard that nobody named.
        cards = BOX.holding(counts)
        return unchanged() if cards == now else MOVES.key(state, move(cards), DONE)

    return panels.steppers(
        draft,
        {fruit: now[fruit] for fruit in FRUITS},
        partial(face, state.setup),
        limits=(0, COPIES),
        done=done,
        title=_("The cards"),
        ask=ask,
    )
