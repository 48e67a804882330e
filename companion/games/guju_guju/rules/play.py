"""The way in: deals a game, and hands a move to its rule."""

from collections.abc import Hashable, Sequence

from companion.engine import seats
from companion.engine.moves import Correction, Move, SeatMove, Step
from companion.engine.ruleset import Rules, without_seats
from companion.engine.setup import Setup
from companion.engine.values import replace
from companion.games.guju_guju.rules import corrections, moves, referee, refusals, results
from companion.games.guju_guju.rules.cards import BOX, FRUITS
from companion.games.guju_guju.rules.state import Player, State

_EITHER: Rules[State] = {
    moves.Identity: results.identity,
    seats.Leave: corrections.leave,
    seats.End: corrections.end,
    seats.FixTurn: corrections.turn,
    moves.FixIdentity: corrections.identity,
    moves.FixCards: corrections.cards,
    moves.FixTops: corrections.tops,
    moves.FixPile: corrections.pile,
}
_WITH_RESULTS: Rules[State] = {
    moves.Out: results.out,
    moves.CardsLeft: results.cards_left,
    moves.CountTops: results.count_tops,
    moves.Most: results.most,
    moves.FixOut: corrections.out,
    moves.FixMost: corrections.most,
    **_EITHER,
}
_BY_CARD: Rules[State] = {
    moves.Layout: referee.layout,
    moves.Flip: referee.flip,
    moves.Cover: referee.cover,
    moves.Replace: referee.replace_pile,
    **_EITHER,
}
_ADVANCED = {moves.FixMost, moves.Identity, moves.CardsLeft, moves.CountTops, moves.Most}
_BEFORE_IDENTITIES = {moves.Identity, moves.FixIdentity, seats.Leave, seats.End}

TURN_MOVES = (moves.Flip, moves.Replace)


def start(setup: Setup) -> State:
    state = State(setup, tuple(Player() for _ in setup.players))
    if state.advanced and len(state.players) > len(FRUITS):
        raise refusals.TooManyForAdvanced(len(state.players))
    if state.pile_count + state.dealt > BOX:
        raise refusals.DealTooLarge(state.pile_count, len(state.players), state.hand_size)
    if not state.by_card:
        return state
    return replace(state, players=tuple(Player(cards=state.hand_size) for _ in state.players))


def apply(state: State, move: Move) -> Step[State]:
    kind = type(move)
    rule = (_BY_CARD if state.by_card else _WITH_RESULTS).get(kind)
    if not rule:
        raise refusals.OnlyWithResults() if state.by_card else refusals.OnlyCardByCard()
    if kind in _ADVANCED and not state.advanced:
        raise refusals.OnlyAdvanced()
    if state.finished and (kind is seats.FixTurn or not isinstance(move, Correction)):
        raise seats.GameOver()
    if isinstance(move, SeatMove):
        seats.check_playing(state, move.seat)
    if kind not in _BEFORE_IDENTITIES and state.without_identity:
        raise refusals.IdentitiesFirst(state.without_identity)
    return rule(state, move)


def independent(state: State, move: Move, missed: Sequence[Move | None]) -> bool:
    """Each of these states a fact of its own, and a second report of it is refused anyway."""
    return type(move) in (moves.Out, *_ADVANCED) and not isinstance(move, Correction)


def up(state: State) -> list[int]:
    if state.finished:
        return []
    if state.without_identity:
        return state.without_identity
    if not state.piles:
        return state.uncounted if state.out else []
    if state.penalty:
        return [state.penalty.seat]
    return state.playing if state.frenzy else [state.turn]


def reported(state: State, move: Move) -> Hashable:
    """Who went out is the whole point of that report."""
    return move if isinstance(move, moves.Out) else without_seats(state, move)


def unfinished(state: State) -> int:
    return bool(state.frenzy) + bool(state.penalty)


def arrival(state: State, seat: int) -> tuple[list[Move], list[Move]]:
    """Only before any card is on the table."""
    if state.piles or state.out or state.finished:
        raise seats.NoLatecomers()
    return [], []


def carried_over(state: State) -> list[Move]:
    identities = enumerate(player.identity for player in state.players)
    return [moves.Identity(seat, fruit) for seat, fruit in identities if fruit]
