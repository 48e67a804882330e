"""The whole history as one file: out, and in again."""

import io
import re
from contextlib import closing

import gevent
import pytest

from companion.cli import main
from companion.formats import history
from companion.formats.origin import Origin
from companion.formats.record import write_record
from companion.storage import copies, reads
from companion.storage.database import Database, StorageError
from companion.tables import pacing
from companion.tables.store import Tables
from companion.web.http import uploads
from companion.web.routes import importing as routes
from tests.support.play.games import game, sample
from tests.support.routes.client import (
    HTMX,
    TableClient,
    confirmed,
    filled,
    imported,
    plays,
    previewed,
    stamp,
    words,
)

TYPED = "game: guju-guju\ndate: 2026-03-14\nplayers: Ana, Ben\nout 1\n"
STORED = ("tables", "groups", "people", "games", "seats", "entries")


def records(count, names=("Ana", "Ben")):
    won = game("guju-guju", "out 1", names)
    return "\n".join(write_record(won, Origin(f"g{n}")) for n in range(count))


def rows(tables):
    return [tables.db.read(f"SELECT count(*) FROM {name}") for name in STORED]


def test_a_history_becomes_a_new_table_with_the_same_history(table, client):
    table.play("1 draw purrear")
    kinds = ("furruits-two-players", "fruity-baskets", "guju-guju-advanced")
    assert "4 new games" in words(
        table.bring_in("".join(write_record(sample(kind)) for kind in kinds) + TYPED)
    )
    text = table.get("/history.txt").text
    assert text.count("game: ") == 5 and text.index("2026-03-14") < text.index("furruits")
    upload = io.BytesIO(text.replace("\n", "\r\n").encode("utf-16"))
    copy = imported(client, file=(upload, "h.txt"))
    assert copy.history == text and text.endswith(copy.export + "\n")
    assert "5 games are here already" in words(table.bring_in(text))


def test_an_import_leaves_the_table_as_it_is(table):
    table.submit("/new/furruits", name0="Ana", name1="McKay")
    table.submit("/new/furruits", name0="Ana", name1="Ben")
    saw, before = stamp(table), (table.export, filled(table, "/new/furruits", id=""))
    old = "game: furruits\ndate: 2020-01-01T20:00Z\nplayer: Zoë\noption: sets=one\n"
    assert "2 new games 1 game with no moves" in words(
        table.bring_in(old + records(2, ("Zoë", "mckay")))
    )
    assert (table.export, filled(table, "/new/furruits", id="")) == before
    assert "player: Zoë\nplayer: McKay" in table.get("/history.txt").text
    assert table.enter("abandon", **saw).status_code == 200


def test_only_the_missing_games_are_added(table):
    table.bring_in(records(2))
    said = words(table.bring_in(records(5) + records(1)))
    assert "3 new games 3 games are here already" in said and plays(table) == 5


def test_a_dated_record_with_no_id_is_known_by_its_content(table):
    table.bring_in(TYPED)
    assert "Nothing new" in words(table.preview(TYPED.replace("out 1", "ANA out")))
    # In one file, two that are just the same are two games.
    assert "1 new game 1 game is here already" in words(table.bring_in(TYPED * 2))
    table.submit("/people/1/name", name="Mum")
    assert "Nothing new" in words(table.preview(TYPED * 2))
    for other in (TYPED.replace("out 1", "out 2"), TYPED.replace("-14", "-15")):
        assert "1 new game" in words(table.bring_in(other))
    assert plays(table) == 4


def test_a_game_that_was_played_here_is_known_without_its_id(seat):
    table = seat(game("guju-guju", "out 1"))
    assert "Nothing new" in words(table.preview(re.sub("id: .*\n", "", table.export)))


def test_headings_above_a_later_game_line_are_that_games(table):
    table.bring_in(TYPED + "\nnote: second\nplayers: Cy, Di\ngame: guju-guju\nout 2")
    assert "note: second\nplayer: Cy" in table.get("/games/3/record.txt").text


@pytest.mark.parametrize("path", ["", "at the table"])
def test_a_fault_names_its_line_and_nothing_is_stored(table, tables, path):
    text = records(3) + "out 2\n\n" + TYPED
    before = rows(tables), table.version
    reply = TableClient(table.client, path and table.path).bring_in(text)
    assert f"Line {text.splitlines().index('out 2') + 1}: " in words(reply)
    assert reply.status_code == 422 and (rows(tables), table.version) == before


@pytest.mark.parametrize("path", ["", "at the table"])
def test_an_import_that_fails_half_way_leaves_nothing(table, tables, monkeypatch, path):
    def fill_game(tx, game_id, game, *more, fill=copies.fill_game):
        if game.origin.id == "g2":
            raise StorageError("Full.")
        fill(tx, game_id, game, *more)

    before = rows(tables)
    monkeypatch.setattr(copies, "fill_game", fill_game)
    assert TableClient(table.client, path and table.path).bring_in(records(4)).status_code == 503
    assert rows(tables) == before


def test_play_goes_on_while_a_file_is_checked(table, client, monkeypatch):
    monkeypatch.setattr(routes, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(pacing, "LONGEST_STRETCH", 0)
    page, seen = table.submit("/import", text=records(60)).location, set()
    while (reply := client.get(page, headers=HTMX)).text:
        seen |= {*re.findall(r"Games checked: (\d+) of 60", words(reply))}
        # Not sooner, because on a slow disk the rest of the check fits into one commit.
        if len(seen) > 1:
            table.play("1 draw apple")
        gevent.sleep(0.001)
    assert reply.headers["HX-Refresh"] and "1 draw apple" in table.moves and plays(table) == 0
    assert "60 new games" in words(confirmed(client, client.get(page))) and plays(table) == 60
    assert "This import is over" in words(client.get(page + "x"))


def test_a_new_table_says_what_was_imported_and_is_remembered(client):
    done = confirmed(client, previewed(client, "", text=records(3) + "\n" + records(1)))
    assert "3 new games 1 game is here already" in words(done)
    path = re.search(r'href="(/t/[\w-]+)">Open the table', done.text)[1]
    assert path in client.get("/").text and plays(TableClient(client, path)) == 3


def test_a_spreadsheet_comes_back_in_the_box_only_if_it_was_pasted(client):
    text = "Ana,Ben,Cy\n10,20,30"
    sent = {"file": (io.BytesIO(text.encode()), "scores.csv")}, {"text": text}
    pages = [words(previewed(client, "", **form)) for form in sent]
    assert [("a spreadsheet" in page, "10,20" in page) for page in pages] == [
        (True, False),
        (True, True),
    ]


def test_two_imports_at_once_add_each_game_once(table):
    gevent.joinall([gevent.spawn(table.bring_in, records(4)) for _ in range(2)])
    assert plays(table) == 4


@pytest.mark.parametrize(
    ("limit", "said"), [("MOST_GAMES", "Line 17: A history has 2 games"), ("MOST_BYTES", "1 MB")]
)
def test_a_file_beyond_a_limit_is_refused_before_any_game_is_read(table, monkeypatch, limit, said):
    monkeypatch.setattr(uploads if limit == "MOST_GAMES" else history, limit, 2)
    monkeypatch.setattr(history, "parse_with_origin", None)
    reply = table.bring_in(records(3))
    assert reply.status_code == 413 and said in words(reply)


def test_an_empty_file_is_called_that(table):
    assert "This is empty." in words(table.bring_in("\n"))


def test_a_file_beyond_100_mb_is_refused_unread(client):
    length = {"CONTENT_LENGTH": str(101 * 2**20)}
    kind = "multipart/form-data; boundary=b"
    reply = client.post("/import", data=b"", content_type=kind, environ_overrides=length)
    assert reply.status_code == 413 and "a history 100 MB" in words(reply)


def test_an_unreadable_game_is_named_in_the_file(table, tables):
    table.bring_in(records(2))
    tables.commit(lambda tx: tx.execute("UPDATE games SET kind = 'chess' WHERE id = 2"))
    text = table.get("/history.txt").text
    assert "# Game 2 cannot be read" in text and "id: g1" in text


def test_the_command_stores_a_history_as_one_table(tmp_path, capsys):
    (file := tmp_path / "history.txt").write_text(records(3), encoding="utf-8")
    assert main(["import", str(file), "--data", str(tmp_path)]) == 0
    with closing(Database(tmp_path)) as db, closing(Tables(db)):
        [row] = reads.real_tables(db)
        assert db.read("SELECT count(*) FROM games WHERE table_id = ?", row.id) == [(3,)]
    assert capsys.readouterr().out == f"Stored 3 games. Short code: {row.code}\n/t/{row.token}\n"


def test_a_history_of_any_number_of_people_or_of_no_games_imports(table, client):
    assert "Nothing new" in words(table.preview(table.history.partition("# companion")[0]))
    pairs = (game("guju-guju", "out 1", [f"P{n}", f"Q{n}"]) for n in range(501))
    text = "".join(map(write_record, pairs))
    assert plays(imported(client, text=imported(client, text=text).history)) == 501


def test_a_record_with_no_rules_line_is_said_to_go_by_the_first(table):
    assert "It goes by version 1" in words(table.preview(TYPED))
    assert "version 1" not in words(table.preview(records(1)))
