"""Bad Apples drawn, against the number that the deck made likely."""

from enum import Enum, auto
from fractions import Fraction
from math import sqrt

from companion.engine.game import Turn
from companion.engine.values import Value, replace
from companion.games.furruits.rules import events
from companion.games.furruits.rules.drawing import is_under_two
from companion.games.furruits.rules.state import AGAIN, Effect, State

# In standard deviations from the number of Bad Apples expected.
LUCKY, VERY_LUCKY = 0.7, 1.5


class Verdict(Enum):
    CHARMED = auto()
    LUCKY = auto()
    FAIR = auto()
    UNLUCKY = auto()
    ROTTEN = auto()


class Luck(Value):
    """One player's, in the risky draws: those made with two cards or more."""

    risks: int = 0
    drawn: int = 0
    expected: Fraction = Fraction(0)
    variance: Fraction = Fraction(0)
    #: Of a Bad Apple, in the latest of them.
    last_chance: Fraction = Fraction(0)
    #: False if the player may have met Bad Apples that are not counted here.
    complete: bool = True

    @property
    def verdict(self) -> Verdict:
        spared = (self.expected - self.drawn) / sqrt(self.variance) if self.variance else 0
        if abs(spared) < LUCKY:
            return Verdict.FAIR
        if spared > 0:
            return Verdict.CHARMED if spared >= VERY_LUCKY else Verdict.LUCKY
        return Verdict.ROTTEN if spared <= -VERY_LUCKY else Verdict.UNLUCKY

    def after(self, turn: Turn[State], seat: int) -> "Luck":
        before, after = turn.before, turn.after
        if before.quick or after.quick:
            return replace(self, complete=False)
        # A correction can show that the apple just drawn met under two cards.
        if (before.effect, after.effect) == (Effect("apple", seat), Effect(AGAIN, seat)):
            return self._counting(self.last_chance, True, times=-1)
        match turn.events:
            case [events.Drew(who) | events.DrewInVain(who) | events.DrewApple(who) as event]:
                if who == seat and not is_under_two(before, seat):
                    chance = Fraction(before.deck["apple"], len(before.deck))
                    return self._counting(chance, isinstance(event, events.DrewApple))
            case [events.HandCorrected(who), events.AppleStands()] if who == seat:
                return self._counting(Fraction(after.deck["apple"] + 1, len(after.deck) + 1), True)
            case [events.ApplesCorrected(who)] if who == seat:
                return replace(self, complete=False)
        return self

    def _counting(self, chance: Fraction, was_apple: bool, times: int = 1) -> "Luck":
        return replace(
            self,
            risks=self.risks + times,
            drawn=self.drawn + times * was_apple,
            expected=self.expected + times * chance,
            variance=self.variance + times * chance * (1 - chance),
            last_chance=chance,
        )
