"""Changing how much of a game is tapped in."""

from companion.engine.moves import Step
from companion.engine.values import replace
from companion.games.furruits.rules import events, refusals
from companion.games.furruits.rules.cards import KEPT, NO_CARDS
from companion.games.furruits.rules.corrections import make_consistent
from companion.games.furruits.rules.moves import QuickApple, Track
from companion.games.furruits.rules.state import State


def track(state: State, move: Track) -> Step[State]:
    """Less can be tracked from any moment, and more from the start of a round."""
    if move.mode == state.mode:
        raise refusals.AlreadyInMode(state.mode)
    if move.mode == "scores":
        state = _to_sheet(state)
    elif not state.quick:
        state = _to_quick(state)
    elif not state.round_is_fresh:
        raise refusals.RoundUnderWay()
    elif move.mode == "quick":
        state = replace(state, scores_only=False)
    else:
        state = replace(state, quick=False, scores_only=False, unconfirmed=tuple(state.still_in))
    return Step(state, events.ModeChanged(move.mode))


def _to_sheet(state: State) -> State:
    """The apples go first, so that a second one that Protection might still answer is no bust."""
    apples = ["apple"] * sum(player.apples for player in state.players)
    players = tuple(replace(player, apples=0) for player in state.players)
    state = replace(state, players=players, deck=state.deck.plus(*apples))
    state = state if state.quick else _to_quick(state)
    return replace(state, scores_only=True, sheet_used=True, market=(), last_move=None)


def _to_quick(state: State) -> State:
    """From here on, the deck stands for every card that is not known to be elsewhere."""
    effect = state.effect
    held = [card for player in state.players for card in player.hand]
    lost = [card for card in state.discards if card in KEPT]
    players = (
        replace(p, hand=NO_CARDS, last_seen=p.last_seen if seat in state.unconfirmed else p.hand)
        for seat, p in enumerate(state.players)
    )
    state = replace(
        state,
        quick=True,
        players=tuple(players),
        last_move=QuickApple(effect.seat) if effect and effect.card == "apple" else None,
        deck=state.deck.plus(*held, *lost),
        discards=state.discards.minus(*lost),
        effects=(),
        has_drawn=False,
        unconfirmed=(),
    )
    return make_consistent(state)
