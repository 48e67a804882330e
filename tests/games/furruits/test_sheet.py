import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.engine import seats
from companion.games.furruits.rules import refusals
from tests.support.play.boxes import CHECK_CARDS
from tests.support.play.furruits import hands, holding, scores
from tests.support.play.games import MARKET, furruits, game, refusal, then

CELLS = [(seat, number) for seat in (1, 2, 3) for number in (1, 2, 3)]


def sheet(moves=""):
    return game("furruits", moves, "Ana Ben Cy", "tracking=scores")


def totals(position):
    return [player.total for player in position.outcome.players]


@given(order=st.permutations(CELLS), coins=st.lists(st.integers(0, 99), min_size=9, max_size=9))
def test_the_cells_can_be_filled_in_any_order(order, coins):
    position, written, so_far = sheet(), dict(zip(CELLS, coins, strict=True)), [0, 0, 0]
    for seat, number in order:
        assert not position.outcome.finished
        position = then(position, f"{seat} score {number} {written[seat, number]}")
        so_far[seat - 1] += written[seat, number]
        assert totals(position) == so_far
    assert position.outcome.finished
    assert scores(position) == [coins[:3], coins[3:6], coins[6:]]


@given(steps=st.lists(st.tuples(st.sampled_from(CELLS), st.integers(0, 99)), max_size=40))
def test_filling_and_emptying_cells_is_like_paper(steps):
    position, paper = sheet(), {}
    for (seat, number), coins in steps:
        if paper.pop((seat, number), None) is None:
            paper[seat, number] = coins
            position = then(position, f"{seat} score {number} {coins}")
        else:
            position = then(position, f"{seat} fix empty {number}")
        players = position.state.players
        assert [players[s - 1].by_round[n - 1] for s, n in CELLS] == [*map(paper.get, CELLS)]
        assert position.outcome.finished == (len(paper) == len(CELLS))


@given(data=st.data())
def test_every_cell_can_be_filled_and_emptied_while_people_come_and_go(data):
    position, paper = game("furruits", "3 late", "Ana Ben Cy", "tracking=scores"), {}
    for _ in range(25):
        seat, number = data.draw(st.sampled_from(CELLS))
        player = position.state.players[seat - 1]
        if seat == 3 and not position.outcome.finished and data.draw(st.booleans()):
            position = then(position, "3 join" if player.gone else "3 leave")
        elif paper.pop((seat, number), None) is not None:
            position = then(position, f"{seat} fix empty {number}")
        else:
            paper[seat, number] = coins = data.draw(st.integers(0, 2))
            verb = "score" if player.by_round[number - 1] is None else "fix score"
            position = then(position, f"{seat} {verb} {number} {coins}")
        players = position.state.players
        assert [players[s - 1].as_played[n - 1] for s, n in CELLS] == [*map(paper.get, CELLS)]


def test_a_round_with_an_emptied_cell_does_not_count_at_an_early_end():
    whole = "; ".join(f"{seat} score {number} {seat * number}" for seat, number in CELLS[:-1])
    assert totals(sheet(f"{whole}; 1 fix empty 1; end")) == [2, 4, 6]


def test_a_leavers_score_for_a_round_that_nobody_played_does_not_count_at_an_early_end():
    assert totals(sheet("3 leave; 3 score 3 9; 1 score 1 1; 2 score 1 2; end")) == [1, 2, None]


@pytest.mark.parametrize("after", ["", "2 sell"], ids=["this round", "the round before"])
def test_coins_for_a_bust_take_the_bust_back(after):
    position = furruits(f"1 fix apples 2; {after}; 1 fix score 1 12")
    assert (totals(position), position.outcome.players[0].counts["busts"]) == ([12, 0], 0)
    CHECK_CARDS["furruits"](position.state, corrected=True)


def test_a_cell_of_a_later_round_can_be_corrected_before_that_round():
    position = sheet("2 score 3 16; 2 fix score 3 61")
    assert position.sentence == "Corrected: Ben scored 61 in round 3, not 16."
    assert totals(position) == [0, 61, 0]


@pytest.mark.parametrize(("rules", "total"), [(2, 4), (3, 13)])
def test_a_leaver_keeps_what_is_on_the_sheet_for_later_rounds(rules, total):
    moves = "3 score 1 4; 3 score 3 9; 3 leave; 1 score 1 1; 2 score 1 2"
    assert totals(game("furruits", moves, "Ana Ben Cy", "tracking=scores", rules)) == [1, 2, total]


def test_a_total_in_the_released_form_fills_the_present_round():
    assert scores(sheet("1 score 2 7; 1 sell total=3; 2 sell total=0; 3 sell total=0"))[0] == [3, 7]


@pytest.mark.parametrize(
    ("position", "moves", "reason"),
    [
        (sheet(), "1 score 1 5; 1 score 1 6", refusals.AlreadyScored(seat=0, round=1, coins=5)),
        (sheet(), "1 score 3 0; 1 score 3 6", refusals.AlreadyScored(seat=0, round=3, coins=0)),
        (sheet(), "1 fix score 2 6", refusals.NoScoreYet(seat=0, round=2)),
        (sheet(), "1 fix empty 1", refusals.NoScoreYet(seat=0, round=1)),
        (sheet(), "end; 1 score 1 6", seats.GameOver()),
        (sheet(), "1 score 1 1; 2 score 1 1; 3 score 1 1; end; 1 fix empty 1", seats.GameOver()),
        (furruits(), "1 sell; 1 fix empty 1", refusals.NotOnTheSheet()),
        (sheet(), "track scores", refusals.AlreadyInMode("scores")),
        (sheet(), "1 score 2 5; track quick", refusals.RoundUnderWay()),
        (furruits(), "1 score 1 5", refusals.NotOnTheSheet()),
    ],
)
def test_refusals(position, moves, reason):
    assert refusal(position, moves) == reason


@pytest.mark.parametrize("interrupted", ["", "2 draw rotate", "2 draw draw", "track quick"])
def test_a_game_drops_to_the_sheet_at_any_moment_and_keeps_its_scores(interrupted):
    position = holding("fruit4", "purrear purrear", "grrrape grrrape")
    position = then(position, f"1 sell; {interrupted}; track scores; 3 score 1 2")
    assert scores(position) == [[3], [], [2]]
    CHECK_CARDS["furruits"](position.state, corrected=False)
    assert not position.outcome.players[0].counts


def test_a_second_apple_that_is_not_answered_yet_is_no_bust_on_the_sheet():
    position = then(holding("purrear purrear", ""), "1 fix apples 1; 1 draw apple; track scores")
    assert scores(then(position, "1 score 1 10")) == [[10], []]


def test_a_bust_can_be_overwritten_once_the_game_is_on_the_sheet():
    position = furruits("1 fix apples 2; track scores; 1 fix score 1 12")
    assert scores(position) == [[12], []]


def test_every_card_can_be_tracked_again_from_the_start_of_a_round():
    position = sheet("1 score 1 5; 2 score 1 0; 3 score 1 0; track cards")
    position = then(position, f"1 fix hand; 2 fix hand stop=1; 3 fix hand; {MARKET}")
    position = then(position, "fix sold purrear=1; 1 draw grrrape")
    assert (hands(position), totals(position)) == (["grrrape", "stop", ""], [5, 0, 0])


@pytest.mark.parametrize(
    ("rules", "moves", "total"),
    [
        (2, "3 leave; 3 fix score 1 7; 3 join; 3 score 1 9", 9),
        (2, "3 late; 3 fix score 1 7; 3 join", 0),
        (3, "3 late; 3 fix score 1 7; 3 join", 7),
    ],
)
def test_joining_keeps_a_filled_cell_only_from_version_3(rules, moves, total):
    assert totals(game("furruits", moves, "Ana Ben Cy", "tracking=scores", rules))[2] == total


TWO_ROUNDS = "1 score 1 5; 2 score 1 4; 1 score 2 1; 2 score 2 1"


def test_an_emptied_cell_does_not_turn_the_game_back_for_a_latecomer():
    position = sheet(f"3 late; {TWO_ROUNDS}; 1 fix empty 1; 3 join; 1 score 3 1; 2 score 3 1")
    assert not then(position, "1 score 1 5").outcome.finished
    assert not then(position, "3 score 3 9").outcome.finished
    position = then(position, "3 score 3 9; 1 score 1 5")
    assert (totals(position), position.outcome.winners) == ([7, 6, 9], ["Cy"])


def test_nor_does_it_give_a_loss_to_someone_who_never_began():
    position = sheet(f"3 leave; {TWO_ROUNDS}; 1 fix empty 1; end")
    assert totals(position) == [1, 1, None]


def test_nor_take_a_round_from_a_leaver():
    played = f"3 score 1 3; {TWO_ROUNDS}; 3 score 2 30; 1 fix empty 1; 3 leave"
    assert totals(game("furruits", played, "Ana Ben Cy", "tracking=scores", 2))[2] == 33


def test_a_last_round_that_is_whole_counts_at_an_early_end():
    position = sheet(f"3 late; {TWO_ROUNDS}; 1 score 3 2; 2 score 3 7; 1 fix empty 1; end")
    assert totals(position) == [3, 8, None] and "Round 1" in position.sentence


def test_an_early_end_says_that_it_drops_a_leavers_score():
    assert "Round 3" in sheet(f"3 leave; {TWO_ROUNDS}; 3 fix score 3 30; end").sentence


def test_coins_take_back_a_bust_in_any_round():
    one_round = f"{MARKET}; 1 apple; 1 apple; 2 sell;"
    position = game("furruits", f"{one_round * 3} 1 fix score 1 5", options="tracking=quick")
    assert position.outcome.players[0].counts["busts"] == 2
