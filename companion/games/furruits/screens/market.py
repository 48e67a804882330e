"""Entering the four Market Cards, or correcting them."""

from companion.formats.lines import FIX, line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import FRUIT, read_prices
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import FRUITS, MOST_COINS, STALLS
from companion.games.furruits.rules.state import MarketCard, State
from companion.games.furruits.screens.drawing import unmet_fruits
from companion.games.furruits.screens.prompt import MOVES, Prompt
from companion.language import _
from companion.ui.buttons import Button, back_button
from companion.ui.keys import Dim, Key, Open
from companion.ui.pictures import PICTURE
from companion.ui.screens import DraftDoesNotFit


def market_prompt(state: State, args: tuple[str, ...]) -> Prompt:
    """`args` are the cards so far. The last fruit may still lack its coins."""
    names, correcting = Names(state.setup), bool(state.market)
    topic, kind = ("fix market", moves.FixMarket) if correcting else ("market", moves.OpenMarket)
    fruit = FRUIT.read(args[-1]) if args and "=" not in args[-1] else ""
    done = args[:-1] if fruit else args
    prices = read_prices(done)
    listed = dict(prices)
    if len(prices) >= STALLS or fruit in listed:
        raise DraftDoesNotFit()
    unmet = () if correcting else unmet_fruits(state)
    how = _("Tap a fruit that is not on the market yet, and then its coins.")

    def fruit_key(each: str) -> Key:
        if each in listed:
            return Dim(each, how)
        draft = line(None, topic, *done, each)
        if each in unmet:
            return Open(each, line(None, PICTURE, each, draft))
        return Open(each, draft)

    def coin_key(coins: int) -> Key:
        id = f"coins{coins}"
        if not fruit:
            return Dim(id, how)
        if len(prices) == STALLS - 1:
            return MOVES.key(state, kind((*prices, (fruit, coins))), id)
        return Open(id, line(None, topic, *done, f"{fruit}={coins}"))

    cards = tuple(MarketCard(*pair) for pair in prices)
    question = _("Which fruit is on it?")
    if fruit:
        cards += (MarketCard(fruit, 0),)
        question = _("{fruit}: how many coins?", fruit=names.short_card(fruit))
    back = back_button(FIX) if correcting else None
    if args:
        back = back_button(line(None, topic, *args[:-1]) if args[1:] or correcting else "")
    return Prompt(
        title=_("Market Card {number} of {all}", number=len(prices) + 1, all=STALLS),
        ask=question,
        draft=line(None, topic, *args) if args or correcting else "",
        keys={each: fruit_key(each) for each in FRUITS},
        chosen=fruit,
        coins=tuple(Button(str(n), coin_key(n)) for n in range(1, MOST_COINS + 1)),
        market=cards,
        back=back,
    )
