"""Bad Apples drawn, against the number that the deck made likely."""

from collections.abc import Iterable
from fractions import Fraction
from math import sqrt

from companion.engine.game import Turn
from companion.engine.values import Value, replace
from companion.games.furruits.rules import events
from companion.games.furruits.rules.drawing import is_under_two
from companion.games.furruits.rules.legal import chances
from companion.games.furruits.rules.state import State


class Risk(Value):
    """A draw made with two cards or more."""

    #: Of a Bad Apple.
    chance: Fraction
    was_apple: bool


class Luck(Value):
    """One player's."""

    risks: tuple[Risk, ...] = ()

    @property
    def drawn(self) -> int:
        return sum(risk.was_apple for risk in self.risks)

    @property
    def expected(self) -> float:
        return float(sum(risk.chance for risk in self.risks))

    @property
    def spared(self) -> float:
        """How many fewer Bad Apples came than expected, in standard deviations."""
        variance = sum(risk.chance * (1 - risk.chance) for risk in self.risks)
        return (self.expected - self.drawn) / sqrt(variance) if variance else 0

    def after(self, turn: Turn[State], seat: int) -> "Luck":
        if _apple_went_back_after_all(turn, seat):
            return Luck(self.risks[:-1])
        return Luck((*self.risks, *_risks(turn, seat)))


def _risks(turn: Turn[State], seat: int) -> Iterable[Risk]:
    before, after = turn.before, turn.after
    match turn.events:
        case [events.Drew(who) | events.DrewInVain(who) | events.DrewApple(who) as event]:
            if who == seat and not (before.quick or is_under_two(before, seat)):
                yield Risk(_chance(before), isinstance(event, events.DrewApple))
        case [events.HandCorrected(who), events.AppleStands()] if who == seat:
            yield Risk(_chance(replace(after, deck=after.deck.plus("apple"))), True)


def _chance(state: State) -> Fraction:
    return chances(state).get("apple", Fraction(0))


def _apple_went_back_after_all(turn: Turn[State], seat: int) -> bool:
    """A corrected hand can show that the apple just drawn met under two cards."""
    corrected = any(isinstance(event, events.HandCorrected) for event in turn.events)
    return corrected and turn.after.players[seat].apples < turn.before.players[seat].apples
