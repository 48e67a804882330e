"""Putting right who played a game."""

import pytest

from companion.storage import reads
from tests.support.play.games import furruits, game
from tests.support.routes.client import filled, words
from tests.support.routes.key_presser import KeyPresser
from tests.support.routes.people import person_page
from tests.support.running.tables import table_row

PAGE = "/games/1/players"


def opened(table, was, **names):
    return filled(table, PAGE, **names) | {"was": was}


def players(table, record="/games/1/record.txt"):
    lines = table.get(record).text.splitlines()
    return [line.removeprefix("player: ") for line in lines if line.startswith("player: ")]


@pytest.fixture
def won(seat):
    """Ana beat Ben, and Ben then beat Ana and Cy."""
    table = seat(game("guju-guju", "out 1"))
    table.submit("/new/guju-guju", name0="Ana", name1="Ben", name2="Cy")
    table.play("out 2")
    return table


@pytest.mark.parametrize(
    ("names", "figures"),
    [
        (["Cy", "Ben"], {"Cy": "1 win in 2", "Ana": "0 wins in 1"}),
        (["Ben", "Ana"], {"Ben": "2 wins in 2", "Ana": "0 wins in 2"}),
        (["Quentin", "Ana"], {"Quentin": "1 win in 1", "Ben": "1 win in 1"}),
    ],
)
def test_the_result_goes_with_the_seat_in_that_game_alone(won, names, figures):
    assert players(won) == ["Ana", "Ben"]
    form = opened(won, [1, 2], name0=names[0], name1=names[1])
    for _ in range(2):
        assert won.submit(PAGE, **form).status_code == 303
    assert players(won) == names and players(won, "/record.txt") == ["Ana", "Ben", "Cy"]
    for name, expected in figures.items():
        assert f"{name} {expected}" in person_page(won, name)


@pytest.mark.parametrize(("name", "reason"), [("ben", "is taken"), (" ", "Type who played here")])
def test_each_seat_needs_a_person_of_its_own(won, name, reason):
    refused = won.submit(PAGE, **opened(won, [1, 2], name0=name))
    assert refused.status_code == 422 and reason in words(refused)
    assert players(won) == ["Ana", "Ben"]


def test_two_phones_that_swap_the_same_two_do_not_swap_them_back(won):
    first, second = (opened(won, [1, 2], name0="Ben", name1="Ana") for _ in range(2))
    won.submit(PAGE, **first)
    assert "The people have changed" in words(won.submit(PAGE, **second))
    assert players(won) == ["Ben", "Ana"]


def test_a_game_with_a_latecomer_and_a_new_order_can_still_be_undone(seat, tables):
    table = seat(furruits())
    table.submit("/latecomer", name="Cy")
    KeyPresser(table, "view=order").tap("starts1", "when", "all along", "edit")
    assert players(table) == ["Ben", "Cy", "Ana"]
    table.submit(PAGE, **opened(table, [2, 3, 1], name1="Quentin", name2="Xavier"))
    assert players(table) == ["Ben", "Quentin", "Xavier"]
    assert reads.summary(tables.db, table_row(tables.db, 1)).people == tuple(players(table))
    assert not tables.open(table.path[3:]).table.waiting
    table.post("undo")
    assert players(table) == ["Xavier", "Ben", "Quentin"]


def test_someone_whose_coming_was_undone_is_not_seated_twice_by_redo(seat):
    table = seat(game("guju-guju"))
    table.submit("/latecomer", name="Cy")
    table.post("undo")
    table.submit(PAGE, **opened(table, [1, 2], name1="Cy"))
    table.post("redo")
    assert players(table) == ["Ana", "Cy", "Ben"]
