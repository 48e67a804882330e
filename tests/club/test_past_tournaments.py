"""A tournament in the history."""

import json
import re
from contextlib import closing

import pytest

from companion.platform.network import Address
from companion.storage import nights, reads
from companion.storage.database import Database
from companion.tables.store import Tables
from companion.web.app import create_app
from tests.support.play.games import game
from tests.support.routes.client import TableClient, imported, words
from tests.support.routes.night import Host, standings

FIXTURE = {"tournament": "abc", "name": "Cup", "round": 1, "table": 1}


@pytest.fixture
def played(host):
    """The table of a tournament that Ana has won."""
    host.begin(name="<i>Cup", rounds=1)
    host.add("Ana", "Ben", "Cy")
    host.do("seat")
    [table] = host.tables
    host.play_round()
    host.do("end")
    return table


def mark(tables, text):
    tables.commit(lambda tx: tx.execute("UPDATE games SET fixture = ?", (text,)))


def test_a_past_tournament_needs_only_its_games(played, tables):
    tables.commit(nights.forget)
    page = played.get("/games/1/tournament")
    assert standings(page) == ["1 Ana 12", "2 Ben 6", "3 Cy 0"] and "Ana wins!" in words(page)
    post = played.get("/games/1/tournament/share")
    assert "Fruity · 1 round Ana wins! 1. Ana · 12 pts 2. Ben · 6 pts 3. Cy · 0 pts" in words(post)
    assert all("&lt;i&gt;Cup" in each.text and "<i>Cup" not in each.text for each in (page, post))


@pytest.mark.parametrize(
    "wrong",
    [
        {"round": 0},
        {"round": 10**9},
        {"table": "1"},
        {"tournament": ""},
        {"name": " "},
        {"name": "x" * 41},
    ],
)
def test_a_game_whose_part_makes_no_sense_is_in_no_tournament(played, tables, wrong):
    for text in json.dumps(FIXTURE | wrong), "[", "null":
        mark(tables, text)
        assert played.get("/games/1/tournament").status_code == 404
        assert played.get("/history").status_code == 200
    mark(tables, json.dumps(FIXTURE))
    assert played.get("/games/1/tournament").status_code == 200


def test_a_family_that_has_imported_one_sees_no_tournament(seat, tables):
    table = seat(game("guju-guju", "out 1"))
    mark(tables, json.dumps(FIXTURE))
    assert table.get("/games/1/tournament").status_code == 404
    assert all("ournament" not in words(table.get(page)) for page in ("", "/history", "/games/1"))


def test_the_clubs_history_lists_it_under_its_evening(played):
    history = played.get("/history")
    assert "<i>Cup The tournament's standings" in words(history)
    assert f"{played.path}/games/1/tournament" in history.text


def test_it_travels_in_the_history_file(played, tmp_path):
    with closing(Tables(Database(tmp_path / "elsewhere"))) as tables:
        host = Host(create_app(tables, Address()), tables.keys().host)
        host.client.post(f"{host.home}/tables", data={"names": "Window"})
        window = TableClient(host.client, f"/t/{reads.club_tables(tables.db)[0].token}")
        window.bring_in(played.history)
        link = re.search(r"/games/\d+/tournament", window.get("/history").text)[0]
        page = window.get(link)
    assert standings(page) == ["1 Ana 12", "2 Ben 6", "3 Cy 0"]
    assert "<i>Cup" in words(page) and "Ana wins!" in words(page)


def test_a_game_that_comes_back_as_a_bare_record_stays_in_its_tournament(host):
    host.begin()
    host.add("Ana", "Ben", "Cy")
    host.do("seat")
    table = host.tables[0]
    table.play("1 finish")
    elsewhere = imported(host.app.test_client(), text=table.export)
    elsewhere.play("2 finish")
    assert table.client.post(f"{table.path}/history.txt", data=elsewhere.export).json["updated"]
    assert [line.split()[-1] for line in standings(host.page)] == ["12", "6", "0"]
    assert "fixture" not in elsewhere.history
    elsewhere.client.post(f"{elsewhere.path}/history.txt", data=table.history)
    assert "fixture" in elsewhere.history


def test_a_post_counts_no_round_that_has_no_result(host):
    host.begin()
    host.add("Ana", "Ben", "Cy")
    host.do("seat")
    host.play_round()
    host.do("seat")
    host.tables[0].play("1 finish")
    link = host.link
    host.do("end")
    assert "Fruity · 1 round Ana wins!" in words(host.client.get(f"{link}/share"))
