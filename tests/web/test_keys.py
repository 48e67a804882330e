"""What a board tells the page about its keys, and whom it opens on."""

import pytest

from companion.engine.position import Position
from companion.engine.setup import Setup
from tests.support.client import TableClient
from tests.support.games import every_mode, furruits, game
from tests.support.thumb import Thumb

THREE = "Ana Ben Cy"
HANDS = "; ".join(f"{seat} fix hand purrear=1 stop=1" for seat in (1, 2, 3))
IDENTITIES = "1 identity pear; 2 identity lemon; 3 identity banana"
FRENZY = "layout pear pear lemon; 1 flip 1 pear"


@pytest.fixture
def phone_of(app):
    """A phone that has said whose it is."""

    def make(table, seat):
        client = app.test_client()
        client.set_cookie("me", str(Thumb(table).board["people"][seat]), path=table.path)
        return Thumb(TableClient(client, table.path))

    return make


def test_a_key_has_its_sentence_and_who_is_next(table):
    ana = Thumb(table)
    said = {card: (ana.find(card)["says"], ana.find(card)["next"]) for card in ("stop", "inflate")}
    assert said == {"stop": ("Ana drew Stop.", "Ben"), "inflate": ("Ana drew Inflate.", "Ana")}


def test_a_name_in_a_keys_data_stays_text(seat):
    name = """O'<b>"&amp;"""
    ana = Thumb(seat(furruits(players=[name, "Ben"])))
    assert ana.find("stop")["says"] == f"{name} drew Stop."
    assert "<b>" not in ana.find("stop")["tag"]


def test_a_gist_is_the_same_for_the_same_card_and_for_nothing_else(table):
    ana = Thumb(table).tap("purrear")
    gist = ana.board["recent"][0]["gist"]
    assert [key["id"] for key in ana.buttons if key.get("gist") == gist] == ["purrear"]


def test_each_language_has_its_own_parts_of_a_board(table):
    assert "Bad Apple" in Thumb(table).text
    assert "Bad Apple" not in Thumb(table, "lang=de").text


@pytest.mark.parametrize(
    ("position", "keys", "move"),
    [
        (furruits(f"{HANDS}; 1 draw rotate", THREE), "stop", "2 give stop"),
        (game("fruity", "", THREE), "love joy peace", "2 basket love joy peace"),
        (game("guju-guju", "", THREE, "rule=advanced"), "pear", "2 identity pear"),
        (
            game("guju-guju", f"{IDENTITIES}; out 3", THREE, "rule=advanced"),
            "digit4 done",
            "2 left 4",
        ),
        (
            game("guju-guju", FRENZY, THREE, "tracking=cards piles=3"),
            "pile2 lemon",
            "2 cover 2 lemon",
        ),
    ],
)
def test_where_several_enter_at_once_a_phone_opens_on_its_own(seat, phone_of, position, keys, move):
    table = seat(position)
    ben = phone_of(table, 1)
    assert (ben.board["up"], ben.board["query"]) == (ben.board["people"][1], "")
    ben.tap(*keys.split())
    assert table.moves[-1] == move


def test_the_phone_that_names_the_winner_is_led_on_to_its_own_cards(seat, phone_of):
    table = seat(game("guju-guju", IDENTITIES, THREE, "rule=advanced"))
    cy = phone_of(table, 2).tap("out 1", "out")
    assert "still missing" in phone_of(table, 1).tap("back").text
    cy.tap("digit5", "done")
    assert table.moves[-1] == "3 left 5"
    assert cy.board["query"] == "draft=2+left"


def test_every_phone_follows_the_choice_of_who_has_to_draw(seat, phone_of):
    table = seat(furruits("1 draw stop; 2 draw draw", THREE))
    phone_of(table, 1).tap("seat2")
    assert "Cy Forced draw 1 of 3" in Thumb(table).text
    phone_of(table, 2).tap("purrear")
    assert table.moves[-2:] == ["2 draw draw", "3 draw purrear"]
    assert "Cy was chosen." in Thumb(table, "view=log").text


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
    ana = Thumb(table).tap("purrear", "coins5")
    assert ana.board["halfEntered"]
    table.play("market fruit4=1 fruit5=1 fruit6=1 fruit7=1")
    assert ana.go(ana.board["query"]).board["overtaken"]


@pytest.mark.parametrize(("played", "mode"), every_mode())
def test_no_result_is_one_tap_from_the_start(seat, played, mode):
    start = Position.begin(played, Setup(("Ana", "Ben", "Cy"), mode, played.rules.latest))
    moves = [key["move"] for key in Thumb(seat(start)).buttons if key["kind"] == "enter"]
    assert [move for move in moves if start.enter(move).outcome.winners] == []
