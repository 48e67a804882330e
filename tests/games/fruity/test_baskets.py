import pytest

from tests.support.games import game, refusal, sample, then

FIVE = "Ana Ben Cy Di Eve"
ALL_WANT_LOVE = (
    "1 basket love joy peace; 2 basket love joy patience; 3 basket love joy kindness;"
    "4 basket love joy goodness; 5 basket {} gentleness faithfulness;"
    "1 lay love; 2 lay love; 3 lay love; 4 lay love"
)
FILL = "{0} lay love; {0} lay joy; {0} lay {1};"
THREE = "1 basket love joy peace; 2 basket love joy patience; 3 basket love joy kindness;"


def ranks(play):
    return [player.rank for player in play.outcome.players]


def test_the_sample_game():
    assert sample("fruity-baskets").outcome.as_json("fruity")["players"] == [
        {"name": "Leo", "total": None, "rank": 3, "winner": False},
        {"name": "Mia", "total": None, "rank": 1, "winner": True},
        {"name": "Zoë", "total": None, "rank": 2, "winner": False},
    ]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("2 basket love love joy", "Ben's basket needs three different fruits."),
        ("2 basket peace|patience joy love", "only one misprinted basket, and Ana has it"),
        ("2 basket love|love joy peace", "A misprinted slot has two different fruits"),
        ("2 basket love|joy peace|kindness goodness", "Only one slot"),
        ("2 basket love joy peace; 3 basket peace love joy", "Ben has that basket"),
        ("1 basket love joy peace", "Ana's basket is already entered."),
        ("2 lay love", "Enter Ben's basket first."),
        ("1 lay goodness", "Goodness is not in Ana's basket."),
        ("1 lay love; 1 lay love", "Ana has already filled the place for Love."),
        ("1 lay peace; 1 lay patience", "Ana has already filled the place for Patience."),
        ("1 unlay love", "Ana has not laid Love."),
        ("1 draw love", "tracks only the baskets"),
        ("end; 1 lay love", "The game is over"),
    ],
)
def test_refusals(move, reason):
    play = game("fruity", "1 basket love joy patience|peace", "Ana Ben Cy")
    assert reason in refusal(play, move)


def test_one_card_fills_one_slot_a_plain_one_first():
    play = game("fruity", "1 basket love|joy joy peace; 1 lay joy")
    assert [slot.laid for slot in play.state.players[0].basket] == [None, "joy", None]
    assert then(play, "1 lay joy; 1 unlay joy").state == play.state
    assert ranks(then(play, "1 lay love; 1 lay peace")) == [1, None]


def test_a_fifth_copy_is_refused_and_the_basket_is_said_to_be_stuck():
    play = game("fruity", ALL_WANT_LOVE.format("love"), FIVE)
    assert refusal(play, "5 lay love") == (
        "There are only four Love cards, and Ana, Ben, Cy and Di have laid them."
    )
    assert play.view().warnings == ["Eve's basket cannot be filled: every Love card is face up."]
    assert then(play, "1 unlay love").view().warnings == []
    assert game("fruity", ALL_WANT_LOVE.format("love|peace"), FIVE).view().warnings == []


def test_taking_a_fruit_back_gives_up_the_place_even_after_the_end():
    fills = FILL.format(2, "patience") + FILL.format(3, "kindness") + FILL.format(1, "peace")
    play = game("fruity", THREE + fills, "Ana Ben Cy")
    assert (ranks(play), play.outcome.finished) == ([3, 1, 2], True)
    play = then(play, "2 unlay joy")
    assert (ranks(play), play.outcome.finished) == ([2, None, 1], False)


def test_those_who_have_not_finished_share_the_last_rank():
    moves = THREE + FILL.format(2, "patience")
    assert ranks(game("fruity", moves + "end", "Ana Ben Cy")) == [2, 1, 2]
    assert ranks(game("fruity", moves, "Ana Ben Cy", "end=first")) == [2, 1, 2]


def test_a_game_ended_with_no_full_basket_is_nobodys_win_in_the_history():
    assert [each.rank for each in game("fruity", "end").outcome.by_person] == [None, None]
