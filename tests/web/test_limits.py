"""Limits come before work, and never leave a game stuck. Their timing is in the benchmark."""

import io
import sqlite3
import tempfile
import unicodedata
from contextlib import ExitStack, closing

import gevent
import pytest

from companion.formats.record import MOST_BYTES, write_record
from companion.storage import database
from companion.tables import pacing
from companion.tables.commands import appending
from tests.support.play.games import MARKET, furruits, game, read_record
from tests.support.routes.client import markup, previewed, words

APPLE = "1 draw apple"


def exported_and_imported(table):
    return write_record(read_record(table.record.encode())) == table.record


def test_a_huge_name_is_refused_before_it_is_normalised(client, table, monkeypatch):
    seen, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda f, s: seen.append(s) or normalize(f, s))
    name = "a" + "\u0301" * 600 + "\u0316" * 600
    responses = [
        previewed(client, "", text=f"game: furruits\nplayer: {name * 60}"),
        previewed(client, "", text=f"game: furruits\nplayer: {name}"),
        client.post("/new/furruits", data={"name0": name}),
        table.submit("/people/2/name", name=name),
    ]
    assert [response.status_code for response in responses] == [422] * 4
    assert [each for each in seen if len(each) >= 200] == []


def test_settings_reach_the_entries_before_them(table):
    table.play("1 draw fruit4")
    table.post("hints?on=0")
    table.submit("/people/1/name", name="Anna")
    table.submit("/faces/furruits", **{"fruit4-icon": "kiwi"})
    assert "Anna drew Kiwi." in words(table.get("?view=log"))
    assert "No risk" not in words(table.get())


def test_a_long_replay_lets_other_tables_in_and_is_made_once(seat, tables, monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_STRETCH", 0)
    long, short = seat(furruits(f"{APPLE};" * 50)), seat(furruits())
    opening = [gevent.spawn(tables.open, long.path[3:]) for _ in range(2)]
    first, *_ = gevent.wait([*opening, other := gevent.spawn(short.get)], count=1)
    assert first is other
    assert opening[0].get() is opening[1].get()


@pytest.mark.slow
def test_a_game_at_its_limit_can_be_undone_and_ended_and_still_imports(seat):
    table = seat(furruits(f"{APPLE};" * 4989))
    twenty = ";".join([APPLE] * 20)
    assert "5,000 moves at most" in words(
        table.post(f"edit?v={table.version}&at=1&insert={twenty}")
    )
    assert (
        table.post(f"edit?v={table.version}&at=1&insert={';'.join([APPLE] * 10)}").status_code
        == 200
    )
    assert "5,000 moves at most" in words(table.enter(APPLE))
    assert [table.post(route).status_code for route in ("undo", "redo")] == [200, 200]
    table.play("end")
    assert len(table.moves) == 5001 and exported_and_imported(table)


def test_a_game_with_all_the_entries_it_can_hold_can_be_ended_through_a_penalty(seat, monkeypatch):
    table = seat(game("guju-guju", "layout pear; 2 cover 1 pear", options="tracking=cards piles=1"))
    monkeypatch.setattr(appending, "MOST_ENTRIES", 2)
    assert "2 entries at most" in words(table.post("undo"))
    table.play("2 replace lemon; end")


@pytest.mark.slow
def test_the_log_of_a_huge_edit_undone_and_redone_stays_small(seat):
    table = seat(furruits(f"{APPLE};" * 2000))
    table.post(f"edit?v={table.version}&at=1&remove=1999")
    for route in ("undo", "redo") * 60 + ("undo",):
        table.post(route)
    assert "And 1995 more entries." in table.get("?view=log").text
    for page in ("?view=log", "?view=whole-log", "/games/1"):
        assert len(markup(table.get(page))) < 200_000
    assert "Round 1 market" in table.get("?view=whole-log&skip=2000").text


@pytest.mark.parametrize(("more", "status"), [(0, 200), (1, 413)])
@pytest.mark.parametrize("field", ["file", "text"])
def test_a_record_is_1_mb_at_most(client, field, more, status):
    record = f"game: furruits\nplayer: A\n{MARKET}\n#".ljust(MOST_BYTES + more, "x")
    form = {field: (io.BytesIO(record.encode()), "game.txt") if field == "file" else record}
    assert previewed(client, "", **form).status_code == status


def test_an_upload_that_the_disk_cannot_take_says_so(client, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    body = (
        b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n%b\r\n--b--\r\n'
    )
    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    kind = "multipart/form-data; boundary=b"
    response = client.post("/import", data=body % (b"#" * 900_000), content_type=kind)
    assert (response.status_code, "disk is too full" in words(response)) == (503, True)


def test_watchers_cannot_crowd_out_players(table, client, tables):
    watch = f"/w/{tables.open(table.path[3:]).table.row.watch}/events"
    with ExitStack() as streams:
        opened = [streams.enter_context(client.get(watch)).status_code for _ in range(101)]
        assert opened == [200] * 100 + [429]
        assert streams.enter_context(table.get("/events")).status_code == 200


def test_of_taps_on_a_locked_database_only_the_first_waits(seat, tables, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 60)
    four, statements = [seat(furruits()) for _ in range(4)], []
    tables.commit(lambda tx: tx.set_trace_callback(statements.append))
    with closing(sqlite3.connect(tables.db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        taps = [gevent.spawn(table.enter, "1 draw stop") for table in four]
        assert [tap.get().status_code for tap in taps] == [503] * 4
    assert statements.count("PRAGMA busy_timeout = 0") == 3
    assert four[0].enter("1 draw stop").status_code == 200
