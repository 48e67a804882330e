"""What is in the box, and everything that is known about a game of Guju Guju."""

from dataclasses import dataclass, replace
from typing import Any

from companion.engine.errors import BadSetup
from companion.engine.move import read_word
from companion.engine.setup import Setup

FRUITS = ("strawberry", "lemon", "pear", "banana")
COPIES = 30
BOX = COPIES * len(FRUITS)
BONUS = 10


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    identity: str | None = None
    #: Cards in hand. Where only the result is tracked, None until it is entered.
    cards: int | None = None
    #: Has left the game for good.
    gone: bool = False


@dataclass(frozen=True, slots=True)
class Penalty:
    seat: int
    pile: int


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    players: tuple[Player, ...]
    ended: bool = False
    # The result: how many piles each of FRUITS tops, or just which lead.
    counted: tuple[int, ...] = ()
    most: tuple[str, ...] = ()
    # Card by card:
    #: Each from the bottom up.
    piles: tuple[tuple[str, ...], ...] = ()
    #: During a frenzy, still the caller.
    turn: int = 0
    frenzy: str | None = None
    penalty: Penalty | None = None
    last_played: int = 0

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.seats if not self.players[seat].gone]

    @property
    def in_play(self) -> int:
        """The cards in hands and on the table."""
        return sum(player.cards or 0 for player in self.players) + sum(map(len, self.piles))

    @property
    def advanced(self) -> bool:
        return self.setup.options["rule"] == "advanced"

    @property
    def by_card(self) -> bool:
        return self.setup.options["tracking"] == "cards"

    @property
    def pile_count(self) -> int:
        return int(self.setup.options["piles"])

    @property
    def hand_size(self) -> int:
        return int(self.setup.options["hand"])

    @property
    def out(self) -> list[int]:
        """Who has emptied their hand. A wrong last card does not count."""
        return [] if self.penalty else [s for s in self.seats if self.players[s].cards == 0]

    @property
    def uncounted(self) -> list[int]:
        return [seat for seat in self.playing if self.players[seat].cards is None]

    @property
    def nameless(self) -> list[int]:
        """Who has yet to choose an identity."""
        return [s for s in self.playing if self.advanced and not self.players[s].identity]

    @property
    def tops(self) -> dict[str, int]:
        """Empty until known."""
        if self.piles:
            return {fruit: sum(pile[-1] == fruit for pile in self.piles) for fruit in FRUITS}
        return dict(zip(FRUITS, self.counted, strict=False))

    @property
    def finished(self) -> bool:
        return self.ended or (bool(self.out) and (not self.advanced or self.all_counted))

    @property
    def all_counted(self) -> bool:
        return not self.uncounted and bool(self.tops or self.most)

    def who(self, seat: int) -> str:
        return self.players[seat].name

    def on_table(self, fruit: str) -> int:
        return sum(pile.count(fruit) for pile in self.piles)

    def with_player(self, seat: int, **changes: Any) -> "State":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))


def start(setup: Setup) -> State:
    state, players = State(setup, ()), len(setup.players)
    if state.advanced and players > len(FRUITS):
        raise BadSetup(
            f"The advanced rule is for four players at most, one for each fruit, not {players}."
        )
    needed = state.pile_count + players * state.hand_size
    if needed > BOX:
        raise BadSetup(
            f"{state.pile_count} piles and {players} hands of {state.hand_size} "
            f"need {needed} cards, and the box has {BOX}."
        )
    cards = state.hand_size if state.by_card else None
    return replace(state, players=tuple(Player(name, cards=cards) for name in setup.players))


def read_fruit(word: str) -> str:
    return read_word(word, FRUITS, "a Guju Guju fruit")
