import pytest

from companion.games.guju_guju.rules import refusals
from tests.support.play.games import game, refusal, sample, then


def laid_out(moves="", hand=4, first="", options=""):
    options = f"tracking=cards piles=3 hand={hand} {options}"
    return game("guju-guju", f"{first}; layout lemon pear lemon; {moves}", "Ana Ben Cy", options)


def cards(position):
    return [player.cards for player in position.state.players]


def test_the_sample_game():
    position = sample("guju-guju-cards")
    assert (position.outcome.winners, cards(position)) == (["Ana"], [0, 4])


def test_a_frenzy_lasts_while_its_fruit_shows_and_then_the_callers_neighbour_is_up():
    position = laid_out("1 flip 1 lemon; 3 cover 1 pear; 3 cover 3 lemon")
    assert refusal(position, "2 flip 2 pear") == refusals.FrenzyFirst(fruit="lemon")
    position = then(position, "1 cover 3 banana")
    assert (position.state.frenzy, position.state.turn, cards(position)) == (None, 1, [2, 4, 2])


def test_a_cover_with_no_frenzy_is_penalised_and_a_replacement_starts_none():
    position = laid_out("1 flip 2 banana; 3 cover 2 banana")
    assert refusal(position, "2 flip 1 pear") == refusals.PenaltyFirst(seat=2, pile=1)
    position = then(position, "3 replace lemon")
    assert (position.state.frenzy, position.state.turn, cards(position)) == (None, 1, [3, 4, 5])
    assert position.state.piles[1] == ("lemon",)


def test_a_replacement_that_shows_the_frenzys_fruit_must_be_covered_too():
    position = laid_out("1 flip 1 lemon; 2 cover 2 pear; 2 replace lemon; 3 cover 1 pear")
    assert then(position, "3 cover 3 pear").state.frenzy == "lemon"


def test_a_wrong_last_card_does_not_win_but_a_right_one_does_at_once():
    position = laid_out("2 cover 1 pear", hand=1)
    assert not position.outcome.finished
    assert then(position, "2 replace pear; 1 flip 3 lemon").outcome.winners == ["Ana"]


def test_the_advanced_rule_scores_by_itself():
    identities = "1 identity banana; 2 identity pear; 3 identity lemon"
    position = laid_out("1 flip 1 pear", 1, identities, "rule=advanced")
    assert [player.total for player in position.outcome.players] == [0, 9, -1]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("2 flip 1 pear", refusals.CallOutOfTurn(seat=1, turn=0)),
        ("1 flip 4 pear", refusals.NoSuchPile(pile=3, piles=3)),
        ("1 replace pear", refusals.NoPenalty()),
        ("layout pear pear pear", refusals.AlreadyLaidOut()),
        ("out 1", refusals.OnlyWithResults()),
        ("1 flip 1 lemon;" + "2 cover 1 lemon;" * 28, refusals.AllOnTable(fruit="lemon")),
    ],
)
def test_refusals(move, reason):
    assert refusal(laid_out(hand=35), move) == reason


def test_the_layout_has_every_pile():
    position = game("guju-guju", options="tracking=cards")
    assert refusal(position, "layout pear lemon") == refusals.WrongPileCount(given=2, piles=13)
