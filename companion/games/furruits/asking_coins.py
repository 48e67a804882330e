"""The questions about money: entering the market, and the itemised sale."""

from companion.engine.errors import IllegalMove
from companion.engine.move import Move, line
from companion.engine.taps import Action, Tap, back
from companion.engine.words import counted
from companion.games.furruits import selling
from companion.games.furruits.cards import FRUITS, MOST_COINS, SET_COINS, STALLS, read_fruit
from companion.games.furruits.market import read_market
from companion.games.furruits.prompt import Prompt, ReceiptLine
from companion.games.furruits.state import MarketCard, Sale, SaleLine, State


def ask_market(state: State, args: tuple[str, ...]) -> Prompt:
    """`args` are the cards so far. The last fruit may still lack its coins."""
    verb = "fix market" if state.market else "market"
    fruit = read_fruit(args[-1]) if args and "=" not in args[-1] else ""
    done = args[:-1] if fruit else args
    cards = read_market(done)
    listed = [card.fruit for card in cards]
    if len(cards) >= STALLS or fruit in listed:
        raise IllegalMove("The market needs four different fruits.")

    def fruit_tap(each: str) -> Tap:
        if each in listed:
            return Tap(each, dim=True)
        return Tap(each, draft=line(None, verb, *done, each))

    def coin_tap(coins: int) -> Tap:
        key, move = f"coins{coins}", line(None, verb, *done, f"{fruit}={coins}")
        if not fruit:
            return Tap(key, dim=True)
        return Tap(key, move) if len(cards) == STALLS - 1 else Tap(key, draft=move)

    question = f"{state.name(fruit)}: how many coins?" if fruit else "Which fruit is on it?"
    return Prompt(
        seat=None,
        title=f"Market Card {len(cards) + 1} of {STALLS}",
        ask=question,
        draft=line(None, verb, *args) if args or state.market else "",
        hand_label="" if state.market else f"{state.who(state.turn)} starts this round.",
        keys={each: fruit_tap(each) for each in FRUITS},
        otherwise="Tap a fruit that is not on the market yet, and then its coins.",
        chosen=fruit,
        coins=tuple(Action(str(n), coin_tap(n)) for n in range(1, MOST_COINS + 1)),
        market=(*cards, MarketCard(fruit, 0)) if fruit else tuple(cards),
        back=back(line(None, verb, *args[:-1])) if args else back("fix") if state.market else None,
    )


def ask_sale(state: State, draft: Move) -> Prompt:
    """The draft is a whole sale, which the receipt's buttons exchange for another."""
    if draft.seat != state.turn:
        raise IllegalMove("The turn has moved on.")
    sale = selling.read_sale(state, state.turn, draft.args)
    coins, best = selling.coins(sale), selling.coins(selling.best_sale(state, sale.seat))
    move = selling.sale_line(sale)
    return Prompt(
        seat=sale.seat,
        ask="This is the best sale" if coins == best else f"The best sale would bring {best}",
        draft=move,
        hand=selling.left_in_hand(state, sale),
        hand_label="Keeps",
        receipt=(*_set_line(state, sale), *(_fruit_line(state, sale, each) for each in sale.lines)),
        total=coins,
        main=Action(f"Take {counted(coins, 'coin')}", Tap("take", move), "coin"),
        back=back(),
    )


def _set_line(state: State, sale: Sale) -> list[ReceiptLine]:
    most = selling.most_sets(state, sale.seat)
    if not most:
        return []
    sets = sale.sets - 1 if sale.sets else most
    other = selling.sale_line(selling.best_with_sets(state, sale.seat, sets))
    change = Action(counted(sets, "set") if sets else "No set", Tap("sets", draft=other))
    total = f"{counted(sale.sets, 'set')} × {SET_COINS} = {sale.sets * SET_COINS}"
    return [ReceiptLine("basket", total, change)]


def _fruit_line(state: State, sale: Sale, line: SaleLine) -> ReceiptLine:
    held = state.players[sale.seat].hand["double"]
    if line.doubled:
        doubles = [fruit for fruit in sale.doubles if fruit != line.fruit]
    else:
        # With no Double to spare, the tap moves the one that earns least.
        doubled = sorted((each for each in sale.lines if each.doubled), key=lambda e: -e.coins)
        doubles = [*(each.fruit for each in doubled[: held - 1]), line.fruit]
    other = selling.sale_line(selling.priced(state, sale.seat, sale.sets, doubles))
    twice, name = " × 2" if line.doubled else "", state.name(line.fruit)
    # "1 Fruit 6 × 5 = 5" would read as a wrong sum.
    sold = f"{name}: {line.count}" if name[-1].isdigit() else state.amount(line.count, line.fruit)
    return ReceiptLine(
        state.face(line.fruit).icon,
        f"{sold} × {line.price}{twice} = {line.coins}",
        Action("Doubled" if line.doubled else "Double", Tap(f"double-{line.fruit}", draft=other))
        if held
        else None,
        line.doubled,
    )
