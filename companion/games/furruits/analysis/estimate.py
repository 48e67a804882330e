"""Draw or sell? Each card that could come next is played through the rules."""

from collections.abc import Mapping

from companion.engine.values import Value, replace
from companion.games.furruits.analysis import standings
from companion.games.furruits.analysis.outlook import Outlook
from companion.games.furruits.analysis.worth import (
    best_inflate,
    least_missed,
    protection_worth,
    worth,
)
from companion.games.furruits.rules import drawing, effects, flow, moves
from companion.games.furruits.rules.legal import chances
from companion.games.furruits.rules.state import State

# In coins. A card that completes a set says little about the cards after it.
LEAST_GAIN, MOST_GAIN = 0.1, 12


class Estimate(Value):
    """In points, which count coins, kept cards and the chance of winning. No player sees them."""

    draw: float
    sell: float

    @property
    def favours_drawing(self) -> bool:
        return self.draw > self.sell


def has_choice(state: State) -> bool:
    """Whether the player who is up is free to draw or sell, with every card tracked."""
    waiting = state.effects or state.confirming or not state.market
    return bool(state.deck) and not (waiting or state.quick or state.finished)


def estimate(state: State) -> Estimate:
    seat, odds = state.turn, _odds(state)
    now, scale = worth(state, seat), standings.scale(state, seat)
    # For each card, where each sensible answer to it leads.
    ways = {card: [(way, worth(way, seat)) for way in _answers(state, card)] for card in odds}
    gains = {card: ways[card][0][1] - now for card in odds if card != "apple"}
    risk = float(chances(state).get("apple", 0))
    outlook = Outlook(state, scale, now, _usual_gain(gains, odds), risk)
    protection = protection_worth(state)

    def best_from(way: State, coins: float) -> float:
        player = way.players[seat]
        leaving = scale(coins) + protection * player.protection
        if not (way.is_in(seat) and way.deck):
            return leaving
        return max(leaving, outlook.drawing_on(coins, player.apples, player.protection))

    draw = sum(odds[card] * max(best_from(*way) for way in ways[card]) for card in odds)
    # Selling keeps Protection too, so only the risk of spending it should show.
    draw -= protection * state.players[seat].protection
    return Estimate(round(draw, 2), round(float(scale(now)), 2))


def _odds(state: State) -> dict[str, float]:
    """Under two cards, a Bad Apple is followed by another draw, if there is any other card."""
    safe = replace(state, deck=state.deck.minus(*["apple"] * state.deck["apple"]))
    drawn_from = safe if safe.deck and drawing.is_under_two(state, state.turn) else state
    return {card: float(chance) for card, chance in chances(drawn_from).items()}


def _answers(state: State, card: str) -> list[State]:
    """Draw, Swap and Rotate depend on the other players, and are taken to change nothing."""
    seat = state.turn
    drawn = drawing.draw(state, moves.Draw(seat, card)).state
    match drawn.effect and drawn.effect.card:
        case "apple":
            steps = [drawing.discard(drawn, moves.Discard(seat, least_missed(drawn, seat)))]
            if drawn.players[seat].protection:
                steps.append(drawing.protect(drawn, moves.Protect(seat)))
            return [step.state for step in steps]
        case "inflate" if flow.has_work(drawn):
            return [effects.inflate(drawn, moves.Inflate(seat, best_inflate(drawn, seat))).state]
    return [drawn]


def _usual_gain(gains: Mapping[str, float], odds: Mapping[str, float]) -> float:
    safe = sum(odds[card] for card in gains)
    mean = sum(odds[card] / safe * min(gain, MOST_GAIN) for card, gain in gains.items())
    return max(mean, LEAST_GAIN)
