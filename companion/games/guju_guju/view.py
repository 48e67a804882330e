"""The board: what the templates show, already decided."""

from dataclasses import dataclass

from companion.engine.move import Move
from companion.engine.panels import FIX, Panel
from companion.engine.words import listing
from companion.games.guju_guju.asking_cards import ask_card
from companion.games.guju_guju.asking_fixes import ask_fix
from companion.games.guju_guju.asking_result import ask_identity, ask_result
from companion.games.guju_guju.prompt import Prompt
from companion.games.guju_guju.scoring import bonus_fruits, leaders
from companion.games.guju_guju.state import BOX, Player, State


@dataclass(frozen=True)
class Board:
    prompt: Prompt
    draft: str
    players: tuple[Player, ...]
    by_card: bool
    piles: int
    hand: int
    spare: int
    #: Where the game stands, for someone who only watches; at the end, how it was decided.
    headline: str


def build(state: State, draft: Move | None) -> Board | Panel:
    prompt: Prompt | Panel
    if draft and draft.verb == FIX:
        prompt = ask_fix(state, draft)
    elif state.finished:
        prompt = Prompt()
    elif state.nameless:
        prompt = ask_identity(state, draft)
    else:
        prompt = ask_card(state, draft) if state.by_card else ask_result(state, draft)
    if isinstance(prompt, Panel):
        return prompt
    return Board(
        prompt=prompt,
        draft=prompt.draft,
        players=state.players,
        by_card=state.by_card,
        piles=state.pile_count,
        hand=state.hand_size,
        spare=BOX - state.pile_count - state.hand_size * len(state.players),
        headline=_verdict(state) if state.finished else _headline(state),
    )


def _verdict(state: State) -> str:
    if state.ended:
        return "The game was ended early."
    if not state.advanced:
        return "First to an empty hand."
    out = listing(map(state.who, state.out))
    earning = bonus_fruits(state)
    earners = [state.who(seat) for seat in state.playing if state.players[seat].identity in earning]
    top = listing(leaders(state)).capitalize()
    return f"{out} went out. {top} topped the most piles. Bonus: {listing(earners) or 'nobody'}."


def _headline(state: State) -> str:
    if state.nameless:
        return "Everyone picks a fruit"
    if state.out:
        return "Counting up"
    if state.penalty:
        return f"Wrong pile, {state.who(state.penalty.seat)}!"
    if state.frenzy:
        return f"Frenzy! Cover every {state.frenzy}"
    return f"{state.who(state.turn)} calls" if state.piles else "Deal, and go!"
