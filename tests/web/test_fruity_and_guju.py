"""The screens of Fruity and Guju Guju, by their keys."""

import re

import pytest

from tests.support.play.games import TRANSCRIPTS, game, read_record, sample, then
from tests.support.routes.client import HTMX, words
from tests.support.routes.key_presser import KeyPresser

THREE = "Ana Ben Cy"
BASKETS = "1 basket love joy peace; 2 basket kindness goodness patience;"
DEALT = f"{BASKETS} 1 deal love kindness kindness; 2 deal love love joy;"
FULL = (
    f"{BASKETS} 1 lay love; 1 lay joy; 1 lay peace; 2 lay kindness; 2 lay goodness; 2 lay patience"
)
FRUITS = "1 identity pear; 2 identity lemon; 3 identity banana;"


def finishing(moves="", players=THREE):
    return game("fruity", moves, players, "tracking=result")


def by_card(moves=""):
    return game("fruity", DEALT + moves, options="tracking=cards")


def advanced(moves=""):
    return game("guju-guju", FRUITS + moves, THREE, "rule=advanced")


def refereed(moves=""):
    return game("guju-guju", f"layout pear lemon; {moves}", options="tracking=cards piles=2")


def markup(table):
    return table.get("", headers=HTMX).text


COUNTED = advanced("out 1; 2 left 4; 3 left 7; most lemon")
#: A position, the keys from its board, and the correction that they enter.
CORRECTIONS = [
    (game("fruity", BASKETS), "fix tag 2, Goodness, joy", "2 fix basket kindness patience joy"),
    (by_card(), "fix wicker 2, Goodness, peace", "2 fix basket kindness patience peace"),
    (by_card(), "fix tag 2, joy-1, done", "2 fix hand love=2"),
    (by_card(), "fix tag up, kindness-1, done", "1 fix hand kindness=1"),
    (by_card("flip joy"), "1 discard, peace+1, done", "fix discards joy=1 peace=1"),
    (game("fruity", FULL), "fix tag 2, 1st", "fix order 2 1"),
    (game("fruity", FULL), "fix wicker 1, Take back Joy", "1 unlay joy"),
    (finishing("2 finish"), "fix tag 2, Still playing", "2 fix playing"),
    (finishing("2 finish; 1 finish"), "fix tag 3, 2nd", "fix order 2 3 1"),
    (advanced("out 1; 2 left 4"), "back, 4 cards left, digit5, done", "2 fix cards 5"),
    (advanced("out 1; 2 left 4"), "back, Went out, Cy", "fix out 3"),
    (advanced("out 1; most pear"), "back, Pear, Lemon, done", "fix most lemon pear"),
    (COUNTED, "fix hand 3, digit6, done", "3 fix cards 6"),
    (COUNTED, "fix fruit 3, Pear", "3 fix identity pear"),
    (COUNTED, "fix bonus 2, Pear, Lemon, done", "fix most pear"),
    (refereed(), "pile2, fix fix pile 2, Banana", "fix pile 2 banana"),
    (refereed("2 cover 1 lemon"), "fix hand 1, digit9, done", "1 fix cards 9"),
]


@pytest.mark.parametrize(("position", "keys", "line"), CORRECTIONS)
def test_a_tap_on_what_is_wrong_corrects_it(seat, position, keys, line):
    assert KeyPresser(seat(position)).tap(*keys.split(", ")).table.moves[-1] == line


@pytest.mark.parametrize("position", {each[0]: None for each in CORRECTIONS}, ids=repr)
def test_each_such_key_opens_a_screen_whose_back_is_the_board(seat, position):
    ana = KeyPresser(seat(position))
    for key in [key for key in ana.buttons if key["id"].startswith("fix ")]:
        assert ana.press(key).board["aside"], key
        assert ana.tap("back").board["query"] == ""


def test_fix_a_mistake_has_what_the_board_has_no_place_for(seat):
    ana = KeyPresser(seat(by_card()), "draft=fix")
    assert not (ana.find("Ana") or ana.find("Discard pile"))
    assert ana.tap("Whose turn it is", "Ben").table.moves[-1] == "2 fix turn"
    ana = KeyPresser(seat(refereed()), "draft=fix").tap("Ben", "Cards in hand", "digit9", "done")
    assert ana.table.moves[-1] == "2 fix cards 9"
    ana = KeyPresser(seat(advanced()), "draft=fix").tap("Ben", "open 2 fix identity", "Strawberry")
    assert ana.table.moves[-1] == "2 fix identity strawberry"


@pytest.mark.parametrize(
    ("position", "entry", "keys", "said"),
    [
        (
            game("fruity", "2 basket love joy peace"),
            "Ben's basket",
            "Love, patience",
            "Ben's basket needs Joy, Peace and Patience.",
        ),
        (by_card(), "Ben was dealt", "Joy, peace", "Ben was dealt Love, Love and Peace."),
        (by_card("2 fix hand love=1"), "Corrected", "done", "Corrected: Ben holds Love."),
        (finishing("2 finish"), "Ben finished", "3 finish, done", "Cy finished 1st!"),
        (advanced("out 1; 3 left 7"), "Cy has 7", "done", "Cy has 7 cards left."),
        (advanced("out 1; 3 left 7"), "Cy has 7", "digit2, done", "Cy has 2 cards left."),
        (advanced("out 1 3"), "Ana and Cy went", "out", "Ana and Cy went out."),
        (refereed("2 cover 2 pear"), "Ben covered", "banana", "Ben covered the lemon on pile 2"),
    ],
)
def test_change_it_opens_on_that_player_and_that_entry(seat, position, entry, keys, said):
    *first, last = keys.split(", ")
    ana = KeyPresser(seat(position), "view=log").tap(entry, "Change it", *first)
    assert ana.find(last)["says"].startswith(said)


@pytest.mark.parametrize(
    "path", [path for path in TRANSCRIPTS if "furruits" not in path.stem], ids=lambda p: p.stem
)
def test_the_draft_of_a_correction_is_kept(path):
    whole = read_record(path.read_bytes())
    for each in (each for each in whole.since(0) if " fix " in f" {each.line}"):
        draft = each.game.draft_of(each.before.state, each.move)
        assert not draft or each.before.view(draft).draft, each.line


def test_the_children_are_tapped_in_order_and_the_winner_is_confirmed(seat):
    ana = KeyPresser(seat(finishing("", "Ana Ben Cy Di"))).tap("1 finish", "3 finish")
    assert ana.table.moves == []
    assert "Who finished 2nd?" in ana.tap("Cy finished first").text
    assert "Cy finished first!" in ana.tap("4 finish", "1 finish").text
    assert "Cy 1st Di 2nd Ana 3rd Ben 4th" in ana.text


def test_two_phones_that_tap_the_same_child_count_once(seat):
    table = seat(finishing("1 finish", "Ana Ben Cy Di Eve"))
    ana, ben, cy = KeyPresser(table), KeyPresser(table), KeyPresser(table)
    ana.tap("2 finish")
    assert ben.tap("2 finish").remark["doneBy"] is not None
    # This key said that Cy was second, which can no longer be.
    assert cy.tap("3 finish").notice
    assert table.moves == ["1 finish", "2 finish"]


@pytest.mark.parametrize(
    ("position", "cheered"),
    [
        (finishing("2 finish"), ["Ben"]),
        (finishing("2 finish; 3 finish"), ["Cy"]),
        (finishing("2 finish; 3 leave"), []),
        (
            by_card(
                "1 fix hand joy=1; 1 draw patience; 1 pass patience; 2 fix hand peace=1; "
                "2 discard peace; 2 draw peace; 2 pass peace"
            ),
            ["Ana"],
        ),
    ],
)
def test_whoever_fills_a_basket_is_cheered(seat, position, cheered):
    assert re.findall(r"data-cheer=[^>]*>(\w+) filled", markup(seat(position))) == cheered


def test_the_big_screen_shows_the_places_and_no_keys(seat):
    page = seat(finishing("2 finish")).get("/screen").text
    board = page[page.index("<main") : page.index("</main>")]
    assert "1st" in board and "<button" not in board


def test_cards_left_ends_with_done_and_an_old_address_enters_nothing(seat):
    ana = KeyPresser(seat(advanced("out 1")), "draft=2+left+21")
    assert [key["id"] for key in ana.buttons if "move" in key] == ["done"]
    assert ana.tap("digitDelete", "digitDelete", "digit0").find("done")["dim"]
    assert ana.tap("digit1", "digit2").table.moves[-1] == "out 1"
    assert "Cy How many cards" in ana.tap("done").text
    assert ana.table.moves[-1] == "2 left 12"


@pytest.mark.parametrize(
    ("position", "tip"),
    [
        (game("fruity", f"{BASKETS} 1 lay joy"), "Laid by mistake? Tap it again."),
        (by_card(), "The first turn is only a draw and a pass."),
        (finishing(), "No cards are tapped in."),
        (advanced("out 1"), "Each card left costs a point."),
        (refereed("1 flip 1 pear"), "Everyone races to cover that fruit."),
        (refereed("2 cover 1 pear"), "Tap the fruit that was put back."),
    ],
)
def test_a_first_game_explains_what_has_just_come_up(seat, position, tip):
    assert tip in KeyPresser(seat(position)).text


@pytest.mark.parametrize(
    ("position", "seat_number", "picture"),
    [
        (by_card("1 draw patience"), "0", "grapes"),
        (by_card("1 draw patience; 1 pass kindness"), "1", "apple"),
        (refereed("2 cover 1 lemon; 2 replace banana"), "1", "lemon"),
    ],
)
def test_a_card_flies_to_the_player_who_takes_it(seat, position, seat_number, picture):
    flights = re.findall(r'flying to(\d).*?#i-(\w+)"', markup(seat(position)))
    assert flights == [(seat_number, picture)]


def test_looking_at_the_discards_keeps_the_first_one_that_nobody_named(seat):
    table = seat(by_card("1 draw patience"))
    moves = table.moves
    assert "1 discard" in KeyPresser(table).tap("1 discard", "done").text and table.moves == moves


def test_a_count_that_is_refused_says_why_on_the_pad_and_offers_a_way_on(seat):
    counted = then(sample("guju-guju-advanced").at(4), "2 left 50")
    cy = KeyPresser(seat(counted), "draft=3+left").tap("digit2", "digit0")
    assert "can have 10 at most" in cy.text and cy.find("done")["kind"] == "dim"
    cy.tap("Correct another count", "Ben", "Cards in hand", "digit5", "done")
    assert cy.table.moves[-1] == "2 fix cards 5"


def test_a_frenzy_is_headed_by_its_fruit_until_a_pile_is_chosen(seat):
    ana = KeyPresser(seat(refereed("1 flip 2 lemon")))
    assert "Lemon frenzy! 1 to cover. Tap who (now Ana), then where" in ana.text
    assert "Lemon frenzy! 1 to cover. Tap who (now Ben), then where" in ana.tap("seat1").text
    assert "Ben Which fruit went on top?" in ana.tap("pile2").text


def test_those_who_share_a_rank_are_listed_by_the_cards_they_have_left(seat):
    moves = "layout pear lemon; 1 fix cards 1; 2 fix cards 4; 3 fix cards 1; 1 flip 1 banana"
    table = seat(game("guju-guju", moves, THREE, "tracking=cards piles=2"))
    assert "1 Ana 0 2 Cy 1 2 Ben 4" in words(table.get())


@pytest.mark.parametrize("page", ["", "/screen"])
def test_cards_that_are_in_play_are_not_dealt_again_with_just_the_result(seat, page):
    shown = words(seat(refereed("1 flip 1 banana; track result")).get(page))
    assert "Play on with the cards as they lie" in shown
    assert "back in the box" not in shown
