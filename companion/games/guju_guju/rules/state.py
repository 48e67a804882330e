"""Everything that is known about a game of Guju Guju."""

from companion.engine.seats import SeatedPlayer, SeatedState
from companion.engine.values import Leaf
from companion.games.guju_guju.rules.cards import BOX, FRUITS
from companion.games.guju_guju.rules.moves import Tops
from companion.games.guju_guju.rules.versions import VERSIONS, Version


class Player(SeatedPlayer):
    identity: str | None = None
    #: Cards in hand. Where only the result is tracked, None until it is entered.
    cards: int | None = None


class Penalty(Leaf):
    seat: int
    pile: int


class State(SeatedState[Player]):
    """During a frenzy, `turn` is still the caller."""

    #: How much is tapped in: "cards" or "result".
    mode: str = "result"
    # The deal. Once it is made, a change of house rule holds only for the next one.
    pile_count: int = 0
    hand_size: int = 0
    #: The piles were entered. That stays so if they are no longer followed.
    laid_out: bool = False
    # The result: how many piles each fruit tops, or just which lead.
    counted: Tops = ()
    most: tuple[str, ...] = ()
    # Card by card:
    #: Each from the bottom up.
    piles: tuple[tuple[str, ...], ...] = ()
    frenzy: str | None = None
    penalty: Penalty | None = None
    #: Those who have played a card, the latest first.
    have_played: tuple[int, ...] = ()

    @property
    def version(self) -> Version:
        return VERSIONS[self.setup.rules]

    @property
    def advanced(self) -> bool:
        return self.setup.options["rule"] == "advanced"

    @property
    def by_card(self) -> bool:
        return self.mode == "cards"

    @property
    def begun(self) -> bool:
        """Whether anything is known of the cards that were dealt."""
        if self.by_card or self.laid_out:
            return self.laid_out
        return bool(self.counted or self.most) or self.uncounted != self.playing

    @property
    def dealt(self) -> int:
        """The most cards that can have gone into hands: someone may have left after the deal."""
        return min(len(self.players) * self.hand_size, BOX - self.pile_count)

    @property
    def in_play(self) -> int:
        """The cards in hands and on the table."""
        return sum(player.cards or 0 for player in self.players) + sum(map(len, self.piles))

    @property
    def out(self) -> list[int]:
        """Who has emptied their hand. A wrong last card does not count."""
        if self.penalty:
            return []
        return [seat for seat, player in enumerate(self.players) if player.cards == 0]

    @property
    def uncounted(self) -> list[int]:
        return [seat for seat in self.playing if self.players[seat].cards is None]

    @property
    def without_identity(self) -> list[int]:
        if not self.advanced:
            return []
        return [seat for seat in self.playing if not self.players[seat].identity]

    @property
    def tops(self) -> dict[str, int]:
        """Empty until known."""
        if not self.piles:
            return dict(zip(FRUITS, self.counted, strict=False))
        showing = [pile[-1] for pile in self.piles]
        return {fruit: showing.count(fruit) for fruit in FRUITS}

    @property
    def finished(self) -> bool:
        return self.ended or (bool(self.out) and (not self.advanced or self.all_counted))

    @property
    def all_counted(self) -> bool:
        return not self.uncounted and bool(self.piles or self.counted or self.most)

    def on_table(self, fruit: str) -> int:
        return sum(pile.count(fruit) for pile in self.piles)
