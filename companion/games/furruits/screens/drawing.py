"""The questions of a turn: a draw, a forced draw, and the answer to a Bad Apple."""

from collections.abc import Iterable, Mapping

from companion.engine.pile import Pile
from companion.engine.values import replace
from companion.formats.lines import Line, line
from companion.games.furruits.messages.names import UNNAMED, Names
from companion.games.furruits.notation import CARD, NOTATION
from companion.games.furruits.rules import RULES, moves
from companion.games.furruits.rules.cards import BUST, COPIES, FORCED_DRAWS, NO_CARDS, ROUNDS
from companion.games.furruits.rules.cheapest import cheapest_discard
from companion.games.furruits.rules.checks import check_holds, waiting_for
from companion.games.furruits.rules.flow import apple_takes
from companion.games.furruits.rules.selling import as_move, best_sale, left_in_hand, most_sets
from companion.games.furruits.rules.state import Effect, State
from companion.games.furruits.screens import hints
from companion.games.furruits.screens.prompt import MOVES, Prompt, keypad
from companion.language import _, ngettext
from companion.ui.buttons import Button, back_button, draft_button, seat_key
from companion.ui.corrections import player_draft
from companion.ui.keys import Key, Open, Post
from companion.ui.pictures import PICTURE


def turn_prompt(state: State) -> Prompt:
    sale = best_sale(state, state.turn)
    move = as_move(sale)
    key: Key = Open("sell", NOTATION.write(move), RULES.gist(state, move))
    # A Double or a set might be kept for a better market, if there is one to come.
    if state.round == ROUNDS or not (sale.doubles or most_sets(state, sale.seat)):
        key = MOVES.key(state, move, "sell")
    sell = Button(_("Sell"), key, "coin")
    if state.setup.hints:
        kept = len(left_in_hand(state, sale))
        keeps = ngettext("keep {count} card", "keep {count} cards", kept) if kept else ""
        sell = replace(sell, label=_("Sell for {coins}", coins=sale.coins), detail=keeps)
    prompt = draw_prompt(state, state.turn, _("Draw a card, or sell"))
    return replace(prompt, main=sell, quiet=not sale.coins)


def draw_again_prompt(state: State, seat: int) -> Prompt:
    prompt = draw_prompt(state, seat, _("Under two cards: draw again"))
    return replace(prompt, main=draft_button(_("More cards in hand?"), player_draft(seat, "hand")))


def other_cards_button(seat: int) -> Button:
    return draft_button(_("Other cards?"), player_draft(seat, "hand"))


def draw_prompt(state: State, seat: int, question: str) -> Prompt:
    unmet = unmet_fruits(state)

    def key(card: str) -> Key:
        then = line(None, PICTURE, card) if card in unmet else ""
        return MOVES.key(state, moves.Draw(seat, card), card, then)

    return Prompt(
        seat=seat,
        ask=question,
        hand=state.players[seat].hand,
        keys=keypad(key),
        hints=hints.for_drawing(state, seat),
    )


def unmet_fruits(state: State) -> tuple[str, ...]:
    """Those with no picture that this game has not had yet. Each is asked about once."""
    blank = (fruit for fruit in UNNAMED.placeholders if fruit not in state.setup.faces)
    return tuple(f for f in blank if state.deck[f] == COPIES and state.price(f) is None)


def name_buttons(state: State, keys: Mapping[int, Key]) -> tuple[Button, ...]:
    def button(seat: int, key: Key) -> Button:
        cards = ngettext("{count} card", "{count} cards", len(state.cards(seat)))
        return Button(Names(state.setup).short(seat), key, seat=seat, detail=cards)

    return tuple(button(seat, key) for seat, key in keys.items())


def seat_keys(seats: Iterable[int], verb: str) -> dict[int, Key]:
    return {seat: seat_key(seat, line(seat, verb)) for seat in seats}


def forced_draw_prompt(state: State, effect: Effect, draft: Line | None) -> Prompt:
    seats = state.still_in
    picked = draft.seat if draft and draft.seat in seats else None
    # All three cards usually go to one player, so the last choice stands.
    seat = effect.last_target if picked is None else picked
    # The choice goes to the table, so that the phone of whoever has to draw follows it.
    keys = {each: Post(f"seat{each}", f"choose?seat={each}", line(each, "draw")) for each in seats}
    facts = {"number": FORCED_DRAWS - effect.draws_left + 1, "all": FORCED_DRAWS}
    if len(seats) == 1:
        prompt = draw_prompt(state, seats[0], _("Forced draw {number} of {all}", **facts))
    elif seat is not None and seat in seats:
        question = _("Forced draw {number} of {all}, or tap a name", **facts)
        prompt = replace(draw_prompt(state, seat, question), seat_keys=keys)
    else:
        prompt = Prompt(
            seat=effect.seat,
            ask=_("Who has to draw card {number} of {all}?", **facts),
            hand=state.players[effect.seat].hand,
            choices=name_buttons(state, keys),
        )
    skip = MOVES.button(state, _("Skip the rest"), moves.Skip())
    return replace(
        prompt,
        draft="" if picked is None else line(picked, "draw"),
        main=None if skip.key.dim else skip,
    )


def discard_prompt(state: State, seat: int, draft: Line | None) -> Prompt:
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
    return Prompt(
        seat=seat,
        ask=f"{title} {task}",
        draft=line(seat, "discard", *picked) if picked else "",
        hand=player.hand.minus(*picked),
        keys=keypad(key),
        choosing=rest,
        shortcut=None if picked else _cheapest(state, seat),
        main=None if protect.key.dim else protect,
        aside=other_cards_button(seat),
        back=back_button(one_back) if picked else None,
    )


def _cheapest(state: State, seat: int) -> tuple[Button, Pile]:
    cards = cheapest_discard(state, seat)
    key = MOVES.key(state, moves.Discard(seat, cards), "cheapest")
    return Button(_("Discard the cheapest"), key), NO_CARDS.plus(*cards)
