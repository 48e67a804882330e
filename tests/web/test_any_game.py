"""Any game opens on its own, and the game in play knows nothing of it."""

import pytest

from companion.engine.position import Position
from companion.storage import reads
from companion.tables.entries import NewGame, add_game, entry
from tests.support.play.games import furruits, game, sample
from tests.support.routes.buttons import facts
from tests.support.routes.client import HTMX, TableClient, stamp, words
from tests.support.routes.people import person_page
from tests.support.running.tables import new_table


@pytest.fixture
def with_past(tables, seat):
    """Furruits is in play, and game 2 is this one. It has the table's newest entries."""

    def make(position):
        table = seat(furruits())
        new = NewGame(position, position.setup.players)
        tables.commit(lambda tx: add_game(tx, 1, new, entry(100, "start")))
        return table, TableClient(table.client, f"{table.path}/games/2/correct")

    return make


def test_a_correction_writes_nothing_into_the_game_in_play(with_past, tables):
    table, past = with_past(game("guju-guju", "out 1"))
    table.play("1 draw purrear")
    saw, entries = stamp(table), reads.entries(tables.db, 1)
    assert "data-call" in table.get().text
    past.post("undo")
    assert "Ben wins!" in words(past.enter("out 2"))
    assert reads.entries(tables.db, 1) == entries and reads.present(tables.db, 1)[0] == 1
    assert "data-call" not in table.get().text and "game before" not in words(table.get())
    assert table.enter("2 draw purrear", seen=saw["seen"]).status_code == 200


def test_a_correction_reaches_the_match_on_the_table(seat, tables):
    table = seat(game("guju-guju", "out 1"))
    table.post("rematch")
    table.play("out 1")
    before = table.version
    TableClient(table.client, f"{table.path}/games/1/correct").play("fix out 2")
    tally = tables.open(table.path[3:]).table.tally
    assert [line.wins for line in tally.lines][:2] == [1, 1] and table.version == before + 1


def test_a_correction_that_is_left_half_way_can_be_taken_up_again(with_past):
    table, past = with_past(game("guju-guju", "out 1"))
    past.post("undo")
    page = table.get("/games/2")
    assert past.path in page.text and "Correct it It counts once it has a result." in words(page)
    past.play("out 2")
    assert "Ben 1 win in 1 play" in person_page(table, "Ben")


def test_pictures_and_hints_work_in_a_correction(with_past):
    table, past = with_past(furruits("1 draw fruit4"))
    assert "Which picture" in words(past.get("?draft=picture+fruit4"))
    assert "Ana drew Kiwi" in words(past.post("picture?card=fruit4&icon=kiwi&was=shape4"))
    assert "No risk" in words(past.get())
    assert "No risk" not in words(past.post("hints?on=0"))
    assert "face: fruit4 kiwi" in table.record and "No risk" not in words(table.get())


def test_a_game_is_deleted_while_another_phone_corrects_it(with_past, caplog):
    table, past = with_past(game("guju-guju", "out 1"))
    saw, page = stamp(past), facts(past.get().text)["page"]
    with past.get("/events") as stream:
        events = stream.iter_encoded()
        next(events)
        table.submit("/games/2/delete")
        streamed = next(events).decode()
    tap = past.client.post(f"{past.path}/undo", data=saw | {"id": "late"}, headers=HTMX)
    for board in (streamed, tap.text, past.get("?view=log", headers=HTMX).text):
        # A board for another page makes the phone load its address again.
        assert facts(board)["page"] != page and "may have deleted it" in board
    assert past.get().status_code == 404 and "may have deleted it" in words(past.get())
    assert not caplog.text


def test_a_past_game_is_loaded_once_while_play_goes_on(with_past, tables, monkeypatch):
    table, past = with_past(position := sample("fruity-baskets"))
    table.get()
    applied, then = [], Position.then
    monkeypatch.setattr(Position, "then", lambda *args: applied.append(args[0].game) or then(*args))
    for step, move in enumerate(["1 draw purrear", "2 draw purrear", "1 draw pawberry"]):
        assert table.get(f"/games/2/replay?move={step}", headers=HTMX).status_code == 200
        table.play(move)
    assert applied.count(position.game) == position.length
    table.submit(f"/people/{reads.game(tables.db, 2).people[0]}/name", name="Xan")
    assert "Xan" in words(past.get())


def test_a_club_game_opens_at_every_club_table_and_changes_only_at_its_own(tables, client, table):
    there, here = (new_table(tables, game("guju-guju", "out 1"), club=True) for _ in range(2))
    club = TableClient(client, f"/t/{here.token}")
    for page in ("", "/replay", "/picture", "/record.txt"):
        reply = club.get(f"/games/2{page}")
        assert reply.status_code == 200 and there.token not in reply.text
        assert table.get(f"/games/2{page}").status_code == 404
    assert "Correct it" not in words(club.get("/games/2"))
    form = {"seen": 2, "id": "x", "game": 2, "date": "2020-01-01", "note": "mine"}
    for path in ("/games/2/correct/undo", "/resume", "/games/2/date"):
        assert "can be changed only there" in words(club.submit(path, **form))
    club.submit("/games/2/delete")
    assert len(reads.entries(tables.db, 2)) == 2
