"""Which entries stop a tap that comes late from one of Companion's own pages."""

import shutil
from contextlib import closing

import pytest

from companion.host.network import Address
from companion.storage.database import FILE_NAME, Database, back_up
from companion.tables.store import Tables
from companion.web.app import create_app
from tests.support.client import TableClient, stamp, words
from tests.support.games import furruits, game
from tests.support.thumb import Thumb

QUICK = furruits(options="tracking=quick")


@pytest.mark.parametrize(
    ("position", "meanwhile", "late", "status"),
    [
        (QUICK, "2 protect; 2 apple", "inflate purrear", 200),
        (QUICK, "inflate grrrape; 2 sell grrrape=1", "inflate purrear", 200),
        (QUICK, "inflate purrear; 2 apple", "1 apple", 200),
        (QUICK, "inflate purrear", "1 sell grrrape=2", 200),
        (QUICK, "inflate purrear", "inflate purrear", 409),
        (QUICK, "inflate purrear", "1 sell purrear=2", 409),
        (QUICK, "2 sell purrear=1", "inflate purrear", 409),
        (QUICK, "1 apple", "1 apple", 409),
        (furruits(), "2 fix hand stop=1", "1 draw purrear", 200),
        (furruits(), "1 draw purrear", "2 fix hand stop=1", 200),
        (furruits(), "1 draw purrear", "1 fix hand stop=1", 409),
        (furruits(), "1 draw purrear; 2 draw stop", "1 draw grrrape", 409),
    ],
)
def test_only_a_real_conflict_refuses_it(seat, position, meanwhile, late, status):
    table = seat(position)
    saw = stamp(table)
    table.play(meanwhile)
    assert table.enter(late, **saw).status_code == status


@pytest.mark.parametrize("route", ["moves", "undo"])
def test_notes_and_renames_stop_only_another_programs_tap(table, route):
    saw = stamp(table)
    table.submit("/names", person1="Anna")
    table.post("hints?on=0")
    assert table.post(route, move="1 draw stop", seen=saw["seen"]).status_code == 409
    assert table.post(route, move="1 draw stop", **saw).status_code == 200


def test_a_tap_knows_of_those_that_it_follows_and_of_no_others(table):
    saw = stamp(table)
    table.enter("1 draw purrear", id="first", **saw)
    assert table.enter("2 draw stop", follows="first", id="second", **saw).status_code == 200
    table.play("1 draw grrrape")
    assert table.enter("2 draw grrrape", follows="first second", **saw).status_code == 409


def test_a_move_does_not_go_to_whoever_has_its_seat_now(seat):
    table = seat(game("fruity", "1 basket love joy peace; 2 basket love joy patience"))
    saw = stamp(table)
    Thumb(table, "view=setup").tap("starts1", "check", "edit")
    assert table.enter("1 lay love", **saw).status_code == 409


def test_a_refused_move_is_named_as_it_would_have_gone(table):
    saw = stamp(table)
    table.play("1 draw stop")
    assert 'data-entry="Ana drew Purrear."' in table.enter("1 draw purrear", **saw).text


def test_a_tap_from_before_a_restore_does_not_fit_the_same_version(table, tmp_path):
    back_up(tmp_path, tmp_path / "backup.db")
    table.play("1 draw purrear")
    saw, folder = stamp(table), tmp_path / "restored"
    folder.mkdir()
    shutil.copy(tmp_path / "backup.db", folder / FILE_NAME)
    with closing(Tables(Database(folder))) as tables:
        restored = TableClient(create_app(tables, Address()).test_client(), table.path)
        restored.play("1 draw grrrape")
        assert stamp(restored)["seen"] == saw["seen"]
        assert "was not counted" in words(restored.post("undo", **saw))
        assert restored.moves[-1] == "1 draw grrrape"


def test_a_page_is_not_streamed_the_board_that_it_gets_as_a_reply(table):
    with table.get("/events?have=&page=mine") as response:
        events = response.iter_encoded()
        next(events)
        table.enter("1 draw purrear", id="mine1")
        assert next(events).startswith(b"event: beat")
        table.enter("2 draw purrear", id="other1")
        assert b"Ben drew Purrear." in next(events)
