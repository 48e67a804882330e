"""The host's link and page."""

import re
import sqlite3
from contextlib import closing

import pytest

from companion.cli import main
from companion.platform.network import Address
from companion.storage import reads
from companion.tables.commands.hosting import replace_keys
from companion.web.app import create_app
from tests.support.play.games import game
from tests.support.routes.client import TableClient, filled, words
from tests.support.running.tables import table_row


@pytest.fixture
def host(tables):
    return f"/host/{tables.keys().host}"


def make(client, host, names):
    sheet = client.post(f"{host}/tables", data={"names": names}, follow_redirects=True)
    return [TableClient(client, path) for path in re.findall(r"(/t/[\w-]+)/qr.svg", sheet.text)]


def test_every_host_route_refuses_a_guest_a_watcher_and_a_replaced_key(app, tables, table, client):
    old, row = tables.keys(), table_row(tables.db, 1)
    client.get(f"/host/{old.host}")
    replace_keys(tables, None)
    new = tables.keys()
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/host")]
    assert len(rules) >= 5
    for rule in rules:
        for method in rule.methods & {"GET", "POST"}:
            for key in (row.token, row.watch, new.room, old.host, "ü", new.host):
                path = rule.rule.replace("<key>", key).replace("<kind>", "furruits")
                path = re.sub("<int.*>", "1", path)
                reply = client.open(path, method=method, environ_base={"REMOTE_ADDR": "127.0.0.1"})
                assert (reply.status_code == 404) == (key != new.host), path
    assert client.get(f"/room/{old.room}").status_code == 404


def test_the_command_prints_the_link_and_replaces_it(tmp_path, client, host, capsys):
    for more in ([], ["--replace"]):
        main(["host", "--data", str(tmp_path), *more])
    same, new = (
        link.removeprefix("http://localhost:8642") for link in capsys.readouterr().out.split()
    )
    assert (same, client.get(host).status_code, client.get(new).status_code) == (host, 404, 200)


def test_an_empty_table_has_a_name_and_takes_the_hosts_box(client, host):
    client.post(f"{host}/box/furruits", data={"fruit4-icon": "fig"})
    window, _ = make(client, host, "Window\n\n <b>Corner ")
    assert "Window What are we playing?" in words(window.get())
    assert "No game is being played" in words(window.enter("end"))
    for page in ("/history", "/settings", "/people", "/new", "/screen", "/invite"):
        assert window.get(page).status_code == 200
    assert "Window" in words(client.get("/")) and "<b>Corner" not in client.get(host).text
    window.submit("/new/furruits", **filled(client, f"{window.path}/new/furruits", name0="Ana"))
    assert "face: fruit4 fig Fig" in window.record
    own = client.post("/new/furruits", data={"name0": "Di"}).location.partition("#")[0]
    assert "face: fruit4 fig" in TableClient(client, own).record


def test_table_names_are_checked_and_one_form_makes_them_once(client, host, tables):
    assert "is taken" in words(client.post(f"{host}/tables", data={"names": "A\na"}))
    for _ in range(2):
        client.post(f"{host}/tables", data={"names": "A\nB", "id": "once"})
    assert [row.name for row in reads.real_tables(tables.db)] == ["A", "B"]


def test_with_host_only_a_guest_starts_no_table_but_plays_on(tables, seat, host):
    app, table = create_app(tables, Address(host_only=True)), seat(game("guju-guju"))
    guest, owner = app.test_client(), app.test_client()
    owner.get(host)
    form = {"name0": "Ana", "name1": "Ben", "text": table.record}
    for path in ("/new/fruity", "/import", "/sample/fruity"):
        assert "Only the host" in words(guest.post(path, data=form))
        assert owner.post(path, data=form).status_code == 303
    assert guest.post(f"{table.path}/new/fruity", data=form).status_code == 303
    assert "/new/" not in guest.get("/").text
    replace_keys(tables, None)
    assert owner.post("/new/fruity", data=form).status_code == 403


def test_the_hosts_backup_is_a_whole_database(client, host, table, tmp_path):
    (tmp_path / "got.db").write_bytes(client.get(f"{host}/backup").data)
    with closing(sqlite3.connect(tmp_path / "got.db")) as db:
        assert db.execute("SELECT token FROM tables").fetchall() == [(table.path[3:],)]
