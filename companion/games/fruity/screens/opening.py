"""Before play: each player's basket, and card by card their deal."""

from collections.abc import Sequence

from companion.engine.refusals import Refusal
from companion.engine.roles import Role
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, line
from companion.games.fruity.messages.names import face, name
from companion.games.fruity.messages.refusals import explain
from companion.games.fruity.notation import FRUIT, SLOT
from companion.games.fruity.rules import RULES, moves
from companion.games.fruity.rules.baskets import check_basket
from companion.games.fruity.rules.cards import DEAL, SLOTS
from companion.games.fruity.rules.state import State
from companion.games.fruity.rules.turns import check_unseen
from companion.games.fruity.screens.baskets import AT_BASKETS, is_at_baskets
from companion.games.fruity.screens.keys import MOVES, Keypad, keypad
from companion.games.fruity.screens.watching import WatchingScreen
from companion.language import _, one_of
from companion.ui.buttons import Button, back_button, seat_key
from companion.ui.corrections import player_draft
from companion.ui.keys import Dim, Key, Open
from companion.ui.panels import Menu
from companion.ui.screens import DraftDoesNotFit, Screen

#: In a draft, this begins the misprinted slot while it is half entered.
MISPRINT = "~"


class OpeningScreen(Screen, kw_only=True):
    template = "games/fruity/screens/opening.html"

    keys: Keypad
    #: The basket or the deal so far: three places, each with none, one or two fruits.
    picked: moves.Wanted


def opening_screen(state: State, draft: Line | None, role: Role) -> Screen | None:
    """A phone is asked for its own players' cards, and a tap on a name opens anyone's.

    None where the baskets themselves are the buttons.
    """
    owed = state.owed
    if not owed or (not state.by_card and is_at_baskets(draft)):
        return None
    if not (draft and draft.seat in owed and owed[draft.seat] == draft.verb):
        draft = None
    names = {seat: seat_key(seat, line(seat, verb)) for seat, verb in owed.items()}
    begun = draft or next((Line(seat, owed[seat]) for seat in role.among(owed)), None)
    if not begun:
        waiting = _("Waiting for these cards")
        seat = next(iter(owed))
        return WatchingScreen(seat=seat, ask=waiting, seat_keys=names) if state.by_card else None
    ask = _deal_screen if begun.verb == "deal" else basket_screen
    screen = ask(state, begun.seat or 0, begun)
    if isinstance(screen, Menu):
        return screen
    anyone_ready = not state.by_card and len(owed) < len(state.playing)
    baskets = Button(_("Baskets"), Open("baskets", AT_BASKETS), "basket")
    return replace(
        screen,
        draft=str(draft or ""),
        seat_keys=names,
        main=baskets if anyone_ready else None,
    )


def basket_screen(state: State, seat: int, draft: Line) -> OpeningScreen | Menu:
    args, kind = draft.details, moves.FixBasket if draft.verb == FIX else moves.Basket
    begun = args[-1] if args and args[-1].startswith(MISPRINT) else ""
    done = args[:-1] if begun else args
    first = FRUIT.read(begun[1:]) if begun[1:] else ""
    slots = tuple(map(SLOT.read, done))
    if len(slots) >= SLOTS:
        return _which_is_wrong(state, draft, slots, _("Which fruit is not on your basket?"))
    check_basket(state, seat, slots)

    def key(fruit: str) -> Key:
        if begun and not first:
            return Open(fruit, line(seat, draft.topic, *done, MISPRINT + fruit))
        if fruit == first:
            return Dim(fruit, _("The misprint's word and picture are different fruits."))
        more = (*slots, (first, fruit) if first else (fruit,))
        try:
            check_basket(state, seat, more)
        except Refusal as refusal:
            return Dim(fruit, explain(state.setup, refusal))
        if len(more) == SLOTS:
            return MOVES.key(state, kind(seat, more), fruit)
        return Open(fruit, line(seat, draft.topic, *map(SLOT.write, more)))

    taken = any(len(fruits) > 1 for fruits in slots) or any(
        state.players[other].has_misprint for other in state.seats if other != seat
    )
    misprint = Open("misprint", line(seat, draft.topic, *done, MISPRINT))
    question = _("Tap the three fruits on your basket")
    if begun:
        question = _("Now tap its picture") if first else _("Misprinted fruit: tap its word")
    return OpeningScreen(
        seat=seat,
        ask=question,
        keys=keypad(key),
        picked=_places([*slots, (first,)] if first else slots),
        aside=None if begun or taken else Button(_("Misprint?"), misprint),
        back=back_button(line(seat, draft.topic, *args[:-1])) if args else None,
    )


def _deal_screen(state: State, seat: int, draft: Line) -> OpeningScreen | Menu:
    fruits = tuple(map(FRUIT.read, draft.args))
    picked = [(fruit,) for fruit in fruits]
    if len(fruits) >= DEAL:
        return _which_is_wrong(state, draft, picked, _("Which card was not dealt to you?"))
    check_unseen(state.unseen, fruits)
    unseen = state.unseen.minus(*fruits)

    def key(fruit: str) -> Key:
        if not unseen[fruit]:
            return Dim(fruit, _("All four of those are already dealt."))
        if len(fruits) == DEAL - 1:
            move = moves.Deal(seat, (*fruits, fruit))
            choice = other_choice(RULES.apply(state, move).state, seat)
            return MOVES.key(state, move, fruit, player_draft(seat, "laid") if choice else "")
        return Open(fruit, line(seat, "deal", *fruits, fruit))

    return OpeningScreen(
        seat=seat,
        ask=_("Tap the three cards you were dealt"),
        keys=keypad(key),
        picked=_places(picked),
        back=back_button(line(seat, "deal", *fruits[:-1])) if fruits else None,
    )


def _which_is_wrong(state: State, draft: Line, slots: Sequence[tuple[str, ...]], ask: str) -> Menu:
    """For a draft that has all three. One is taken out, and the other two stay as they are."""
    if len(slots) > SLOTS:
        raise DraftDoesNotFit()

    def choice(place: int) -> Button:
        others = (SLOT.write(fruits) for other, fruits in enumerate(slots) if other != place)
        key = Open(f"open slot {place + 1}", line(draft.seat, draft.topic, *others))
        return Button(one_of(map(name, slots[place])), key, face(state.setup, slots[place][0]).icon)

    choices = tuple(map(choice, range(SLOTS)))
    return Menu(seat=draft.seat, ask=ask, draft=str(draft), choices=choices, back=back_button())


def other_choice(state: State, seat: int) -> str | None:
    """The fruit in this hand that could have gone into the misprinted slot instead."""
    held = state.players[seat].hand.kinds()
    return next((fruit for fruit in held if RULES.allows(state, moves.FixLaid(seat, fruit))), None)


def _places(filled: Sequence[tuple[str, ...]]) -> moves.Wanted:
    return (*filled, *[()] * (SLOTS - len(filled)))
