"""The way in: hands a move to its rule."""

from collections.abc import Sequence

from companion.engine.errors import IllegalMove
from companion.engine.move import Form, Move, Verbs, read_verb
from companion.engine.words import listing
from companion.games.guju_guju import corrections, referee, results
from companion.games.guju_guju.state import BOX, FRUITS, State

_RESULT: Verbs[State] = {
    "out": (Form("out 1", 1, 5), results.out),
    "left": (Form("2 left 4", 1), results.left),
    "table": (Form("table strawberry=3 lemon=5 pear=1 banana=4", 1, len(FRUITS)), results.table),
    "most": (Form("most lemon", 1, len(FRUITS)), results.most),
}
_BY_CARD: Verbs[State] = {
    "layout": (Form("layout lemon pear lemon", 1, BOX), referee.layout),
    "flip": (Form("1 flip 2 banana", 2), referee.flip),
    "cover": (Form("1 cover 2 banana", 2), referee.cover),
    "replace": (Form("1 replace banana", 1), referee.replace_pile),
}
VERBS: Verbs[State] = {
    "identity": (Form("1 identity lemon", 1), results.identity),
    **_RESULT,
    **_BY_CARD,
    "leave": (Form("1 leave"), corrections.leave),
    "end": (Form("end"), corrections.end),
    "fix identity": (Form("1 fix identity lemon", 1), corrections.identity),
    "fix cards": (Form("1 fix cards 4", 1), corrections.cards),
    "fix table": (Form("fix table lemon=9 pear=4", 1, len(FRUITS)), corrections.table),
    "fix pile": (Form("fix pile 2 lemon", 2), corrections.pile),
    "fix turn": (Form("1 fix turn"), corrections.turn),
}


def apply(state: State, move: Move) -> State:
    rule = read_verb(move, VERBS, len(state.players))
    if move.verb in _RESULT and state.by_card:
        raise IllegalMove("Every card is tracked in this game, so the result follows by itself.")
    if move.verb in _BY_CARD and not state.by_card:
        raise IllegalMove("This game tracks only the result: enter who went out.")
    if move.verb in ("identity", "left", "table", "most") and not state.advanced:
        raise IllegalMove("That belongs to the advanced rule, and this is a basic game.")
    if state.finished and (move.verb != "fix" or move.topic == "fix turn"):
        raise IllegalMove("The game is over. Undo to change how it ended.")
    if move.seat is not None:
        results.check_playing(state, move.seat)
    if (
        state.nameless
        and move.verb not in ("identity", "leave", "end")
        and move.topic != "fix identity"
    ):
        raise IllegalMove(f"First choose a fruit for {listing(map(state.who, state.nameless))}.")
    return rule(state)


def independent(state: State, move: Move, missed: Sequence[Move]) -> bool:
    """Each of these states a fact of its own, and a second report of it is refused anyway."""
    return move.verb == "identity" or move.verb in _RESULT


def carried_over(state: State) -> list[Move]:
    identities = enumerate(player.identity for player in state.players)
    return [Move(seat, "identity", (fruit,)) for seat, fruit in identities if fruit]
