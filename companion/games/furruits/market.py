"""The four Market Cards that open a round."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import read_number, read_pairs
from companion.games.furruits.cards import MOST_COINS, read_fruit
from companion.games.furruits.flow import waiting_for
from companion.games.furruits.state import MarketCard, State


def open_market(state: State, _: int, args: Sequence[str]) -> State:
    cards = read_market(args)
    if state.market:
        raise IllegalMove(
            f"Round {state.round} has its market. {waiting_for(state)}", fix="fix market"
        )
    return stalled(state, cards)


def stalled(state: State, cards: Sequence[MarketCard]) -> State:
    return replace(state, market=tuple(sorted(cards, key=lambda card: -card.coins)))


def inflated(state: State, fruit: str) -> State:
    check_on_market(state, fruit, "inflated")
    return stalled(
        state, [replace(c, inflation=c.inflation + (c.fruit == fruit)) for c in state.market]
    )


def read_market(args: Sequence[str]) -> list[MarketCard]:
    return [
        MarketCard(read_fruit(fruit), read_number(coins, 1, MOST_COINS, "Coins"))
        for fruit, coins in read_pairs(args, "purrear=5")
    ]


def check_on_market(state: State, fruit: str, verb: str) -> None:
    if all(card.fruit != fruit for card in state.market):
        raise IllegalMove(
            f"{state.name(fruit)} is not on the market, so it cannot be {verb}.", fix="fix market"
        )
