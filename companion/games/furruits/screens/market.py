"""The market's stalls, and entering or correcting their four Market Cards."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import line, write_counts
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import FRUIT, read_prices
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import FRUITS, MOST_COINS, STALLS
from companion.games.furruits.rules.state import MarketCard, State
from companion.games.furruits.screens.drawing import unmet_fruits
from companion.games.furruits.screens.keypad import MOVES
from companion.language import _
from companion.ui.buttons import back_button, draft_button
from companion.ui.corrections import fix_key, table_draft
from companion.ui.keys import Dim, Key, Open
from companion.ui.pictures import PICTURE
from companion.ui.screens import DraftDoesNotFit, Screen


class Stall(Value):
    card: MarketCard
    face: Face
    key: Key


#: None for a stall that is still empty.
Market = tuple[Stall | None, ...]


class MarketEntry(Screen, kw_only=True):
    template = "games/furruits/screens/market.html"

    market: Market
    fruits: tuple[Key, ...]
    #: From 1 upwards.
    coins: tuple[Key, ...]
    #: The card that is being asked about, as far as it is known.
    fruit: str
    price: int


def stalls(state: State, cards: Iterable[MarketCard], key: Callable[[MarketCard], Key]) -> Market:
    faces = Names(state.setup).faces()
    filled = [Stall(card, faces[card.fruit], key(card)) for card in cards]
    return (*filled, *[None] * (STALLS - len(filled)))


@lru_cache(maxsize=4096)
def stall_to_correct(market: tuple[MarketCard, ...], card: MarketCard) -> Open:
    words = (f"{c.fruit}={c.coins}" + "?" * (c == card) for c in market)
    return fix_key(table_draft("market", *words), card.fruit)


def as_entered(prices: moves.Amounts) -> str:
    """The draft that shows a whole market, for any of its cards to be changed."""
    return line(None, "market", *write_counts(dict(prices))) + "?"


def _read_card(word: str) -> tuple[str, int]:
    """Its fruit and its coins, or "" and 0 for what is not known yet."""
    if "=" in word:
        return read_prices([word])[0]
    return FRUIT.read(word) if word else "", 0


def market_screen(state: State, args: Sequence[str]) -> MarketEntry:
    """`args` are the cards so far.

    The one being asked about is a fruit alone, or ends in "?" if it has coins already.
    """
    correcting = bool(state.market)
    topic, kind = ("fix market", moves.FixMarket) if correcting else ("market", moves.OpenMarket)
    place = next((n for n, arg in enumerate(args) if "=" not in arg or "?" in arg), len(args))
    before, after = args[:place], args[place + 1 :]
    fruit, price = _read_card(args[place].removesuffix("?") if args[place:] else "")
    others = read_prices([*before, *after])
    if len(others) >= STALLS or fruit in dict(others):
        raise DraftDoesNotFit()

    def with_card(coins: int) -> moves.Amounts:
        return (*others[:place], (fruit, coins), *others[place:])

    so_far = with_card(price)
    if correcting and [coins for _fruit, coins in so_far] != [card.coins for card in state.market]:
        # Another phone has changed a price, which this draft would change back.
        raise DraftDoesNotFit()
    unmet = () if correcting else unmet_fruits(state)
    how = _("Tap a fruit that is not on the market yet, and then its coins.")

    def fruit_key(each: str) -> Key:
        if each in dict(others):
            return Dim(each, how)
        draft = line(None, topic, *before, f"{each}={price}?" if price else each, *after)
        return Open(each, line(None, PICTURE, each, draft) if each in unmet else draft)

    def coin_key(coins: int) -> Key:
        id = f"coins{coins}"
        if not fruit:
            return Dim(id, how)
        if len(others) == STALLS - 1:
            return MOVES.key(state, kind(with_card(coins)), id)
        return Open(id, line(None, topic, *write_counts(dict(with_card(coins)))))

    def stall_key(card: MarketCard) -> Key:
        """It asks about that card again. Another fruit that has no coins yet is dropped."""
        words = [f"{f}={n}" + "?" * (f == card.fruit) for f, n in so_far if n]
        return Open(f"stall {card.fruit}", line(None, topic, *(words if card.coins else args)))

    inflation = {card.fruit: card.inflation for card in state.market}
    cards = (MarketCard(f, coins, inflation.get(f, 0)) for f, coins in so_far if f)
    question = _("Which fruit is on it?")
    if fruit:
        name = Names(state.setup).short_card(fruit)
        printed = _("{fruit}: how many coins on its card?", fruit=name)
        question = printed if correcting else _("{fruit}: how many coins?", fruit=name)
    one_back = line(None, topic, *args[:-1]) if args[1:] and not correcting else ""
    return MarketEntry(
        title=_("Market Card {number} of {all}", number=place + 1, all=STALLS),
        ask=question,
        draft=line(None, topic, *args) if args else "",
        market=stalls(state, cards, stall_key),
        fruits=tuple(map(fruit_key, FRUITS)),
        coins=tuple(map(coin_key, range(1, MOST_COINS + 1))),
        fruit=fruit,
        price=price,
        back=back_button(one_back) if args else None,
        aside=draft_button(_("Inflation"), table_draft("inflation")) if correcting else None,
    )
