"""Quick mode's screens: a row of buttons for each player, and the sale."""

from collections.abc import Mapping, Sequence

from companion.engine import panels
from companion.engine.move import Move, line, read_seat
from companion.engine.panels import Panel, opens, read_counts, written
from companion.engine.taps import Action, Tap, back
from companion.engine.words import counted
from companion.games.furruits import quick, selling
from companion.games.furruits.cards import BOX, FRUITS, SET_COINS
from companion.games.furruits.flow import check_in
from companion.games.furruits.prompt import CountLine, Prompt, QuickRow
from companion.games.furruits.state import State

COUNTS_SHOWN = 4


def ask_quick(state: State, draft: Move | None) -> Prompt | Panel:
    if not (draft and draft.verb == "sell" and draft.seat is not None):
        return _rows(state)
    seat = read_seat(str(draft.seat + 1), len(state.players))
    check_in(state, seat)
    if draft.args[:1] != ("total",):
        return _sale(state, seat, draft.args)
    return panels.typing(
        line(seat, "sell", "total"),
        draft.args[1:],
        ask="The coins from this sale",
        enters=line(seat, "sell", "total={}"),
        back_to=line(seat, "sell"),
    )


def _rows(state: State) -> Prompt:
    def row(seat: int) -> QuickRow:
        player = state.players[seat]
        # The last hand that was tracked is a start, as far as the box still allows it.
        seen = {c.fruit: min(player.last_seen[c.fruit], state.deck[c.fruit]) for c in state.market}
        apple, protect = line(seat, "apple"), line(seat, "protect")
        return QuickRow(
            Tap(apple, apple),
            Tap(protect, protect, dim=not player.protection),
            Tap(line(seat, "sell"), draft=_line(seat, seen, 0, ())),
        )

    full = state.inflation >= state.most_inflation
    return Prompt(
        seat=None,
        title="Quick mode",
        ask="Tap a Market Card to inflate it",
        rows={seat: row(seat) for seat in state.still_in},
        stalls={
            card.fruit: Tap(f"inflate {card.fruit}", f"inflate {card.fruit}", dim=full)
            for card in state.market
        },
    )


def _line(seat: int, counts: Mapping[str, int], sets: int, doubles: Sequence[str]) -> str:
    sold = {fruit: count for fruit, count in counts.items() if count}
    terms = selling.written_terms(sets, [fruit for fruit in doubles if fruit in sold])
    return line(seat, "sell", *written(sold), *terms)


def _sale(state: State, seat: int, args: Sequence[str]) -> Prompt:
    sale = quick.read_sale(state, seat, args)
    counts = read_counts([a for a in args if a.startswith(FRUITS)], FRUITS, BOX[FRUITS[0]])

    def leads_to(key: str, draft: str) -> Tap:
        # One that the box cannot supply is offered as a move, so that its refusal explains.
        allowed = quick.allows(state, seat, Move.parse(draft).args)
        return Tap(key, draft=draft) if allowed else Tap(key, draft, dim=True)

    def count_line(fruit: str, price: int) -> CountLine:
        now = counts.get(fruit, 0)

        def to(label: str, count: int) -> Action:
            draft = _line(seat, counts | {fruit: count}, sale.sets, sale.doubles)
            return Action(label, leads_to(f"{fruit}{label}", draft))

        # The last button counts on upwards; a lit one goes back to none.
        numbers = [to(str(n), 0 if n == now else n) for n in range(1, COUNTS_SHOWN + 1)]
        more = to("+", max(now, COUNTS_SHOWN) + 1)
        doubles = [each for each in sale.doubles if each != fruit]
        doubles += [] if fruit in sale.doubles else [fruit]
        double = Tap(f"double-{fruit}", dim=True, why="First tap how many are sold.")
        if now:
            double = leads_to(double.key, _line(seat, counts, sale.sets, doubles))
        return CountLine(fruit, price, now, (*numbers, more), double, fruit in sale.doubles)

    one_more = _line(seat, counts, sale.sets + 1, sale.doubles)
    can_add = not sale.sets or quick.allows(state, seat, Move.parse(one_more).args)
    sets = leads_to("sets", one_more if can_add else _line(seat, counts, 0, sale.doubles))
    move = _line(seat, counts, sale.sets, sale.doubles)
    return Prompt(
        seat=seat,
        ask="How many of each are sold?",
        draft=move,
        counts=tuple(count_line(card.fruit, card.price) for card in state.market),
        sets=Action(
            f"{counted(sale.sets, 'set')} × {SET_COINS}: {'add one' if can_add else 'clear'}",
            sets,
            "basket",
        ),
        aside=opens("Just the total", line(seat, "sell", "total")),
        main=Action(f"Take {counted(selling.coins(sale), 'coin')}", Tap("take", move), "coin"),
        back=back(),
    )
