"""Which entries stop a tap that comes late from one of Companion's own pages."""

import shutil
from contextlib import closing

import pytest

from companion.platform.network import Address
from companion.storage.database import FILE_NAME, Database, back_up
from companion.tables.store import Tables
from companion.web.app import create_app
from tests.support.play.games import furruits, game
from tests.support.routes.buttons import data_in
from tests.support.routes.client import TableClient, stamp, words
from tests.support.routes.key_presser import KeyPresser, own_phone

QUICK = furruits(options="tracking=quick")
FRUITY = game("fruity", "1 basket love joy peace; 2 basket love joy patience")
FINISHED = game("guju-guju", "out 1", "Ana Ben Cy")


def remark(response):
    [found] = data_in(response.text, "remark")
    return found


@pytest.mark.parametrize(
    ("position", "meanwhile", "late", "status"),
    [
        (QUICK, "2 protect; 2 apple", "inflate purrear", 200),
        (QUICK, "inflate grrrape; 2 sell grrrape=1", "inflate purrear", 200),
        (QUICK, "inflate purrear; 2 apple", "1 apple", 200),
        (QUICK, "inflate purrear", "1 sell grrrape=2", 200),
        (QUICK, "inflate purrear", "1 sell purrear=2", 409),
        (QUICK, "2 sell purrear=1", "inflate purrear", 409),
        (QUICK, "inflate purrear", "inflate purrear", 409),
        (QUICK, "1 apple", "1 apple", 409),
        (FRUITY, "1 lay love", "2 lay love", 200),
        (FRUITY, "1 lay love", "1 unlay love", 409),
        (furruits(), "1 draw stop; 2 draw stop; 1 draw purrear", "1 draw purrear", 409),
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
    table.submit("/people/1/name", name="Anna")
    table.post("hints?on=0")
    assert table.post(route, move="1 draw stop", seen=saw["seen"]).status_code == 409
    assert table.post(route, move="1 draw stop", **saw).status_code == 200


def test_a_tap_knows_of_those_that_it_follows_and_of_no_others(table):
    saw = stamp(table)
    table.enter("1 draw purrear", id="first", **saw)
    saw["for"] = 2
    assert table.enter("2 draw stop", follows="first", id="second", **saw).status_code == 200
    table.play("1 draw grrrape")
    assert table.enter("2 draw grrrape", follows="first second", **saw).status_code == 409


@pytest.mark.parametrize(
    ("meanwhile", "status"),
    [
        ("1 draw grrrape", 200),
        ("1 draw inflate; 1 inflate purrear", 200),
        ("1 sell", 200),
        ("1 draw grrrape; 2 draw stop; 1 draw stop", 409),
        ("1 draw draw; 1 draw stop", 409),
        ("1 draw draw; 1 draw stop; 1 draw fruit4; 1 draw fruit5", 200),
        ("1 draw draw; 2 draw stop; 1 draw fruit4; 1 draw fruit5", 409),
        ("1 draw rotate", 409),
    ],
)
def test_a_tap_for_ones_next_turn_passes_only_the_others_ordinary_turns(table, meanwhile, status):
    ben = own_phone(table, 1).table
    saw = stamp(ben)
    table.play(meanwhile)
    assert ben.enter("2 draw purrear", **saw).status_code == status


def test_a_tap_for_ones_next_turn_passes_the_others_gifts(seat):
    table = seat(furruits("1 fix hand stop=1; 2 fix hand double=1; 1 draw rotate"))
    ben = own_phone(table, 1).tap("double").table
    saw = stamp(ben)
    table.play("1 give stop")
    assert ben.enter("2 draw purrear", **saw).status_code == 200


def test_the_answer_to_a_card_that_was_stopped_is_no_draw(seat):
    table = seat(furruits("2 fix hand stop=1"))
    ana = own_phone(table, 0).table
    saw = stamp(ana)
    ana.enter("1 draw inflate", id="inflate", **saw)
    table.play("2 stop inflate; 2 draw grrrape")
    assert ana.enter("1 draw purrear", follows="inflate", **saw).status_code == 409


@pytest.mark.parametrize("route", ["undo", "redo"])
def test_undo_and_redo_name_their_entry(table, route):
    table.play("1 draw stop; 2 draw purrear; 1 draw double")
    earlier = KeyPresser(table).tap("undo").find(route)
    moves = KeyPresser(table).tap("undo").table.moves
    assert earlier["says"] in ("Undo: Ben drew Purrear.", "Redo: Ana drew Double.")
    assert table.post(earlier["path"], **stamp(table)).status_code == 409
    assert table.moves == moves


def test_a_move_does_not_go_to_whoever_has_its_seat_now(seat):
    table = seat(FRUITY)
    saw = stamp(table)
    KeyPresser(table, "view=order").tap("starts1", "when", "all along", "edit")
    assert table.enter("1 lay love", **saw).status_code == 409


def test_a_refused_move_is_named_as_it_would_have_gone(table):
    saw = stamp(table)
    table.play("1 draw stop")
    assert remark(table.enter("1 draw purrear", **saw))["entry"] == "Ana drew Purrear."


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


@pytest.mark.parametrize(
    ("position", "route", "move"),
    [
        (furruits(), "moves", "1 draw purrear"),
        (FRUITY, "moves", "1 lay love"),
        (game("guju-guju"), "moves", "out 2"),
        (furruits("1 draw draw"), "choose?seat=1", ""),
        (furruits("1 draw stop"), "undo", ""),
        (FINISHED, "rematch", ""),
        (FINISHED, "rematch?pass", ""),
    ],
)
def test_what_is_done_already_is_a_success_that_changes_nothing(seat, position, route, move):
    table = seat(position)
    saw, form = stamp(table), {"move": move} if move else {}
    table.post(route, id="first", **saw, **form)
    version, response = table.version, table.post(route, **saw, **form)
    assert (response.status_code, remark(response)["doneBy"]) == (200, "first")
    assert table.version == version
    # Other programs were promised a refusal.
    assert table.post(route, seen=saw["seen"], **form).status_code in (409, 422)


def test_what_was_undone_is_not_done_already(table):
    saw = stamp(table)
    table.play("1 draw purrear")
    table.post("undo")
    assert table.enter("1 draw purrear", **saw).status_code == 409


def test_a_rematch_with_another_starter_is_not_the_same_thing(seat):
    table = seat(FINISHED)
    saw = stamp(table)
    table.post("rematch", **saw)
    assert table.post("rematch?pass", **saw).status_code == 409


def test_a_tap_knows_of_the_gifts_that_were_filled_in_with_the_one_before(seat):
    table = seat(furruits("1 fix hand purrear=1 stop=1; 2 fix hand grrrape=1; 1 draw rotate"))
    saw = stamp(table)
    table.enter("1 give stop", id="gift", **saw)
    assert table.enter("2 draw double", follows="gift", **saw).status_code == 200
    assert table.moves[-3:] == ["2 give grrrape", "1 give stop", "2 draw double"]
