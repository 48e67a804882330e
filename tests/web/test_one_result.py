"""Every place that shows a game's result shows the same one."""

import csv
import io
import json
import re

import pytest

from companion.cli import main
from companion.formats.record import write_record
from tests.support.play.games import MARKET, furruits, game
from tests.support.routes.client import bg_stats, markup, words
from tests.support.routes.people import person_page

LAYOUT = "layout " + "pear " * 13
IDENTITIES = "1 identity pear; 2 identity lemon; 3 identity banana;"
QUICK = {"players": "Mira Ben Cy", "options": "tracking=quick"}
UNDECIDED = {
    "furruits": furruits("1 draw purrear; end"),
    "furruits, one left": furruits("3 leave; end", "Ana Ben Cy"),
    "furruits, a bust": furruits("1 apple; 1 apple; end", **QUICK),
    "furruits, abandoned": furruits("1 sell total=5; 2 sell; 3 sell; abandon", **QUICK),
    "furruits, solo": furruits("end", "Ana"),
    "fruity": game("fruity", "1 basket love joy peace; 1 lay love; end"),
    "fruity, all left": game("fruity", "1 leave; 2 leave"),
    "guju guju": game("guju-guju", "end"),
    "guju guju, laid out": game("guju-guju", f"{LAYOUT}; end", options="tracking=cards"),
    "guju guju, advanced": game(
        "guju-guju", f"{IDENTITIES} {LAYOUT}; end", "A B C", "tracking=cards rule=advanced"
    ),
}


def ranks_everywhere(table, tmp_path, capsys):
    (tmp_path / "game.txt").write_text(table.record)
    main(["replay", str(tmp_path / "game.txt"), "--json"])
    [exported] = table.get("/results.json").json["games"]
    rows = csv.DictReader(io.StringIO(table.get("/results.csv").text))
    found = [
        [(p.get("rank"), p["winner"]) for p in source["players"]]
        for source in (json.loads(capsys.readouterr().out), exported, bg_stats(table))
    ]
    return [*found, [(int(r["Rank"]) if r["Rank"] else None, r["Winner"] == "yes") for r in rows]]


def pages(table):
    return [table.get(page) for page in ("", "/screen", "/games/1", "/games/1/picture", "/history")]


@pytest.mark.parametrize("position", UNDECIDED.values(), ids=UNDECIDED)
def test_a_game_with_nothing_decided_has_no_result_anywhere(seat, tmp_path, capsys, position):
    table = seat(position)
    for ranks in ranks_everywhere(table, tmp_path, capsys):
        assert set(ranks) == {(None, False)}
    for page in pages(table):
        assert "ended early" in words(page).lower()
        assert not re.search(r"wins|won\b|1st|Mouldy|#ffe08a|#i-crown", markup(page))
    assert table.get("/results.json").json["games"][0]["result"] == "ended early"
    assert "statistics appear here once" in words(table.get("/history"))
    main(["replay", str(tmp_path / "game.txt")])
    assert not re.search("1st|win|Mouldy", printed := capsys.readouterr().out)
    assert "ended early" in printed


def test_a_game_ended_early_after_a_round_keeps_its_ranks(seat, tmp_path, capsys):
    table = seat(furruits("2 sell total=7; 1 sell; 3 sell; end", **QUICK))
    assert ranks_everywhere(table, tmp_path, capsys) == [[(2, False), (1, True), (2, False)]] * 4
    assert all("ended early" in words(page) for page in pages(table))


def test_only_whole_games_enter_best_and_average(seat):
    rounds = f"1 sell; 2 sell; 3 sell; {MARKET};" * 2 + "1 sell total=90; 2 sell; 3 sell"
    table = seat(furruits(rounds, **QUICK))
    table.post("rematch")
    table.play("end")
    assert (
        "Mira 1 win in 1 play Rename Merge Furruits Plays 1 Wins 1 Best 90 Average 90"
        in person_page(table, "Mira")
    )
    assert "After 2 games" not in words(table.get())
    table.post("rematch")
    table.play(f"{MARKET}; 1 sell total=100; 2 sell; 3 sell; end")
    assert "Plays 2 Wins 2 Best 90 Average 90" in person_page(table, "Mira")
    assert "After 2 games Player Points Wins Mira 190 2" in words(table.get())


def test_rounds_missed_by_leaving_are_not_in_the_bust_rate(seat):
    rounds = (
        f"3 apple; 3 apple; 3 leave; 1 sell total=1; 2 sell; {f'{MARKET}; 1 sell; 2 sell;' * 2}"
    )
    page = person_page(seat(furruits(rounds, **QUICK)), "Cy")
    assert re.search(r"Cy 0 wins in 1 play .*Bust rate (\d+%)", page)[1] == "100%"


def test_who_left_comes_last_in_the_tally(seat):
    moves = "out 1; 3 leave; 2 left 4; most pear"
    table = seat(game("guju-guju", IDENTITIES + moves, "Ana Ben Dev", "rule=advanced"))
    table.post("rematch")
    table.play(moves.replace("3 leave;", ""))
    assert "Player Points Wins Ana 20 2 Ben -8 0 Dev – 0" in words(table.get())


def test_an_imported_game_is_judged_like_any_other(table):
    table.bring_in(write_record(UNDECIDED["furruits, one left"]))
    assert {p["rank"] for p in table.get("/results.json").json["games"][0]["players"]} == {None}
