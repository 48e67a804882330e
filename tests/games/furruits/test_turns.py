from dataclasses import replace

import pytest

from companion.engine import values
from tests.support.furruits import hands, holding, scores, up
from tests.support.games import MARKET, furruits, game, refusal, sample, then


def test_the_sample_game():
    outcome = sample("furruits-two-players").outcome
    assert [(p.rounds, p.total, p.rank) for p in outcome.players] == [
        ((16, 0, 6), 22, 1),
        ((6, 12, 0), 18, 2),
    ]


def test_the_market_is_shown_highest_first():
    play = game("furruits", "market grrrape=1 fruit8=9 purrear=4 fruit4=4")
    assert [card.fruit for card in play.state.market] == ["fruit8", "purrear", "fruit4", "grrrape"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1 draw purrear", "Round 1 needs its market first"),
        ("market purrear=5 purrear=3 fruit4=2 fruit5=1", '"purrear" is there twice'),
        ("market purrear=10 fruit6=3 fruit4=2 fruit5=1", 'from 1 to 9, not "10"'),
        ("market purrear=0 fruit6=3 fruit4=2 fruit5=1", 'from 1 to 9, not "0"'),
        ("market apple=1 fruit6=3 fruit4=2 fruit5=1", '"apple" is not a Furruit'),
        ("market purrear=5", 'Write "market" like this'),
    ],
)
def test_a_round_opens_with_a_proper_market(move, reason):
    assert reason in refusal(game("furruits"), move)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("2 draw purrear", "It is Ana's turn, not Ben's."),
        ("2 sell", "It is Ana's turn, so Ben cannot sell yet."),
        ("3 draw purrear", 'There is no seat "3": there are 2 seats.'),
        ("0 draw purrear", 'There is no seat "0"'),
        ("draw purrear", 'Write "draw" like this: "1 draw purrear".'),
        ("1 draw mango", '"mango" is not a Furruits card'),
        ("1 dance", '"dance" is not a move in this game'),
        ("1 protect", "There is no Bad Apple to resolve now"),
        (MARKET, "Round 1 has its market"),
    ],
)
def test_refusals_name_the_cause(move, reason):
    assert reason in refusal(furruits(), move)


def test_a_card_with_no_copy_left_cannot_be_drawn():
    play = holding("stop stop", "stop")
    assert refusal(play, "1 draw stop") == "No Stop is left in the deck: all 3 have been drawn."


def test_under_two_cards_the_apple_goes_back_and_the_player_must_draw_again():
    play = then(holding("stop", "stop"), "1 draw apple; 1 draw apple")
    assert (play.state.deck["apple"], play.state.players[0].apples) == (24, 0)
    for move in ("1 sell", "2 draw purrear", "2 stop draw"):
        assert "Ana draws again" in refusal(play, move)
    assert up(then(play, "1 draw purrear")) == "Ben"


def test_with_only_apples_left_a_small_hand_is_not_stuck():
    play = furruits()
    play = replace(
        play, state=values.replace(play.state, deck=play.state.deck.emptied().plus("apple"))
    )
    assert up(then(play, "1 draw apple")) == "Ben"


def test_the_apple_takes_half_rounded_up_counting_doubles_and_stops():
    play = then(holding("", "purrear purrear grrrape double stop"), "1 draw look; 2 draw apple")
    assert refusal(play, "2 discard purrear stop") == "Ben has 5 cards, so the Bad Apple takes 3."
    assert refusal(play, "2 discard purrear purrear purrear") == "Ben has only 2 Purrears."
    assert refusal(play, "1 discard purrear") == "Ben drew the Bad Apple, not Ana."
    play = then(play, "2 discard stop purrear double")
    assert (hands(play)[1], up(play)) == ("purrear grrrape", "Ana")


def test_safe_saved_cards_are_neither_counted_nor_lost():
    play = holding("purrear double stop", "purrear grrrape double", options="saved-cards=safe")
    play = then(play, "1 draw apple; 1 draw look; 2 draw apple")
    assert play.state.players[0].apples == 0
    assert "safe under your house rule" in refusal(play, "2 discard double")
    assert hands(then(play, "2 discard grrrape"))[1] == "purrear double"


def test_the_second_apple_ends_the_round_with_nothing_and_the_rest_carries_over():
    play = then(holding("purrear " * 4, "fruit4"), "1 draw apple; 1 discard purrear purrear")
    play = then(play, "2 draw look; 1 draw apple; 1 discard purrear")
    assert play.sentence == "Ana discarded 1 Purrear and went bust."
    assert scores(play) == [[0], []]
    assert "Ana has left this round" in refusal(play, "1 draw purrear")
    play = then(play, f"2 draw fruit4; 2 sell; {MARKET}")
    assert (hands(play), up(play)) == (["purrear", ""], "Ana")
    deck = play.state.deck
    assert (deck["apple"], deck["purrear"], deck["look"], deck["fruit4"]) == (24, 9, 4, 8)


def test_protection_returns_the_apple_spends_the_draw_and_works_once_a_game():
    play = then(holding("fruit7 fruit8", ""), "1 draw apple; 1 protect")
    assert (play.state.deck["apple"], play.state.players[0].apples, up(play)) == (24, 0, "Ben")
    play = then(play, f"2 sell; 1 sell; {MARKET}; 2 draw look; 1 draw apple")
    assert refusal(play, "1 protect") == "Ana has used their Protection, and it works once a game."


def test_protection_saves_a_player_from_the_second_apple():
    play = then(holding("purrear " * 4, ""), "1 draw apple; 1 discard purrear purrear; 2 sell")
    play = then(play, "1 draw apple; 1 protect")
    assert (up(play), play.state.players[0].apples) == ("Ana", 1)


def test_whoever_left_first_starts_the_next_round():
    play = furruits(f"1 draw look; 2 draw look; 3 sell; 1 sell; 2 sell; {MARKET}", "Ana Ben Cy")
    assert up(play) == "Cy"
    assert up(then(play, "3 draw look")) == "Ana"


def test_ties_share_the_win():
    rest = f"1 sell; 2 sell; 3 sell; {MARKET}; " * 2 + "1 sell; 2 sell; 3 sell"
    play = then(holding("purrear", "fruit4 pawberry", "grrrape"), rest)
    assert [player.rank for player in play.outcome.players] == [1, 1, 3]
    assert play.outcome.winners == ["Ana", "Ben"]
    assert "The game is over" in refusal(play, MARKET)


@pytest.mark.parametrize(
    ("score", "title"),
    [
        (39, "Mouldy Peach"),
        (40, "Simple Sapodilla"),
        (69, "Simple Sapodilla"),
        (70, "Smashing Pumpkin"),
        (99, "Smashing Pumpkin"),
        (100, "Divine Dewberry"),
    ],
)
def test_solo_is_titled_by_the_lower_total(score, title):
    rounds = f"1 sell; 2 sell; {MARKET};" * 2 + f"1 sell total=120; 2 sell total={score}"
    result = furruits(rounds, "Ana", "tracking=quick").outcome.as_json("furruits")
    assert result["solo"] == {"score": score, "title": title}
    assert [(p["name"], p["rank"], p["winner"]) for p in result["players"]] == [
        ("Ana (1)", None, False),
        ("Ana (2)", None, False),
    ]
