"""Games keep their date and their identity."""

import time

import pytest

from companion.formats.record import write_record
from tests.support.play.games import furruits, game, sample
from tests.support.routes.client import TableClient, bg_stats, imported, stamp, words
from tests.support.routes.key_presser import KeyPresser
from tests.support.running.clock import move_clock

WON = write_record(game("guju-guju", "out 1"))


def dated(date, record=WON):
    return record.replace("player:", f"date: {date}\nplayer:", 1)


def finishes(table):
    return [each["finished"] for each in table.get("/results.json").json["games"]]


def test_a_tables_own_record_is_recognised(seat, client):
    table = seat(sample("guju-guju-advanced"))
    before = table.version, table.get("/results.json").json
    assert "1 game is here already" in words(table.bring_in(table.export))
    assert (table.version, table.get("/results.json").json) == before
    elsewhere = imported(client, text=table.export)
    assert elsewhere.export == table.export and finishes(elsewhere) == finishes(table)


@pytest.mark.parametrize(
    ("typed", "written", "finished"),
    [
        ("2026-03-14", "2026-03-14", "2026-03-14T12:00:00+00:00"),
        ("2026-03-14 23:30", "2026-03-14", "2026-03-14T12:00:00+00:00"),
        ("2026-03-14T21:05:00+01:00", "2026-03-14T20:05:00Z", "2026-03-14T20:05:00+00:00"),
    ],
)
def test_a_records_date_is_kept(table, typed, written, finished):
    table.bring_in(dated(typed))
    assert f"\ndate: {written}\n" in table.get("/games/2/record.txt").text
    assert finishes(table) == [finished]
    for page in ("/history", "/games/2/picture"):
        assert "2026-03-14" in words(table.get(page))
    assert "Last game night" in words(table.get("/history"))


@pytest.mark.parametrize("typed", ["14/03/2026", "2026-02-30", "0001-01-01T00:00+05:00", ""])
def test_a_date_that_cannot_be_read_says_how_to_write_it(table, typed):
    assert "Line 3: Write the date as year-month-day" in words(table.bring_in(dated(typed)))


def test_a_date_can_be_set_afterwards(seat):
    table = seat(game("guju-guju", "out 1"))
    assert table.submit("/games/1/date", date="2025-12-31").status_code == 303
    assert "2025-12-31 12:00:00" in table.get("/results.csv").text


def test_a_game_that_is_dated_to_an_evening_joins_its_standings(seat, client):
    client.set_cookie("zone", "America/New_York")
    table = seat(game("guju-guju", "out 1"))
    table.bring_in(dated("2026-03-13T23:30-04:00"))
    table.submit("/games/1/date", date="2026-03-13")
    assert "2 games · 2026-03-13 Opponents beaten 1 Ana 2 wins of 2" in words(table.get("/history"))


def test_a_record_dated_in_the_future_hides_nothing_of_tonight(seat, client, tables):
    table = seat(game("guju-guju", "out 1"))
    table.bring_in(dated("2062-03-13"))
    for page in (f"{table.path}/history", f"/room/{tables.keys().room}"):
        assert "Tonight 1 game" in words(client.get(page))


def test_a_past_game_is_corrected_while_play_goes_on(seat, client):
    table = seat(furruits())
    table.bring_in(dated("2026-03-14"))
    table.submit("/resume", game=1)
    saw, past = stamp(table), TableClient(client, f"{table.path}/games/2/correct")
    assert past.path in table.get("/games/2").text
    with table.get("/events") as stream:
        events = stream.iter_encoded()
        next(events)
        assert "Ben wins!" in KeyPresser(past).tap("undo", "Ben", "out").text
        assert b"Draw a card, or sell" in next(events)
    assert table.enter("1 draw purrear", **saw).status_code == 200
    assert "Ana wins!" in KeyPresser(past, "draft=fix+out").tap("Ana").text
    assert table.moves[-1] == "1 draw purrear" and finishes(table) == ["2026-03-14T12:00:00+00:00"]
    assert table.get("/games/9/correct").status_code == 404


def test_reopening_a_finished_game_keeps_its_date(seat):
    table = seat(game("guju-guju", "out 1"))
    before = table.get("/games/1/record.txt").text
    table.post("undo")
    table.play("out 1")
    assert table.export == before


def test_an_open_history_is_told_only_of_changes(table):
    assert table.get(f"/history?have={table.version}").status_code == 204
    assert table.get(f"/history?have={table.version - 1}").status_code == 200


def test_the_clock_goes_back_an_hour(seat, client, monkeypatch):
    table, now = seat(game("guju-guju")), time.time()
    table.get()

    monkeypatch.setattr(time, "time", lambda: now - 3600)
    move_clock(hours=-1)
    table.play("out 1")
    assert table.path in client.get("/").text
    assert bg_stats(table)["durationMin"] == 0
