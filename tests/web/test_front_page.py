"""Where the front page leads a phone that has played before."""

import re

from tests.support.play.games import furruits, game
from tests.support.routes.client import filled, words


def link(client, label):
    found = re.findall(r'<a [^>]*href="([^"]*)">(.*?)</a>', client.get("/").text, re.DOTALL)
    return next(href for href, inside in found if f"<b>{label}</b>" in inside)


def test_a_new_phones_tiles_start_a_table(client):
    assert link(client, "Fruity") == "/new/fruity"


def test_a_returning_phones_tiles_play_at_its_latest_table(client, seat):
    older, latest = seat(furruits("end", "Di Eve")), seat(furruits("end"))
    for table in (older, latest):
        table.get()
    assert link(client, "Fruity") == f"{latest.path}/new/fruity"
    form = filled(client, link(client, "Fruity"))
    assert (form["name0"], form["name1"]) == ("Ana", "Ben")
    assert link(client, "Di and Eve") == f"{older.path}/new"
    assert 'href="/new/fruity"' in client.get(link(client, "Start a new table")).text


def test_only_a_game_under_way_is_carried_on(client, table):
    table.get()
    assert link(client, "Carry on") == table.path
    table.play("end")
    assert "Carry on" not in words(client.get("/"))
    assert link(client, "The last result") == table.path
    assert link(client, "History and standings") == f"{table.path}/history"


def test_only_the_host_sees_recent_tables_that_it_has_not_been_to(client, seat, tables):
    played = [seat(game("guju-guju", "out 1", f"Ana Guest{number}")) for number in range(6)]
    assert "Guest" not in client.get("/").text
    client.get(f"/host/{tables.keys().host}")
    page = client.get("/")
    assert re.findall(r"Ana and Guest(\d) Guju", words(page)) == list("54321")
    assert link(client, "Ana and Guest5") == f"{played[5].path}/new"
    assert f"{played[5].path}/history" in page.text and link(client, "Fruity") == "/new/fruity"
