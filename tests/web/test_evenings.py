"""An evening is a local day, stored with the game."""

import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from companion.engine.evenings import evening_of
from companion.formats.record import parse_with_origin, write_record
from companion.games import GAMES
from companion.storage import evenings, reads
from companion.storage.database import Database
from tests.support.play.games import game
from tests.support.routes.client import imported, previewed, words
from tests.support.running.clock import set_clock

WON = write_record(game("guju-guju", "out 1"))
# 9:30 PM on the 13th in New York, and 2:30 PM on the 14th in Auckland.
LATE = "2026-03-14T01:30:00Z"


def headed(*lines):
    return WON.replace("player:", "\n".join([*lines, "player:"]), 1)


def imported_in(client, zone, text):
    client.set_cookie("zone", zone)
    return imported(client, text=text)


@pytest.mark.parametrize(
    ("moment", "zone", "day"),
    [
        (LATE, "America/New_York", 13),
        (LATE, "Pacific/Auckland", 14),
        (LATE, "Europe/London", 13),
        ("2026-03-14T15:59:59Z", "Pacific/Honolulu", 13),
        ("2026-03-14T16:00:00Z", "Pacific/Honolulu", 14),
        # The clocks went forward in that night, and it is six by them.
        ("2026-03-08T10:00:00Z", "America/New_York", 8),
    ],
)
def test_a_day_turns_at_six_in_the_morning(moment, zone, day):
    assert evening_of(datetime.fromisoformat(moment), ZoneInfo(zone)) == date(2026, 3, day)


def test_an_export_keeps_its_evening_and_note_in_another_zone(client):
    there = imported_in(
        client, "America/New_York", headed(f"date: {LATE}", "note: <b>Ana's</b>  40th")
    )
    assert f"date: {LATE}\nevening: 2026-03-13\nnote: <b>Ana's</b> 40th\n" in there.export
    assert imported_in(client, "Pacific/Auckland", there.export).export == there.export
    assert (
        "evening: 2026-03-14"
        in imported_in(client, "Pacific/Auckland", headed(f"date: {LATE}")).export
    )


def test_a_table_takes_the_zone_of_the_first_phone_to_use_it(table, client, tables):
    for zone, move in (("../etc", "1 draw purrear"), ("Asia/Calcutta", None), ("UTC", None)):
        client.set_cookie("zone", "Europe/Paris")
        table.get()
        client.set_cookie("zone", zone)
        table.play(move) if move else table.post("undo")
    assert evenings.zone(tables.db, 1).key == "Asia/Calcutta"


def test_a_game_counts_for_the_evening_on_which_it_first_finished(client, monkeypatch):
    set_clock(monkeypatch, datetime.fromisoformat(LATE))
    table = imported_in(client, "America/New_York", write_record(game("guju-guju")))
    assert "evening: 2026-03-13" in table.export
    set_clock(monkeypatch, datetime.fromisoformat(LATE) + timedelta(days=7))
    table.play("out 1")
    assert "evening: 2026-03-20" in table.export
    set_clock(monkeypatch, datetime.fromisoformat(LATE) + timedelta(days=9))
    table.post("undo")
    assert "date: 2026-03-21T01:30:00Z\nevening: 2026-03-20" in table.export
    table.play("out 2")
    assert "evening: 2026-03-20" in table.export and table.moves == ["out 2"]


def test_the_date_form_saved_untouched_changes_nothing(client):
    table = imported_in(client, "America/New_York", headed(f"date: {LATE}"))
    before = table.export, table.version
    assert 'name="date" value="2026-03-13"' in table.get("/games/1/date").text
    assert table.submit("/games/1/date", date="2026-03-13").status_code == 303
    assert (table.export, table.version) == before
    table.submit("/games/1/date", date="2026-03-06")
    table.submit("/games/1/date", date="2026-03-13", **{"was-date": "2026-03-13"})
    assert "date: 2026-03-06\n" in table.export


@pytest.mark.parametrize(
    ("zone", "day", "complaint"),
    [
        ("America/New_York", "2062-03-13", "has not come yet"),
        ("America/New_York", "2026-03-14", "has not come yet"),
        ("Europe/London", "2026-03-14", "count for the evening before"),
        ("Pacific/Auckland", "2026-03-14", None),
    ],
)
def test_the_date_form_refuses_the_future(client, monkeypatch, zone, day, complaint):
    set_clock(monkeypatch, datetime.fromisoformat(LATE))
    table = imported_in(client, zone, headed("date: 2026-01-01"))
    reply = table.submit("/games/1/date", date=day)
    assert f"date: {'2026-01-01' if complaint else day}\n" in table.export
    assert complaint in words(reply) if complaint else reply.status_code == 303


def test_an_evening_has_to_fit_its_date(client):
    reply = previewed(client, "", text=headed("evening: 2026-03-06", f"date: {LATE}"))
    assert "Line 3: The evening does not fit the date." in words(reply)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Note: rainy\ngame: guju-guju\nplayers: Ana, Ben\nout 1", "rainy"),
        ("game: guju-guju\nnote: rainy\nplayers: Ana, Note\nNote: out", "rainy"),
        ("Notes of an evening at Ana's\ngame: guju-guju\nplayers: Ana, Ben\nout 1", ""),
    ],
)
def test_a_note_is_told_from_a_title_and_from_a_player(text, note):
    record = parse_with_origin(text, GAMES)
    assert (record.origin.note, record.position.length) == (note, 1)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's zone")
def test_released_games_get_their_evenings_in_the_laptops_zone(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).parents[1] / "storage/released/3/companion.db", tmp_path)
    times = [("2026-03-14T15:59:00.250000+00:00", 0), ("2026-03-14T16:00:00+00:00", 0)]
    times.append((datetime(2026, 3, 14, 12, tzinfo=UTC).isoformat(), 1))
    with closing(sqlite3.connect(tmp_path / "companion.db")) as old, old:
        sql = "UPDATE games SET finished = ?, day_only = ? WHERE id = ?"
        old.executemany(sql, [(*each, number) for number, each in enumerate(times, 1)])
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "HST10")
            time.tzset()
            with closing(Database(tmp_path)) as db:
                assert [reads.game(db, n).evening.day for n in (1, 2, 3)] == [13, 14, 14]
    finally:
        time.tzset()
