"""Counts the taps that simulated four-player games of Furruits take, in each mode.

.venv-run/bin/python -m scripts.count_taps
"""

import random
import re
import statistics
from collections import deque
from collections.abc import Mapping

from msgspec.structs import astuple

from companion.engine.roles import EVERYTHING
from companion.engine.values import Value
from companion.formats.lines import Line
from companion.games.furruits.notation import read_terms
from companion.games.furruits.rules import events, moves
from companion.games.furruits.rules.effects import asked_to_give
from companion.games.furruits.rules.quick import as_move, cards_in
from companion.ui.keys import Enter, Key, Open, Post
from companion.ui.panels import Panel
from tests.support.play.games import game, pictured
from tests.support.play.simulation import NAMES, ordinary_furruits

GAMES = 41


def keys_in(thing):
    if isinstance(thing, Key):
        yield thing
    elif isinstance(thing, Value):
        yield from keys_in(astuple(thing))
    elif isinstance(thing, Mapping | list | tuple):
        for part in thing.values() if isinstance(thing, Mapping) else thing:
            yield from keys_in(part)


def fewest_taps(position, move):
    """Searches the buttons that the screens offer for the shortest way to this move's effect."""
    after = position.then(move)
    goal, line = after.state, Line.parse(after.line)
    queue, tried = deque([("", 1)]), {""}
    while queue:
        draft, taps = queue.popleft()
        view = position.view(draft)
        for key in keys_in(
            view if isinstance(view, Panel) else [view.screen, view.stop, view.late_shield]
        ):
            if isinstance(key, Enter) and position.enter(key.move).state == goal:
                return taps
            if isinstance(key, Open | Post) and not key.id.startswith("fix "):
                step = key.draft if isinstance(key, Open) else key.then
                if step not in tried and on_the_way(step, line):
                    tried.add(step)
                    queue.append((step, taps + 1))
    raise AssertionError(f"No buttons lead to {move}")


def on_the_way(draft, move):
    """Keeps the search small."""
    if move.verb in ("market", "discard", "score"):
        return str(move).startswith(draft)
    if move.verb != "sell":
        return move.verb in draft.split()
    if "total" in draft:
        return False
    if "hand" not in draft.split():
        return True
    # The cards are tapped in the order of the keys.
    return " ".join(cards_in(read_terms(move.args))).startswith(" ".join(_hand_in(draft)))


def _hand_in(draft):
    return [card for card, count in re.findall(r"(\w+)=(\d+)", draft) for _ in range(int(count))]


def in_quick_mode(positions):
    """What a table in quick mode would enter of the same game."""
    for position in positions:
        match position.move, *position.events:
            case moves.OpenMarket(), _:
                yield position.move
            case moves.Protect(seat), _:
                yield from (moves.QuickApple(seat), moves.ProtectLast(seat))
            case moves.Inflate(fruit=fruit), _:
                yield moves.QuickInflate(fruit)
            case moves.Discard(seat), _:
                yield moves.QuickApple(seat)
            case moves.Sell(), events.Sold(sale):
                yield as_move(sale)


def every_card(positions):
    """A gift with only one answer is filled in, unless no gift of its Rotate has a choice."""
    taps = 0
    for position in positions:
        before, move = position.before, position.move
        if isinstance(move, moves.Give):
            if not isinstance(before.move, moves.Give):
                asked = asked_to_give(before.state, EVERYTHING)
            taps += move.seat in asked
        else:
            taps += fewest_taps(before, move)
    return taps


def in_mode(mode, entries, outcome):
    position, taps = pictured(game("furruits", players=NAMES[:4], options=f"tracking={mode}")), 0
    for move in entries:
        taps += fewest_taps(position, move)
        position = position.then(move)
    assert [p.rounds for p in position.outcome.players] == [p.rounds for p in outcome.players]
    return taps


def count(seed):
    *_, (last, _) = ordinary_furruits(random.Random(seed))
    positions, outcome = pictured(last).since(0), last.outcome
    scores = zip(*(player.rounds for player in outcome.players), strict=True)
    totals = (
        moves.Score(seat, number, coins)
        for number, column in enumerate(scores, 1)
        for seat, coins in enumerate(column)
    )
    draws, taps = sum(isinstance(p.move, moves.Draw) for p in positions), every_card(positions)
    return {
        "Cards drawn": draws,
        "Taps, every card": taps,
        "Taps per card drawn": taps / draws,
        "Taps, quick mode": in_mode("quick", in_quick_mode(positions), outcome),
        "Taps, just the scores": in_mode("scores", totals, outcome),
    }


def main():
    games = list(map(count, range(GAMES)))
    for title in games[0]:
        values = [each[title] for each in games]
        middle = statistics.median(values)
        print(f"{title}: median {middle:.3g}, {min(values):.3g} to {max(values):.3g}")


if __name__ == "__main__":
    main()
