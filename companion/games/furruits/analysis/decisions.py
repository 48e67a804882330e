"""Each free choice between drawing and selling, and the few that are worth a word."""

from collections.abc import Iterable
from enum import Enum, auto

from companion.engine.game import Turn
from companion.engine.values import Value
from companion.games.furruits.analysis.estimate import Estimate, estimate, has_choice
from companion.games.furruits.rules import events
from companion.games.furruits.rules.cards import BUST
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import State

# The estimate is rough, so a mistake has to cost this many coins, and this share of the better one.
CLEAR_COINS, CLEAR_SHARE = 3, 0.08
# The sale that a bold draw turns down: one Bad Apple from a bust, or at any time.
BOLD_NEAR_BUST, BOLD = 10, 25

_CHOICES = (events.Drew, events.DrewInVain, events.DrewApple, events.AppleWentBack, events.Sold)


class Mark(Enum):
    BOLD = auto()
    MISTAKE = auto()


class Decision(Value):
    move: int
    #: As the player saw it. Nothing here knows how the card fell.
    state: State
    drew: bool
    estimate: Estimate

    @property
    def seat(self) -> int:
        return self.state.turn

    @property
    def sale(self) -> int:
        return best_sale(self.state, self.seat).coins

    @property
    def near_bust(self) -> bool:
        player = self.state.players[self.seat]
        return player.apples == BUST - 1 and not player.protection

    @property
    def cost(self) -> float:
        """Against the better choice."""
        draw, sell = self.estimate.draw, self.estimate.sell
        return max(draw, sell) - (draw if self.drew else sell)

    @property
    def mark(self) -> Mark | None:
        if self.cost >= max(CLEAR_COINS, CLEAR_SHARE * max(self.estimate.draw, self.estimate.sell)):
            return Mark.MISTAKE
        daring = self.drew and self.sale >= (BOLD_NEAR_BUST if self.near_bust else BOLD)
        return Mark.BOLD if daring and self.estimate.favours_drawing else None


def decision(move: int, turn: Turn[State]) -> Decision | None:
    chosen = next((event for event in turn.events if isinstance(event, _CHOICES)), None)
    if chosen is None or not has_choice(turn.before):
        return None
    return Decision(move, turn.before, not isinstance(chosen, events.Sold), estimate(turn.before))


def remarkable(decisions: Iterable[Decision]) -> list[Decision]:
    """Nobody wants a list of their faults: each player's costliest mistake, and boldest call."""
    marked = (each for each in decisions if each.mark)
    ranked = sorted(marked, key=lambda each: (each.cost, each.sale))
    strongest = {(each.seat, each.mark): each for each in ranked}
    return sorted(strongest.values(), key=lambda each: each.move)
