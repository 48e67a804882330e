"""Whether a record is valid depends neither on who reads it nor on the order of its lines."""

import csv
import json
from itertools import permutations
from pathlib import Path

import pytest

from companion.engine.setup import Face
from companion.formats.lines import BadRecord
from companion.formats.record import decode, parse_with_origin, write_record
from companion.games import GAMES
from companion.storage import writes
from companion.ui.messages import explain
from companion.web.http.languages import languages, speaking
from tests.support.play.games import MARKET, furruits, game
from tests.support.routes.client import filled, imported, words

RELEASED = sorted(Path(__file__).parents[1].glob("storage/released/*/[0-9]*.txt"))
FACES = ("fruit4 lemon Banane", "fruit5 banana", "fruit6 kiwi Stop", "fruit7 fig Banana")


def rewritten(text):
    record = parse_with_origin(decode(text.encode()), GAMES)
    return write_record(record.position, record.origin)


def in_every_language(work):
    answers = []
    for language in languages().values():
        with speaking(language):
            answers.append(work())
    return answers


def test_faces_whose_names_collide_are_read_alike_in_any_order_and_language():
    for order in permutations(FACES):
        text = "game: furruits\nplayer: Ana\n" + "".join(f"face: {face}\n" for face in order)
        for written in in_every_language(lambda text=text: rewritten(text)):
            assert sorted(written.splitlines()[3:7]) == [
                "face: fruit4 lemon Banane",
                "face: fruit5 banana Banana",
                "face: fruit6 kiwi Stop",
                "face: fruit7 fig Banana",
            ]


def test_a_card_is_not_known_by_a_name_that_only_one_language_gives_it():
    def is_refused():
        with pytest.raises(BadRecord) as caught:
            rewritten(f"game: furruits\nplayer: A\nface: fruit4 banana\n{MARKET}\n1 draw Banane")
        return caught.value.line

    assert set(in_every_language(is_refused)) == {5}


@pytest.mark.parametrize(("name", "status"), [("Stop", 422), ("Banana", 422), ("Banane", 303)])
def test_a_typed_name_gets_the_same_answer_in_every_language(seat, name, status):
    form = {"fruit4-name": name, "fruit5-icon": "banana"}
    replies = (
        seat(furruits()).submit(f"/faces/furruits?lang={tag}", **form) for tag in languages()
    )
    assert {reply.status_code for reply in replies} == {status}


def test_stored_names_that_collide_hold_up_no_form(table, tables):
    tables.commit(lambda tx: writes.set_faces(tx, 1, "furruits", {"fruit4": Face("fig", "Stop")}))
    assert table.submit("/faces/furruits", **{"fruit5-name": "Mewlon"}).status_code == 303
    form = filled(table, "/new/furruits")
    assert table.submit("/new/furruits", **form).status_code == 303
    assert "face: fruit4 fig Stop" in rewritten(table.export)


@pytest.mark.parametrize(
    ("heading", "written"),
    [
        ("rules: 1\nid: a\ndate: 2999-12-31T23:59:59-12:00", "date: 3000-01-01T11:59:59Z"),
        ("date: 1970-01-01T00:00:00+14:00", "date: 1969-12-31T10:00:00Z"),
        ("id: _a", "id: _a"),
        ("id: -:.", "id: -:."),
        ("note: game: fruity # ½ 🍌", "note: game: fruity # ½ 🍌"),
    ],
)
def test_what_imports_exports_and_imports_again(client, heading, written):
    text = f"game: guju-guju\n{heading}\nplayers: Ana, Ben\nout 1"
    first = imported(client, text=text)
    again = imported(client, text=first.export)
    assert f"\n{written}\n" in again.export and again.export == first.export


def test_released_records_are_read_alike_in_every_language():
    for path in RELEASED:
        text = path.read_text(encoding="utf-8")
        assert set(in_every_language(lambda text=text: rewritten(text))) == {rewritten(text)}
    assert len(RELEASED) > 10


@pytest.mark.parametrize(
    ("data", "what"),
    [
        (json.dumps({"plays": [{"note": "game: x"}] * 999}).encode(), "a JSON file"),
        (json.dumps([{"games": []}], indent=2).encode(), "a JSON file"),
        ("Game id,Game,Finished (UTC)\r\n1,Fruity,2026".encode("utf-8-sig"), "a spreadsheet"),
        (b"Ana;Ben;Cy\n1;2;3", "a spreadsheet"),
        (b"PK\x03\x04\x14\x00\x81", "not a text file"),
        (b"SQLite format 3\x00\x10\x00", "not a text file"),
    ],
)
def test_a_file_that_is_no_record_is_told_what_can_be_imported(data, what):
    with pytest.raises(BadRecord) as caught:
        parse_with_origin(decode(data), GAMES)
    assert f"This is {what}" in explain(caught.value) and "whole history" in explain(caught.value)


@pytest.mark.parametrize("text", ["Ana,Ben,Cy", "Ana, Ben, Cy\n1, 2, 3", "a,b,c\nout 1"])
def test_commas_alone_make_no_spreadsheet(text):
    with pytest.raises(BadRecord) as caught:
        parse_with_origin(text, GAMES)
    assert "spreadsheet" not in explain(caught.value)


def test_a_title_with_commas_is_no_spreadsheet():
    assert "out 1" in rewritten("Ana, Ben, and Cy\n Game : guju guju\nplayers: Ana, Ben\nout 1")


@pytest.mark.parametrize(("last", "early"), [("out 1", False), ("abandon", True)])
def test_the_results_mark_a_game_that_was_ended_early(seat, last, early):
    table = seat(game("guju-guju", last))
    assert table.get("/results.json").json["games"][0].get("ended_early", False) is early
    head, *rows = words(table.get("/results.csv")).split(" 1,Guju Guju,")
    assert head.endswith(",Winner,Ended early,Evening")
    assert [row.split(",")[-2] for row in rows] == ["yes" if early else "no"] * 2


def test_the_results_give_the_evening_beside_the_time_in_utc(client):
    """At half past nine in New York, it is the next day in UTC."""
    when = "date: 2026-03-14T21:30-04:00\nevening: 2026-03-14"
    table = imported(client, text=f"game: guju-guju\n{when}\nplayers: Ana, Ben\nout 1")
    [result] = table.get("/results.json").json["games"]
    assert (result["finished"], result["evening"]) == ("2026-03-15T01:30:00+00:00", "2026-03-14")
    row = next(csv.DictReader(table.get("/results.csv").text.splitlines()))
    assert (row["Finished (UTC)"], row["Evening"]) == ("2026-03-15 01:30:00", "2026-03-14")


@pytest.mark.parametrize(
    "name", ["Ana and Ben", "Ana, Ben", "Cy.", "2", "李雷、韩梅梅", "Ana # 1", "A/B", "x: y", "a"]
)
def test_a_name_that_would_be_in_doubt_if_typed_comes_back_from_an_export(name):
    text = f"game: guju-guju\nrules: 1\nplayer: {name}\nplayer: O’Neil\nplayer: O'Neil\n\nout 1\n"
    assert rewritten(text) == text
