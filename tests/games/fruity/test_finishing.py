"""Just the result: who finished, in order."""

import pytest

from companion.engine import seats
from companion.games.fruity.rules import refusals
from companion.games.fruity.rules.moves import Basket
from companion.ui.messages import spoken
from tests.support.play.games import game, ranks, refusal, then


def result(moves="", players="Ana Ben Cy Di", options=""):
    return game("fruity", moves, players, f"tracking=result {options}")


@pytest.mark.parametrize(
    ("moves", "expected", "finished"),
    [
        ("3 finish; 1 finish", [2, None, 1, None], False),
        ("3 finish; 1 finish; 4 finish", [2, 4, 1, 3], True),
        ("3 finish; 1 leave; 2 leave", [3, 3, 1, 2], True),
        ("1 leave; 2 leave; 3 leave", [None] * 4, False),
        ("1 leave; 2 leave; 3 leave; 4 finish", [None] * 4, True),
        ("3 finish; end", [2, 2, 1, 2], True),
        ("end", [None] * 4, True),
        ("3 finish; 1 finish; 3 fix playing", [1, None, None, None], False),
        ("3 finish; 1 finish; 4 finish; 1 fix playing", [None, None, 1, 2], False),
        ("3 finish; 1 finish; 4 finish; fix order 2 3 1 4", [3, 1, 2, 4], True),
    ],
)
def test_ranks_are_the_order_of_finishing(moves, expected, finished):
    position = result(moves)
    assert (ranks(position), position.outcome.finished) == (expected, finished)


@pytest.mark.parametrize(("players", "expected"), [("A B", [2, 1]), ("A B C", [2, 1, 2])])
def test_the_house_rule_stops_at_the_first(players, expected):
    won = result("2 finish", players, "end=first")
    assert (ranks(won), won.outcome.finished) == (expected, True)
    assert ranks(then(won, "2 fix playing; 1 finish"))[:2] == [1, 2]


def test_a_stopped_game_stays_stopped():
    assert refusal(result("3 finish; end"), "3 fix playing") == seats.GameOver()


def test_each_mode_refuses_the_others_moves():
    assert refusal(result(), "1 lay love") == refusals.NoFruitEntered()
    assert refusal(game("fruity"), "1 finish") == refusals.OnlyWithResults()


def test_the_caller_names_each_finisher_and_then_the_winner():
    position = result("2 finish", "Ana Ben Cy")
    assert spoken(position) == "Ben filled the basket!"
    assert spoken(then(position, "3 finish")) == "Cy filled the basket! Ben wins!"


@pytest.mark.parametrize(
    ("tracking", "finishes"),
    [
        ("result", "1 finish"),
        ("baskets", "1 basket love joy peace; 1 lay love; 1 lay joy; 1 lay peace"),
        ("cards", "1 basket love joy peace; 1 deal love joy peace"),
    ],
)
def test_a_finisher_who_goes_home_keeps_the_place_and_frees_the_seat(tracking, finishes):
    position = game("fruity", finishes, "A B C D E F", f"tracking={tracking}")
    assert not position.can_seat()
    position = then(position, "1 leave")
    assert position.can_seat() and position.lineup == tuple("BCDEF")
    assert ranks(position)[0] == 1
    back = then(position, "1 join")
    assert ranks(back)[0] == 1 and 0 not in back.state.owed
    assert not back.allows(Basket(0, (("love",), ("joy",), ("kindness",))))
    assert back.state.draw_pile == position.before.state.draw_pile


def test_a_game_is_played_out_although_its_finishers_have_gone_home():
    baskets = "1 basket love joy peace; 2 basket love joy patience"
    moves = f"{baskets}; 1 lay love; 1 lay joy; 1 lay peace; 1 leave; 2 leave"
    position = game("fruity", moves)
    assert ranks(position) == [1, 2] and not position.outcome.ended_early
