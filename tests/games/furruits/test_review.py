import pytest

from tests.support.play.furruits import SET, last_round, review
from tests.support.play.games import MARKET, TRANSCRIPTS, furruits, game, read_record

NEAR_BUST = "1 fix apples 1; 1 fix protection no;"


def calls(position):
    return [(call.title, call.text, call.note) for call in review(position).calls]


def points(position):
    found = review(position).turning_points
    return [f"{each.move} {each.title} {each.text} {each.note}".strip() for each in found]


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
    ("moves", "title", "text", "why"),
    [
        (
            "1 fix hand purrear=2; 1 draw apple; 1 protect; 2 fix out; 1 sell",
            "Early to market",
            "Ana sold for 10 coins.",
            "drawing. One Bad Apple would cost cards, but would not mean going bust.",
        ),
        (
            "1 fix apples 1; 1 fix hand grrrape=2 double=1; 1 sell",
            "A shield to spare",
            "Ana sold for 2 coins.",
            "drawing. Protection could send the next Bad Apple back.",
        ),
        (
            NEAR_BUST + "1 sell",
            "Room for one more",
            "Ana sold for 0 coins.",
            "drawing. Under two cards, a Bad Apple does no harm.",
        ),
        (
            NEAR_BUST + "1 fix hand purrear=6 double=1; 1 draw look",
            "Tempting fate",
            "Ana turned down 60 coins and drew.",
            "selling. The risk of going bust is 17%, with 60 coins at stake.",
        ),
        (
            "1 fix hand purrear=5; 1 draw look",
            "A bold call",
            "Ana turned down 25 coins and drew.",
            "drawing. One Bad Apple would cost cards, but would not mean going bust.",
        ),
        (
            NEAR_BUST + f"1 fix hand {'=1 '.join(SET.split()[:7])}=1; 1 draw look",
            "Nerves of steel",
            "One Bad Apple from going bust, Ana turned down 11 coins and drew.",
            "drawing. The hand is one fruit short of a set.",
        ),
    ],
)
def test_what_is_marked(moves, title, text, why):
    assert calls(furruits(moves)) == [(title, text, f"The estimate favours {why}")]


def test_settling_for_second_is_marked():
    position = last_round("2 fix out; 2 fix score 3 21; 1 fix hand purrear=4; 1 sell")
    assert calls(position)[-1] == (
        "Worth a gamble",
        "Ana sold for 20 coins.",
        "The estimate favours drawing. Selling would not be enough to catch the leader.",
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
    assert [text[:24] for _, text, _ in calls(furruits(moves))] == ["Ana turned down 70 coins"]


def test_the_turning_points_are_the_largest_swings_of_play_in_order():
    position = furruits(
        f"1 fix hand {'=1 '.join(SET.split()[:7])}=1; 2 fix hand purrear=4; 2 fix apples 1;"
        "1 draw fruit8; 2 draw double; 1 sell sets=1; 2 draw apple;"
        f"2 discard purrear purrear double; {MARKET}; 1 draw grrrape"
    )
    assert points(position) == [
        "5 A full set! The worth of Ana's hand went from 11 to 40 coins. That put Ana in front.",
        "6 A timely card The worth of Ben's hand went from 20 to 40 coins.",
        "9 Bust! Ben went bust with a hand worth 40 coins. That put Ana in front.",
    ]
    assert review(position).fortunes == [
        (0, 0, 11, 11, 11, 40, 40, 40, 40, 40, 40, 41),
        (0, 0, 0, 20, 20, 20, 40, 40, 40, 0, 10, 10),
    ]


@pytest.mark.parametrize(
    ("moves", "last"),
    [
        # One coin decides it, after larger swings and before them.
        (
            "1 draw grrrape; 2 draw grrrape; 1 draw grrrape; 2 draw look; 1 draw purrear;"
            "2 sell; 1 sell",
            "A timely card The worth of Ana's hand went from 1 to 2 coins. "
            "That put Ana in front for good.",
        ),
        (
            "1 draw purrear; 2 draw grrrape; 1 leave; 2 sell",
            "A player leaves Ana got nothing for a hand worth 5 coins. "
            "That put Ben in front for good.",
        ),
        (
            "1 draw purrear; 2 sell; 1 sell; 2 fix score 3 6",
            "A correction Ben's total went from 0 to 6 coins. That put Ben in front for good.",
        ),
        (
            "track quick; 2 sell total=8; 1 sell total=8",
            "Off to market Ana took 8 coins in round 3. From then on, Ana and Ben shared the lead.",
        ),
    ],
)
def test_the_last_turning_point_is_how_the_winner_got_in_front(moves, last):
    assert points(last_round(moves))[-1].partition(" ")[2] == last


@pytest.mark.parametrize("sale", ["", "1 sell;"])
def test_a_round_that_an_early_end_dropped_is_not_told_of(sale):
    first = f"1 fix hand purrear=2; 1 draw grrrape; 2 sell; 1 sell; {MARKET};"
    second = "2 fix hand purrear=4; 2 draw apple; 2 discard purrear purrear; 1 draw purrear;"
    position = furruits(f"{first} {second} 2 draw look; {sale} end")
    found = review(position)
    assert (found.headline, found.caveat) == (
        "Ana won",
        "Round 2 was not finished, so it does not count.",
    )
    assert [set(line[5:]) for line in found.fortunes] == [{11}, {0}]
    assert {each.round for each in (*found.turning_points, *found.calls)} == {1}
    assert [moment.title for moment in position.story] == ["Best sale"]


def test_equal_best_sales_are_all_credited():
    scores = "1 score 1 5; 2 score 1 16; 1 score 2 16; 2 score 2 2; 1 score 3 4; 2 score 3 15"
    [best] = game("furruits", scores, options="tracking=scores").story
    assert best.text == "Ben took 16 coins in round 1. Ana took 16 coins in round 2."


def test_a_runaway_is_told_by_its_large_swings():
    scores = "1 score 1 5; 2 score 1 3; 1 score 2 44; 2 score 2 2; 2 score 3 4; 1 score 3 40"
    position = game("furruits", scores, options="tracking=scores")
    assert points(position) == [
        "3 Off to market Ana took 44 coins in round 2.",
        "6 Off to market Ana took 40 coins in round 3.",
    ]
    assert review(position).margin == "By 80 coins: 89 to 9."


def test_a_dropped_cell_of_the_sheet_puts_nobody_in_front():
    moves = "1 score 2 30; 2 score 1 5; 1 score 1 9; end"
    assert points(game("furruits", moves, options="tracking=scores")) == [
        "2 Off to market Ben took 5 coins in round 1.",
        "3 Off to market Ana took 9 coins in round 1. That put Ana in front for good.",
    ]


def test_a_round_that_left_off_tracking_counts_only_its_sales():
    tracked = f"1 draw purrear; 2 sell; 1 sell; {MARKET}; 2 draw purrear; 1 draw pawberry;"
    assert review(furruits(tracked)).fortunes[1] == (0, 0, 0, 0, 0, 0, 5, 5)
    found = review(furruits(f"{tracked} track quick; 1 apple; 1 apple; 2 sell total=9"))
    assert found.fortunes == [(0, 0, *[5] * 10), (*[0] * 11, 9)]
    assert found.portraits[0].text == "No risky draw was tapped in for Ana."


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
    assert review(furruits(unlucky.replace("end", "track quick; end"))).headline == "Ana won"
    assert review(furruits(level)).headline == "Ana and Ben shared the win"
    assert review(game("furruits")).as_text() == "Luck or nerve?"


@pytest.mark.parametrize(
    "path", [p for p in TRANSCRIPTS if "furruits" in p.stem], ids=lambda p: p.stem
)
def test_the_chart_of_a_golden_game_ends_on_its_scores(path):
    position = read_record(path.read_bytes())
    found = review(position)
    assert [line[-1] for line in found.fortunes] == [p.total for p in position.outcome.players]
    assert ("only while every card is tracked" in found.caveat) == any(
        turn.before.quick for turn in position.turns
    )
