"""Plays Furruits' draw-or-sell estimate against the best fixed thresholds that a search finds.

    .venv-run/bin/python -m scripts.compare_strategies [GAMES]

Each contender plays the same seeded games against three ordinary players. docs/review.md has the
method and the figures.
"""

import random
import sys
from dataclasses import dataclass
from functools import cache
from math import sqrt
from statistics import fmean, stdev

from companion.games.furruits.analysis.estimate import estimate
from companion.games.furruits.analysis.worth import best_inflate, least_missed
from companion.games.furruits.rules import RULES, flow, moves
from companion.games.furruits.rules.cards import BUST, FRUITS, STALLS
from companion.games.furruits.rules.selling import as_move, best_sale
from tests.support.play.games import game

GAMES = 4_000
COINS, WINS = 0, 1
START = game("furruits", players="Ana Ben Cy Di").state
#: The search has seeds of its own, so that its luck is not carried into the final.
SEARCH_SEEDS = range(-600, 0)


def one_from_bust(state):
    player = state.players[state.turn]
    return player.apples == BUST - 1 and not player.protection


def ordinary(state):
    return len(state.cards(state.turn)) >= (5 if one_from_bust(state) else 8)


def advised(state):
    return not estimate(state).favours_drawing


@dataclass(frozen=True)
class Threshold:
    usually: int
    at_risk: int

    def __call__(self, state):
        least = self.at_risk if one_from_bust(state) else self.usually
        return best_sale(state, state.turn).coins >= least

    def __str__(self):
        return f"Sell at {self.usually} coins, or {self.at_risk} when one apple from a bust"

    def neighbours(self):
        steps = ((-5, 0), (5, 0), (0, -2), (0, 2))
        return [Threshold(self.usually + one, self.at_risk + other) for one, other in steps]


def play(sells, seed):
    """The contender's coins, and 1 for a win or a share of one. Its seat goes round the table."""
    state, seat = START, seed % len(START.players)
    while not state.finished:
        if not state.market:
            # Afresh each round, so that every contender meets the same markets.
            chance = random.Random(f"{seed} {state.round}")
            coins = tuple((fruit, chance.randint(1, 5)) for fruit in chance.sample(FRUITS, STALLS))
            move = moves.OpenMarket(coins)
        elif state.effect:
            move = answer(state, chance)
        elif (sells if state.turn == seat else ordinary)(state):
            move = as_move(best_sale(state, state.turn))
        else:
            move = draw(state, state.turn, chance)
        state = RULES.apply(state, move).state
    standing = RULES.outcome(state).players[seat]
    return standing.total, int(standing.winner)


def draw(state, seat, chance):
    return moves.Draw(seat, chance.choices(*zip(*state.deck.items(), strict=True))[0])


def answer(state, chance):
    """All players answer cards alike, so only the choice to draw or sell sets them apart."""
    effect = state.effect
    seat, player = effect.seat, state.players[effect.seat]

    def any_card(owner):
        return chance.choice(list(state.cards(owner)))

    match effect.card:
        case "apple" if player.apples == BUST and player.protection:
            return moves.Protect(seat)
        case "apple":
            return moves.Discard(seat, least_missed(state, seat))
        case "inflate":
            return moves.Inflate(seat, best_inflate(state, seat))
        case "swap":
            other = chance.choice(flow.swap_partners(state, seat))
            return moves.Swap(seat, any_card(seat), other, any_card(other))
        case "rotate":
            giver = flow.givers(state)[0]
            return moves.Give(giver, any_card(giver))
        case "draw":
            seat = effect.last_target
            seat = seat if seat in state.still_in else chance.choice(state.still_in)
    return draw(state, seat, chance)


@cache
def results(sells, seeds):
    """Coins in each game, and wins in each game."""
    return list(zip(*(play(sells, seed) for seed in seeds), strict=True))


def climb(best, measure):
    """To the threshold that no neighbour beats."""

    def score(threshold):
        return fmean(results(threshold, SEARCH_SEEDS)[measure])

    while (better := max(best, *best.neighbours(), key=score)) != best:
        best = better
    return best


def with_error(values, times=1):
    """The mean and its 95% interval."""
    return f"{times * fmean(values):.1f} ± {times * 1.96 * stdev(values) / sqrt(len(values)):.1f}"


def row(name, coins, wins):
    print(f"| {name} | {with_error(coins)} | {with_error(wins, 100)} |", flush=True)


def main(games=GAMES):
    seeds = range(int(games))
    richest = climb(Threshold(30, 10), COINS)
    thresholds = dict.fromkeys((Threshold(30, 10), richest, climb(richest, WINS)))
    print(f"| In {len(seeds):,} games | Coins | Wins, % |\n|---|---|---|")
    row("An ordinary player", *results(ordinary, seeds))
    for threshold in thresholds:
        row(threshold, *results(threshold, seeds))
    ours = results(advised, seeds)
    row("Follow the estimate", *ours)
    leads = []
    for measure in (COINS, WINS):
        best = max((results(each, seeds)[measure] for each in thresholds), key=fmean)
        leads.append([one - other for one, other in zip(ours[measure], best, strict=True)])
    row("Its lead over the best threshold in each column", *leads)


if __name__ == "__main__":
    main(*sys.argv[1:])
