"""What a table that has read nothing is shown."""

import re

import pytest

from companion.formats.record import parse_record, write_record
from companion.games import GAMES
from companion.ui.short_names import shortened
from companion.web.rendering.colours import seat_colours
from tests.support.play.games import MARKET, furruits, game, pictured, sample
from tests.support.routes.client import TableClient, markup, stamp, words
from tests.support.routes.key_presser import KeyPresser
from tests.support.routes.people import person_page

THREE = "Ana Ben Cy"


@pytest.mark.parametrize(
    ("position", "told"),
    [
        (game("furruits", "", THREE), "3 Protection Cards"),
        (game("furruits", "", THREE, "tracking=scores"), "Ana starts"),
        (game("fruity", "", THREE), "26 face down, and one up"),
        (game("guju-guju", "", THREE), "20 face down to each of 3"),
    ],
)
def test_a_game_opens_on_how_to_set_it_up(seat, position, told):
    assert told in words(seat(position).get())


def test_a_round_ends_on_its_result_and_costs_no_tap(seat):
    hands = "1 fix hand purrear=2 fruit5=1; 2 fix hand fruit4=2;"
    ended = f"{hands} 2 fix apples 2; 1 sell; 3 sell"
    ana = KeyPresser(seat(furruits(ended, THREE)))
    assert "After round 1 Ana 2 +10 10 Ben Went bust +0 0 Cy Sold nothing +0 0" in ana.text
    assert "Shuffle in Bad Apples and discards" in ana.text and "Ben starts" in ana.text
    assert "Purrear: how many coins?" in ana.tap("purrear").text
    assert "After round 1" in words(ana.table.get())


def test_an_unnamed_fruit_is_asked_about_once(seat):
    ana = KeyPresser(seat(game("furruits"))).tap("fruit4")
    assert "Mango: how many coins?" in ana.tap("Mango").text
    ana.tap("coins5", "fruit5")
    assert not ana.find("Mango")
    ana.tap(
        "Not now", "coins1", "purrear", "coins1", "grrrape", "coins1", "fruit5", "fruit6", "Fig"
    )
    assert "Ana drew Fruit 5." in words(ana.table.get("?view=log"))
    assert "face: fruit4 mango Mango\nface: fruit6 fig Fig\n" in ana.table.record
    assert "Ana Draw a card" in ana.text


def test_of_two_phones_that_describe_one_fruit_the_second_is_told(seat):
    table = seat(game("furruits"))
    ana, ben = (KeyPresser(table).tap("fruit4") for _ in range(2))
    ana.tap("Mango")
    assert "Someone was quicker" in ben.tap("Fig").notice
    assert "fruit4 mango" in table.record


def test_fruitys_pictures_change_and_its_words_stay(seat):
    ana = KeyPresser(seat(game("fruity")), "draft=picture").tap("Love", "Banana", "Peace", "Fig")
    record = ana.table.record
    assert all(f"face: {each}\n" in record for each in ("love banana Love", "joy strawberry Joy"))
    read = parse_record(record + "Ana basket banana, fig and Joy", GAMES)
    assert write_record(read) == record + "1 basket love peace joy\n"
    assert "Two cards have" in words(ana.table.submit("/faces/fruity", **{"love-icon": "plum"}))


def test_a_browsers_next_table_starts_with_its_last_box(app, client, seat):
    seat(pictured(furruits())).get()
    for browser, faces in ((client, 5), (app.test_client(), 0)):
        path = browser.post("/new/furruits", data={"name0": "Di"}).location.partition("#")[0]
        assert TableClient(browser, path).record.count("face:") == faces


def test_every_score_ends_with_the_same_key(seat):
    ana = KeyPresser(seat(game("furruits", "", "Ana Ben", "tracking=scores")))
    for place, digits in enumerate(("24", "0", "105", "7", "16", "240")):
        ana.tap(
            f"{place % 2 + 1} score {place // 2 + 1}", *(f"digit{each}" for each in digits), "done"
        )
    assert "Ben wins!" in ana.text
    [result] = ana.table.get("/results.json").json["games"]
    assert [player["total"] for player in result["players"]] == [145, 247]
    assert "Bust rate" not in person_page(ana.table, "Ana")


def test_an_option_that_does_not_fit_says_so_where_it_stands(client):
    names = {f"name{n}": name for n, name in enumerate("ABCDE")}
    for option in ({"rule": "advanced"}, {"hand": "40"}):
        page = client.post("/new/guju-guju", data=names | option).text
        assert re.findall(r'id="(\w+)-error"', page) == list(option)
        assert len(re.findall("<li data-row=.[0-9]", page)) == 5


def test_the_cheapest_discard_and_a_plain_sale_are_one_tap(seat):
    ana = KeyPresser(seat(furruits("1 fix hand purrear=2 grrrape=1 fruit5=1; 1 draw apple")))
    assert ana.tap("cheapest", "stop", "sell").table.moves[-3:] == [
        "1 discard grrrape fruit5",
        "2 draw stop",
        "1 sell",
    ]
    with_a_double = KeyPresser(seat(furruits("1 fix hand purrear=2 double=1"))).tap("sell")
    assert "Take 20 coins" in with_a_double.text


def test_gifts_with_one_answer_are_filled_in_but_not_for_other_programs(seat):
    start = furruits(
        "1 draw purrear; 2 fix hand fruit4=1 fruit5=1; 3 fix hand fruit6=2; 2 draw rotate", THREE
    )
    page, program = seat(start), seat(start)
    assert "Ben Rotate" in words(page.get()) and "one choice: Ana and Cy" in words(page.get())
    page.enter("2 give fruit5", **stamp(page))
    program.enter("2 give fruit5")
    assert page.moves[-3:] == ["1 give purrear", "3 give fruit6", "2 give fruit5"]
    assert program.moves[-2:] == ["2 draw rotate", "2 give fruit5"]


def test_a_person_keeps_their_colour_in_another_seat(seat):
    table = seat(game("guju-guju", "", THREE))
    table.submit("/new/guju-guju", name0="Cy", name1="Di", name2="Ana")
    assert 'class="s0c2 s1c3 s2c0"' in table.get().text
    assert seat_colours((8, 0, 1)) == "s0c2 s1c0 s2c1" and seat_colours((0,)) == "s0c0 s1c1"


def test_the_big_screen_shows_what_is_at_stake_and_then_tonights_standings(seat):
    table = seat(furruits("1 draw purrear"))
    assert "5 at stake" in words(table.get("/screen")) and "Tonight" not in words(
        table.get("/screen")
    )
    table.play(f"2 sell; 1 sell; {MARKET}; end")
    assert "Tonight Ana 1 win Ben 0 wins" in words(table.get("/screen"))
    assert " begun" in markup(seat(sample("fruity-baskets")).get("/screen"))


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (("Alexander", "Alexandra", "Zoë"), ("Alex…er", "Alex…ra", "Zoë")),
        (("Ana Maria", "Ana Sofia", "Christopher"), ("Ana M", "Ana S", "Christ…")),
        (("Mia Wolkenstein", "Bo"), ("Mia", "Bo")),
        (("Annabel X Jones", "Annabel Y Jones"), ("Annab…1", "Annab…2")),
    ],
)
def test_shortened_names_still_differ(names, short):
    assert shortened(names, 7) == short


@pytest.mark.parametrize(
    ("position", "tip"),
    [
        (furruits("1 draw look"), "Look Ahead: peek at the next three cards."),
        (furruits("track quick"), "No draws to tap in"),
    ],
)
def test_a_first_game_explains_what_comes_up_and_the_second_does_not(seat, position, tip):
    table = seat(position)
    assert tip in KeyPresser(table).text
    KeyPresser(table).press({"move": "end"}).tap("rematch")
    # Play again keeps the mode.
    lines = [line for line in position.lines if not line.startswith("track")]
    for line in lines:
        KeyPresser(table).press({"move": line})
    assert table.moves == lines and tip not in KeyPresser(table).text


def test_the_odds_stay_while_a_stop_can_be_played(seat):
    ben = KeyPresser(seat(furruits("1 fix hand stop=1; 2 fix hand purrear=2; 1 draw look")))
    assert ben.find("1 stop look") and "to lose 1 card" in ben.find("deck")["label"]
