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


def suspect(state: State, correction: Move) -> Suspicion[State] | None:
    """Coming back from quick mode, the cards are told for the first time, and nothing was wrong."""
    match None if state.confirming else correction:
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
    def slips_at(entry: Played[State]) -> Iterator[Slip]:
        tells_it = isinstance(entry.move, moves.OpenMarket | moves.FixMarket)
        if tells_it and entry.state.round == now.round:
            kind = moves.FixMarket if entry.state.market else moves.OpenMarket
            yield Slip((kind(coins),))

    return Suspicion(slips_at, lambda state: _coins(state) == dict(coins))


def _inflation(now: State, amounts: Mapping[str, int]) -> Suspicion[State]:
    """An Inflate went on the wrong fruit, was tapped twice, or was missed before some sale."""
    lacking = Counter(amounts) - Counter(_inflations(now))
    surplus = Counter(_inflations(now)) - Counter(amounts)

    def slips_at(entry: Played[State]) -> Iterator[Slip]:
        match entry.move if entry.state.round == now.round else None:
            case moves.Inflate(seat, fruit) if fruit in surplus:
                yield from (Slip((moves.Inflate(seat, other),)) for other in lacking)
            case moves.QuickInflate(fruit) if fruit in surplus:
                yield Slip(tuple(map(moves.QuickInflate, lacking)))
            case moves.Sell() if lacking and not surplus:
                yield Slip(_inflating(entry.state, lacking), missed=True)

    return Suspicion(slips_at, lambda state: _inflations(state) == amounts)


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
        card, *other = *lacking, *surplus
        return [(card, each) for each in other or _sellable(seat, then, now) if each != card]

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
    markets = [each for each in (then, now) if len(now.players[seat].scores) >= each.round]
    priced = {card.fruit for each in markets for card in each.market}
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
