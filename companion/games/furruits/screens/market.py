"""The market's stalls, and entering or correcting their four Market Cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from companion.engine.setup import Face
from companion.engine.values import Value, replace
from companion.formats.lines import line, write_counts
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import FRUIT, read_prices
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import FRUITS, MOST_COINS, STALLS
from companion.games.furruits.rules.state import MarketCard, State
from companion.games.furruits.screens.keypad import MOVES
from companion.games.furruits.screens.new_fruit import key_faces, picture_first, unmet_fruits
from companion.language import _
from companion.ui.buttons import back_button, draft_button
from companion.ui.corrections import fix_key, table_draft
from companion.ui.keys import Dim, Key, Open, unchanged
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
    faces: Mapping[str, Face]
    #: From 1 upwards.
    coins: tuple[Key, ...]
    #: The card that is being asked about, as far as it is known.
    fruit: str
    price: int


class _AskedCard(Value):
    """The card that is being asked about, at its place among the others."""

    others: moves.Amounts
    place: int
    fruit: str
    price: int

    def market(self, coins: int) -> moves.Amounts:
        return (*self.others[: self.place], (self.fruit, coins), *self.others[self.place :])


def stalls(state: State, cards: Iterable[MarketCard], key: Callable[[MarketCard], Key]) -> Market:
    faces = Names(state.setup).faces()
    filled = [Stall(card, faces[card.fruit], key(card)) for card in cards]
    return (*filled, *[None] * (STALLS - len(filled)))


def stall_to_correct(card: MarketCard) -> Open:
    return fix_key(table_draft("market", card.fruit), card.fruit)


def as_entered(prices: moves.Amounts) -> str:
    """The draft that shows a whole market, for any of its cards to be changed."""
    return line(None, "market", *write_counts(dict(prices))) + "?"


def at_changed_card(state: State, prices: moves.Amounts) -> str:
    """The draft that corrects the first card in which these differ from the market."""
    gone = [card.fruit for card in state.market if (card.fruit, card.coins) not in prices]
    new = [fruit for fruit, _ in prices if state.price(fruit) is None]
    is_replaced = gone and gone[0] not in dict(prices)
    return table_draft("market", *gone[:1], *(new[:1] if is_replaced else ()))


def _read_card(word: str) -> tuple[str, int]:
    """Its fruit and its coins, or "" and 0 for what is not known yet."""
    if "=" in word:
        return read_prices([word])[0]
    return FRUIT.read(word) if word else "", 0


def market_screen(state: State, args: Sequence[str]) -> MarketEntry:
    """`args` are the cards so far.

    The one being asked about is a fruit alone, or ends in "?" if it has coins already.
    """
    place = next((n for n, arg in enumerate(args) if "=" not in arg or "?" in arg), len(args))
    before, after = args[:place], args[place + 1 :]
    fruit, price = _read_card(args[place].removesuffix("?") if args[place:] else "")
    asked = _AskedCard(read_prices([*before, *after]), place, fruit, price)

    def with_fruit(each: str) -> str:
        return line(None, "market", *before, f"{each}={price}?" if price else each, *after)

    def coin_key(cards: moves.Amounts, id: str) -> Key:
        if len(cards) == STALLS:
            return MOVES.key(state, moves.OpenMarket(cards), id)
        return Open(id, line(None, "market", *write_counts(dict(cards))))

    def asking_again(card: MarketCard) -> str:
        """Another fruit that has no coins yet is dropped."""
        words = [f"{f}={n}" + "?" * (f == card.fruit) for f, n in asked.market(price) if n]
        return line(None, "market", *(words if card.coins else args))

    screen = _card_screen(state, asked, with_fruit, coin_key, asking_again)
    if not args:
        return screen
    one_back = line(None, "market", *args[:-1]) if args[1:] else ""
    return replace(screen, draft=line(None, "market", *args), back=back_button(one_back))


def market_correction(state: State, args: Sequence[str]) -> MarketEntry:
    """`args` are the fruit on the card to change, and then perhaps the one it should have.

    The other cards are no part of the draft, so they follow other phones' corrections.
    """
    coins = {card.fruit: card.coins for card in state.market}
    fruits = [FRUIT.read(word) for word in args[:2]] or [state.market[0].fruit]
    was, fruit = fruits[0], fruits[-1]
    if was not in coins:
        raise DraftDoesNotFit()
    others = tuple((each, price) for each, price in coins.items() if each != was)

    def coin_key(cards: moves.Amounts, id: str) -> Key:
        if dict(cards) == coins:
            return unchanged(id)
        return MOVES.key(state, moves.FixMarket(cards), id)

    screen = _card_screen(
        state,
        _AskedCard(others, list(coins).index(was), fruit, coins[was]),
        with_fruit=lambda each: table_draft("market", was, each),
        coin_key=coin_key,
        stall_draft=lambda card: table_draft(
            "market", *(fruits if card.fruit == fruit else [card.fruit])
        ),
    )
    name = Names(state.setup).short_card(fruit)
    return replace(
        screen,
        ask=_("{fruit}: how many coins on its card?", fruit=name),
        draft=table_draft("market", *fruits),
        back=back_button(),
        aside=draft_button(_("Inflation"), table_draft("inflation")),
    )


def _card_screen(
    state: State,
    asked: _AskedCard,
    with_fruit: Callable[[str], str],
    coin_key: Callable[[moves.Amounts, str], Key],
    stall_draft: Callable[[MarketCard], str],
) -> MarketEntry:
    taken, fruit = dict(asked.others), asked.fruit
    if len(asked.others) >= STALLS or fruit in taken:
        raise DraftDoesNotFit()
    unmet = unmet_fruits(state, {*taken, fruit})
    how = _("Tap a fruit that is not on the market yet, and then its coins.")

    def fruit_key(each: str) -> Key:
        if each in taken:
            return Dim(each, how)
        draft = with_fruit(each)
        return Open(each, picture_first(each, draft) if each in unmet else draft)

    def key_for(coins: int) -> Key:
        id = f"coins{coins}"
        return coin_key(asked.market(coins), id) if fruit else Dim(id, how)

    inflation = {card.fruit: card.inflation for card in state.market}
    cards = (MarketCard(f, n, inflation.get(f, 0)) for f, n in asked.market(asked.price) if f)
    question = _("Which fruit is on it?")
    if fruit:
        question = _("{fruit}: how many coins?", fruit=Names(state.setup).short_card(fruit))
    return MarketEntry(
        title=_("Market Card {number} of {all}", number=asked.place + 1, all=STALLS),
        ask=question,
        market=stalls(state, cards, lambda card: Open(f"stall {card.fruit}", stall_draft(card))),
        fruits=tuple(map(fruit_key, FRUITS)),
        faces=key_faces(state, unmet),
        coins=tuple(map(key_for, range(1, MOST_COINS + 1))),
        fruit=fruit,
        price=asked.price,
    )
