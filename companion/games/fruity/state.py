"""Everything that is known about a game of Fruity."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from companion.engine.pile import Pile
from companion.engine.setup import Setup
from companion.games.fruity.cards import BOX, DEAL, NO_CARDS


@dataclass(frozen=True, slots=True)
class Slot:
    #: Two on the misprinted basket, where either will do.
    fruits: tuple[str, ...]
    laid: str | None = None


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    basket: tuple[Slot, ...] = ()
    hand: Pile = NO_CARDS
    dealt: bool = False
    #: Has left the game for good.
    gone: bool = False

    @property
    def laid(self) -> list[str]:
        return [slot.laid for slot in self.basket if slot.laid]

    @property
    def full(self) -> bool:
        return bool(self.basket) and len(self.laid) == len(self.basket)


@dataclass(frozen=True, slots=True)
class State:
    setup: Setup
    players: tuple[Player, ...]
    #: Finishers in order. Those in one group share a place.
    places: tuple[tuple[int, ...], ...] = ()
    ended: bool = False
    # Card by card only:
    #: The draw pile, and the first discard too if nobody entered it.
    unseen: Pile = BOX
    draw_pile: int = 0
    discards: Pile = NO_CARDS
    turn: int = 0
    step: Literal["setup", "flip", "discard", "draw", "pass"] = "setup"

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def by_card(self) -> bool:
        return self.setup.options["tracking"] == "cards"

    @property
    def finished(self) -> bool:
        if self.ended or all(player.full or player.gone for player in self.players):
            return True
        # While cards are being dealt, someone else may yet share first place.
        dealing = self.by_card and self.step == "setup"
        return self.setup.options["end"] == "first" and bool(self.places) and not dealing

    @property
    def finishers(self) -> list[int]:
        return [seat for seat in self.seats if self.players[seat].full]

    @property
    def owed(self) -> dict[int, str]:
        """What each seat has yet to enter before play."""
        return {
            seat: "deal" if player.basket else "basket"
            for seat, player in enumerate(self.players)
            if not player.gone and (not player.basket or (self.by_card and not player.dealt))
        }

    def who(self, seat: int) -> str:
        return self.players[seat].name

    def face_up(self, fruit: str) -> int:
        return sum(player.laid.count(fruit) for player in self.players)

    def rank(self, seat: int) -> int | None:
        ahead = 0
        for group in self.places:
            if seat in group:
                return ahead + 1
            ahead += len(group)
        return ahead + 1 if self.finished else None

    def with_player(self, seat: int, **changes: Any) -> "State":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))


def start(setup: Setup) -> State:
    # One more card goes face up to begin the discards.
    draw_pile = len(BOX) - DEAL * len(setup.players) - 1
    return State(setup, tuple(Player(name) for name in setup.players), draw_pile=draw_pile)
