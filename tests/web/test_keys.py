"""What a board tells the page about its keys, and about its draft."""

import pytest

from companion.engine.position import Position
from companion.engine.setup import Setup
from tests.support.play.games import MARKET, every_mode, furruits, game
from tests.support.routes.key_presser import KeyPresser


def test_a_key_has_its_sentence_and_who_is_next(table):
    ana = KeyPresser(table)
    said = {card: (ana.find(card)["says"], ana.find(card)["next"]) for card in ("stop", "inflate")}
    assert said == {"stop": ("Ana drew Stop.", "Ben"), "inflate": ("Ana drew Inflate.", "Ana")}


def test_a_name_in_a_keys_data_stays_text(seat):
    name = """O'<b>"&amp;"""
    ana = KeyPresser(seat(furruits(players=[name, "Ben"])))
    assert ana.find("stop")["says"] == f"{name} drew Stop."
    assert "<b>" not in ana.find("stop")["tag"]


@pytest.mark.parametrize(
    ("position", "before", "after", "move"),
    [
        (furruits("1 draw draw"), [], ["stop"], "2 draw stop"),
        (
            furruits("1 fix hand stop=1; 2 fix hand purrear=1; 3 fix hand stop=1", "Ana Ben Cy"),
            ["swap"],
            ["purrear"],
            "1 swap stop 2 purrear",
        ),
        (
            game("guju-guju", "1 identity pear; 2 identity lemon", options="rule=advanced"),
            [],
            ["out"],
            "out 2",
        ),
    ],
)
def test_asked_for_a_player_their_name_in_the_strip_answers(seat, position, before, after, move):
    ana = KeyPresser(seat(position)).tap(*before)
    first_ben = next(key for key in ana.buttons if key["label"].startswith("Ben"))
    assert "pick" in first_ben["tag"]
    assert ana.press(first_ben).tap(*after).table.moves[-1] == move


def test_each_language_has_its_own_parts_of_a_board(table):
    assert "Bad Apple" in KeyPresser(table).text
    assert "Bad Apple" not in KeyPresser(table, "lang=de").text


@pytest.mark.parametrize(
    ("moves", "seat_number"), [("", 1), ("1 draw draw", 7), ("1 draw draw", -1)]
)
def test_only_someone_who_can_answer_is_chosen(seat, moves, seat_number):
    table = seat(furruits(moves))
    version = table.version
    assert table.post(f"choose?seat={seat_number}").status_code == 422
    assert table.version == version


def test_a_board_says_that_a_half_entered_move_was_overtaken(seat):
    table = seat(game("furruits"))
    ana = KeyPresser(table).tap("purrear", "coins5")
    assert ana.board["halfEntered"]
    table.play("market fruit4=1 fruit5=1 fruit6=1 fruit7=1")
    assert ana.go(ana.board["query"]).board["overtaken"]


def test_half_of_one_rounds_market_is_not_kept_for_the_next(seat):
    table = seat(game("furruits"))
    ana = KeyPresser(table).tap("purrear", "coins5")
    address = f"{ana.board['query']}&since={ana.board['version']}"
    table.post("hints?on=0")
    assert ana.go(address).board["halfEntered"]
    table.play(f"{MARKET}; 1 sell; 2 sell")
    assert (ana.go(address).board["query"], ana.board["overtaken"]) == ("", True)


def test_a_market_goes_on_when_another_phone_chooses_its_fruits_picture(seat):
    table = seat(game("furruits"))
    ana = KeyPresser(table).tap("purrear", "coins5", "fruit4")
    KeyPresser(table).tap("fruit4", "picture-kiwi")
    assert "Kiwi: how many coins?" in ana.go(ana.board["query"]).text


@pytest.mark.parametrize(
    ("position", "draft", "is_kept"),
    [
        (game("guju-guju"), "2+out", True),
        (game("fruity", options="tracking=result"), "2+finish", True),
        (furruits(), "1+fix+hand+stop%3D1", True),
        (furruits(), "1+fix+hand", False),
        (furruits(), "fix", False),
        (furruits(), "end", False),
    ],
)
def test_a_name_is_half_a_move_and_an_open_menu_is_not(seat, position, draft, is_kept):
    board = KeyPresser(seat(position), f"draft={draft}").board
    assert (board["query"], board.get("halfEntered", False)) == (f"draft={draft}", is_kept)


@pytest.mark.parametrize(("played", "mode"), every_mode())
def test_no_result_is_one_tap_from_the_start(seat, played, mode):
    start = Position.begin(played, Setup(("Ana", "Ben", "Cy"), mode, played.rules.latest))
    moves = [key["move"] for key in KeyPresser(seat(start)).buttons if key["kind"] == "enter"]
    assert [move for move in moves if start.enter(move).outcome.winners] == []
