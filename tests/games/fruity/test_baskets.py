import pytest

from companion.engine import seats
from companion.games.fruity.rules import refusals
from tests.support.play.games import game, ranks, refusal, sample, then

FIVE = "Ana Ben Cy Di Eve"
ALL_WANT_LOVE = (
    "1 basket love joy peace; 2 basket love joy patience; 3 basket love joy kindness;"
    "4 basket love joy goodness; 5 basket {} gentleness faithfulness;"
    "1 lay love; 2 lay love; 3 lay love; 4 lay love"
)
FILL = "{0} lay love; {0} lay joy; {0} lay {1};"
THREE = "1 basket love joy peace; 2 basket love joy patience; 3 basket love joy kindness;"


def test_the_sample_game():
    assert sample("fruity-baskets").outcome.as_json("fruity")["players"] == [
        {"name": "Leo", "total": None, "rank": 3, "winner": False},
        {"name": "Mia", "total": None, "rank": 1, "winner": True},
        {"name": "Zoë", "total": None, "rank": 2, "winner": False},
    ]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("2 basket love love joy", refusals.RepeatedFruit(seat=1)),
        ("2 basket peace|patience joy love", refusals.MisprintTaken(holder=0)),
        ("2 basket love|joy peace|kindness goodness", refusals.TwoMisprints()),
        ("2 basket love joy peace; 3 basket peace love joy", refusals.BasketTaken(holder=1)),
        ("1 basket love joy peace", refusals.BasketAlreadyEntered(seat=0)),
        ("2 lay love", refusals.NoBasketYet(seat=1)),
        ("1 lay goodness", refusals.NotInBasket(seat=0, fruit="goodness")),
        ("1 lay love; 1 lay love", refusals.SlotFilled(seat=0, fruit="love")),
        ("1 lay peace; 1 lay patience", refusals.SlotFilled(seat=0, fruit="patience")),
        ("1 unlay love", refusals.NotLaid(seat=0, fruit="love")),
        ("1 draw love", refusals.OnlyCardByCard()),
        ("end; 1 lay love", seats.GameOver()),
    ],
)
def test_refusals(move, reason):
    position = game("fruity", "1 basket love joy patience|peace", "Ana Ben Cy")
    assert refusal(position, move) == reason


def test_one_card_fills_one_slot_a_plain_one_first():
    position = game("fruity", "1 basket love|joy joy peace; 1 lay joy", rules=1)
    assert [slot.laid for slot in position.state.players[0].basket] == [None, "joy", None]
    assert then(position, "1 lay joy; 1 unlay joy").state == position.state
    assert ranks(then(position, "1 lay love; 1 lay peace")) == [1, None]


def test_a_fifth_copy_is_refused_and_the_basket_is_said_to_be_stuck():
    position = game("fruity", ALL_WANT_LOVE.format("love"), FIVE)
    assert refusal(position, "5 lay love") == refusals.AllFourLaid(
        fruit="love", holders=[0, 1, 2, 3]
    )
    assert position.view().warnings == [
        "Eve's basket cannot be filled: every Love card is face up."
    ]
    assert then(position, "1 unlay love").view().warnings == []
    assert game("fruity", ALL_WANT_LOVE.format("love|peace"), FIVE).view().warnings == []


def test_taking_a_fruit_back_gives_up_the_place_even_after_the_end():
    fills = FILL.format(2, "patience") + FILL.format(3, "kindness") + FILL.format(1, "peace")
    position = game("fruity", THREE + fills, "Ana Ben Cy")
    assert (ranks(position), position.outcome.finished) == ([3, 1, 2], True)
    position = then(position, "2 unlay joy")
    assert (ranks(position), position.outcome.finished) == ([2, None, 1], False)


def test_those_who_have_not_finished_share_the_last_rank():
    moves = THREE + FILL.format(2, "patience")
    assert ranks(game("fruity", moves + "end", "Ana Ben Cy")) == [2, 1, 2]
    assert ranks(game("fruity", moves, "Ana Ben Cy", "end=first")) == [2, 1, 2]


def test_a_game_ended_with_no_full_basket_is_nobodys_win_in_the_history():
    assert [each.rank for each in game("fruity", "end").by_person] == [None, None]
