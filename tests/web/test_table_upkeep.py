import re

import pytest

from companion.cli import main
from companion.formats.record import write_record
from companion.games import GAMES
from companion.history.commands import deleting
from companion.storage import writes
from companion.tables.commands import hosting
from companion.tables.entries import entry
from tests.support.play.games import MARKET, game, sample
from tests.support.routes.client import HTMX, TableClient, words
from tests.support.running.tables import table_row


def watch_path(table):
    return re.search(r"/w/[\w-]{22}", table.get("/settings").text)[0]


def test_the_watch_link_cannot_write_and_reveals_nothing(table, client, tables):
    watch, row = watch_path(table), table_row(tables.db, 1)
    table.play("1 draw purrear")
    pages = [client.get(watch).text, client.get(f"{watch}/moves").text]
    table.play("end")
    with client.get(f"{watch}/events") as stream:
        pages += [next(stream.iter_encoded()).decode(), client.get(watch).text]
    assert "Ana drew Purrear." in pages[0]
    for page in pages:
        assert not re.search(
            f"{row.token}|{row.code[:3]} ?{row.code[3:]}|/t/|<form|data-move", page
        )
    form = {"move": "1 draw purrear", "seen": table.version, "id": "x"}
    for path in (f"{watch}/moves", f"/t/{row.watch}/moves"):
        assert client.post(path, data=form, headers=HTMX).status_code == 404
    assert f"{table.path}/qr.svg" in table.get("/screen").text


def test_replacing_the_link_shuts_the_old_ones_out_at_once(table, client, tables):
    watch, old = watch_path(table), table_row(tables.db, 1)
    assert "Replace the link?" in words(table.get("/replace-link"))
    with table.get("/events") as stream:
        events = stream.iter_encoded()
        next(events)
        new = TableClient(client, table.submit("/replace-link").location.partition("#")[0])
        new.play("1 draw purrear")
        assert list(events) == []
    assert [client.get(path).status_code for path in (table.path, watch)] == [404, 404]
    assert client.post("/join", data={"code": old.code}).status_code == 404
    assert new.moves == [MARKET, "1 draw purrear"]


def test_deleting_games_never_lowers_the_tables_version(seat):
    table = seat(sample("furruits-two-players"))
    for _ in range(2):
        table.bring_in(write_record(game("guju-guju", "out 2")))
    assert "Delete this game?" in words(table.get("/games/2/delete"))
    for game_id, left in [(2, 2), (3, 1), (1, 0)]:
        version = table.version
        assert table.submit(f"/games/{game_id}/delete").status_code == 303
        assert table.get(f"/games/{game_id}").status_code == 404
        assert (len(table.get("/results.json").json["games"]), table.version) == (left, version + 1)
    assert "What are we playing?" in words(table.get())
    table.submit("/new/fruity", name0="Ana", name1="Ben")
    assert table.version == version + 2


def test_erasing_a_table_removes_all_of_it_and_nothing_else(table, seat, tables):
    other = seat(sample("fruity-baskets"))
    assert "Delete this table?" in words(table.get("/delete"))
    assert table.submit("/delete").location == "/"
    assert (table.get().status_code, other.get().status_code) == (404, 200)
    table.client.post(f"/deleted/{table.path[3:]}/erase")
    for name in ("places", "games"):
        assert tables.db.read(f"SELECT DISTINCT table_id FROM {name}") == [(2,)]
    assert tables.db.read("SELECT DISTINCT group_id FROM people") == [(2,)]
    assert tables.db.read("SELECT id FROM groups") == [(2,)]


@pytest.mark.parametrize("kind", GAMES)
def test_a_sample_can_be_played_but_stays_out_of_real_history(client, tmp_path, capsys, kind):
    table = TableClient(client, client.post(f"/sample/{kind}").location)
    assert "Sample game" in words(table.get())
    assert "Can I…?" in words(table.get("?view=help"))
    table.play("end")
    assert table.path not in client.get("/").text
    assert table.submit(f"/new/{kind}", name0="A", name1="B").location == "/"
    main(["tables", "--data", str(tmp_path)])
    assert "no tables" in capsys.readouterr().out


def test_old_samples_are_cleared_away(client, table, monkeypatch):
    monkeypatch.setattr(deleting, "SAMPLES_KEPT", 2)
    paths = [client.post("/sample/fruity").location for _ in range(3)]
    assert [client.get(path).status_code for path in [*paths, table.path]] == [404, 200, 200, 200]


def test_the_printed_card_says_how_long_it_works(table):
    assert "the laptop keeps its address" in words(table.get("/invite"))


def test_the_manifest_names_icons_that_exist(client):
    icons = client.get("/manifest.json").json["icons"]
    assert [client.get(icon["src"]).data[:4] for icon in icons] == [b"\x89PNG"] * 2


def test_notes_are_stored_as_facts_and_shown_as_sentences(table, tables):
    table.bring_in(write_record(game("guju-guju", "out 1")))
    table.submit("/resume", game=2)
    table.post("hints?on=0")
    table.submit("/people/1/name", name="Anna")
    table.submit("/faces/furruits", **{"fruit4-icon": "kiwi"})
    table.submit("/games/1/delete")
    assert [text for (text,) in tables.db.read("SELECT text FROM entries WHERE kind = 'note'")] == [
        '{"note":"hints","on":false}',
        '{"note":"renamed","names":[["Ana","Anna"]]}',
        '{"note":"faces"}',
        '{"note":"game-deleted"}',
    ]
    assert re.findall(r'class="aside"><p><span>([^<]*)', table.get("?view=log").text)[:4] == [
        "A game was deleted from the history.",
        "Cards were given new names or pictures.",
        "Ana is now Anna.",
        "Hints were switched off.",
    ]


@pytest.mark.parametrize("sentence", ["Hints were switched on.", "Ana is now {Anna}."])
def test_a_note_stored_as_a_sentence_still_shows(table, tables, sentence):
    tables.commit(lambda tx: writes.append(tx, 1, 1, [entry(3, "note", sentence)]))
    assert sentence in words(table.get("?view=log"))


def test_an_old_link_or_code_says_what_became_of_it(table, tables, client):
    def said(row):
        joined = client.post("/join", data={"code": row.code.lower()})
        replies = [client.get(f"/t/{row.token}"), client.get(f"/w/{row.watch}"), joined]
        assert [reply.status_code for reply in replies] == [404] * 3
        return map(words, replies)

    first = table_row(tables.db, 1)
    hosting.replace_link(tables, None, first.token)
    second = table_row(tables.db, 1)
    assert all("was replaced" in text for text in said(first))
    deleting.delete_table(tables, None, second.token)
    assert all("was deleted" in text for row in (first, second) for text in said(row))
    assert "may be mistyped" in words(client.get("/t/never"))
    assert second.token not in str(tables.db.read("SELECT * FROM deleted_links"))
