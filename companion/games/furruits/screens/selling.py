"""The itemised sale."""

from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import Line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import NOTATION, read_terms
from companion.games.furruits.rules import moves, selling
from companion.games.furruits.rules.cards import SEATS, SET_COINS
from companion.games.furruits.rules.state import Sale, SaleLine, State
from companion.games.furruits.screens.keypad import MOVES, Hand, Turn, as_cards
from companion.language import _, ngettext, pgettext
from companion.ui.buttons import Button, back_button
from companion.ui.hand import HeldCard
from companion.ui.keys import Dim, Key, Open
from companion.ui.screens import DraftDoesNotFit
from companion.ui.strip import seats_shown


class ReceiptLine(Value):
    cards: HeldCard
    sum: str
    #: It puts a Double on this fruit, or takes it off.
    double: Button | None = None
    #: For the sets: one fewer, and one more.
    steps: tuple[Key, Key] | None = None


class Receipt(Turn, kw_only=True):
    template = "games/furruits/screens/receipt.html"

    lines: tuple[ReceiptLine, ...]
    #: Each seat with its total after this sale, the highest first.
    totals: tuple[tuple[int, int], ...]


def sale_screen(state: State, draft: Line) -> Receipt:
    """The draft is a whole sale, which the receipt's buttons exchange for another."""
    if draft.seat != state.turn:
        raise DraftDoesNotFit()
    sale = selling.checked_sale(state, moves.Sell(state.turn, read_terms(draft.args)))
    best = selling.best_sale(state, sale.seat).coins
    verdict = _("This is the best sale")
    if sale.coins != best:
        verdict = _("The best sale would bring {coins}", coins=best)
    shown = seats_shown(state, SEATS[-1])
    totals = ((s, state.players[s].total + sale.coins * (s == sale.seat)) for s in shown)
    kept = selling.left_in_hand(state, sale)
    return Receipt(
        seat=sale.seat,
        ask=verdict,
        draft=_as_draft(sale),
        hand=Hand(
            sale.seat, as_cards(state, kept), _("Cards kept") if kept else _("No cards kept")
        ),
        lines=(*_set_line(state, sale), *(_fruit_line(state, sale, each) for each in sale.lines)),
        totals=tuple(sorted(totals, key=lambda each: -each[1])),
        main=take_button(state, selling.as_move(sale), sale.coins),
        back=back_button(),
    )


def take_button(state: State, move: moves.Sell, coins: int) -> Button:
    label = ngettext("Take {count} coin", "Take {count} coins", coins)
    return MOVES.button(state, label, move, "coin", "take")


def _as_draft(sale: Sale) -> str:
    return NOTATION.write(selling.as_move(sale))


def sums(names: Names, sale: Sale) -> tuple[str, ...]:
    sets = [_sets_sum(sale.sets)] if sale.sets else []
    return (*sets, *(_fruit_sum(names, line) for line in sale.lines))


def _sets_sum(sets: int) -> str:
    sold = ngettext("{count} set", "{count} sets", sets)
    return f"{sold} × {SET_COINS} = {sets * SET_COINS}"


def _fruit_sum(names: Names, line: SaleLine) -> str:
    sold = f"{names.card(line.fruit)}: {line.count}"
    return f"{sold} × {line.price}{' × 2' * line.doubled} = {line.coins}"


def _set_line(state: State, sale: Sale) -> list[ReceiptLine]:
    most = selling.most_sets(state, sale.seat)

    def step(by: int) -> Key:
        id, sets = f"sets{by:+}", sale.sets + by
        if not 0 <= sets <= most:
            return Dim(id, _("It goes from {least} to {most}.", least=0, most=most))
        return Open(id, _as_draft(selling.best_with_sets(state, sale.seat, sets)))

    sets = HeldCard(Face("basket", _("A full set!")), sale.sets)
    line = ReceiptLine(sets, _sets_sum(sale.sets), steps=(step(-1), step(1)))
    return [line] if most else []


def _fruit_line(state: State, sale: Sale, line: SaleLine) -> ReceiptLine:
    names, held = Names(state.setup), state.players[sale.seat].hand["double"]
    if line.doubled:
        doubles = [fruit for fruit in sale.doubles if fruit != line.fruit]
    else:
        # With no Double to spare, the tap moves the one that earns least.
        doubled = sorted((each for each in sale.lines if each.doubled), key=lambda e: -e.coins)
        doubles = [*(each.fruit for each in doubled[: held - 1]), line.fruit]
    other = _as_draft(selling.priced(state, sale.seat, sale.sets, doubles))
    label = _("Doubled") if line.doubled else pgettext("verb", "Double")
    return ReceiptLine(
        HeldCard(names.face(line.fruit), line.count),
        _fruit_sum(names, line),
        Button(label, Open(f"double-{line.fruit}", other), current=line.doubled) if held else None,
    )
