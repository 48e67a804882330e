"""Nobody wins before all have had a turn, and nobody loses a game that they never began."""

import pytest

from companion.games import GAMES
from tests.support.play.games import MARKET, game, ranks, refusal, then

THREE = "Ana Ben Cy"
LAYOUT = "layout " + "pear " * 13
TWO_CALLS = f"{LAYOUT}; 1 flip 1 lemon; 2 flip 2 lemon"
FRUITS = "1 identity pear; 2 identity lemon; 3 identity banana"
BASKETS = "1 basket love joy peace; 2 basket love joy patience"
FILL = "1 lay love; 1 lay joy; 1 lay peace"
#: Ana lacks only Peace.
DEALT = (
    f"{BASKETS}; 3 basket love joy goodness; 1 deal love joy kindness;"
    "2 deal kindness kindness gentleness; 3 deal gentleness gentleness faithfulness"
)
ANA_FILLS = "1 draw peace; 1 pass kindness"
BENS_TURN = "2 discard kindness; 2 draw goodness; 2 pass kindness"
ANA_SELLS = f"{MARKET}; 1 draw purrear; 2 draw grrrape; 3 leave; 1 sell; 2 sell"
NO_RESULT = [None] * 3


def played(kind, options, moves, rules=None):
    return game(kind, moves, THREE, options, rules)


@pytest.mark.parametrize(
    ("kind", "options", "moves", "before"),
    [
        ("furruits", "", f"{ANA_SELLS}; end", [1, 2, 3]),
        (
            "furruits",
            "tracking=scores",
            "3 leave;" + "1 sell total=5; 2 sell total=2;" * 3,
            [1, 2, 3],
        ),
        (
            "furruits",
            "tracking=scores",
            "3 late; 1 score 1 5; 2 score 1 2; 3 join; 3 score 2 9; end",
            [1, 2, 3],
        ),
        ("fruity", "tracking=result", "3 leave; 1 finish", [1, 2, 3]),
        ("fruity", "", f"{BASKETS}; {FILL}; end", [1, 2, 2]),
        ("fruity", "tracking=cards", f"{DEALT}; {ANA_FILLS}; {BENS_TURN}; 3 leave; end", [1, 2, 2]),
        ("guju-guju", "", "3 leave; out 1", [1, 2, 3]),
        ("guju-guju", "", "3 late; out 1", [1, 2, 3]),
        ("guju-guju", "rule=advanced", f"{FRUITS}; 3 leave; out 1; 2 left 4; most pear", [1, 2, 3]),
        (
            "guju-guju",
            "tracking=cards",
            f"{TWO_CALLS}; 3 leave; 1 flip 3 lemon; end",
            [1, 2, 3],
        ),
    ],
)
def test_someone_who_never_had_a_turn_did_not_play(kind, options, moves, before):
    position = played(kind, options, moves)
    assert ranks(position) == [1, 2, None]
    assert position.outcome.players[2].total is None
    assert ranks(played(kind, options, moves, GAMES[kind].rules.latest - 1)) == before


@pytest.mark.parametrize(
    ("kind", "options", "moves"),
    [
        (
            "furruits",
            "",
            f"{MARKET}; 1 draw purrear; 2 draw grrrape; 3 draw look; 3 leave; 1 sell; 2 sell; end",
        ),
        (
            "furruits",
            "tracking=quick",
            f"{MARKET}; 3 apple; 3 leave; 1 sell total=5; 2 sell total=2; end",
        ),
        ("furruits", "tracking=scores", "3 score 1 0; 3 leave; 1 score 1 5; 2 score 1 2; end"),
        ("fruity", "tracking=result", "1 finish; 3 leave"),
        ("guju-guju", "rule=advanced", f"{FRUITS}; out 1; 3 leave; 2 left 4; most pear"),
        (
            "guju-guju",
            "tracking=cards",
            f"{TWO_CALLS}; 3 flip 3 lemon; 3 leave; 1 flip 4 lemon; end",
        ),
    ],
)
def test_someone_who_leaves_after_a_turn_has_played(kind, options, moves):
    assert ranks(played(kind, options, moves)) == [1, 2, 3]


def test_a_score_that_is_filled_in_later_shows_that_a_leaver_played():
    assert ranks(played("furruits", "", f"{ANA_SELLS}; end; 3 fix score 1 4")) == [1, 3, 2]


@pytest.mark.parametrize(
    ("kind", "options", "begun", "last_turn"),
    [
        ("furruits", "", f"{MARKET}; 1 draw purrear; 2 sell", "3 sell; 1 sell"),
        ("furruits", "tracking=scores", "1 score 1 5; 2 score 1 2", "3 score 1 0"),
        ("fruity", "tracking=cards", f"{DEALT}; {ANA_FILLS}; {BENS_TURN}", "3 discard kindness"),
        (
            "guju-guju",
            "tracking=cards",
            TWO_CALLS,
            "3 flip 3 lemon",
        ),
    ],
)
def test_an_early_end_gives_no_win_before_all_have_had_a_turn(kind, options, begun, last_turn):
    position = played(kind, options, begun)
    assert ranks(then(position, "end")) == NO_RESULT
    assert "Ana" in then(position, f"{last_turn}; end").outcome.winners


def test_an_early_end_says_who_has_had_no_turn():
    moves = f"{LAYOUT}; 1 flip 1 lemon; end"
    assert played("guju-guju", "tracking=cards", moves).sentence.endswith(
        "Ben and Cy have had no turn."
    )
    assert ranks(played("guju-guju", "tracking=cards", moves, rules=3)) == [1, 2, 2]


@pytest.mark.parametrize(
    ("kind", "options", "moves"),
    [
        ("furruits", "tracking=scores", "2 leave; 3 leave;" + "1 sell total=5;" * 3),
        ("fruity", "tracking=result", "2 leave; 3 leave; 1 finish"),
        ("fruity", "", f"1 basket love joy peace; {FILL}; end"),
    ],
)
def test_nobody_wins_against_nobody(kind, options, moves):
    assert played(kind, options, moves).outcome.undecided


@pytest.mark.parametrize("options", ["", "rule=advanced", "tracking=cards"])
def test_guju_guju_ends_when_one_player_is_left(options):
    position = played("guju-guju", options, "2 leave; 3 leave")
    assert position.outcome.undecided
    assert position.sentence == "Cy left the game. Only Ana is left, so the game is over."
    assert not played("guju-guju", options, "2 leave; 3 leave", rules=3).outcome.finished
    assert not played("guju-guju", options, "2 late; 3 late").outcome.finished


def test_the_last_player_of_guju_guju_keeps_what_they_have_earned():
    turns = f"{TWO_CALLS}; 2 leave"
    assert ranks(game("guju-guju", turns, options="tracking=cards")) == [1, 2]
    counting = "1 identity pear; 2 identity lemon; out 1; 2 leave; most pear"
    assert ranks(game("guju-guju", counting, options="rule=advanced")) == [1, 2]


def test_the_last_player_of_guju_guju_settles_a_wrong_cover_before_the_other_leaves():
    position = game("guju-guju", f"{LAYOUT}; 1 cover 1 lemon", options="tracking=cards")
    assert type(refusal(position, "2 leave")).__name__ == "PenaltyFirst"
    assert then(position, "1 replace pear; 2 leave").outcome.finished
