"""What is measured of the rules alone: no parsing, words or storage."""

import time

from scripts.benchmark.serving import game


def moves_a_second():
    steps = [(p.before.state, p.move) for seed in range(20) for p in game(seed).since(0)]
    apply = game(0).game.rules.apply

    def seconds():
        start = time.process_time()
        for state, move in steps:
            apply(state, move)
        return time.process_time() - start

    return len(steps) / min(seconds() for _ in range(20))
