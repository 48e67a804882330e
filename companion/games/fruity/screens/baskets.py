"""A child's basket as it is shown, and the screen on which the baskets are the keys."""

from companion.engine.setup import Face
from companion.engine.values import Value, replace
from companion.formats.lines import Line, line
from companion.games.fruity.messages.names import face, name
from companion.games.fruity.rules import RULES, moves
from companion.games.fruity.rules.state import Slot, State
from companion.games.fruity.screens.keys import MOVES
from companion.language import _, ordinal
from companion.ui.buttons import Button, seat_key
from companion.ui.corrections import fix_key, player_draft
from companion.ui.keys import Key, Open
from companion.ui.screens import DraftDoesNotFit, Screen
from companion.ui.short_names import HEADING, KEY, shortened

#: The draft of a phone that is at the baskets while others are still entering theirs.
AT_BASKETS = "lay"
#: In a draft, a fruit that was tapped although it is in its basket already.
_LAID = "laid"
#: Letters that fit on a name tag.
_TAG = 7


class Fruit(Value):
    face: Face
    laid: bool
    #: It is the second fruit of the misprinted slot.
    alternative: bool = False
    #: The misprinted slot is filled by its other fruit.
    spare: bool = False
    key: Key | None = None


class Basket(Value):
    seat: int
    name: str
    #: For a narrow name tag, and for a wide one.
    short: str
    long: str
    fruits: list[Fruit]
    laid: int
    #: "1st" and so on, once it is full.
    place: str
    hand: list[Face]
    gone: bool
    to_come: bool
    #: The corrections behind the name tag, and behind the wicker if its fruits are not keys.
    fix_tag: Key | None
    fix_wicker: Key | None
    #: The list of all this child's corrections.
    fix_all: Key | None
    #: Begins a basket that has not been entered.
    enter: Key | None = None


class BasketsScreen(Screen, kw_only=True):
    template = "games/fruity/screens/baskets.html"


def baskets_screen(state: State, draft: Line | None) -> BasketsScreen:
    """A second tap on a fruit may be a second report, so taking it back has a key of its own."""
    stay = AT_BASKETS if state.owed else ""
    if not (draft and draft.verb == _LAID and draft.seat is not None and draft.args):
        return BasketsScreen(ask=_("Tap a fruit when it is laid down"), draft=stay)
    back = moves.Unlay(draft.seat, draft.args[0])
    if not RULES.allows(state, back):
        raise DraftDoesNotFit()
    owner = shortened(state.setup.players, KEY)[back.seat]
    return BasketsScreen(
        ask=_("{name} has laid {fruit} already", name=owner, fruit=name(back.fruit)),
        draft=str(draft),
        aside=Button(_("Take it back"), MOVES.key(state, back, "take back", stay), "undo"),
    )


def is_at_baskets(draft: Line | None) -> bool:
    return bool(draft and draft.verb in (AT_BASKETS, _LAID))


def can_fix_basket(state: State, seat: int) -> bool:
    return bool(state.players[seat].basket) and not state.finished


def can_fix_hand(state: State, seat: int) -> bool:
    return state.phase != "setup" and can_fix_basket(state, seat)


def can_fix_place(state: State, seat: int) -> bool:
    return state.players[seat].full and (
        len(state.finishers) > 1 or RULES.allows(state, moves.FixPlaying(seat))
    )


def basket(state: State, seat: int, copy: str = "") -> Basket:
    """`copy` sets the keys of a second picture of the same basket apart."""
    player = state.players[seat]

    def fix(draft: str, part: str) -> Key | None:
        return fix_key(draft, f"{part} {copy or seat + 1}") if draft else None

    return Basket(
        seat=seat,
        name=state.setup.players[seat],
        short=shortened(state.setup.players, _TAG)[seat],
        long=shortened(state.setup.players, HEADING)[seat],
        fruits=[
            Fruit(face(state.setup, fruit), bool(slot.laid), place > 0)
            for slot in player.basket
            for place, fruit in enumerate([slot.laid] if slot.laid else slot.fruits)
        ],
        laid=len(player.laid),
        place=ordinal(state.rank(seat) or 0) if player.full else "",
        hand=[face(state.setup, card) for card in player.hand],
        gone=player.gone,
        to_come=player.to_come,
        fix_tag=fix(_behind_tag(state, seat), "tag"),
        fix_wicker=fix(_behind_wicker(state, seat), "wicker"),
        fix_all=fix(player_draft(seat) if can_fix_basket(state, seat) else "", "player"),
    )


def basket_of_keys(state: State, seat: int) -> Basket:
    """The misprinted slot keeps room for both its fruits, so that no key moves when it fills."""
    shown: set[str] = set()
    stay = AT_BASKETS if state.owed else ""

    def fruit(slot: Slot, each: str) -> Fruit:
        picture, alternative = face(state.setup, each), each != slot.fruits[0]
        if slot.laid not in (None, each):
            return Fruit(picture, False, alternative, spare=True)
        # The same fruit can be in the misprinted slot and a plain one.
        id = f"{seat + 1} {each}" + (" again" if each in shown else "")
        shown.add(each)
        if slot.laid:
            return Fruit(picture, True, alternative, key=Open(id, line(seat, _LAID, each)))
        key = MOVES.key(state, moves.Lay(seat, each), id, stay)
        return Fruit(picture, False, alternative, key=key)

    return replace(
        basket(state, seat),
        fruits=[fruit(slot, each) for slot in state.players[seat].basket for each in slot.fruits],
        fix_wicker=None,
        enter=seat_key(seat, line(seat, "basket")) if seat in state.owed else None,
    )


def _behind_tag(state: State, seat: int) -> str:
    """A tag shows a place and a hand. Where it shows neither, it stands for the basket."""
    if can_fix_place(state, seat):
        return player_draft(seat) if can_fix_basket(state, seat) else player_draft(seat, "place")
    if can_fix_hand(state, seat):
        return player_draft(seat, "hand")
    return player_draft(seat, "basket") if can_fix_basket(state, seat) else ""


def _behind_wicker(state: State, seat: int) -> str:
    """After the end, all that can be done to a basket is to take a fruit back."""
    if can_fix_basket(state, seat):
        return player_draft(seat, "basket")
    laid = state.players[seat].laid
    return player_draft(seat) if laid and RULES.allows(state, moves.Unlay(seat, laid[0])) else ""
