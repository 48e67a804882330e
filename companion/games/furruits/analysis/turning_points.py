"""The moves that changed the standings most. In a close game, the last is the one that won it."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from companion.engine import seats
from companion.engine.game import Turn
from companion.engine.moves import Event
from companion.engine.values import Value
from companion.games.furruits.analysis.fortunes import Fortunes
from companion.games.furruits.rules import events
from companion.games.furruits.rules.selling import best_sale, most_sets
from companion.games.furruits.rules.state import State

TURNING_POINTS = 3
#: A swing counts this many times over if it changes the leader, and again if it is the winner's.
NEW_LEADER = WINNER = 1.5
#: And so many times more for each round gone, as there is less time to make it up.
LATER_ROUND = 1.25
#: A swing turned nothing if it is under this share of the final lead, and of the largest swing.
OF_THE_LEAD, OF_THE_LARGEST = 1 / 6, 1 / 2


class Cause(Enum):
    MARKET = auto()
    CARD = auto()
    SET = auto()
    APPLE = auto()
    BUST = auto()
    INFLATE = auto()
    SWAP = auto()
    ROTATE = auto()
    STOP = auto()
    SALE = auto()
    # These are not play, and are told only if they decided the game.
    LEAVING = auto()
    ENDING = auto()
    RULE = auto()
    CORRECTION = auto()


_PLAY: dict[type[Event], Cause] = {
    events.MarketOpened: Cause.MARKET,
    events.Drew: Cause.CARD,
    events.Discarded: Cause.APPLE,
    events.Inflated: Cause.INFLATE,
    events.Swapped: Cause.SWAP,
    events.Gave: Cause.ROTATE,
    events.Stopped: Cause.STOP,
    events.Sold: Cause.SALE,
    events.SoldForTotal: Cause.SALE,
    events.Scored: Cause.SALE,
}
_CAUSES = _PLAY | {
    seats.LeftGame: Cause.LEAVING,
    seats.EndedEarly: Cause.ENDING,
    seats.RuleChanged: Cause.RULE,
}


class Coins(Value):
    """One player's."""

    banked: int
    hand: int
    #: Whether the player is still in the round, and so can sell it.
    can_sell: bool


class TurningPoint(Value):
    move: int
    round: int
    cause: Cause
    #: The card that was drawn, if the move was a draw.
    card: str | None
    #: Whose fortune it changed.
    seat: int
    before: Coins
    after: Coins
    #: Who is in front afterwards, if that is news.
    leaders: tuple[int, ...]
    #: They are the winners, and stay in front to the end.
    decisive: bool


class _Swing(Value):
    move: int
    turn: Turn[State]
    before: Fortunes
    after: Fortunes

    @property
    def changes(self) -> list[int]:
        return [now - was for was, now in zip(self.before.sums, self.after.sums, strict=True)]

    @property
    def coins(self) -> int:
        return max(map(abs, self.changes))

    @property
    def is_play(self) -> bool:
        return type(self.turn.events[0]) in _PLAY

    @property
    def has_new_leader(self) -> bool:
        contested = any(self.before.sums) and not self.turn.before.solo
        leaders = self.after.leaders
        return contested and len(leaders) == 1 and leaders != self.before.leaders


def turning_points(
    turns: Sequence[Turn[State]], moments: Sequence[Fortunes], winners: tuple[int, ...]
) -> list[TurningPoint]:
    """`moments` has one more than `turns`: the start."""
    steps = enumerate(zip(turns, pairwise(moments), strict=True), 1)
    swings = [_Swing(move, turn, was, now) for move, (turn, (was, now)) in steps if was != now]
    least = _least_worth_telling(swings, moments[-1])
    telling = [each for each in swings if each.coins >= least]
    contested = [each for each in swings if each.before.leaders != winners]
    if not (winners and contested and contested[-1].coins >= least):
        return _largest(telling, winners, TURNING_POINTS)
    earlier = [each for each in telling if each.move < contested[-1].move]
    return [*_largest(earlier, winners, TURNING_POINTS - 1), _decisive(contested[-1])]


def _least_worth_telling(swings: Sequence[_Swing], end: Fortunes) -> float:
    """In a game won by 80, the 5 coins that first put the winner in front are not the story."""
    *_, second, first = sorted(end.sums)
    largest = max((each.coins for each in swings if each.is_play), default=0)
    return min((first - second) * OF_THE_LEAD, largest * OF_THE_LARGEST)


def _decisive(swing: _Swing) -> TurningPoint:
    """It is told of a winner who rose, or of a leader who fell."""
    changes = swing.changes
    rose = (seat for seat in swing.after.leaders if changes[seat] > 0)
    fell = (seat for seat in swing.before.leaders if changes[seat] < 0)
    return _point(swing, max((*rose, *fell), key=lambda seat: abs(changes[seat])), decisive=True)


def _largest(swings: Sequence[_Swing], winners: tuple[int, ...], most: int) -> list[TurningPoint]:
    """A player's rise in a round is told once, and so is their fall."""
    largest: dict[tuple[int, int, bool], tuple[float, int, _Swing]] = {}
    for swing in (each for each in swings if each.is_play):
        changes, number = swing.changes, _round(swing.turn)
        coins = max(changes, key=abs)
        seat = changes.index(coins)
        weight = abs(coins) * LATER_ROUND**number
        weight *= (NEW_LEADER if swing.has_new_leader else 1) * (WINNER if seat in winners else 1)
        kind = seat, number, coins > 0
        if coins and (kind not in largest or weight >= largest[kind][0]):
            largest[kind] = weight, seat, swing
    chosen = sorted(largest.values(), key=lambda each: each[0])[-most:]
    return sorted((_point(swing, seat) for _, seat, swing in chosen), key=lambda each: each.move)


def _point(swing: _Swing, seat: int, decisive: bool = False) -> TurningPoint:
    event = swing.turn.events[0]
    return TurningPoint(
        move=swing.move,
        round=_round(swing.turn),
        cause=_cause(swing.turn, seat),
        card=event.card if isinstance(event, events.Drew) else None,
        seat=seat,
        before=_coins(swing.before, swing.turn.before, seat),
        after=_coins(swing.after, swing.turn.after, seat),
        leaders=swing.after.leaders if decisive or swing.has_new_leader else (),
        decisive=decisive,
    )


def _coins(fortunes: Fortunes, state: State, seat: int) -> Coins:
    can_sell = bool(state.market) and state.is_in(seat) and not state.finished
    return Coins(fortunes.banked[seat], fortunes.hands[seat], can_sell)


def _round(turn: Turn[State]) -> int:
    """The score sheet is filled in any order."""
    event = turn.events[0]
    return event.round if isinstance(event, events.Scored) else turn.before.round


def _cause(turn: Turn[State], seat: int) -> Cause:
    event = turn.events[0]
    if isinstance(event, events.Discarded) and event.bust:
        return Cause.BUST
    cause = _CAUSES.get(type(event), Cause.CORRECTION)
    completed = best_sale(turn.after, seat).sets > most_sets(turn.before, seat)
    return Cause.SET if completed and cause in (Cause.CARD, Cause.SWAP, Cause.ROTATE) else cause
