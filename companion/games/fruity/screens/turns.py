"""Card by card: the discard, draw and pass of a turn."""

from companion.engine.moves import Move
from companion.engine.roles import Role
from companion.formats.lines import Line
from companion.games.fruity.messages.names import face
from companion.games.fruity.rules import moves
from companion.games.fruity.rules.state import State
from companion.games.fruity.rules.turns import next_player
from companion.games.fruity.screens.baskets import Basket, basket
from companion.games.fruity.screens.keys import MOVES, Keypad, keypad
from companion.games.fruity.screens.watching import WatchingScreen
from companion.language import _
from companion.ui.buttons import Button, back_button
from companion.ui.hand import HeldCard, also_in_hand
from companion.ui.keys import Open
from companion.ui.screens import Screen
from companion.ui.short_names import HEADING, shortened


class TurnScreen(Screen, kw_only=True):
    template = "games/fruity/screens/turn.html"

    keys: Keypad
    #: Of whoever is up.
    basket: Basket
    #: Its cards are keys too, while one of them is asked for.
    hand: tuple[HeldCard, ...]
    draw_pile: int
    discards: int
    reshuffle: bool


def turn_screen(state: State, draft: Line | None, role: Role) -> Screen:
    """Two phases can be passed over: the first discard, and a finisher's last discard and draw."""
    seat, phase = state.turn, str(state.phase)
    optional = phase == "flip" or (phase == "discard" and state.players[seat].full)
    chosen = bool(optional and draft and draft.verb == phase)
    aside = None
    if optional and not chosen:
        label = _("Enter first discard") if phase == "flip" else _("Discard and draw first")
        aside = Button(label, Open("optional", phase))
        phase = "draw" if phase == "flip" else "pass"
    if not role.enters_for(seat):
        return WatchingScreen(seat=seat, ask=_question(state, phase))

    def move(fruit: str) -> Move:
        kinds = {"discard": moves.Discard, "draw": moves.Draw, "pass": moves.Pass}
        return moves.Flip(fruit) if phase == "flip" else kinds[phase](seat, fruit)

    keys = keypad(lambda fruit: MOVES.key(state, move(fruit), fruit))

    def held(fruit: str, count: int) -> HeldCard:
        key = also_in_hand(keys[fruit]) if phase in ("discard", "pass") else None
        return HeldCard(face(state.setup, fruit), count, key)

    return TurnScreen(
        seat=seat,
        ask=_question(state, phase),
        keys=keys,
        hand=tuple(held(*each) for each in state.players[seat].hand.items()),
        draft=phase if chosen else "",
        basket=basket(state, seat, copy="up"),
        draw_pile=state.draw_pile,
        discards=len(state.discards) + len(state.unseen) - state.draw_pile,
        reshuffle=phase == "draw" and not state.draw_pile,
        back=back_button() if chosen else None,
        aside=aside,
    )


def _question(state: State, phase: str) -> str:
    match phase:
        case "flip":
            return _("Which card began the discards?")
        case "discard":
            return _("Discard a card")
        case "draw" if state.draw_pile:
            return _("Draw a card: what is it?")
        case "draw":
            return _("Shuffle the discards, then draw")
    taker = next_player(state, state.turn) or 0
    return _("Pass a card to {name}", name=shortened(state.setup.players, HEADING)[taker])
