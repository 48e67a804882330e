"""The four Market Cards that open a round."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import read_number, read_pairs
from companion.games.furruits.cards import MOST_COINS, read_fruit
from companion.games.furruits.flow import waiting_for
from companion.games.furruits.state import MarketCard, State


def open_market(state: State, _: int, args: Sequence[str]) -> State:
    cards = read_market(state, args)
    if state.market:
        raise IllegalMove(f"Round {state.round} has its market. {waiting_for(state)}")
    return replace(state, market=tuple(sorted(cards, key=lambda card: -card.coins)))


def read_market(state: State, args: Sequence[str]) -> list[MarketCard]:
    cards: list[MarketCard] = []
    for word, coins in read_pairs(args, "purrear=5"):
        fruit = read_fruit(word)
        if any(card.fruit == fruit for card in cards):
            raise IllegalMove(
                f"The market needs four different fruits, and {state.name(fruit)} is there twice."
            )
        cards.append(MarketCard(fruit, read_number(coins, 1, MOST_COINS, "Coins")))
    return cards


def check_on_market(state: State, fruit: str, verb: str) -> None:
    if all(card.fruit != fruit for card in state.market):
        raise IllegalMove(f"{state.name(fruit)} is not on the market, so it cannot be {verb}.")
