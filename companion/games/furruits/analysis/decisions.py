"""Each free choice between drawing and selling, and the few that are worth a word."""

from collections.abc import Iterable
from enum import Enum, auto

from companion.engine.game import Turn
from companion.engine.values import Leaf
from companion.games.furruits.analysis.advice import Advice, advise, is_near_bust
from companion.games.furruits.analysis.estimate import has_choice
from companion.games.furruits.rules import events
from companion.games.furruits.rules.state import State

# The estimate is rough, so a mistake has to cost so many points, and this share of the better one.
CLEAR_POINTS, CLEAR_SHARE = 3, 0.08
# The sale that a bold draw turns down: one Bad Apple from a bust, or at any time.
BOLD_NEAR_BUST, BOLD = 10, 25

_CHOICES = (events.Drew, events.DrewInVain, events.DrewApple, events.AppleWentBack, events.Sold)


class Verdict(Enum):
    BOLD = auto()
    MISTAKE = auto()


class Decision(Leaf):
    """As the player saw it. Nothing here knows how the card fell."""

    move: int
    round: int
    seat: int
    #: None for a draw. It is less than the advice's sale if a Double or a set was kept.
    sold_for: int | None
    near_bust: bool
    advice: Advice

    @property
    def drew(self) -> bool:
        return self.sold_for is None

    @property
    def cost(self) -> float:
        """Against the better choice."""
        draw, sell = self.advice.estimate.draw, self.advice.estimate.sell
        return max(draw, sell) - (draw if self.drew else sell)

    @property
    def verdict(self) -> Verdict | None:
        estimate = self.advice.estimate
        if self.cost >= max(CLEAR_POINTS, CLEAR_SHARE * max(estimate.draw, estimate.sell)):
            return Verdict.MISTAKE
        daring = self.drew and self.advice.sale >= (BOLD_NEAR_BUST if self.near_bust else BOLD)
        return Verdict.BOLD if daring and estimate.favours_drawing else None


def decision(move: int, turn: Turn[State]) -> Decision | None:
    state = turn.before
    chosen = next((event for event in turn.events if isinstance(event, _CHOICES)), None)
    if chosen is None or not has_choice(state):
        return None
    sold_for = chosen.sale.coins if isinstance(chosen, events.Sold) else None
    near_bust = is_near_bust(state, state.turn)
    return Decision(move, state.round, state.turn, sold_for, near_bust, advise(state))


def remarkable(decisions: Iterable[Decision]) -> list[Decision]:
    """Nobody wants a list of their faults: each player's costliest mistake, and boldest call."""
    marked = (each for each in decisions if each.verdict)
    ranked = sorted(marked, key=lambda each: (each.cost, each.advice.sale))
    strongest = {(each.seat, each.verdict): each for each in ranked}
    return sorted(strongest.values(), key=lambda each: each.move)
