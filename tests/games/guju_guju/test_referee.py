import pytest

from tests.support.games import game, refusal, sample, then


def laid_out(moves="", hand=4, first="", options=""):
    options = f"tracking=cards piles=3 hand={hand} {options}"
    return game("guju-guju", f"{first}; layout lemon pear lemon; {moves}", "Ana Ben Cy", options)


def cards(play):
    return [player.cards for player in play.state.players]


def test_the_sample_game():
    play = sample("guju-guju-cards")
    assert (play.outcome.winners, cards(play)) == (["Ana"], [0, 4])


def test_a_frenzy_lasts_while_its_fruit_shows_and_then_the_callers_neighbour_is_up():
    play = laid_out("1 flip 1 lemon; 3 cover 1 pear; 3 cover 3 lemon")
    assert "every lemon has to be covered" in refusal(play, "2 flip 2 pear")
    play = then(play, "1 cover 3 banana")
    assert (play.state.frenzy, play.state.turn, cards(play)) == (None, 1, [2, 4, 2])


def test_a_cover_with_no_frenzy_is_penalised_and_a_replacement_starts_none():
    play = laid_out("1 flip 2 banana; 3 cover 2 banana")
    assert refusal(play, "2 flip 1 pear") == "First Cy takes pile 2 and puts one card back."
    play = then(play, "3 replace lemon")
    assert (play.state.frenzy, play.state.turn, cards(play)) == (None, 1, [3, 4, 5])
    assert play.state.piles[1] == ("lemon",)


def test_a_replacement_that_shows_the_frenzys_fruit_must_be_covered_too():
    play = laid_out("1 flip 1 lemon; 2 cover 2 pear; 2 replace lemon; 3 cover 1 pear")
    assert then(play, "3 cover 3 pear").state.frenzy == "lemon"


def test_a_wrong_last_card_does_not_win_but_a_right_one_does_at_once():
    play = laid_out("2 cover 1 pear", hand=1)
    assert not play.outcome.finished
    assert then(play, "2 replace pear; 1 flip 3 lemon").outcome.winners == ["Ana"]


def test_the_advanced_rule_scores_by_itself():
    identities = "1 identity banana; 2 identity pear; 3 identity lemon"
    play = laid_out("1 flip 1 pear", 1, identities, "rule=advanced")
    assert [player.total for player in play.outcome.players] == [0, 9, -1]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("2 flip 1 pear", "It is Ana's turn to call, not Ben's."),
        ("1 flip 4 pear", "A pile must be a number from 1 to 3"),
        ("1 replace pear", "nobody has covered a wrong card"),
        ("layout pear pear pear", "already laid out"),
        ("out 1", "the result follows by itself"),
        ("1 flip 1 lemon;" + "2 cover 1 lemon;" * 28, "The box has only 30 lemon cards"),
    ],
)
def test_refusals(move, reason):
    assert reason in refusal(laid_out(hand=35), move)


def test_the_layout_has_every_pile():
    play = game("guju-guju", options="tracking=cards")
    assert refusal(play, "layout pear lemon") == "This game has 13 piles, not 2."
