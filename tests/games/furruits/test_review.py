import pytest

from companion.formats.record import read_record
from companion.games import GAMES
from tests.support.furruits import SET, last_round, review
from tests.support.games import MARKET, TRANSCRIPTS, furruits, game

NEAR_BUST = "1 fix apples 1; 1 fix protection no;"


def calls(position):
    return [(call.remark.title, call.remark.text) for call in review(position).calls]


def test_only_free_choices_are_decisions():
    moves = (
        "1 draw apple; 1 draw purrear; 2 draw draw; 1 draw grrrape; 1 draw look; 2 draw stop;"
        "1 sell; track quick; 2 sell total=3"
    )
    decisions = review(furruits(moves)).as_json()["decisions"]
    assert [(each["move"], each["seat"], each["did"]) for each in decisions] == [
        (2, 1, "draw"),
        (4, 2, "draw"),
        (8, 1, "sell"),
    ]


@pytest.mark.parametrize(
    ("moves", "title", "text"),
    [
        (
            "1 fix hand purrear=2; 1 sell",
            "Early to market",
            "Ana sold for 10 with no Bad Apple yet.",
        ),
        (
            "1 fix apples 1; 1 fix hand grrrape=2; 1 sell",
            "A shield to spare",
            "Ana sold for 2 with Protection still in hand.",
        ),
        (
            NEAR_BUST + "1 sell",
            "Room for one more",
            "Ana sold for 0, when the next card was 100% safe.",
        ),
        (
            NEAR_BUST + "1 fix hand purrear=6 double=1; 1 draw look",
            "Tempting fate",
            "Ana turned down 60 coins, with a 17% chance of a Bad Apple.",
        ),
        (
            "1 fix hand purrear=5; 1 draw look",
            "A bold call",
            "Ana turned down 25 coins to go for more, and the odds agreed.",
        ),
        (
            NEAR_BUST + f"1 fix hand {'=1 '.join(SET.split()[:7])}=1; 1 draw look",
            "Nerves of steel",
            "One Bad Apple from going bust, Ana turned down 11 coins. The odds agreed.",
        ),
    ],
)
def test_what_is_marked(moves, title, text):
    assert calls(furruits(moves)) == [(title, text)]


def test_settling_for_second_is_marked():
    position = last_round("2 fix out; 2 fix score 3 21; 1 fix hand purrear=4; 1 sell")
    assert ("Worth a gamble", "Ana sold for 20, but needed 21 to catch the leader.") in calls(
        position
    )


@pytest.mark.parametrize("move", ["1 sell", "1 draw look"])
def test_a_close_choice_is_not_marked(move):
    assert calls(furruits(NEAR_BUST + f"1 fix hand fruit4=3; {move}")) == []


def test_the_choice_is_judged_and_not_how_the_card_fell():
    before = NEAR_BUST + "1 fix hand purrear=6 double=1;"
    lucky, bust = (review(furruits(f"{before} 1 draw {card}")) for card in ("purrear", "apple"))
    assert len(lucky.calls) == 1 and lucky.calls == bust.calls


def test_only_a_players_costliest_mistake_is_told():
    moves = NEAR_BUST + "1 fix hand purrear=6 double=1; 2 fix out; 1 draw purrear; 1 draw look"
    assert [text[:24] for _, text in calls(furruits(moves))] == ["Ana turned down 70 coins"]


def test_the_turning_points_are_the_largest_swings_of_play_in_order():
    found = review(
        furruits(
            f"1 fix hand {'=1 '.join(SET.split()[:7])}=1; 2 fix hand purrear=4; 2 fix apples 1;"
            "1 draw fruit8; 2 draw double; 1 sell sets=1; 2 draw apple;"
            f"2 discard purrear purrear double; {MARKET}; 1 draw grrrape"
        )
    )
    assert [(point.move, point.title, point.text) for point in found.turning_points] == [
        (5, "A full set!", "Ana gained 29 coins, to stand at 40. That took the lead."),
        (6, "A timely Double", "Ben gained 20 coins, to stand at 40."),
        (9, "Bust!", "Ben saw 40 coins slip away, and fell to 0. That put Ana in front."),
    ]
    assert found.fortunes == [
        (0, 0, 11, 11, 11, 40, 40, 40, 40, 40, 40, 41),
        (0, 0, 0, 20, 20, 20, 40, 40, 40, 0, 10, 10),
    ]


def test_the_headline_weighs_the_winners_luck():
    for draws, verdict in (
        (1, "won with a fair share of Bad Apples"),
        (4, "won, and luck lent a hand"),
    ):
        moves = "1 fix hand purrear=2; 2 fix out;" + "1 draw grrrape;" * draws + "1 sell; end"
        assert review(furruits(moves)).headline == f"Ana {verdict}"
    unlucky = "1 fix hand purrear=2; 1 draw apple; 1 protect; 2 sell; 1 sell; end"
    assert review(furruits(unlucky)).headline == "Ana won in spite of the Bad Apples"
    level = "1 fix hand purrear=1; 2 fix hand purrear=1; 1 sell; 2 sell; end"
    assert review(furruits(level)).headline == "Ana and Ben shared the win"
    assert review(game("furruits")).as_text() == "Luck or nerve?"


@pytest.mark.parametrize(
    "path", [p for p in TRANSCRIPTS if "furruits" in p.stem], ids=lambda p: p.stem
)
def test_the_chart_of_a_golden_game_ends_on_its_scores(path):
    position = read_record(path.read_bytes(), GAMES)
    found = review(position)
    assert [line[-1] for line in found.fortunes] == [p.total for p in position.outcome.players]
    assert ("only while every card is tracked" in found.caveat) == any(
        turn.before.quick for turn in position.turns
    )
