"""Each move as a sentence."""

from companion.engine.move import Move
from companion.engine.words import counted, listing
from companion.games.guju_guju.state import State


def describe(before: State, move: Move, after: State) -> str:
    who, args = before.who(move.seat or 0), move.args
    match move.verb:
        case "fix":
            return f"Corrected: {_correction(before, move, after)}"
        case "leave":
            return f"{who} left the game."
        case "end":
            return "The game was ended early."
        case "identity":
            return f"{who} is the {args[0]}."
        case "out":
            return f"{listing(map(after.who, after.out))} went out."
        case "left":
            return f"{who} has {counted(int(args[0]), 'card')} left."
        case "most":
            return f"The most piles went to {listing(args)}."
        case "table" | "layout":
            return f"On top: {_tops(after)}."
        case "replace":
            assert before.penalty
            cards = len(before.piles[before.penalty.pile])
            return f"{who} took {cards} cards and put back a {args[0]}."
    pile, fruit = int(args[0]), args[1]
    under = before.piles[pile - 1][-1]
    if move.verb == "flip":
        deed = f"{who} called {under} on pile {pile} and turned up a {fruit}."
        sequel = " Frenzy!" if after.frenzy else ""
    else:
        deed = f"{who} covered the {under} on pile {pile} with a {fruit}."
        sequel = " Wrong pile!" if after.penalty else "" if after.frenzy else " The frenzy is over."
    return deed + (" That was the last card!" if after.out else sequel)


def _correction(before: State, move: Move, after: State) -> str:
    who, args = before.who(move.seat or 0), move.args[1:]
    match move.args[0]:
        case "identity":
            return f"{who} is the {args[0]}."
        case "cards":
            return f"{who} has {counted(int(args[0]), 'card')}."
        case "pile":
            return f"pile {int(args[0])} shows a {args[1]}."
        case "turn":
            return f"it is {who}'s turn."
    return f"on top are {_tops(after)}."


def _tops(state: State) -> str:
    return listing(f"{count} {fruit}" for fruit, count in state.tops.items() if count)
