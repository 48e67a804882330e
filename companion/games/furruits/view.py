"""The board: what the templates show, already decided."""

from dataclasses import dataclass

from companion.engine.move import Move
from companion.engine.panels import Panel, does
from companion.engine.setup import Face
from companion.engine.taps import Action, Tap
from companion.games.furruits.asking import ask, stop_actions
from companion.games.furruits.cards import CARDS, FRUITS, ROUNDS, STALLS, UNNAMED
from companion.games.furruits.prompt import Prompt
from companion.games.furruits.state import MarketCard, Player, State


@dataclass(frozen=True)
class Seat:
    player: Player
    #: "out", "bust" or "gone" once the player has left the round.
    left: str
    #: A dash for each round not yet left.
    rounds: tuple[int | str, ...]
    #: An icon and its words for each kind of card held.
    hand: list[tuple[str, str]]


@dataclass(frozen=True)
class Board:
    prompt: Prompt
    draft: str
    round: str
    faces: dict[str, Face]
    seats: list[Seat]
    market: tuple[MarketCard | None, ...]
    stop: Action | None
    sold: list[tuple[str, int]]
    in_deck: int
    needs_faces: bool
    quick: bool
    hints_on: bool
    track: Action


def build(state: State, draft: Move | None) -> Board | Panel:
    prompt = ask(state, draft)
    if isinstance(prompt, Panel):
        return prompt
    market = state.market if prompt.market is None else prompt.market
    return Board(
        prompt=prompt,
        draft=prompt.draft,
        round=f"Round {state.round} of {ROUNDS}",
        faces={card: state.face(card) for card in CARDS},
        seats=[_seat(state, seat) for seat in state.seats],
        market=(*market, *[None] * (STALLS - len(market))),
        stop=None if prompt.draft == "stop" else _stop(state),
        sold=[(fruit, state.sold[fruit]) for fruit in FRUITS],
        in_deck=len(state.deck),
        needs_faces=not state.market and len(state.setup.faces) < len(UNNAMED.placeholders),
        quick=state.quick,
        hints_on=state.setup.hints,
        track=_track(state),
    )


def _seat(state: State, seat: int) -> Seat:
    player = state.players[seat]
    left = (
        ""
        if state.is_in(seat)
        else "gone"
        if player.gone
        else "bust"
        if state.is_bust(seat)
        else "out"
    )
    hand = [(state.face(card).icon, state.amount(n, card)) for card, n in player.hand.items()]
    return Seat(player, left, (*player.scores, *["–"] * (ROUNDS - len(player.scores))), hand)


def _stop(state: State) -> Action | None:
    actions = stop_actions(state)
    if len(actions) > 1:
        return Action("Play a Stop", Tap("stop-who", draft="stop"), "stop")
    return actions[0] if actions else None


def _track(state: State) -> Action:
    if not state.quick:
        return does("Fallen behind? Switch to quick mode", "track quick")
    return Action(
        "Track every card again", Tap("track cards", "track cards", dim=not state.round_is_fresh)
    )
