"""Each move as a sentence."""

from companion.engine.move import Move
from companion.engine.words import counted, listing
from companion.games.guju_guju.state import State


def describe(before: State, move: Move, after: State) -> str:
    who, args = before.who(move.seat or 0), move.args
    match move.verb:
        case "identity":
            return f"{who} is the {args[0]}."
        case "out":
            return f"{listing(map(after.who, after.out))} went out."
        case "left":
            return f"{who} has {counted(int(args[0]), 'card')} left."
        case "most":
            return f"The most piles went to {listing(args)}."
        case "table" | "layout":
            return f"On top: {listing(f'{n} {fruit}' for fruit, n in after.tops.items() if n)}."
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
