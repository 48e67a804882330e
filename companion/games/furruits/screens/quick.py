"""Quick mode's screens: a row of buttons for each player, and the sale."""

from collections.abc import Mapping, Sequence

from companion.engine.seats import check_seat
from companion.formats.lines import Line, line
from companion.games.furruits.notation import NOTATION, read_terms
from companion.games.furruits.rules import RULES, moves, quick
from companion.games.furruits.rules.cards import MOST_SCORE, SET_COINS
from companion.games.furruits.rules.checks import check_in
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.prompt import MOVES, CountLine, Prompt, QuickRow
from companion.games.furruits.screens.selling import take_button
from companion.language import _, ngettext
from companion.ui import panels
from companion.ui.buttons import Button, Tap, back_button, draft_button
from companion.ui.panels import DONE, Panel

COUNTS_SHOWN = 4


def quick_prompt(state: State, draft: Line | None) -> Prompt | Panel:
    if not (draft and draft.verb == "sell" and draft.seat is not None):
        return _rows(state)
    seat = draft.seat
    check_seat(state, seat)
    check_in(state, seat)
    if draft.args[:1] != ("total",):
        return _sale(state, moves.Sell(seat, read_terms(draft.args)))
    return panels.number_pad(
        draft,
        1,
        most=MOST_SCORE,
        done=lambda coins: MOVES.tap(state, moves.SellForTotal(seat, coins), DONE),
        ask=_("The coins from this sale"),
        back_to=line(seat, "sell"),
    )


def _rows(state: State) -> Prompt:
    def row(seat: int) -> QuickRow:
        # The last hand that was tracked is a start, as far as the box still allows it.
        hand = state.players[seat].last_seen
        seen = {card.fruit: min(hand[card.fruit], state.deck[card.fruit]) for card in state.market}
        return QuickRow(
            MOVES.tap(state, moves.QuickApple(seat)),
            MOVES.tap(state, moves.Protect(seat)),
            Tap(line(seat, "sell"), draft=NOTATION.write(_sell(seat, seen, 0, ()))),
        )

    return Prompt(
        title=_("Quick mode"),
        ask=_("Tap a Market Card to inflate it"),
        rows={seat: row(seat) for seat in state.still_in},
        stalls={c.fruit: MOVES.tap(state, moves.QuickInflate(c.fruit)) for c in state.market},
    )


def _sell(seat: int, counts: Mapping[str, int], sets: int, doubles: Sequence[str]) -> moves.Sell:
    sold = {fruit: count for fruit, count in counts.items() if count}
    doubled = tuple(fruit for fruit in doubles if fruit in sold)
    return moves.Sell(seat, moves.Terms(sets, doubled, tuple(sold.items())))


def _sale(state: State, drafted: moves.Sell) -> Prompt:
    sale = quick.checked_sale(state, drafted)
    seat, counts = sale.seat, dict(drafted.terms.fruit)

    def leads_to(key: str, other: moves.Sell) -> Tap:
        # One that the box cannot supply is offered as a move, so that its refusal explains.
        tap = MOVES.tap(state, other, key)
        return tap if tap.dim else Tap(key, draft=tap.move)

    def count_line(fruit: str) -> CountLine:
        now = counts.get(fruit, 0)

        def to(label: str, count: int) -> Button:
            other = _sell(seat, counts | {fruit: count}, sale.sets, sale.doubles)
            return Button(label, leads_to(f"{fruit}{label}", other))

        # The last button counts on upwards; a lit one goes back to none.
        numbers = [to(str(n), 0 if n == now else n) for n in range(1, COUNTS_SHOWN + 1)]
        more = to("+", max(now, COUNTS_SHOWN) + 1)
        doubles = [each for each in sale.doubles if each != fruit]
        doubles += [] if fruit in sale.doubles else [fruit]
        double = Tap(f"double-{fruit}", dim=True, why=_("First tap how many are sold."))
        if now:
            double = leads_to(double.key, _sell(seat, counts, sale.sets, doubles))
        return CountLine(fruit, now, (*numbers, more), double, fruit in sale.doubles)

    other = _sell(seat, counts, sale.sets + 1, sale.doubles)
    label = ngettext(
        "{count} set × {coins}: add one",
        "{count} sets × {coins}: add one",
        sale.sets,
        coins=SET_COINS,
    )
    if sale.sets and not RULES.allows(state, other):
        other = _sell(seat, counts, 0, sale.doubles)
        label = ngettext(
            "{count} set × {coins}: clear",
            "{count} sets × {coins}: clear",
            sale.sets,
            coins=SET_COINS,
        )
    move = _sell(seat, counts, sale.sets, sale.doubles)
    return Prompt(
        seat=seat,
        ask=_("How many of each are sold?"),
        draft=NOTATION.write(move),
        counts=tuple(count_line(card.fruit) for card in state.market),
        sets=Button(label, leads_to("sets", other), "basket"),
        aside=draft_button(_("Just the total"), line(seat, "sell", "total")),
        main=take_button(state, move, sale.coins),
        back=back_button(),
    )
