"""Changes of order and house rule that leave the past as it was."""

import pytest

from companion.engine import seats
from companion.formats.lines import Malformed
from companion.games.furruits.rules.refusals import OneSetOnly, RotateFirst
from companion.games.guju_guju.rules.refusals import NewDealTooLarge
from tests.support.play.furruits import holding
from tests.support.play.games import MARKET, every_mode, furruits, game, refusal, then

THREE = "Ana Ben Cy"
LAYOUT = "layout " + "pear " * 13


def up(position):
    return position.game.rules.up(position.state)


@pytest.mark.parametrize(("kind", "mode"), every_mode())
def test_a_rematch_keeps_the_order_and_the_rules_in_force(kind, mode):
    rule = kind.house_rules[-1]
    value = list(rule.values)[-1]
    position = game(kind.id, f"fix seats 3 1 2; fix rule {rule.key}={value}", THREE, mode)
    assert position.setup.options[rule.key] != value == position.options[rule.key]
    position = then(position, "abandon")
    assert position.rematch().setup.options == position.options
    assert position.rematch().setup.players == ("Cy", "Ana", "Ben")
    assert position.rematch(1).setup.players == ("Ana", "Ben", "Cy")
    for move in ("fix seats 1 2 3", f"fix rule {rule.key}={value}"):
        assert refusal(position, move) == seats.GameOver()


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("1 2", seats.NotEveryoneOnce([0, 1, 2])),
        ("1 2 3 3", seats.NotEveryoneOnce([0, 1, 2])),
        ("1 2 3 4", seats.NoSuchSeat(3, 3)),
        ("0 1 2 3", seats.NoSuchSeat(-1, 3)),
    ],
)
def test_an_order_names_everyone_once(order, reason):
    assert refusal(furruits("", THREE), f"fix seats {order}") == reason


def test_someone_who_is_away_keeps_their_place_behind_their_neighbour():
    position = game("fruity", "2 leave; fix seats 4 3 1; 2 join", "A B C D")
    assert position.lineup == ("D", "C", "A", "B")


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("tracking=quick", '"tracking" is not a house rule'),
        ("sets=two", '"two" is not a value of sets'),
        ("sets", "needs an equals sign"),
        ("", 'like this: "fix rule saved-cards=safe"'),
    ],
)
def test_only_a_house_rule_can_be_changed(rule, reason):
    with pytest.raises(Malformed) as caught:
        furruits(f"fix rule {rule}")
    assert reason in caught.value.sentence


def test_the_first_named_starts_but_in_play_the_turn_stays():
    assert up(game("furruits", f"fix seats 2 1 3; {MARKET}", THREE)) == [1]
    assert up(game("guju-guju", f"fix seats 2 1 3; {LAYOUT}", THREE, "tracking=cards")) == [1]
    assert up(furruits("1 draw purrear; fix seats 3 2 1", THREE)) == [1]


@pytest.mark.parametrize("rule", ["left-players=included", "left-players=skipped"])
def test_furruits_turns_and_rotates_follow_the_new_order(rule):
    hands = "1 draw purrear; 2 draw pawberry; 3 draw grrrape; fix seats 1 3 2; 1 draw rotate"
    position = furruits(f"{hands}; 1 give purrear", THREE, rule)
    assert refusal(position, "fix seats 1 2 3") == RotateFirst([2, 1])
    position = then(position, "2 give pawberry; 3 give grrrape")
    held = [list(player.hand) for player in position.state.players]
    assert (held, up(position)) == ([["grrrape"], ["purrear"], ["pawberry"]], [2])


def test_a_double_that_was_discarded_stays_discarded_when_doubles_become_safe():
    position = then(holding("purrear double", "fruit4"), "1 draw apple; 1 discard double")
    position = then(position, "fix rule saved-cards=safe; 2 draw double")
    assert (position.state.discards["double"], list(position.state.cards(1))) == (1, ["fruit4"])


def test_a_rule_holds_for_the_bad_apple_that_has_just_been_drawn():
    position = then(holding("purrear double", ""), "1 draw apple; fix rule saved-cards=safe")
    assert position.state.players[0].apples == 0


def test_a_sale_of_two_sets_stands_when_one_becomes_the_limit():
    position = furruits("1 sell sets=2; fix rule sets=one inflation=four", "A B", "tracking=quick")
    assert position.outcome.players[0].total == 80
    assert refusal(position, "2 sell sets=2") == OneSetOnly(1)


def test_fruity_passes_along_the_new_order():
    fruits = ("peace", "patience", "kindness")
    dealt = "".join(
        f"{seat} basket love joy {fruit}; {seat} deal goodness gentleness faithfulness;"
        for seat, fruit in enumerate(fruits, 1)
    )
    position = game("fruity", f"fix seats 2 1 3; {dealt} 2 draw love", THREE, "tracking=cards")
    assert up(then(position, "2 pass goodness")) == [0]
    assert up(then(position, "fix seats 1 2 3; 2 pass goodness")) == [2]


def test_fruity_is_over_once_one_full_basket_is_agreed_to_be_enough():
    outcome = game("fruity", "2 finish; fix rule end=first", THREE, "tracking=result").outcome
    assert (outcome.finished, [p.rank for p in outcome.players]) == (True, [2, 1, 2])


def test_a_new_guju_guju_deal_waits_for_the_next_game_once_the_cards_are_out():
    position = game("guju-guju", "fix rule hand=5 piles=2", options="tracking=cards")
    position = then(position, "layout pear pear; fix rule hand=9 piles=3")
    assert position.sentence.endswith("the new deal begins with the next game.")
    assert ([p.cards for p in position.state.players], position.state.pile_count) == ([5, 5], 2)
    assert [p.cards for p in position.rematch().state.players] == [9, 9]
    assert refusal(position, "fix rule hand=59") == NewDealTooLarge(3, 2, 59)


def test_guju_guju_asks_for_the_whole_count_when_a_new_rule_needs_it():
    moves = "1 identity pear; 2 identity lemon; out 1; most banana; fix rule unowned=best; 2 left 4"
    position = game("guju-guju", moves, options="rule=advanced")
    assert not position.outcome.finished
    assert [p.total for p in then(position, "table banana=8 lemon=5").outcome.players] == [0, 6]
