"""Each correction as a sentence."""

from companion.engine.move import Move
from companion.engine.words import counted
from companion.games.furruits.state import State


def describe_fix(before: State, move: Move, after: State) -> str:
    seat, args = move.seat or 0, move.args[1:]
    who, player = before.who(seat), after.players[seat]
    match move.args[0]:
        case "hand":
            return f"{who} holds {after.amounts(player.hand) or 'no cards'}."
        case "apples":
            return f"{who} has {counted(int(args[0]), 'Bad Apple')}."
        case "protection":
            return f"{who} {'still has' if player.protection else 'has used'} Protection."
        case "turn":
            return f"it is {who}'s turn."
        case "in":
            return f"{who} is still in the round."
        case "out":
            return f"{who} has left the round."
        case "score":
            number = int(args[0])
            was = before.players[seat].scores[number - 1]
            return f"{who} scored {int(args[1])} in round {number}, not {was}."
        case "discards":
            return f"the discard pile is {after.amounts(after.discards) or 'empty'}."
        case "sold":
            return f"sold so far, {after.amounts(after.sold) or 'nothing'}."
    return f"the market is {prices(after)}."


def prices(state: State) -> str:
    return ", ".join(f"{state.name(card.fruit)} at {card.price}" for card in state.market)
