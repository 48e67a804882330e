import gc
import weakref
import zlib

import gevent
import pytest

from companion.storage import reads
from companion.tables import live
from tests.support.play.games import MARKET, furruits, sample
from tests.support.routes.client import words
from tests.support.routes.key_presser import KeyPresser


def test_a_move_is_saved_and_answered_with_the_new_board(table):
    before = table.version
    response = table.enter("1  DRAW Purrear")
    assert response.status_code == 200
    assert f'data-version="{before + 1}"' in response.text
    assert "Ana drew Purrear." in words(response)
    assert table.moves == [MARKET, "1 draw purrear"]


def test_a_repeated_id_changes_nothing_even_after_an_undo(table):
    seen = table.version
    statuses = [table.enter("1 draw purrear", seen=seen, id="tap").status_code for _ in range(2)]
    table.post("undo")
    statuses.append(table.enter("1 draw purrear", id="tap").status_code)
    assert (statuses, table.moves, table.version) == ([200] * 3, [MARKET], seen + 2)


def test_a_stale_tap_is_told_what_it_missed(table):
    seen = table.version
    table.enter("1 draw purrear")
    response = table.enter("1 draw purrear", seen=seen)
    assert response.status_code == 409
    assert "your tap was not counted. Ana drew Purrear." in words(response)
    assert f'data-version="{seen + 1}"' in response.text
    assert table.post("undo", seen=seen).status_code == 409
    assert table.enter("2 draw purrear", seen=seen + 5).status_code == 409


def test_of_taps_that_arrive_together_one_counts(table):
    seen = table.version
    taps = [gevent.spawn(table.enter, "1 draw purrear", seen=seen) for _ in range(5)]
    assert sorted(tap.get().status_code for tap in taps) == [200, 409, 409, 409, 409]
    assert table.moves == [MARKET, "1 draw purrear"]


def test_gifts_for_one_rotate_do_not_block_one_another(seat):
    table = seat(furruits("1 draw purrear; 2 draw grrrape; 1 draw rotate"))
    seen = table.version
    assert table.enter("1 give purrear", seen=seen).status_code == 200
    assert table.enter("2 give grrrape", seen=seen).status_code == 200
    table.play("2 draw rotate")
    assert table.enter("1 give grrrape", seen=seen).status_code == 409


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"move": "2 draw purrear"}, "It is Ana's turn, not Ben's."),
        ({"move": ""}, "does not say what happened"),
        ({"move": "1 draw purrear\n2 draw purrear"}, "single line"),
        ({"move": "1 draw <script>"}, '"<script>" is not a Furruits card'),
        ({"move": "1 draw purrear", "seen": "two"}, '"seen" must be'),
        ({"move": "1 draw purrear", "id": ""}, '"id" is missing'),
        ({"move": "1 draw purrear", "id": "x" * 65}, "at most 64"),
    ],
)
def test_a_refusal_gives_the_reason_and_changes_nothing(table, form, reason):
    before = table.version
    response = table.post("moves", **form)
    assert (response.status_code, table.version) == (422, before)
    assert reason in words(response)
    assert "<script>" not in response.text


def test_without_htmx_a_tap_leads_back_to_the_table(table):
    response = table.enter("1 draw purrear", headers={})
    assert (response.status_code, response.location) == (303, table.path)


def test_undo_works_from_the_end_of_a_game_back_to_its_start(seat):
    table = seat(sample("furruits-two-players"))
    moves, version = table.moves, table.version
    assert "Ana wins!" in words(table.get())
    for left in reversed(range(len(moves))):
        assert table.post("undo").status_code == 200
        assert table.moves == moves[:left]
    assert "nothing to undo" in words(table.post("undo"))
    assert table.version == version + len(moves)


def test_the_log_shows_what_was_undone(table):
    table.play("1 draw purrear; 2 draw grrrape")
    table.post("undo")
    table.play("2 draw double")
    log = table.get("?view=log")
    assert "Ben drew Double." in log.text and "Undone: Ben drew Grrrape." in log.text
    assert log.text.count("Ben drew Grrrape.") == 1


def test_a_rematch_keeps_the_link_and_can_be_taken_back(seat, tables):
    table = seat(sample("furruits-two-players"))
    seen, record = table.version, table.record
    assert table.post("rematch").status_code == 200
    assert table.post("rematch", seen=seen).status_code == 409
    assert "not over yet" in words(table.post("rematch"))
    assert table.record == record.partition("\n\n")[0].replace("rules: 1", "rules: 3") + "\n\n"
    assert KeyPresser(table).find("resume")["path"] == "resume?game=1"
    assert table.post("resume?game=1").status_code == 200
    assert table.record == record
    assert reads.game(tables.db, 1).people == reads.game(tables.db, 2).people


def test_another_tables_game_cannot_be_resumed(seat):
    seat(furruits(players="Stranger"))
    response = seat(furruits()).post("resume?game=1")
    assert (response.status_code, "Stranger" in response.text) == (404, False)


def test_a_table_dropped_from_memory_comes_back_the_same(table, seat, tables, monkeypatch):
    monkeypatch.setattr(live, "CACHED_TABLES", 1)
    table.play("1 draw purrear; 2 draw grrrape")
    table.post("undo")
    before = table.get("?view=log").text
    in_memory = weakref.ref(tables.open(table.path.removeprefix("/t/")))
    seat(furruits()).get()
    gc.collect()
    assert in_memory() is None
    assert table.get("?view=log").text == before


@pytest.mark.parametrize("draft", ["2 sell", "1 sell sets=9", "market", "9 9", "1 discard apple"])
def test_a_draft_that_does_not_fit_is_dropped(table, draft):
    assert 'data-query=""' in table.get(query_string={"draft": draft}).text


def test_the_stream_sends_the_board_at_once_and_after_each_change(table):
    seen = table.version
    with table.get("/events") as response:
        events = response.iter_encoded()
        assert response.mimetype == "text/event-stream"
        assert f'data-version="{seen}"'.encode() in next(events)
        table.enter("1 draw purrear", id="two\nlines\r")
        event = next(events)
    assert event.startswith(b"data: ") and len(event.strip().splitlines()) == 1
    assert b"Ana drew Purrear." in event


def test_the_stream_is_gzip_that_can_be_read_event_by_event(table, monkeypatch):
    monkeypatch.setattr("companion.web.http.streams.HEARTBEAT_SECONDS", 0.001)
    reader = zlib.decompressobj(wbits=31)
    with table.get("/events", headers={"Accept-Encoding": "gzip"}) as response:
        pieces = response.iter_encoded()
        assert reader.decompress(next(pieces)).startswith(b"data: <main")
        for beats, move in enumerate(["1 draw purrear", "2 draw stop", "1 draw grrrape"]):
            for _ in range(beats):
                assert reader.decompress(next(pieces)) == b": beat\n\n"
            board = table.enter(move).data
            assert reader.decompress(piece := next(pieces)) == b"data: %b\n\n" % board
            assert len(piece) < 2500


def test_a_gzip_stream_that_ends_is_whole(table):
    response = table.get("/events?once", headers={"Accept-Encoding": "gzip"})
    assert zlib.decompress(response.data, wbits=31) == table.get("/events?once").data
