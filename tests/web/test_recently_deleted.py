"""Nothing that is deleted is gone for good, until it is erased or 30 days have passed."""

import re

import pytest

from companion.history.commands import people
from companion.storage import reads
from companion.storage.database import Database
from companion.tables.store import Tables
from companion.tables.taps import TapStamp
from tests.support.play.games import furruits, game
from tests.support.routes.client import TableClient, plays, words
from tests.support.running.clock import move_clock
from tests.support.running.tables import new_table


def put_back(client, page):
    """Taps the first Put back."""
    action = re.search(r'action="([^"]+/put-back)"', client.get(page).text)[1]
    return client.post(action, follow_redirects=True)


@pytest.fixture
def club(tables, app):
    """Two tables, each with a game that is over, as the host has them."""
    host = app.test_client()
    host.get(f"/host/{tables.keys().host}")
    rows = [new_table(tables, game("guju-guju", "out 1"), club=True) for _ in range(2)]
    return [TableClient(host, f"/t/{row.token}") for row in rows]


def test_a_game_comes_back_whole_and_onto_its_table(table, client):
    table.play("1 draw purrear; 2 draw grrrape")
    table.post("undo")
    before = table.export
    table.submit("/games/1/delete")
    assert table.get("/games/1").status_code == 404 and "What are we playing?" in words(table.get())
    put_back(client, f"{table.path}/deleted")
    assert table.export == before and "Undone: Ben drew" in words(table.get("?view=log"))
    assert "Nothing is waiting" in words(table.get("/deleted"))


def test_a_replaced_version_changes_places_with_the_present_one(seat, client):
    table = seat(game("guju-guju", "out 1"))
    preview = table.preview(table.export.replace("out 1", "out 2"))
    choice = dict.fromkeys(re.findall(r'name="(version-\w+)"', preview.text), "theirs")
    table.bring_in(table.export.replace("out 1", "out 2"), **choice)
    for moves in (["out 2"], ["out 1"], ["out 2"]):
        assert (table.moves, plays(table)) == (moves, 1)
        put_back(client, f"{table.path}/deleted")


def test_a_deleted_game_keeps_its_people_through_a_merge_and_a_removal(seat, client, tables):
    table = seat(game("guju-guju", "out 1", "Ana Anna Cy"))
    table.submit("/games/1/delete")
    live = tables.open(table.path[3:])
    people.merge(tables, live, TapStamp(), 2, 1)
    people.remove(tables, live, TapStamp(), 3)
    assert "Ana wins" in words(put_back(client, f"{table.path}/deleted"))
    assert "player: Ana\nplayer: Anna\nplayer: Cy" in table.history


def test_erasing_leaves_no_move_and_no_note(table, tables):
    table.play("1 draw purrear")
    table.submit("/games/1/note", note="A secret")
    table.submit("/games/1/delete")
    assert "Erase this game?" in words(table.get("/deleted/1/erase"))
    table.submit("/deleted/1/erase")
    assert [tables.db.read(f"SELECT * FROM {name}") for name in ("games", "entries")] == [[], []]


def test_erase_all_spares_what_was_deleted_after_the_list_was_shown(table):
    for _ in range(3):
        table.bring_in("game: guju-guju\nplayers: Ana, Ben\nout 1")
    for id in (2, 3):
        table.submit(f"/games/{id}/delete")
    erase_all = re.search(r'href="/t/[^/]+([^"]+)">Erase all', table.get("/deleted").text)[1]
    table.submit("/games/4/delete")
    table.submit(erase_all)
    assert re.findall(r"(\d+)/put-back", table.get("/deleted").text) == ["4"]


def test_a_table_comes_back_with_its_link_but_only_for_those_who_were_at_it(table, app, client):
    table.play("1 draw purrear")
    before = table.export
    table.submit("/delete")
    assert "was deleted" in words(table.get()) and table.path not in client.get("/").text
    assert 'href="/deleted"' in client.get("/").text
    assert "Ana" not in words(app.test_client().get("/deleted"))
    put_back(client, "/deleted")
    assert table.export == before


@pytest.mark.parametrize(("days", "kept"), [(29, 1), (31, 0)])
def test_after_30_days_they_are_erased(seat, tables, days, kept):
    one, other = seat(game("guju-guju", "out 1")), seat(furruits())
    one.submit("/games/1/delete")
    other.submit("/delete")
    move_clock(days=days)
    one.get()
    assert len(reads.deleted_tables(tables.db)) == kept
    assert len(tables.db.read("SELECT id FROM games")) == 2 * kept


@pytest.mark.parametrize("erased", [False, True])
def test_the_club_keeps_the_games_of_a_table_that_goes(club, app, erased):
    kept, gone = club
    gone.submit("/delete")
    if erased:
        gone.client.post(f"/deleted/{gone.path[3:]}/erase")
    guest = app.test_client()
    assert plays(kept) == 2 and "was deleted" in words(guest.get(f"{gone.path}/history"))
    assert guest.post(f"/deleted/{gone.path[3:]}/put-back").status_code == (303 if erased else 403)
    assert guest.get(gone.path).status_code == 404
    # The host can still mend them.
    page = re.search(r'href="(/t/[^/]+)/games/2"', kept.get("/games/2").text)[1]
    home = TableClient(kept.client, page)
    TableClient(kept.client, f"{page}/games/2/correct").post("undo")
    assert plays(kept) == 1 and home.submit("/resume", game=2).status_code == 422


def test_a_phone_that_is_open_on_a_deleted_table_is_shut_out(club, tables):
    watched = tables.open(club[1].path[3:])
    club[1].submit("/delete")
    assert watched.ended


def test_what_is_erased_leaves_its_names_free(club):
    kept, gone = club
    gone.submit("/table-name", table="Window")
    gone.submit("/delete")
    assert kept.submit("/table-name", table="Window").status_code == 303
    kept.client.post(f"{kept.path}/history.txt", data="game: guju-guju\nplayers: Ana, Typo\nout 1")
    for step in ("/games/3/delete", "/people/3/remove", "/deleted/3/erase"):
        kept.submit(step)
    assert kept.submit("/people/2/name", name="Typo").status_code == 303


def test_an_upgrade_works_out_a_deleted_games_result_too(seat, tables, tmp_path):
    seat(game("guju-guju", "out 1")).submit("/games/1/delete")
    tables.commit(lambda tx: tx.execute("INSERT INTO outdated_results VALUES (1)"))
    tables.commit(lambda tx: tx.execute("UPDATE seats SET rank = NULL"))
    Tables(Database(tmp_path)).close()
    assert tables.db.read("SELECT rank FROM seats") == [(1,), (2,)]
