"""Each move as a sentence."""

from collections import Counter
from collections.abc import Iterable

from companion.engine.move import Move
from companion.engine.words import listing, ordinal
from companion.games.fruity.cards import name
from companion.games.fruity.state import State


def describe(before: State, move: Move, after: State) -> str:
    return " ".join([_deed(before, move, after), *_results(before, move, after)])


def _deed(before: State, move: Move, after: State) -> str:
    who = before.who(move.seat or 0)
    if move.verb == "fix":
        return f"Corrected: {_correction(move, after)}"
    fruits = _fruits(move.args)
    match move.verb:
        case "leave":
            return f"{who} left the game."
        case "basket":
            return f"{who}'s basket needs {fruits}."
        case "lay":
            return f"{who} laid {fruits}."
        case "unlay":
            return f"{who} took {fruits} back."
        case "deal":
            return f"{who} was dealt {fruits}."
        case "flip":
            return f"{fruits} began the discards."
        case "discard":
            return f"{who} discarded {fruits}."
        case "draw":
            return f"{who} {'' if before.draw_pile else 'reshuffled and '}drew {fruits}."
        case "pass":
            return f"{who} passed {fruits} to {after.who(after.turn)}."
    return "The game was ended early."


def _correction(move: Move, after: State) -> str:
    player = after.players[move.seat or 0]
    match move.args[0]:
        case "basket":
            return f"{player.name}'s basket needs {_fruits(move.args[1:])}."
        case "hand":
            return f"{player.name} holds {_fruits(player.hand) or 'no cards'}."
        case "turn":
            return f"it is {player.name}'s turn."
    return f"the finishing order is {listing(after.who(seat) for (seat,) in after.places)}."


def _fruits(words: Iterable[str]) -> str:
    return listing(" or ".join(map(name, word.split("|"))) for word in words)


def _results(before: State, move: Move, after: State) -> list[str]:
    results = []
    for seat, (was, now) in enumerate(zip(before.players, after.players, strict=True)):
        laid = Counter(now.laid) - Counter(was.laid)
        if laid and move.verb != "lay":
            results.append(f"{now.name} lays {listing(map(name, laid.elements()))} down.")
        if now.full and not was.full:
            results.append(f"Basket full: {ordinal(after.rank(seat) or 0)}!")
    return results
