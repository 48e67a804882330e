"""All that a review claims, as facts. They hold no names and no words, so they can be kept."""

from collections.abc import Iterable, Sequence

from companion.engine.game import Turn
from companion.engine.values import Value
from companion.games.furruits.analysis.decisions import Decision, decision, remarkable
from companion.games.furruits.analysis.dropped import dropped_rounds
from companion.games.furruits.analysis.fortunes import Course
from companion.games.furruits.analysis.luck import Luck
from companion.games.furruits.analysis.turning_points import TurningPoint, turning_points
from companion.games.furruits.rules.scoring import outcome
from companion.games.furruits.rules.state import State


class Choices(Value):
    """One player's, between drawing and selling."""

    made: int = 0
    #: So many were at least as good as the other way, by the estimate.
    agreed: int = 0


class Findings(Value):
    winners: tuple[int, ...]
    #: The game is over, and does not count.
    no_result: bool
    #: Every card was tracked, from start to end.
    tracked: bool
    #: Some line of the chart includes a hand.
    counts_hands: bool
    #: The rounds that an early end dropped. They count only in `lucks`, `choices` and `decisions`.
    dropped: Sequence[int]
    # By seat:
    lucks: Sequence[Luck]
    choices: Sequence[Choices]
    fortunes: Sequence[Sequence[int]]
    # In the order of their moves:
    turning_points: Sequence[TurningPoint]
    decisions: Sequence[Decision]
    calls: Sequence[Decision]


def analyse(start: State, turns: Iterable[Turn[State]]) -> Findings:
    """All the heavy work is done as `turns` are taken, so whoever supplies them sets the pace."""
    state, tracked, course = start, not start.quick, Course(start)
    lucks, choices = [Luck() for _ in start.seats], [Choices() for _ in start.seats]
    played, decisions = [], []
    for move, turn in enumerate(turns, 1):
        state, tracked = turn.after, tracked and not turn.after.quick
        played.append(turn)
        course.add(turn)
        lucks = [luck.after(turn, seat) for seat, luck in enumerate(lucks)]
        if chosen := decision(move, turn):
            decisions.append(chosen)
            so_far = choices[chosen.seat]
            choices[chosen.seat] = Choices(so_far.made + 1, so_far.agreed + (not chosen.cost))
    result, dropped = outcome(state), dropped_rounds(played)
    course.leave_out(dropped)
    winners = tuple(seat for seat, player in enumerate(result.players) if player.winner)
    return Findings(
        winners=winners,
        no_result=result.undecided,
        tracked=tracked,
        counts_hands=any(any(each.hands) for each in course.moments),
        dropped=dropped,
        lucks=lucks,
        choices=choices,
        fortunes=list(zip(*(each.sums for each in course.moments), strict=True)),
        turning_points=turning_points(played, course.moments, winners),
        decisions=decisions,
        calls=remarkable(each for each in decisions if each.round not in dropped),
    )
