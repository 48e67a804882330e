"""The questions that Inflate, Swap, Rotate and Stop bring."""

from companion.engine.pile import Pile
from companion.engine.roles import Role
from companion.engine.seats import check_seat
from companion.formats.lines import Line, line, read_seat
from companion.games.furruits.messages.names import Names
from companion.games.furruits.messages.refusals import explain
from companion.games.furruits.notation import CARD
from companion.games.furruits.rules import RULES, flow, moves
from companion.games.furruits.rules.cards import FRUITS, KEPT
from companion.games.furruits.rules.checks import check_holds, waiting_for
from companion.games.furruits.rules.effects import asked_to_give
from companion.games.furruits.rules.state import MarketCard, State
from companion.games.furruits.screens.drawing import Naming, name_buttons, seat_keys
from companion.games.furruits.screens.keypad import (
    MOVES,
    Turn,
    hand_of,
    hand_to_choose_from,
    keypad,
)
from companion.games.furruits.screens.market import Market, stalls
from companion.games.furruits.screens.watching import watching_screen
from companion.language import _, all_of
from companion.ui.buttons import Button, also_in_strip, back_button, seat_key
from companion.ui.keys import Key, Open
from companion.ui.screens import Screen
from companion.ui.short_names import KEY

#: The draft that lists the Stops which can be played.
STOPS = "stop"


class Inflating(Turn, kw_only=True):
    """The fruit can be tapped on the keypad, or on the market."""

    template = "games/furruits/screens/inflating.html"

    keys: tuple[Key, ...]
    market: Market


class Passing(Turn, kw_only=True):
    """A card changes hands, in a Swap or a Rotate."""

    template = "games/furruits/screens/passing.html"

    keys: tuple[Key, ...]
    #: The hand that the card is chosen from.
    held: Pile
    note: str = ""


def inflate_screen(state: State, seat: int) -> Inflating:
    def key(card: str) -> Key | None:
        return MOVES.key(state, moves.Inflate(seat, card), card) if card in FRUITS else None

    def stall(card: MarketCard) -> Key:
        return MOVES.key(state, moves.Inflate(seat, card.fruit), f"inflate {card.fruit}")

    return Inflating(
        seat=seat,
        ask=_("Inflate: which fruit goes up?"),
        hand=hand_of(state, seat),
        keys=keypad(key, explain(state.setup, waiting_for(state))),
        market=stalls(state, state.market, stall),
    )


def swap_screen(state: State, seat: int, draft: Line | None) -> Turn:
    names, args = Names(state.setup), draft.args[:2] if draft and draft.seat == seat else ()
    own, partners = state.cards(seat).kinds(), flow.swap_partners(state, seat)

    def own_key(card: str) -> Key | None:
        if card in own:
            return Open(card, line(seat, "swap", card))
        # Its refusal leads to the correction of this hand.
        any_swap = moves.Swap(seat, card, partners[0], state.cards(partners[0]).kinds()[0])
        return MOVES.key(state, any_swap, card) if card in KEPT else None

    if not args and len(own) > 1:
        otherwise = _("Choose one of the cards that {name} can swap.", name=names.seats[seat])
        own_keys = keypad(own_key, otherwise)
        return Passing(
            seat=seat,
            ask=_("Swap: which card do you give?"),
            hand=hand_to_choose_from(state, seat, own_keys),
            keys=own_keys,
            held=state.cards(seat),
        )
    mine = CARD.read(args[0]) if args else own[0]
    check_holds(state, seat, [mine])
    other = read_seat(args[1]) if args[1:] else None
    if other is not None:
        check_seat(state, other)
    other = partners[0] if len(partners) == 1 else other
    keys = {each: seat_key(each, line(seat, "swap", mine, each + 1)) for each in partners}
    begun, back = (line(seat, "swap", *args), back_button()) if args else ("", None)
    if other is None or other not in partners:
        others = name_buttons(state, keys)
        return Naming(
            seat=seat,
            ask=_("Swap {card} with whom?", card=names.short_card(mine)),
            draft=begun,
            hand=hand_of(state, seat),
            names=others,
            seat_keys=also_in_strip(others),
            back=back,
        )
    their_keys = keypad(lambda card: MOVES.key(state, moves.Swap(seat, mine, other, card), card))
    whose = _("{name}'s cards", name=names.short(other, KEY))
    return Passing(
        seat=seat,
        ask=_("Swap {card} for which card?", card=names.short_card(mine)),
        draft=begun,
        hand=hand_to_choose_from(state, other, their_keys, label=whose),
        held=state.cards(other),
        seat_keys=keys if len(partners) > 1 else {},
        keys=their_keys,
        back=back,
    )


def rotate_screen(state: State, draft: Line | None, role: Role) -> Screen:
    """A phone is asked for its own players' gifts. A tap on a name opens anyone's."""
    seats = flow.givers(state)
    picked = draft.seat if draft and draft.seat in seats else None
    asked, names = asked_to_give(state, role), Names(state.setup)
    if picked is None and not asked:
        ask = _(
            "Rotate: choosing a card for {name}", name=names.short(flow.receiver(state, seats[0]))
        )
        return watching_screen(state, role, seats[0], ask, seat_keys(seats, "give"))
    seat = asked[0] if picked is None else picked
    receiver = names.short(flow.receiver(state, seat))
    filled_in = [names.short(each) for each in role.among(seats) if each not in (*asked, seat)]

    def key(card: str) -> Key | None:
        return MOVES.key(state, moves.Give(seat, card), card, role=role) if card in KEPT else None

    keys = keypad(key, explain(state.setup, waiting_for(state)))
    return Passing(
        seat=seat,
        ask=_("Rotate: give a card to {name}", name=receiver),
        draft="" if picked is None else line(seat, "give"),
        hand=hand_to_choose_from(state, seat, keys),
        keys=keys,
        seat_keys=seat_keys(seats, "give") if len(seats) > 1 else {},
        held=state.cards(seat),
        note=_("Filled in, with only one choice: {names}", names=all_of(filled_in))
        if filled_in
        else "",
    )


def stop_buttons(state: State, role: Role) -> tuple[Button, ...]:
    names = Names(state.setup)

    def button(stop: moves.Stop) -> Button:
        label = _("{name} stops", name=names.short(stop.seat, 8))
        return Button(label, MOVES.key(state, stop), "stop", stop.seat, names.target(stop.target))

    stops = RULES.legal(state, moves.Stop)
    return tuple(button(stop) for stop in stops if role.enters_for(stop.seat))


def stop_screen(choices: tuple[Button, ...]) -> Naming:
    return Naming(
        title=_("Stop!"),
        ask=_("Who plays it, and on what?"),
        draft=STOPS,
        hand=None,
        names=choices,
        back=back_button(),
    )
