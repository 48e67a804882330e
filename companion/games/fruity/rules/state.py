"""Everything that is known about a game of Fruity."""

from typing import Literal

from companion.engine.pile import Pile
from companion.engine.seats import SeatedPlayer, SeatedState
from companion.engine.setup import Setup
from companion.engine.values import Leaf
from companion.games.fruity.rules.cards import BOX, DEAL, NO_CARDS
from companion.games.fruity.rules.versions import VERSIONS, Version


class Slot(Leaf):
    #: Two on the misprinted basket, where either will do.
    fruits: tuple[str, ...]
    laid: str | None = None


class Player(SeatedPlayer):
    basket: tuple[Slot, ...] = ()
    hand: Pile = NO_CARDS
    dealt: bool = False
    #: Every slot of the basket has its fruit. With just the result: has a place.
    full: bool = False

    @property
    def has_misprint(self) -> bool:
        return any(len(slot.fruits) > 1 for slot in self.basket)

    @property
    def laid(self) -> list[str]:
        return [slot.laid for slot in self.basket if slot.laid]


class State(SeatedState[Player]):
    #: How much is tapped in: "cards", "baskets" or "result".
    mode: str = "baskets"
    #: Finishers in order. Those in one group share a place.
    places: tuple[tuple[int, ...], ...] = ()
    # Card by card only:
    #: The draw pile, and the first discard too if nobody entered it.
    unseen: Pile = BOX
    draw_pile: int = 0
    discards: Pile = NO_CARDS
    phase: Literal["setup", "flip", "discard", "draw", "pass"] = "setup"

    @property
    def version(self) -> Version:
        return VERSIONS[self.setup.rules]

    @property
    def by_card(self) -> bool:
        return self.mode == "cards"

    @property
    def just_result(self) -> bool:
        return self.mode == "result"

    @property
    def begun(self) -> bool:
        return any(player.basket or player.dealt or player.full for player in self.players)

    @property
    def filling(self) -> list[int]:
        """Who has neither finished nor left."""
        return [seat for seat, p in enumerate(self.players) if not (p.full or p.gone)]

    @property
    def finished(self) -> bool:
        if self.ended or not self.filling:
            return True
        # While cards are being dealt, someone else may yet share first place.
        return bool(self.places) and self.has_option("end", "first") and not self.dealing

    @property
    def dealing(self) -> bool:
        return self.phase == "setup" and self.by_card

    @property
    def finishers(self) -> list[int]:
        return [seat for seat in self.seats if self.players[seat].full]

    @property
    def owed(self) -> dict[int, str]:
        """What each seat has yet to enter before play."""
        if self.just_result:
            return {}
        return {
            seat: "deal" if self.players[seat].basket else "basket"
            for seat in self.playing
            if seat in self.filling
            and (not self.players[seat].basket or (self.by_card and not self.players[seat].dealt))
        }

    def face_up(self, fruit: str) -> int:
        return sum(slot.laid == fruit for player in self.players for slot in player.basket)

    def rank(self, seat: int) -> int | None:
        ahead = 0
        for group in self.places:
            if seat in group:
                return ahead + 1
            ahead += len(group)
        return ahead + 1 if self.finished else None


def first_draw_pile(players: int) -> int:
    # One more card goes face up to begin the discards.
    return len(BOX) - DEAL * players - 1


def start(setup: Setup) -> State:
    players = tuple(Player() for _ in setup.players)
    mode = setup.options["tracking"]
    return State(setup, players, mode=mode, draw_pile=first_draw_pile(len(players)))
