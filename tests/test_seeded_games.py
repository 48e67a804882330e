"""Whole games through the page's own machine and the real server, on slow lines with dropouts.

A game is first played here, with every tap answered at once. The same keys are then tapped at
another table by the people in tests/js/play-games.js, and the two records must be the same.
For more than one game of each mode: SEEDED_GAMES=1000 ./run test tests/test_seeded_games.py -rP
"""

import json
import os
import random
import re
from pathlib import Path

import pytest

from tests.support.client import TableClient
from tests.support.games import every_mode, game, pictured
from tests.support.node import run_in_node
from tests.support.scheduling import THOROUGH
from tests.support.thumb import Thumb

MODES = [each.values for each in every_mode()]
GAMES = int(os.environ.get("SEEDED_GAMES", len(MODES)))
BATCH = 45
TABLES = ["one scorekeeper", "own phones", "two scorekeepers"]
NAMES = ("Ana", "Ben", "Cy", "Di")
# Random play can go round and round.
MOST_MOVES = 200
SMALL_DEAL = {"guju-guju": "piles=5 hand=6"}


def start_of(seed):
    played, mode = MODES[seed % len(MODES)]
    options = " ".join([*map("=".join, mode.items()), SMALL_DEAL.get(played.id, "")])
    position = game(played.id, "", NAMES[: 2 + seed // len(MODES) % 3], options)
    return pictured(position) if played.id == "furruits" else position


def eagerness(key, speaks_for):
    """How likely a key is to be tapped, on a phone that enters these seats' moves."""
    line = key.get("move", key.get("draft", ""))
    is_choice = key.get("path", "").startswith("choose")
    if not (key["kind"] in ("enter", "open") or is_choice):
        return 0
    if re.search(r"\b(fix|end|track|deck|total)$|fix ", line):
        return 0
    if line and (line[0] if line[0].isdigit() else "table") not in speaks_for:
        return 0
    # No hand of the small deal needs two digits.
    if " left " in line and key.get("number", {}).get("to", 0) > 9:
        return 0
    if "unlay" in line or key["id"] == "back" or key["id"].startswith("seat"):
        return 0.1
    return 30 if 'hot"' in key["tag"] else 3 if key["id"] in ("done", "take", "out") else 1


class Rehearsal:
    """Plays a game at random, and notes the taps of each move."""

    def __init__(self, app, tables, seed, own_phones):
        token = tables.create(start_of(seed)).token
        self.live, self.chance, self.own_phones = (
            tables.open(token),
            random.Random(seed),
            own_phones,
        )
        self.phones, self.busy = [], []
        for person in self.live.table.game.people if own_phones else [""]:
            client = app.test_client()
            client.set_cookie("me", str(person))
            self.phones.append(Thumb(TableClient(client, f"/t/{token}")))

    def moves(self):
        while not (start := self.live.table.position).state.finished and start.length < MOST_MOVES:
            query, taps = self.phones[0].board["query"], []
            while self.live.table.position is start:
                taps.append(self._tap())
            yield {
                "query": query,
                "taps": taps,
                "lines": self.live.table.position.lines[start.length :],
            }

    def _tap(self):
        table = self.live.table
        for seat in self._who_might_tap():
            phone = self.phones[seat]
            if phone.board["version"] < table.version:
                phone.go(phone.board["query"])
            is_up = phone.board.get("up") == table.game.people[seat]
            weights = [eagerness(key, self._speaks_for(seat)) for key in phone.buttons]
            if any(weights):
                [key] = self.chance.choices(phone.buttons, weights)
                phone.press(key)
                version = self.live.table.version
                self.busy = [seat] if version == table.version and phone.board["query"] else []
                return {
                    "seat": seat,
                    "key": key,
                    "isUp": is_up,
                    "isEntry": version > table.version,
                    "versionAfter": version,
                }
        raise AssertionError(f"Nobody can tap after {table.position.lines}")

    def _speaks_for(self, seat):
        """A move with no seat is the first player's to enter, unless another has begun it."""
        seats = [seat] if self.own_phones else range(len(NAMES))
        return [str(each + 1) for each in seats] + ["table"] * (seat in (0, *self.busy))

    def _who_might_tap(self):
        """Whoever has begun a move goes on with it."""
        table, seats = self.live.table, range(len(self.phones))
        if not self.own_phones:
            return seats
        up = table.position.game.rules.up(table.position.state)
        up = up if table.chosen is None else [table.chosen]
        return [*self.busy, *self.chance.sample(up or seats, len(up or seats))]


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
@pytest.mark.parametrize("people_are", TABLES)
def test_the_record_is_the_one_that_was_meant(app, tables, server, people_are, first):
    games, seeds = [], range(first, min(first + BATCH, GAMES))
    if not (THOROUGH or "SEEDED_GAMES" in os.environ):
        seeds = seeds[TABLES.index(people_are) :: len(TABLES)]
    for seed in seeds:
        moves = list(Rehearsal(app, tables, seed, people_are == "own phones").moves())
        path = server.table(start_of(seed))
        people = tables.open(path.removeprefix("/t/")).table.game.people
        games.append(
            {"seed": seed, "path": path, "url": server.local + path, "moves": moves}
            | {"people": people, "people_are": people_are}
        )
    script = Path(__file__).parent / "js" / "play-games.js"
    result = run_in_node(script, input=json.dumps(games), timeout=1800)
    if result.returncode:
        pytest.fail(result.stderr, pytrace=False)
    for each in games:
        meant = [line for move in each["moves"] for line in move["lines"]]
        assert server.moves(each["path"]) == meant, each["seed"]
    print(people_are, len(games), result.stdout)
