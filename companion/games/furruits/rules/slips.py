"""Which earlier entries a correction casts doubt on, and what each may really have been."""

from collections import Counter
from collections.abc import Iterator, Mapping

from companion.engine.moves import Move
from companion.engine.pile import Pile
from companion.engine.slips import Played, Slip, Suspicion
from companion.engine.values import replace
from companion.games.furruits.rules import moves, quick
from companion.games.furruits.rules.cards import BOX, KEPT
from companion.games.furruits.rules.state import State

_MARKETS = (moves.OpenMarket, moves.FixMarket)


def suspect(state: State, correction: Move) -> Suspicion[State] | None:
    """Coming back from quick mode, the cards are told for the first time, and nothing was wrong."""
    if state.confirming:
        return None
    match correction:
        case moves.FixMarket(coins) if dict(coins) != _coins(state):
            return _market(state, coins)
        case moves.FixInflation(amounts):
            return _inflation(state, _inflations(state) | dict(amounts))
        case moves.FixHand(seat, hand):
            return _hand(state, seat, hand)
        case moves.FixSold(cards) if state.sold_known and cards != state.sold:
            return _sold(state, cards)
    return None


def _market(now: State, coins: moves.Amounts) -> Suspicion[State]:
    """The entry that first had the wrong card. A later correction of another card repeats it."""
    wrong = [card for card in _coins(now).items() if card not in coins]
    right = [card for card in coins if card not in _coins(now).items()]
    instead = dict(zip(wrong, right, strict=False))

    def mended(entry: Played[State]) -> Move | None:
        move = entry.move
        if entry.state.round != now.round or not isinstance(move, _MARKETS):
            return None
        return replace(move, coins=tuple(instead.get(card, card) for card in move.coins))

    def had_it_before(entry: Played[State]) -> bool:
        return all(card in _coins(entry.state).items() for card in wrong)

    def slips_at(entry: Played[State]) -> Iterator[Slip]:
        if (move := mended(entry)) and move != entry.move and not had_it_before(entry):
            yield Slip((move,))

    return Suspicion(
        slips_at,
        lambda state: _coins(state) == dict(coins),
        repeated=lambda entry: mended(entry) if had_it_before(entry) else None,
        bears_on_scores=_has_a_sale(now),
    )


def _inflation(now: State, amounts: Mapping[str, int]) -> Suspicion[State]:
    """An Inflate went on the wrong fruit, was tapped twice, or was missed before some sale."""
    lacking = Counter(amounts) - Counter(_inflations(now))
    surplus = Counter(_inflations(now)) - Counter(amounts)

    def slips_at(entry: Played[State]) -> Iterator[Slip]:
        if entry.state.round != now.round:
            return
        match entry.move:
            case moves.Inflate(seat, fruit) if fruit in surplus:
                yield from (Slip((moves.Inflate(seat, other),)) for other in lacking)
            case moves.QuickInflate(fruit) if fruit in surplus:
                yield Slip(tuple(map(moves.QuickInflate, lacking)))
            case moves.Sell() if lacking and not surplus:
                yield Slip(_inflating(entry.state, lacking), missed=True)

    return Suspicion(
        slips_at,
        lambda state: _inflations(state) == amounts,
        bears_on_scores=bool(lacking or surplus) and _has_a_sale(now),
    )


def _has_a_sale(state: State) -> bool:
    return any(state.players[seat].by_round[state.round - 1] for seat in state.leavers)


def _inflating(state: State, fruits: Counter[str]) -> tuple[Move, ...]:
    if state.quick:
        return tuple(map(moves.QuickInflate, fruits.elements()))
    return (moves.FixInflation(tuple((Counter(_inflations(state)) + fruits).items())),)


def _hand(now: State, seat: int, hand: Pile) -> Suspicion[State] | None:
    """One card was taken for another, in this round or the last.

    If only one of the two is wrong in the hand, the other has been sold since.
    """
    lacking, surplus = _difference(hand, now.players[seat].hand)
    if not (lacking or surplus) or lacking.total() > 1 or surplus.total() > 1:
        return None

    def pairs(then: State) -> list[tuple[str, str]]:
        if lacking and surplus:
            return list(zip(lacking, surplus, strict=True))
        [card] = lacking or surplus
        return [(card, sold) for sold in _sellable(seat, then, now) if sold != card]

    def slips_at(entry: Played[State]) -> Iterator[Slip]:
        if entry.state.round < now.round - 1:
            return
        for pair in pairs(entry.state):
            for move in _with_another_card(entry.move, *pair):
                if _reaches(move, seat):
                    yield Slip((move,))

    return Suspicion(slips_at, lambda state: state.players[seat].hand == hand)


def _sold(now: State, cards: Pile) -> Suspicion[State]:
    """A quick sale was miscounted; or one fruit that was sold had been taken for another."""
    lacking, surplus = _difference(cards, now.sold)

    def slips_at(entry: Played[State]) -> Iterator[Slip]:
        state, move = entry.state, entry.move
        if state.quick and isinstance(move, moves.Sell):
            hand = BOX.holding(Counter(quick.cards_in(move.terms)) + lacking - surplus)
            yield Slip((quick.as_move(quick.best_sale_of(state, move.seat, hand)),))
        elif lacking.total() == surplus.total() == 1:
            yield from (Slip((each,)) for each in _with_another_card(move, *lacking, *surplus))

    return Suspicion(slips_at, lambda state: state.sold == cards)


def _sellable(seat: int, then: State, now: State) -> list[str]:
    """The cards that this player can have sold between two moments, at most a round apart."""
    rounds_left = len(now.players[seat].scores)
    markets = [state.market for state in (then, now) if state.round <= rounds_left]
    priced = {card.fruit for market in markets for card in market}
    return [card for card in KEPT if card in priced or (priced and card == "double")]


def _with_another_card(move: Move, one: str, other: str) -> Iterator[Move]:
    """The move with one of these two cards taken for the other."""
    instead = {one: other, other: one}
    match move:
        case moves.Draw(card=card) | moves.Give(card=card) if card in instead:
            yield replace(move, card=instead[card])
        case moves.Swap(mine=mine, theirs=theirs):
            if mine in instead:
                yield replace(move, mine=instead[mine])
            if theirs in instead:
                yield replace(move, theirs=instead[theirs])
        case moves.Discard(cards=cards):
            for place in (cards.index(card) for card in instead if card in cards):
                rest = cards[:place] + cards[place + 1 :]
                yield replace(move, cards=(*rest, instead[cards[place]]))


def _reaches(move: Move, seat: int) -> bool:
    """Whether it may have changed that hand."""
    match move:
        case moves.Draw() | moves.Discard():
            return move.seat == seat
        case moves.Swap():
            return seat in (move.seat, move.other)
    return True


def _difference(real: Pile, entered: Pile) -> tuple[Counter[str], Counter[str]]:
    """What the entries lack, and what they have too much of."""
    return Counter(real) - Counter(entered), Counter(entered) - Counter(real)


def _coins(state: State) -> dict[str, int]:
    return {card.fruit: card.coins for card in state.market}


def _inflations(state: State) -> dict[str, int]:
    return {card.fruit: card.inflation for card in state.market}
