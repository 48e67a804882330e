"""Whole games as they happen on a real table, with the keys that people would tap for each card."""

import random

from tests.support.play.real_games import fruity, furruits, guju_guju
from tests.support.play.real_games.cards import RealGame

NAMES = ("Ana", "Ben", "Cy", "Di", "Eve")
_GAMES = {"furruits": furruits, "fruity": fruity, "guju-guju": guju_guju}


def real_game(kind, mode, seed):
    chance = random.Random(seed)
    # In the advanced rule each player is a fruit, and there are four.
    most_players = 4 if mode.get("rule") == "advanced" else len(NAMES)
    players = NAMES[: chance.randint(2, most_players)]
    real = RealGame(_GAMES[kind].start(players, mode), chance)
    while not real.state.finished:
        _GAMES[kind].play_on(real)
    return real
