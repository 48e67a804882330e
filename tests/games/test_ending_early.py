"""Stopping a game: with no result, or counted as it stands."""

import pytest

from companion.engine import seats
from companion.games.furruits.rules.versions import VERSIONS
from companion.ui.messages import headline
from tests.support.play.games import MARKET, every_mode, game, ranks, refusal, then

THREE = "Ana Ben Cy"
LAYOUT = "layout " + "pear " * 13
A_CALL_EACH = f"{LAYOUT}; 1 flip 1 lemon; 2 flip 2 lemon; 3 flip 3 lemon"
ROUND = "1 score 1 5; 2 score 1 9; 3 score 1 0;"


def sheet(moves, rules=2, players=THREE):
    return game("furruits", moves, players, "tracking=scores", rules)


def results(position):
    return [(list(p.rounds), p.total, p.rank) for p in position.outcome.players]


@pytest.mark.parametrize(("kind", "mode"), every_mode())
def test_any_game_can_be_abandoned_once(kind, mode):
    position = game(kind.id, "abandon", options=mode)
    assert position.outcome.undecided
    assert refusal(position, "abandon") == refusal(position, "end") == seats.GameOver()


@pytest.mark.parametrize(
    ("position", "correction"),
    [
        (sheet(ROUND, rules=1), "1 fix score 1 50"),
        (sheet(ROUND), "1 fix score 1 50"),
        (game("fruity", "1 finish", THREE, "tracking=result"), "fix order 1"),
        (game("guju-guju", A_CALL_EACH, THREE, "tracking=cards"), "1 fix cards 0"),
    ],
)
def test_an_abandoned_game_has_no_result_whatever_was_earned(position, correction):
    assert then(position, "end").outcome.winners
    assert ranks(then(position, f"abandon; {correction}")) == [None] * 3


def test_guju_guju_can_be_abandoned_while_a_penalty_is_owed():
    moves = f"{LAYOUT}; 2 cover 1 pear; abandon"
    assert game("guju-guju", moves, options="tracking=cards").outcome.undecided


def test_furruits_counts_whole_rounds_only():
    position = sheet(f"{ROUND} 1 score 2 30; end")
    assert results(position) == [([5], 5, 2), ([9], 9, 1), ([0], 0, 3)]
    assert position.sentence.endswith("Round 2 was not finished, so it does not count.")
    assert sheet(f"{ROUND} end").sentence == "The game was ended early."
    assert sheet("3 score 1 30; end").outcome.undecided


def test_a_whole_round_of_the_sheet_counts_although_an_earlier_one_is_not():
    position = sheet("1 score 1 50; 1 score 2 1; 2 score 2 2; 3 leave; end")
    assert results(position) == [([0, 1], 1, 2), ([0, 2], 2, 1), ([], 0, 3)]
    assert position.outcome.players[0].working == "– + 1"


def test_a_bust_in_a_round_that_does_not_count_is_not_in_the_bust_rate():
    moves = f"{MARKET}; 1 sell total=4; 2 sell; {MARKET}; 1 apple; 1 apple; end"
    ana = game("furruits", moves, options="tracking=quick").outcome.players[0]
    assert ana.counts == {"rounds": 1, "busts": 0}


def test_version_1_of_furruits_counts_every_sale():
    position = sheet("1 score 1 5; 2 score 3 16; end", rules=1)
    assert results(position) == [([5], 5, 2), ([0, 0, 16], 16, 1), ([], 0, 3)]


@pytest.mark.parametrize("rules", VERSIONS)
def test_an_early_end_with_no_coins_has_no_result(rules):
    assert sheet("1 score 1 0; end", rules).outcome.undecided
    assert sheet("1 score 1 0; 2 score 1 0; end", rules, "Ana Ben").outcome.undecided
    assert sheet("1 score 1 0; 2 score 1 0; end", rules, "Ana").outcome.solo is None


@pytest.mark.parametrize("rules", VERSIONS)
def test_three_rounds_with_no_coins_are_a_shared_win(rules):
    noughts = "1 sell total=0; 2 sell total=0;" * 3
    assert headline(sheet(noughts, rules, "Ana Ben").outcome) == "Ana and Ben share the win!"
    assert headline(sheet(noughts, rules, "Ana").outcome) == "Mouldy Peach"


@pytest.mark.parametrize(
    ("moves", "now", "before"),
    [
        ("1 flip 1 lemon", [1, 2], [1, 2]),
        ("1 flip 1 lemon; 1 leave", [None, None], [2, 1]),
        ("1 cover 1 lemon; 1 replace pear", [None, None], [1, 1]),
    ],
)
def test_guju_guju_does_not_go_to_someone_whose_hand_has_not_shrunk(moves, now, before):
    for rules, expected in ((3, now), (2, before)):
        moves_made = f"{LAYOUT}; {moves}; end"
        assert ranks(game("guju-guju", moves_made, "A B", "tracking=cards", rules)) == expected
