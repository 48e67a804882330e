"""Everything that is known about a game of Furruits, and questions to ask of it."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from companion.engine.pile import Pile
from companion.engine.setup import Face, Setup
from companion.engine.words import listing
from companion.games.furruits.cards import (
    BOX,
    BUST,
    FACES,
    INFLATION_CARDS,
    NO_CARDS,
    PLURALS,
    ROUNDS,
)


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    hand: Pile = NO_CARDS
    apples: int = 0
    protection: bool = True
    #: One for each round that the player has left.
    scores: tuple[int, ...] = ()
    #: The cards that went in this round's sale.
    spent: Pile = NO_CARDS
    #: In the rounds that are over.
    busts: int = 0
    #: Has left the game for good.
    gone: bool = False
    #: The hand as it was when the table switched to quick mode this round.
    last_seen: Pile = NO_CARDS

    @property
    def total(self) -> int:
        return sum(self.scores)


@dataclass(frozen=True, slots=True)
class MarketCard:
    fruit: str
    coins: int
    inflation: int = 0

    @property
    def price(self) -> int:
        return self.coins + self.inflation


@dataclass(frozen=True, slots=True)
class Effect:
    """A drawn card that is not finished. `again` is a Bad Apple that went back into the deck."""

    card: str
    seat: int
    # Of a Draw:
    draws_left: int = 0
    last_target: int | None = None
    saw_bust: bool = False
    # Of a Rotate:
    gifts: tuple[tuple[int, str], ...] = ()


@dataclass(frozen=True, slots=True)
class SaleLine:
    fruit: str
    count: int
    price: int
    doubled: bool

    @property
    def coins(self) -> int:
        return self.count * self.price * (2 if self.doubled else 1)


@dataclass(frozen=True, slots=True)
class Sale:
    seat: int
    sets: int
    lines: tuple[SaleLine, ...]

    @property
    def doubles(self) -> tuple[str, ...]:
        return tuple(line.fruit for line in self.lines if line.doubled)


@dataclass(frozen=True, slots=True)
class Dispute:
    """A run of Stops, each answering the last. An odd number of them cancels the target."""

    before: "State"
    target: tuple[str, ...]
    stoppers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    players: tuple[Player, ...]
    deck: Pile = BOX
    discards: Pile = NO_CARDS
    sold: Pile = NO_CARDS
    round: int = 1
    market: tuple[MarketCard, ...] = ()
    turn: int = 0
    has_drawn: bool = False
    #: Who has left this round, in order.
    leavers: tuple[int, ...] = ()
    ended: bool = False
    quick: bool = False
    # Coming back from quick mode, these have to be confirmed:
    unconfirmed: tuple[int, ...] = ()
    sold_known: bool = True
    #: Innermost last.
    effects: tuple[Effect, ...] = ()
    # What has only just happened, and so can still be stopped:
    looked: bool = False
    sale: Sale | None = None
    dispute: Dispute | None = None

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def solo(self) -> bool:
        return len(self.setup.players) == 1

    @property
    def finished(self) -> bool:
        return self.ended or all(len(player.scores) == ROUNDS for player in self.players)

    @property
    def confirming(self) -> bool:
        return not self.quick and bool(self.unconfirmed or not self.sold_known)

    @property
    def round_is_fresh(self) -> bool:
        return not (self.leavers or self.inflation or any(p.apples for p in self.players))

    @property
    def inflation(self) -> int:
        return sum(card.inflation for card in self.market)

    @property
    def most_inflation(self) -> int:
        return INFLATION_CARDS if self.plays("inflation", "four") else BOX["inflate"]

    @property
    def effect(self) -> Effect | None:
        return self.effects[-1] if self.effects else None

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in self.seats if self.is_in(seat)]

    def is_in(self, seat: int) -> bool:
        return len(self.players[seat].scores) < self.round

    def is_bust(self, seat: int) -> bool:
        return not self.is_in(seat) and self.players[seat].apples >= BUST

    def plays(self, option: str, value: str) -> bool:
        return self.setup.options[option] == value

    def cards(self, seat: int) -> Pile:
        """The cards that a Bad Apple counts, and that can be discarded, swapped or given."""
        hand = self.players[seat].hand
        if self.plays("saved-cards", "safe"):
            return hand.minus(*["double"] * hand["double"], *["stop"] * hand["stop"])
        return hand

    def who(self, seat: int) -> str:
        return self.players[seat].name

    def face(self, card: str) -> Face:
        return self.setup.faces.get(card) or FACES[card]

    def name(self, card: str) -> str:
        return self.face(card).name

    def amount(self, count: int, card: str) -> str:
        """As in "2 Purrears". Names that a table typed are left as they are."""
        return f"{count} {self.name(card) if count == 1 else PLURALS.get(card, self.name(card))}"

    def amounts(self, cards: Iterable[str]) -> str:
        return listing(self.amount(count, card) for card, count in Counter(cards).items())

    def with_player(self, seat: int, **changes: Any) -> "State":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def with_effect(self, effect: Effect | None) -> "State":
        """Replace the innermost effect, or end it."""
        return replace(self, effects=self.effects[:-1] + ((effect,) if effect else ()))

    def discarding(self, seat: int, *cards: str) -> "State":
        state = self.with_player(seat, hand=self.players[seat].hand.minus(*cards))
        return replace(state, discards=self.discards.plus(*cards))

    def leaving(self, seat: int, coins: int) -> "State":
        state = self.with_player(seat, scores=(*self.players[seat].scores, coins))
        return replace(state, leavers=(*self.leavers, seat))

    def honouring(self, effect: Effect, seats: Collection[int]) -> Effect:
        """The effect, less any Rotate gift that can no longer be made."""
        gifts = ((s, card) for s, card in effect.gifts if s in seats and self.cards(s)[card])
        return replace(effect, gifts=tuple(gifts))


def start(setup: Setup) -> State:
    names = setup.players
    if len(names) == 1:
        names = (f"{names[0]} (1)", f"{names[0]} (2)")
    return State(
        setup, tuple(Player(name) for name in names), quick=setup.options["tracking"] == "quick"
    )
