"""Kills the real server at random moments while several tables are playing."""

import http.client
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.play.simulation import ordinary_furruits
from tests.support.running.scheduling import THOROUGH

KILLS = 100 if THOROUGH else 4
PHONES = 4


@pytest.mark.slow
def test_no_acknowledged_entry_is_lost_or_doubled(server):
    *_, (game, _) = ordinary_furruits(random.Random(1))
    moves = game.lines
    paths = [server.table(game.at(0)) for _ in range(PHONES * (KILLS // 3 + 1))]
    acknowledged, cut_off, done = dict.fromkeys(paths, 0), [], threading.Event()
    answered = threading.Event()

    def send(path, number):
        """As the page does: the same id, until there is an answer."""
        for _ in range(6000):
            try:
                return server.enter(path, moves[number], seen=number + 1, tap=f"tap{number}")
            except (OSError, http.client.HTTPException):
                cut_off.append((path, number))
                time.sleep(0.02)
        return None

    def play(own):
        for path in own:
            for number in range(len(moves)):
                if done.is_set():
                    return
                # A lost entry would make the next one stale, and so would a doubled one.
                assert send(path, number) == 200
                acknowledged[path] += 1
                answered.set()

    chance = random.Random(2)
    with ThreadPoolExecutor(PHONES) as pool:
        phones = [pool.submit(play, paths[n::PHONES]) for n in range(PHONES)]
        try:
            for _ in range(KILLS):
                # A first answer compiles templates. On a slow machine, no life would be that long.
                assert answered.wait(60)
                time.sleep(chance.uniform(0.05, 0.3))
                server.kill()
                assert "Traceback" not in server.printed
                answered.clear()
                server.start()
        finally:
            done.set()
        for phone in phones:
            phone.result()
    print(f"{KILLS} kills, {sum(acknowledged.values())} entries, {len(set(cut_off))} sent again")
    assert len(set(cut_off)) >= KILLS // 2
    assert {path: server.moves(path) for path in paths} == {
        path: moves[:count] for path, count in acknowledged.items()
    }
