"""Whole games from several phones, through the page's own machine and the real server.

The real games are dealt here. The people, their phones and the bad line are in tests/js/seeded/,
and so is what must hold at every moment.

For more games:  SEEDED_GAMES=1000 ./run test tests/test_seeded_games.py -n 0 -rP
For one of them: SEEDED_GAMES=1 FIRST_SEED=417 ./run test tests/test_seeded_games.py -n 0
"""

import json
import os
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.support.play.games import every_mode
from tests.support.play.real_games import real_game
from tests.support.running.node import node_command
from tests.support.running.scheduling import THOROUGH

SCRIPT = Path(__file__).parent / "js" / "play-games.js"
MODES = [each.values for each in every_mode()]
GAMES = int(os.environ.get("SEEDED_GAMES", len(MODES) * (3 if THOROUGH else 1)))
FIRST_SEED = int(os.environ.get("FIRST_SEED", 0))
SEEDS = range(FIRST_SEED, FIRST_SEED + GAMES)
#: A restart takes a second or two, so this many games share each one.
TABLES_AT_ONCE = 50


def set_out(server, seed):
    kind, mode = MODES[seed % len(MODES)]
    real = real_game(kind.id, mode, seed)
    return {
        "seed": seed,
        "players": len(real.start.setup.players),
        "cards": real.cards,
        "url": server.local + server.table(real.start),
        "replayUrl": server.local + server.table(real.start),
    }


def play(server, games):
    """Gives each game's report. The script says when the server is to be killed."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    reports = []
    with node_command(SCRIPT) as command, subprocess.Popen(command, **pipes) as script:
        print(json.dumps(games), file=script.stdin, flush=True)
        for line in script.stdout:
            if line == "kill\n":
                server.kill()
                assert "Traceback" not in server.printed
                server.start()
                print("restarted", file=script.stdin, flush=True)
            else:
                reports.append(json.loads(line))
    assert (script.returncode, len(reports)) == (0, len(games))
    return reports


@pytest.mark.slow
def test_the_record_is_the_real_game_and_no_tap_is_lost(server):
    totals, faults = Counter(), []
    for first in range(0, len(SEEDS), TABLES_AT_ONCE):
        games = [set_out(server, seed) for seed in SEEDS[first : first + TABLES_AT_ONCE]]
        for report in play(server, games):
            totals.update(report["counts"])
            faults += report["faults"]
    print(*(f"{count:8} {name}" for name, count in sorted(totals.items())), sep="\n")
    if faults:
        pytest.fail("\n\n".join(faults), pytrace=False)
