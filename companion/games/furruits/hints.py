"""What the taps buy: odds and sums, from public facts alone."""

from dataclasses import dataclass

from companion.engine.panels import Panel
from companion.engine.taps import back
from companion.engine.words import counted, listing
from companion.games.furruits import selling
from companion.games.furruits.cards import BUST, CARDS, FRUITS, ROUNDS
from companion.games.furruits.drawing import bounces
from companion.games.furruits.flow import apple_takes
from companion.games.furruits.state import State

DECK = "deck"


@dataclass(frozen=True)
class Hints:
    apples: int
    cards: int
    safe: bool
    cost: str
    #: The fruits that a set still needs, with how many of each are in the deck.
    missing: tuple[tuple[str, int], ...]

    @property
    def percent(self) -> int:
        return round(100 * self.apples / self.cards)


def for_drawing(state: State, seat: int) -> Hints | None:
    if not state.setup.hints:
        return None
    player, safe = state.players[seat], bounces(state, seat)
    cost = f"lose {counted(apple_takes(state, seat), 'card')}"
    if safe or player.apples == BUST - 1:
        cost = "no risk under two cards" if safe else "out with 0"
    missing = tuple((fruit, state.deck[fruit]) for fruit in FRUITS if not player.hand[fruit])
    return Hints(state.deck["apple"], len(state.deck), safe, cost, missing)


def deck_panel(state: State, seat: int) -> Panel:
    return Panel(
        title="In the deck",
        ask=counted(len(state.deck), "card"),
        draft=DECK,
        note=to_pass_the_leader(state, seat),
        facts=tuple((state.face(card), str(state.deck[card])) for card in CARDS),
        back=back(),
    )


def to_pass_the_leader(state: State, seat: int) -> str:
    if state.round < ROUNDS or state.solo:
        return ""
    player = state.players[seat]
    others = [other for other in state.players if other is not player]
    best = max(other.total for other in others)
    leaders = listing(other.name for other in others if other.total == best)
    if player.total > best:
        return f"{player.name} leads by {player.total - best} before selling."
    return (
        f"To pass {leaders} on {best}, {player.name} needs a sale of {best - player.total + 1}. "
        f"Selling now brings {selling.coins(selling.best_sale(state, seat))}."
    )
