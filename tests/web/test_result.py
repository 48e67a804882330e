"""What a result offers, on its own night and after it."""

import re

import pytest

from tests.support.play.games import furruits, game, sample
from tests.support.routes.client import filled, markup, stamp, words
from tests.support.routes.key_presser import KeyPresser
from tests.support.running.clock import move_clock

WON = game("guju-guju", "out 1")
SAMPLES = ["furruits-two-players", "fruity-baskets", "guju-guju-advanced"]


def offers(page):
    board = markup(page).partition('id="board"')[2].partition('id="last"')[0]
    found = re.findall(r'<(?:a|button) class="btn[^>]*>(.*?)</(?:a|button)>', board)
    return [re.sub("<[^>]*>", "", each).strip() for each in found]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_result_offers_five_things_and_a_past_game_the_last_three(seat, name):
    table = seat(sample(name))
    five = ["Play again", "Another game", "Standings", "Share", "Look back"]
    assert (offers(table.get()), offers(table.get("/games/1"))) == (five, five[2:])
    offered = "Correct it Change who played Change its date .* Delete this game"
    assert re.search(offered, words(table.get("/games/1")))


def test_share_has_the_picture_bg_stats_and_the_record(seat):
    page = seat(WON).get("/games/1/picture")
    assert re.search("Save the picture .* Log in BG Stats .* Download the record", words(page))
    assert "/games/1/record.txt" in page.text


def test_a_rounds_score_opens_its_own_correction(seat):
    table = seat(sample("furruits-two-players"))
    ana = KeyPresser(table).tap("fix 2 fix score 2", "3", "0", "done")
    assert table.moves[-1] == "2 fix score 2 30" and "Ben wins!" in ana.text
    for page in ("/screen", "/games/1", "/games/1/replay?move=999"):
        assert "fix score" not in markup(table.get(page))


def test_a_long_name_is_cut_on_the_result(seat):
    table = seat(game("guju-guju", "out 1", ["Maximiliana Wolkenstein-Rodenegg", "Ben"]))
    assert KeyPresser(table).text.startswith("Maximiliana wins!")


def test_the_start_passes_once_however_often_its_form_is_sent(seat):
    table = seat(WON)
    form = filled(table, "/new")
    assert [table.submit("/rematch?pass", **form).status_code for _ in range(2)] == [303, 303]
    assert "player: Ben\nplayer: Ana\n" in table.record
    assert "starts" not in words(table.get("/new"))


@pytest.mark.parametrize("name", SAMPLES)
def test_undo_lasts_for_the_night_and_then_is_behind_correct_it(seat, name):
    table = seat(sample(name))
    moves = table.moves
    table.post("undo")
    table.enter(moves[-1])
    move_clock(hours=5.9)
    assert KeyPresser(table).find("undo") and not KeyPresser(table).find("correct")
    move_clock(hours=0.2)
    ana = KeyPresser(table)
    at_once = [key["id"] for key in ana.buttons if key["kind"] in ("enter", "post")]
    assert at_once == ["rematch"] and not KeyPresser(table, "view=log").find("undo")
    assert not ana.tap("Correct it").find("undo") and table.moves == moves
    ana.tap("Take back the last entry")
    assert table.moves == moves[:-1] and ana.find("undo")


def test_a_page_left_open_since_that_night_cannot_undo_the_win(seat):
    table = seat(WON)
    ana = KeyPresser(table)
    move_clock(weeks=1)
    assert "from an earlier day" in ana.tap("undo").notice
    assert table.moves == ["out 1"] and ana.find("Correct it")
    # Another program means what it sends.
    assert table.post("undo").status_code == 200 and table.moves == []


def test_a_game_left_unfinished_keeps_its_undo(seat):
    table = seat(furruits("1 draw purrear"))
    move_clock(weeks=1)
    assert table.post("undo", **stamp(table)).status_code == 200


@pytest.mark.parametrize(
    ("name", "long"), [("Ana", False), ("Maximiliana Wolkenstein-Rodenegg", True)]
)
def test_after_a_note_the_foot_is_sized_for_the_entry_that_it_shows(seat, name, long):
    table = seat(furruits("1 draw purrear", [name, "Ben"]))
    table.post("hints?on=0")
    assert ('class="last long"' in table.get().text) is long


def test_only_the_tables_own_big_screen_leads_back(seat, client):
    table = seat(WON)
    assert f'href="{table.path}"' in table.get("/screen").text
    watched = client.get(re.search(r"/w/[\w-]+", table.get("/settings").text)[0])
    assert "Ana wins!" in words(watched) and table.path[3:] not in watched.text
