"""A full garbage collection stops every table, for as long as it has objects to look at."""

import gc

import pytest

from companion.formats.record import parse_record
from companion.games import GAMES
from tests.support.play.games import MARKET, furruits

MOVES = 200


@pytest.fixture
def no_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def test_a_long_game_leaves_the_collector_one_object_a_move(no_collections):
    before = len(gc.get_objects())
    position = furruits("1 draw apple;" * MOVES)
    gc.collect()
    assert len(gc.get_objects()) - before < 1.5 * position.length


def test_reading_lines_written_by_hand_leaves_no_cycles(no_collections):
    head = f"game: furruits\nplayer: Ana\nplayer: Ben\n{MARKET}\n"
    parse_record(head + "1. Ana draw Bad Apple\n" * MOVES, GAMES)
    assert gc.collect() < MOVES
