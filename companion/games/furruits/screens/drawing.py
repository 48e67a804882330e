"""The questions of a turn: a draw, a forced draw, and the answer to a Bad Apple."""

from collections.abc import Iterable, Mapping

from companion.engine.pile import Pile
from companion.engine.roles import Role
from companion.engine.values import replace
from companion.formats.lines import Line, line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import CARD, NOTATION
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import BUST, FORCED_DRAWS, NO_CARDS, ROUNDS
from companion.games.furruits.rules.cheapest import cheapest_discard
from companion.games.furruits.rules.checks import check_holds, waiting_for
from companion.games.furruits.rules.flow import apple_takes
from companion.games.furruits.rules.selling import as_move, best_sale, left_in_hand, most_sets
from companion.games.furruits.rules.state import Effect, State
from companion.games.furruits.screens.hints import Hints, for_drawing
from companion.games.furruits.screens.keypad import (
    MOVES,
    Turn,
    hand_of,
    hand_to_choose_from,
    keypad,
)
from companion.games.furruits.screens.new_fruit import picture_first, unmet_fruits
from companion.language import _, ngettext
from companion.ui.buttons import Button, also_in_strip, back_button, draft_button, seat_key
from companion.ui.corrections import player_draft
from companion.ui.keys import Key, Open, Post


class Drawing(Turn, kw_only=True):
    template = "games/furruits/screens/drawing.html"

    keys: tuple[Key, ...]
    hints: Hints | None
    #: The main button is possible, but hardly wanted.
    quiet: bool = False


class Naming(Turn, kw_only=True):
    """Names take the keypad's place."""

    template = "games/furruits/screens/naming.html"

    names: tuple[Button, ...]


class Discarding(Turn, kw_only=True):
    template = "games/furruits/screens/discarding.html"

    keys: tuple[Key, ...]
    #: The cards that can still be chosen.
    held: Pile
    #: It answers the whole question in one tap, with these cards.
    cheapest: tuple[Button, Pile] | None
    #: For a table that may think a Stop would help.
    about_stops: str


def turn_screen(state: State) -> Drawing:
    sale = best_sale(state, state.turn)
    move = as_move(sale)
    # A Double or a set might be kept for a better market, if there is one to come.
    if state.round < ROUNDS and (sale.doubles or most_sets(state, sale.seat)):
        key: Key = Open("sell", NOTATION.write(move))
    else:
        key = MOVES.key(state, move, "sell")
    sell = Button(_("Sell"), key, "coin")
    if state.setup.hints:
        kept = len(left_in_hand(state, sale))
        keeps = ngettext("keep {count} card", "keep {count} cards", kept) if kept else ""
        sell = replace(sell, label=_("Sell for {coins}", coins=sale.coins), detail=keeps)
    screen = _drawing(state, state.turn, _("Draw a card, or sell"))
    return replace(screen, main=sell, quiet=not sale.coins)


def draw_again_screen(state: State, seat: int) -> Drawing:
    screen = _drawing(state, seat, _("Under two cards: draw again"))
    more = draft_button(_("More cards in hand?"), player_draft(seat, "hand"))
    return replace(screen, main=more, quiet=True)


def _drawing(state: State, seat: int, question: str) -> Drawing:
    unmet = unmet_fruits(state)

    def key(card: str) -> Key:
        then = picture_first(card) if card in unmet else ""
        return MOVES.key(state, moves.Draw(seat, card), card, then)

    return Drawing(
        seat=seat,
        ask=question,
        hand=hand_of(state, seat),
        keys=keypad(key),
        hints=for_drawing(state, seat),
    )


def name_buttons(state: State, keys: Mapping[int, Key]) -> tuple[Button, ...]:
    def button(seat: int, key: Key) -> Button:
        cards = ngettext("{count} card", "{count} cards", len(state.cards(seat)))
        return Button(Names(state.setup).short(seat), key, seat=seat, detail=cards)

    return tuple(button(seat, key) for seat, key in keys.items())


def seat_keys(seats: Iterable[int], verb: str) -> dict[int, Key]:
    return {seat: seat_key(seat, line(seat, verb)) for seat in seats}


def forced_draw_screen(state: State, effect: Effect, draft: Line | None, role: Role) -> Turn:
    seats = state.still_in
    picked = draft.seat if draft and draft.seat in seats else None
    # All three cards usually go to one player, so the last choice stands.
    seat = effect.last_target if picked is None else picked
    # The choice goes to the table, so that the phone of whoever has to draw follows it.
    keys = {s: Post(f"seat{s}", f"choose?seat={s}", line(s, "draw"), chooses=True) for s in seats}
    facts = {"number": FORCED_DRAWS - effect.draws_left + 1, "all": FORCED_DRAWS}
    may_choose = len(seats) > 1 and role.enters_for(effect.seat)
    if len(seats) == 1:
        seat = seats[0]
    if seat is not None and seat in seats:
        screen: Turn = _drawing(state, seat, _("Forced draw {number} of {all}", **facts))
        if may_choose:
            question = _("Forced draw {number} of {all}. Someone else? Tap them", **facts)
            screen = replace(screen, ask=question, seat_keys=keys)
    else:
        names = name_buttons(state, keys)
        screen = Naming(
            seat=effect.seat,
            ask=_("Who has to draw card {number} of {all}?", **facts),
            hand=hand_of(state, effect.seat),
            names=names,
            seat_keys=also_in_strip(names) if may_choose else {},
        )
    skip = MOVES.button(state, _("Skip the rest"), moves.Skip())
    return replace(
        screen,
        draft="" if picked is None else line(picked, "draw"),
        main=None if skip.key.dim else skip,
    )


def discard_screen(state: State, seat: int, draft: Line | None) -> Discarding:
    picked = tuple(map(CARD.read, draft.args)) if draft and draft.seat == seat else ()
    check_holds(state, seat, picked)
    owed = apple_takes(state, seat) - len(picked)
    if owed < 1:
        raise waiting_for(state)
    player, rest = state.players[seat], state.cards(seat).minus(*picked)

    def key(card: str) -> Key:
        if not rest[card]:
            return MOVES.key(state, moves.Discard(seat, (*picked, card)), card)
        if owed == 1 or len(rest.kinds()) == 1:
            return MOVES.key(state, moves.Discard(seat, picked + (card,) * owed), card)
        return Open(card, line(seat, "discard", *picked, card))

    one_back = line(seat, "discard", *picked[:-1]) if picked[1:] else ""
    protect = MOVES.button(state, _("Use Protection"), moves.Protect(seat), "shield", "protect")
    title = _("Second Bad Apple!") if player.apples >= BUST else _("Bad Apple!")
    if picked:
        task = ngettext("Discard {count} more", "Discard {count} more", owed)
    else:
        task = ngettext("Discard {count} card", "Discard {count} cards", owed)
    keys = keypad(key)
    return Discarding(
        seat=seat,
        ask=f"{title} {task}",
        draft=line(seat, "discard", *picked) if picked else "",
        hand=hand_to_choose_from(state, seat, keys, picked),
        keys=keys,
        about_stops=_about_stops(state, seat),
        held=rest,
        cheapest=None if picked else _cheapest(state, seat),
        main=None if protect.key.dim else protect,
        back=back_button(one_back) if picked else None,
    )


def _cheapest(state: State, seat: int) -> tuple[Button, Pile]:
    cards = cheapest_discard(state, seat)
    key = MOVES.key(state, moves.Discard(seat, cards), "cheapest")
    return Button(_how_they_were_chosen(state, seat, cards), key), NO_CARDS.plus(*cards)


def _how_they_were_chosen(state: State, seat: int, cards: tuple[str, ...]) -> str:
    """Nothing can be sold after a bust, so prices have no say then."""
    player = state.players[seat]
    if player.apples < BUST:
        return _("Discard the cheapest")
    keeps_each = player.hand.minus(*cards).kinds() == player.hand.kinds()
    return _("Discard, keep one of each") if keeps_each else _("Discard these")


def _about_stops(state: State, seat: int) -> str:
    if state.cards(seat)["stop"]:
        return _("A Stop cannot block it, only be discarded.")
    is_held = any(state.players[each].hand["stop"] for each in state.still_in)
    return _("A Stop cannot block it.") if is_held else ""
