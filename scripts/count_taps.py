"""Counts the taps that simulated four-player games of Furruits take, in each mode.

.venv-run/bin/python -m scripts.count_taps
"""

import random
import re
import statistics
from collections import deque
from dataclasses import fields, is_dataclass

from companion.engine.move import Move, line
from companion.engine.panels import written
from companion.engine.taps import Tap
from companion.games.furruits import selling
from tests.support.games import game
from tests.support.simulation import NAMES, ordinary_furruits

GAMES = 41


def taps_in(thing):
    if isinstance(thing, Tap):
        yield thing
    elif is_dataclass(thing):
        yield from taps_in([getattr(thing, field.name) for field in fields(thing)])
    elif isinstance(thing, dict | list | tuple):
        for part in thing.values() if isinstance(thing, dict) else thing:
            yield from taps_in(part)


def fewest_taps(play, move):
    """Searches the buttons that the screens offer for the shortest way to this move's effect."""
    goal = play.then(move).state
    queue, tried = deque([("", 1)]), {""}
    while queue:
        draft, taps = queue.popleft()
        view = play.view(draft)
        for tap in taps_in([view.prompt, view.stop]):
            if tap.dim:
                continue
            if tap.move and play.then(Move.parse(tap.move)).state == goal:
                return taps
            if not tap.move and tap.draft not in tried and on_the_way(tap.draft, move):
                tried.add(tap.draft)
                queue.append((tap.draft, taps + 1))
    raise AssertionError(f"No buttons lead to {move}")


def on_the_way(draft, move):
    """Keeps the search small."""
    if move.verb in ("market", "discard"):
        return str(move).startswith(draft)
    if move.verb != "sell":
        return move.verb in draft.split()
    wanted = dict(arg.split("=") for arg in move.args)
    # Counts above four are reached a step at a time.
    return "total" not in draft and all(
        value == wanted.get(key) or 4 < int(value) < int(wanted.get(key, 0))
        for key, value in re.findall(r"(\w+)=(\d+)", draft)
    )


def in_quick_mode(plays):
    """What a table in quick mode would enter of the same game."""
    for play in plays:
        before, move = play.before.state, play.move
        if move.verb in ("market", "protect"):
            yield str(move)
        elif move.verb == "inflate":
            yield line(None, "inflate", *move.args)
        elif move.verb == "discard":
            yield line(move.seat, "apple")
        elif move.verb == "sell":
            sale = selling.read_sale(before, move.seat, move.args)
            counts = written({each.fruit: each.count for each in sale.lines})
            yield line(move.seat, "sell", *counts, *move.args)


def count(seed):
    plays = [play for play, _ in ordinary_furruits(random.Random(seed))]
    every_card = sum(fewest_taps(play.before, play.move) for play in plays)
    quick, taps = game("furruits", players=NAMES[:4], options="tracking=quick"), 0
    for move in map(Move.parse, in_quick_mode(plays)):
        taps += fewest_taps(quick, move)
        quick = quick.then(move)
    assert quick.outcome == plays[-1].outcome
    draws = sum(play.move.verb == "draw" for play in plays)
    return draws, every_card, every_card / draws, taps


def main():
    titles = ("Cards drawn", "Taps, every card", "Taps per card drawn", "Taps, quick mode")
    for title, values in zip(titles, zip(*map(count, range(GAMES)), strict=True), strict=True):
        middle = statistics.median(values)
        print(f"{title}: median {middle:.3g}, {min(values):.3g} to {max(values):.3g}")


if __name__ == "__main__":
    main()
