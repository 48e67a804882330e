"""The board: what the templates show, already decided. Its parts are hashable, for memo()."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.engine.move import Move
from companion.engine.panels import Panel, does
from companion.engine.setup import Face
from companion.engine.taps import Action, Tap
from companion.games.furruits.asking import ask, stop_actions
from companion.games.furruits.cards import FACES, FRUITS, ROUNDS, STALLS, UNNAMED
from companion.games.furruits.prompt import Prompt
from companion.games.furruits.state import MarketCard, Player, State


@dataclass(frozen=True)
class Seat:
    index: int
    player: Player
    #: "out", "bust" or "gone" once the player has left the round.
    left: str
    #: A dash for each round not yet left.
    rounds: tuple[int | str, ...]
    #: An icon and its words for each kind of card held.
    hand: tuple[tuple[str, str], ...]


class Stall(NamedTuple):
    card: MarketCard
    face: Face
    tap: Tap | None


@dataclass(frozen=True)
class Board:
    prompt: Prompt
    draft: str
    round: str
    faces: dict[str, Face]
    seats: list[Seat]
    names: list[str]
    scores: tuple[tuple[str, tuple[int | str, ...], int], ...]
    market: tuple[Stall | None, ...]
    keys: tuple[tuple[Tap, Face], ...]
    stop: Action | None
    sold: tuple[tuple[Face, int], ...]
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
    faces, seats = {**FACES, **state.setup.faces}, [_seat(state, seat) for seat in state.seats]
    stalls = (Stall(card, faces[card.fruit], prompt.stalls.get(card.fruit)) for card in market)
    return Board(
        prompt=prompt,
        draft=prompt.draft,
        round=f"Round {state.round} of {ROUNDS}",
        faces=faces,
        seats=seats,
        names=[player.name for player in state.players],
        scores=tuple((seat.player.name, seat.rounds, seat.player.total) for seat in seats),
        market=(*stalls, *[None] * (STALLS - len(market))),
        keys=tuple((tap, faces[card]) for card, tap in prompt.keys.items()),
        stop=None if prompt.draft == "stop" else _stop(state),
        sold=tuple((faces[fruit], state.sold[fruit]) for fruit in FRUITS),
        in_deck=len(state.deck),
        needs_faces=not state.market and len(state.setup.faces) < len(UNNAMED.placeholders),
        quick=state.quick,
        hints_on=state.setup.hints,
        track=_track(state),
    )


def _seat(state: State, seat: int) -> Seat:
    player = state.players[seat]
    hand = tuple((state.face(card).icon, state.amount(n, card)) for card, n in player.hand.items())
    rounds: tuple[int | str, ...] = (*player.scores, *["–"] * (ROUNDS - len(player.scores)))
    return Seat(seat, player, _left(state, seat), rounds, hand)


def _left(state: State, seat: int) -> str:
    if state.is_in(seat):
        return ""
    if state.players[seat].gone:
        return "gone"
    return "bust" if state.is_bust(seat) else "out"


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
