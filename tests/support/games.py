"""Games written as records."""

from pathlib import Path

import pytest

from companion.engine.errors import Refusal
from companion.engine.move import Move
from companion.engine.record import read_record
from companion.games import GAMES

RECORDS = Path(__file__).parent.parent / "records"
MARKET = "market purrear=5 fruit4=3 pawberry=2 grrrape=1"


def sample(name):
    return read_record((RECORDS / f"{name}.txt").read_bytes(), GAMES)


def game(kind, moves="", players="Ana Ben", options=""):
    """Moves are separated by semicolons."""
    names = players.split() if isinstance(players, str) else players
    lines = [f"game: {kind}", *(f"player: {name}" for name in names)]
    lines += [f"option: {option}" for option in options.split()]
    return then(read_record("\n".join(lines).encode(), GAMES), moves)


def furruits(moves="", players="Ana Ben", options=""):
    return game("furruits", f"{MARKET}; {moves}", players, options)


def then(play, moves):
    for line in filter(str.strip, moves.split(";")):
        play = play.then(Move.parse(line))
    return play


def refusal(play, move):
    with pytest.raises(Refusal) as caught:
        then(play, move)
    return str(caught.value)
