"""Results that are added by hand, and a game's note."""

import re

import pytest

from companion.storage import evenings, reads
from tests.support.play.games import game
from tests.support.routes.client import filled, stamp, words

ADVANCED = "/past-result/guju-guju?sheet=1"


def sheet(*rows, **more):
    """Each row is a name and its cells."""
    form = {"date": "2026-03-14", "id": "form"}
    for row, (name, *cells) in enumerate(rows):
        form |= {f"name{row}": name} | {f"cell{row}-{n}": cell for n, cell in enumerate(cells)}
    return form | more


@pytest.mark.parametrize(
    ("kind", "rows", "results"),
    [
        (
            "furruits",
            [("ana", 10, 0, 5), ("",), ("Gran", 3, 40, 1)],
            [("Ana", 15, 2), ("Gran", 44, 1)],
        ),
        ("fruity", [("Ana", 3), ("Ben", 1), ("Gran", 2)], [3, 1, 2]),
        ("fruity", [("Ana", ""), ("Ben", 2), ("Gran", 1)], [3, 2, 1]),
        ("fruity", [("Ana", ""), ("Ben", 1), ("Gran", "")], [2, 1, 2]),
        ("guju-guju", [("Ana", "on"), ("Ben",), ("Gran", "on")], [1, 3, 1]),
    ],
)
def test_a_past_result_counts_once_and_leaves_the_table_alone(table, tables, kind, rows, results):
    saw, before = stamp(table), (table.record, filled(table, "/new/furruits", id=""))
    for _ in range(2):
        added = table.submit(f"/past-result/{kind}", **sheet(*rows))
        assert added.location == f"{table.path}/games/2"
    [stored] = table.get("/results.json").json["games"]
    players = [(p["name"], p["total"], p["rank"]) for p in stored["players"]]
    assert results == (players if kind == "furruits" else [rank for *_, rank in players])
    assert "\ndate: 2026-03-14\n" in table.get("/games/2/record.txt").text
    assert (table.record, filled(table, "/new/furruits", id="")) == before
    assert table.enter("1 draw purrear", seen=saw["seen"]).status_code == 200


@pytest.mark.parametrize(
    ("kind", "form", "said"),
    [
        ("furruits", sheet(("Ana", 1, 2, 3), ("Ben", 1, "", 3)), "Fill in every round"),
        ("furruits", sheet(("Ana", 1, 2, 3), ("Ben", 1, "x", 3)), "Type a number from 0 to"),
        ("furruits", sheet(("Ana", 1, 2, 3)), "at least two players"),
        ("fruity", sheet(("Ana", 1), ("Ben", 1)), "a different place"),
        ("fruity", sheet(("Ana", 1), ("Ben", 2), ("Cy",), ("Di",)), "a different place"),
        ("fruity", sheet(("Ana",), ("Ben",)), "a different place"),
        ("guju-guju", sheet(("Ana",), ("Ben",)), "Tick who won"),
        ("furruits?sheet=1", sheet(("Ana", 1, 2, 3)), "Fill in every round"),
        ("guju-guju?sheet=1", sheet(("Ana", "", 0), ("Ben", "", 3)), "Give everyone a fruit"),
        ("guju-guju", sheet(("Ana",), ("Ben",), ("", "on")), "Type a name"),
        ("guju-guju", sheet(("Ana", "on"), ("ANA",)), "is taken"),
        ("guju-guju", sheet(("Anna", "on"), ("Ben",)), "Is this Ana?"),
        ("guju-guju", sheet(("Ana", "on"), ("Ben",), date="2962-01-01"), "has not come yet"),
        ("guju-guju", sheet(("Ana", "on"), ("Ben",), note="x" * 201), "200 characters"),
    ],
)
def test_a_sheet_that_makes_no_result_says_why_and_loses_nothing(table, tables, kind, form, said):
    reply = table.submit(f"/past-result/{kind}", **form)
    assert reply.status_code == 422 and said in words(reply)
    typed = {
        name: str(value) for name, value in form.items() if name != "id" and value not in ("on", "")
    }
    assert typed.items() <= filled(reply).items() and not reads.has_game(tables.db, 1, 2)


@pytest.mark.parametrize(
    ("kind", "form", "cell"),
    [
        ("furruits", sheet(("Ana", 1, 2, 3), ("",), ("Ben", 1, "", 3)), "cell2-1"),
        ("furruits?sheet=1", sheet(("Ana", 1, 2, 3)), "cell1-0"),
        ("guju-guju?sheet=1", sheet(("Ana", 0, 0), ("Ben", 1, "")), "cell1-1"),
    ],
)
def test_the_form_comes_back_at_the_empty_cell(table, kind, form, cell):
    page = table.submit(f"/past-result/{kind}", **form).text
    assert re.findall(r'name="([^"]+)"[^>]*autofocus', page) == [cell]


def test_a_solo_result_has_two_hands_and_earns_the_lower_ones_title(table):
    table.submit("/past-result/furruits?sheet=1", **sheet(("Ana", 50, 30, 20), ("", 10, 0, 31)))
    assert "Simple Sapodilla" in words(table.get("/games/2"))
    [[ana]] = (each["players"] for each in table.get("/results.json").json["games"])
    assert (ana["name"], ana["total"]) == ("Ana", 41)


def test_an_advanced_result_is_scored_by_the_rules(table):
    """Ben's lemon and Gran's pear tie for the lead."""
    rows = ("Ana", 0, 0), ("Ben", 1, 4), ("Gran", 2, 12)
    table.submit(ADVANCED, **sheet(*rows, under1="on", under2="on"))
    [stored] = table.get("/results.json").json["games"]
    assert [(each["total"], each["rank"]) for each in stored["players"]] == [
        (0, 2),
        (6, 1),
        (-2, 3),
    ]


def test_the_history_leads_to_the_form(table):
    assert f"{table.path}/past-result" in table.get("/history").text
    assert filled(table, "/past-result/fruity")["name1"] == "Ben"


@pytest.mark.parametrize(
    ("ben", "ticks", "said"),
    [((1, 3), {}, "Tick the fruit"), ((0, 3), {"under0": "on"}, "Ana has chosen the strawberry")],
)
def test_an_advanced_sheet_that_is_refused_keeps_its_fruits(table, ben, ticks, said):
    reply = table.submit(ADVANCED, **sheet(("Ana", 0, 0), ("Ben", *ben), **ticks))
    assert said in words(reply) and reply.text.count(" selected>") == 2


def test_a_name_that_was_a_slip_is_the_known_person(table):
    asked = table.submit("/past-result/fruity", **sheet(("Anna", 1), ("Ben", 2)))
    table.submit("/past-result/fruity", **filled(asked, same0="1"))
    assert "Ana finished first" in words(table.get("/games/2"))


def test_a_phone_in_another_zone_can_move_the_table_there(seat, client, tables):
    table = seat(game("guju-guju", "out 1"))
    client.set_cookie("zone", "Pacific/Honolulu")
    table.submit("/games/1/note", note="Away")
    record = table.export
    assert "Time zone" not in words(table.get("/settings"))
    client.set_cookie("zone", "Pacific/Auckland")
    assert "go by Pacific/Honolulu" in words(table.get("/settings"))
    refused = table.submit("/zone", zone="Nowhere")
    assert refused.status_code == 422 and "That is not a time zone." in words(refused)
    table.submit("/zone", zone="Pacific/Auckland")
    assert evenings.zone(tables.db, 1).key == "Pacific/Auckland" and table.export == record


def test_a_note_is_shown_as_text_and_an_untouched_form_keeps_anothers(seat):
    table = seat(game("guju-guju", "out 1"))
    untouched = filled(table, "/games/1/note")
    table.submit("/games/1/note", **untouched | {"note": " <b>Ana's</b>  40th"})
    table.submit("/games/1/note", **untouched)
    for page in ("/games/1", "/history"):
        assert "<b>Ana's</b> 40th" in words(table.get(page))
    assert "note: <b>Ana's</b> 40th\n" in table.export
    table.submit("/games/1/note", **filled(table, "/games/1/note", note=""))
    assert "note:" not in table.export
