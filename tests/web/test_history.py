import csv
import dataclasses
import io
import json
import re

import pytest

from companion.engine.outcome import Winning
from companion.engine.position import Position
from companion.formats.record import write_record
from companion.games import GAMES
from companion.games.furruits.rules import scoring
from companion.tables.entries import NewGame, add_game, entry
from tests.support.play.games import MARKET, furruits, game, sample
from tests.support.routes.client import bg_stats, imported, previewed, words
from tests.support.routes.people import person_page


def bring_in(table, *positions):
    for position in positions:
        assert table.bring_in(write_record(position)).status_code == 200


def solo(score):
    rounds = f"1 sell; 2 sell; {MARKET};" * 2 + f"1 sell total={score}; 2 sell total=99"
    return furruits(rounds, "Ana", "tracking=quick")


@pytest.fixture
def night(seat):
    table = seat(sample("furruits-two-players"))
    bring_in(table, sample("guju-guju-advanced"), game("guju-guju", "out 2"), solo(41), solo(12))
    table.submit("/resume", game=5)
    return table


def test_standings_go_by_wins_and_each_player_has_their_figures(night):
    page = words(night.get("/history"))
    assert "1 Ben 2 wins of 3 75% 2 Ana 1 win of 5 50% 3 Cy 0 wins of 1 0%" in page
    page = person_page(night, "Ana")
    # Ana went bust in one of 3 + 6 + 6 rounds. Solo games stay out of best and average.
    assert "Furruits Plays 3 Wins 1 Best 22 Average 22 Bust rate 7% Solo best 41" in page
    assert "Guju Guju Plays 1 Wins 0 Best -7 Average -7" in person_page(night, "Cy")


def test_a_renamed_player_keeps_their_history(night):
    night.submit("/people/2/name", name="Benjamin")
    assert "1 Benjamin 2 wins of 3" in words(night.get("/history"))
    assert "player: Benjamin" in night.get("/games/1/record.txt").text
    assert "Benjamin drew Fruit 4." in words(night.get("/games/1"))


def test_a_thousand_games_open_without_being_replayed(seat, tables, monkeypatch):
    table, position = seat(furruits()), sample("guju-guju-advanced")
    names, versions = position.setup.players, range(100, 100 + 10 * 1000, 10)
    tables.commit(
        lambda tx: [add_game(tx, 1, NewGame(position, names), entry(n, "start")) for n in versions]
    )
    applied, then = [], Position.then
    monkeypatch.setattr(Position, "then", lambda *args: applied.append(args) or then(*args))
    page = words(table.get("/history"))
    assert "Ben 1000 wins of 1000" in page and "Older games" in page
    assert "1000 wins in 1000 plays" in person_page(table, "Ben")
    assert len(table.get("/results.json").json["games"]) == 1000
    assert len(applied) == furruits().length


def test_the_csv_keeps_names_as_text_and_scores_as_numbers(seat):
    moves = (
        "1 identity pear; 2 identity lemon; 3 identity banana; out 1; 2 left 4; 3 left 7;most pear"
    )
    table = seat(game("guju-guju", moves, ["Zoë, Jr.", "=1+1", "007"], "rule=advanced"))
    data = table.get("/results.csv").data
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\r\n") == 4
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [(row["Player"], row["Score"], row["Winner"]) for row in rows] == [
        ("Zoë, Jr.", "10", "yes"),
        ("'=1+1", "-4", "no"),
        ("'007", "-7", "no"),
    ]
    assert [p["name"] for p in table.get("/results.json").json["games"][0]["players"]][1] == "=1+1"


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("@A1", "'@A1"),
        ("＝1", "'＝1"),
        ("TRUE", "'TRUE"),
        ("May 4", "'May 4"),
        ("a;=1", "a;'=1"),
        ("May", "May"),
    ],
)
def test_other_names_that_a_spreadsheet_would_misread(seat, name, cell):
    text = seat(game("guju-guju", "out 1", [name, "Ben"])).get("/results.csv").text
    assert list(csv.reader(io.StringIO(text)))[1][4] == cell


def test_bg_stats_is_given_the_end_of_the_game_in_utc(night, tables):
    times = ("2026-03-14T19:00:00+00:00", "2026-03-14T19:42:05+00:00")
    tables.commit(lambda tx: tx.execute("UPDATE games SET started = ?, finished = ?", times))
    play = bg_stats(night, "/games/1")
    assert (play["playDate"], play["durationMin"]) == ("2026-03-14 19:42:05", 42)


def test_the_bg_stats_link(night):
    position = bg_stats(night, "/games/2")
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d", position["playDate"])
    assert (position["sourceName"], position["durationMin"]) == ("Companion", 0)
    assert position["game"] == {
        "name": "Guju Guju",
        "sourceGameId": "guju-guju",
        "highestWins": True,
        "noPoints": False,
    }
    assert [
        (p["name"], p["startPlayer"], p["winner"], p["score"], p["rank"])
        for p in position["players"]
    ] == [
        ("Ana", True, False, 0, 2),
        ("Ben", False, True, 6, 1),
        ("Cy", False, False, -7, 3),
    ]
    basic = bg_stats(night, "/games/3")
    assert basic["game"]["noPoints"] and not any("score" in p for p in basic["players"])
    assert basic["players"][0]["sourcePlayerId"] == position["players"][0]["sourcePlayerId"]
    assert basic["sourcePlayId"] != position["sourcePlayId"]
    assert night.path[3:] not in json.dumps(position)
    night.path = night.submit("/replace-link").location.partition("#")[0]
    assert bg_stats(night, "/games/2") == position


def test_where_low_wins_the_history_tally_and_export_follow(seat, monkeypatch):
    rules = dataclasses.replace(GAMES["furruits"].rules, winning=Winning.LOW)
    monkeypatch.setitem(GAMES, "furruits", dataclasses.replace(GAMES["furruits"], rules=rules))
    monkeypatch.setattr(scoring, "WINNING", Winning.LOW)
    rounds = f"{MARKET}; 1 sell; 2 sell;" * 2 + MARKET + "; 1 sell total={}; 2 sell total={}"
    table = seat(game("furruits", rounds.format(30, 5), options="tracking=quick"))
    assert "Ben wins!" in words(table.get())
    table.post("rematch")
    table.play(rounds.format(8, 9))
    assert "Player Points Wins Ben 14 1 Ana 38 1" in words(table.get())
    assert "Best 8 Average 19" in person_page(table, "Ana")
    assert bg_stats(table)["game"]["highestWins"] is False


def test_an_upload_is_read_however_it_was_saved_and_errors_name_the_line(client):
    def file(text):
        return io.BytesIO(text.replace("\n", "\r\n").encode("utf-16")), "game.txt"

    record = write_record(sample("fruity-baskets"))
    assert imported(client, file=file(record)).record == record
    refused = previewed(client, "", file=file(record.replace("2 lay love", "2 lay mango")))
    assert refused.status_code == 422
    assert 'Line 13: "mango" is not a Fruity card' in words(refused)
    assert "player: Zoë" in refused.text and "<code>2 lay mango</code>" in refused.text


def test_another_tables_games_are_out_of_reach(night, seat):
    other = seat(furruits())
    for path in ("", "/record.txt", "/picture", "/delete"):
        assert other.get(f"/games/1{path}").status_code == 404
    assert other.submit("/games/1/delete").status_code == 404


def test_each_game_is_listed_once_under_its_evening_and_a_line_opens_its_person(night):
    night.submit("/games/2/date", date="2026-03-14")
    page = night.get("/history").text
    evenings = re.findall(r'<section class="an-evening">.*?</section>', page, re.DOTALL)
    assert [re.findall(r"/games/(\d+)", each) for each in evenings] == [list("5431"), ["2"]]
    assert len(re.findall(r"/games/\d+", page)) == 5 and "2026-03-14" in evenings[1]
    first = re.search(r'<li class="first">\s*<a href="([^"]+)', page)[1]
    assert "Ana 1 win in 5 plays" in words(night.client.get(first))


def test_carrying_on_with_a_past_game_warns_only_while_another_is_under_way(table):
    table.play("1 draw purrear")
    assert "is under way" not in words(table.get("/games/1"))
    table.submit("/new/fruity", name0="Ana", name1="Ben", tracking="result")
    pages = ("/games/1", "/new")
    assert not any("is under way" in words(table.get(page)) for page in pages)
    table.submit("/latecomer", name="Cy")
    assert all("A game of Fruity is under way" in words(table.get(page)) for page in pages)
