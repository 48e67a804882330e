"""The way in: hands a move to its rule."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import Form, Move, Verbs, read_verb
from companion.games.fruity import baskets, corrections, turns
from companion.games.fruity.cards import DEAL, FRUITS, SLOTS
from companion.games.fruity.state import State

VERBS: Verbs[State] = {
    "basket": (Form("1 basket love joy peace", SLOTS), baskets.enter_basket),
    "lay": (Form("1 lay love", 1), baskets.lay),
    "unlay": (Form("1 unlay love", 1), baskets.unlay),
    "deal": (Form("1 deal love love peace", DEAL), turns.deal),
    "flip": (Form("flip love", 1), turns.flip),
    "discard": (Form("1 discard love", 1), turns.discard),
    "draw": (Form("1 draw love", 1), turns.draw),
    "pass": (Form("1 pass love", 1), turns.pass_on),
    "end": (Form("end"), lambda state, seat, args: replace(state, ended=True)),
    "leave": (Form("1 leave"), corrections.leave),
    "fix basket": (Form("1 fix basket love joy peace", SLOTS), corrections.basket),
    "fix order": (Form("fix order 2 1", 1, 6), corrections.order),
    "fix hand": (Form("1 fix hand love=2 joy=1", 0, len(FRUITS)), corrections.hand),
    "fix turn": (Form("1 fix turn"), corrections.turn),
}
TURN_VERBS = ("discard", "draw", "pass")


def apply(state: State, move: Move) -> State:
    rule = read_verb(move, VERBS, len(state.players))
    if state.by_card and move.verb in ("lay", "unlay"):
        raise IllegalMove("Every card is tracked in this game, so fruit is laid down by itself.")
    if not state.by_card and move.verb in ("deal", "flip", "discard", "draw", "pass"):
        raise IllegalMove("This game tracks only the baskets: enter the fruit that is laid down.")
    reopens = move.verb == "unlay" and not state.ended
    if state.finished and not (reopens or move.topic == "fix order"):
        raise IllegalMove("The game is over. Undo to change how it ended.")
    if move.seat is not None and state.players[move.seat].gone:
        raise IllegalMove(f"{state.who(move.seat)} has left the game.")
    return corrections.tidied(turns.begin_when_dealt(rule(state)))


def independent(state: State, move: Move, missed: Sequence[Move]) -> bool:
    """Each child sees to their own basket, whatever the others are doing."""
    return move.verb in ("basket", "deal", "lay", "unlay")
