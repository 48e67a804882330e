"""Furruits played with a really shuffled deck, by players of ordinary nerve."""

from companion.formats.lines import Line
from companion.games.furruits.notation import NOTATION, read_terms
from companion.games.furruits.rules import RULES, moves, selling
from companion.games.furruits.rules.cards import BOX, FRUITS
from companion.games.furruits.rules.cheapest import cheapest_discard
from tests.support.play.games import game

NAMES = ("Ana", "Ben", "Cy", "Di", "Eve")


def ordinary_furruits(chance, players=4, protect_at=2):
    """Yields the play after each move, and the real deck, which the app never sees."""
    position, deck, spent = game("furruits", players=NAMES[:players]), list(BOX), []
    while not position.outcome.finished:
        state = position.state
        if not state.market:
            deck, spent = deck + spent, []
        chance.shuffle(deck)
        move = Line.parse(decide(state, deck[-1], chance, protect_at))
        match move.verb, move.args:
            case "draw", ["apple"] if len(state.players[move.seat].hand) < 2:
                pass
            case "draw", [card]:
                deck.pop()
                spent += [] if card in (*FRUITS, "double", "stop") else [card]
            case "discard", cards:
                spent += cards
            case "protect", _:
                spent.remove("apple")
                deck.append("apple")
            case "stop", _:
                spent.append("stop")
            case "sell", args:
                spent += ["double"] * len(read_terms(args).doubles)
        position = position.enter(str(move))
        yield position, deck


def decide(state, top, chance, protect_at):
    """Sell at 5 cards with one Bad Apple, or 8 with none. Protect against that apple of a round.

    Take the cheapest discard four times in five.
    """
    if not state.market:
        return "market " + " ".join(f"{f}={chance.randint(1, 5)}" for f in chance.sample(FRUITS, 4))
    effect = state.effect
    seat = effect.seat if effect else state.turn
    player, me = state.players[seat], seat + 1
    cards = list(player.hand)
    match effect and effect.card:
        case None if len(cards) >= (5 if player.apples else 8):
            return NOTATION.write(selling.as_move(selling.best_sale(state, seat)))
        case "apple" if player.apples == protect_at and player.protection:
            return f"{me} protect"
        case "apple" if chance.random() < 0.8:
            return f"{me} discard " + " ".join(cheapest_discard(state, seat))
        case "apple":
            return f"{me} discard " + " ".join(chance.sample(cards, (len(cards) + 1) // 2))
        case "inflate":
            return f"{me} inflate {max(state.market, key=lambda c: player.hand[c.fruit]).fruit}"
        case "swap":
            return NOTATION.write(chance.choice(list(RULES.legal(state, moves.Swap))))
        case "rotate":
            gifts = list(RULES.legal(state, moves.Give))
            return NOTATION.write(chance.choice([g for g in gifts if g.seat == gifts[0].seat]))
        case "draw":
            target = effect.last_target
            target = target if target in state.still_in else chance.choice(state.still_in)
            if target != seat and any(s.seat == target for s in RULES.legal(state, moves.Stop)):
                return f"{target + 1} stop draw"
            return f"{target + 1} draw {top}"
    return f"{me} draw {top}"
