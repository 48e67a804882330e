"""Games written as records."""

import re
from functools import reduce
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import asdict

from companion.engine.position import Position, RefusedByRules
from companion.engine.setup import Face, Setup
from companion.engine.values import Value, replace
from companion.formats.record import decode, parse_record
from companion.games import GAMES

RECORDS = Path(__file__).parents[2] / "records"
TRANSCRIPTS = sorted((RECORDS.parent / "transcripts").glob("*.txt"))
MARKET = "market purrear=5 fruit4=3 pawberry=2 grrrape=1"


def every_mode():
    """Each game with each choice of the options that are not house rules."""
    found = []
    for each in GAMES.values():
        options = [option for option in each.options if not option.house_rule]
        for values in product(*(option.values for option in options)):
            mode = dict(zip((option.key for option in options), values, strict=True))
            found.append(pytest.param(each, mode, id="-".join((each.id, *values))))
    return found


def read_record(data):
    return parse_record(decode(data), GAMES)


def sample(name):
    return read_record((RECORDS / f"{name}.txt").read_bytes())


def game(kind, moves="", players="Ana Ben", options="", rules=None):
    """Moves are separated by semicolons. The rules are the latest, unless a version is given."""
    options = options.split() if isinstance(options, str) else map("=".join, options.items())
    names = players.split() if isinstance(players, str) else players
    lines = [f"game: {kind}", f"rules: {rules or GAMES[kind].rules.latest}"]
    lines += [f"player: {name}" for name in names]
    lines += [f"option: {option}" for option in options]
    # A record with more players than seats is whole only once it has said who is late.
    late = re.match(r"(\s*\d+ late;)*", moves)[0]
    lines += late.split(";")
    return then(read_record("\n".join(lines).encode()), moves.removeprefix(late))


def furruits(moves="", players="Ana Ben", options=""):
    return game("furruits", f"{MARKET}; {moves}", players, options)


def pictured(position):
    """As at a table that has described its box."""
    pictures = ("banana", "orange", "watermelon", "cherry", "pineapple")
    faces = {f"fruit{n}": Face(icon, "") for n, icon in enumerate(pictures, 4)}
    start = Position.gather(position.game, replace(position.setup, faces=faces))
    return reduce(Position.enter, position.lines, start)


def then(position, moves):
    for line in filter(str.strip, moves.split(";")):
        position = position.enter(line)
    return position


def ranks(position):
    return [player.rank for player in position.outcome.players]


def refusal(position, moves):
    """Why the rules refuse the last of these moves."""
    before, _, last = moves.rstrip("; ").rpartition(";")
    position = then(position, before)
    with pytest.raises(RefusedByRules) as caught:
        position.enter(last)
    return caught.value.reason


def by_name(state):
    """As a record would give it, with names in its seats. A state can hold an earlier one."""
    if isinstance(state, Setup):
        return replace(state, people=state.players, names={})
    if isinstance(state, Value):
        return replace(state, **{name: by_name(each) for name, each in asdict(state).items()})
    return state
