import pytest

from companion.engine import seats
from companion.engine.values import replace
from companion.games.furruits.rules import refusals
from tests.support.play.furruits import hands, holding, scores, up
from tests.support.play.games import MARKET, furruits, game, ranks, refusal, sample, then


def test_the_sample_game():
    outcome = sample("furruits-two-players").outcome
    assert [(p.rounds, p.total, p.rank) for p in outcome.players] == [
        ((16, 0, 6), 22, 1),
        ((6, 12, 0), 18, 2),
    ]


def test_the_market_is_shown_highest_first():
    position = game("furruits", "market grrrape=1 fruit8=9 purrear=4 fruit4=4")
    assert [card.fruit for card in position.state.market] == [
        "fruit8",
        "purrear",
        "fruit4",
        "grrrape",
    ]


def test_a_round_opens_with_its_market():
    assert refusal(game("furruits"), "1 draw purrear") == refusals.MarketFirst(round=1)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("2 draw purrear", refusals.DrawOutOfTurn(seat=1, turn=0)),
        ("2 sell", refusals.SaleOutOfTurn(seat=1, turn=0)),
        ("3 draw purrear", seats.NoSuchSeat(seat=2, seats=2)),
        ("0 draw purrear", seats.NoSuchSeat(seat=-1, seats=2)),
        ("1 protect", refusals.NoSuchEffect(card="apple", waiting=refusals.TurnFirst(seat=0))),
        (MARKET, refusals.MarketIsOpen(round=1, waiting=refusals.TurnFirst(seat=0))),
    ],
)
def test_refusals_name_the_cause(move, reason):
    assert refusal(furruits(), move) == reason


def test_a_card_with_no_copy_left_cannot_be_drawn():
    position = holding("stop stop", "stop")
    assert refusal(position, "1 draw stop") == refusals.NoneInDeck(card="stop")


def test_under_two_cards_the_apple_goes_back_and_the_player_must_draw_again():
    position = then(holding("stop", "stop"), "1 draw apple; 1 draw apple")
    assert (position.state.deck["apple"], position.state.players[0].apples) == (24, 0)
    again = refusals.DrawAgainFirst(seat=0)
    assert refusal(position, "1 sell") == refusal(position, "2 draw purrear") == again
    assert refusal(position, "2 stop draw") == refusals.StopMustWait(seat=1, waiting=again)
    assert up(then(position, "1 draw purrear")) == "Ben"


def test_with_only_apples_left_a_small_hand_is_not_stuck():
    position = furruits()
    position = replace(
        position, state=replace(position.state, deck=position.state.deck.emptied().plus("apple"))
    )
    assert up(then(position, "1 draw apple")) == "Ben"


def test_the_apple_takes_half_rounded_up_counting_doubles_and_stops():
    position = then(holding("", "purrear purrear grrrape double stop"), "1 draw look; 2 draw apple")
    assert refusal(position, "2 discard purrear stop") == refusals.WrongDiscardCount(
        seat=1, held=5, owed=3, fruit_only=False
    )
    assert refusal(position, "2 discard purrear purrear purrear") == refusals.TooFewCards(
        seat=1, card="purrear", held=2
    )
    assert refusal(position, "1 discard purrear") == refusals.OthersEffect(
        seat=0, card="apple", owner=1
    )
    position = then(position, "2 discard stop purrear double")
    assert (hands(position)[1], up(position)) == ("purrear grrrape", "Ana")


def test_safe_saved_cards_are_neither_counted_nor_lost():
    position = holding("purrear double stop", "purrear grrrape double", options="saved-cards=safe")
    position = then(position, "1 draw apple; 1 draw look; 2 draw apple")
    assert position.state.players[0].apples == 0
    assert refusal(position, "2 discard double") == refusals.CardIsSafe(seat=1, card="double")
    assert hands(then(position, "2 discard grrrape"))[1] == "purrear double"


def test_the_second_apple_ends_the_round_with_nothing_and_the_rest_carries_over():
    position = then(holding("purrear " * 4, "fruit4"), "1 draw apple; 1 discard purrear purrear")
    position = then(position, "2 draw look; 1 draw apple; 1 discard purrear")
    assert position.sentence == "Ana discarded 1 × Purrear and went bust."
    assert scores(position) == [[0], []]
    assert refusal(position, "1 draw purrear") == refusals.OutOfRound(seat=0)
    position = then(position, f"2 draw fruit4; 2 sell; {MARKET}")
    assert (hands(position), up(position)) == (["purrear", ""], "Ana")
    deck = position.state.deck
    assert (deck["apple"], deck["purrear"], deck["look"], deck["fruit4"]) == (24, 9, 4, 8)


def test_protection_returns_the_apple_spends_the_draw_and_works_once_a_game():
    position = then(holding("fruit7 fruit8", ""), "1 draw apple; 1 protect")
    assert (position.state.deck["apple"], position.state.players[0].apples, up(position)) == (
        24,
        0,
        "Ben",
    )
    position = then(position, f"2 sell; 1 sell; {MARKET}; 2 draw look; 1 draw apple")
    assert refusal(position, "1 protect") == refusals.ProtectionUsed(seat=0)


def test_protection_saves_a_player_from_the_second_apple():
    position = then(holding("purrear " * 4, ""), "1 draw apple; 1 discard purrear purrear; 2 sell")
    position = then(position, "1 draw apple; 1 protect")
    assert (up(position), position.state.players[0].apples) == ("Ana", 1)


def test_whoever_left_first_starts_the_next_round():
    position = furruits(f"1 draw look; 2 draw look; 3 sell; 1 sell; 2 sell; {MARKET}", "Ana Ben Cy")
    assert up(position) == "Cy"
    assert up(then(position, "3 draw look")) == "Ana"


def test_ties_share_the_win():
    rest = f"1 sell; 2 sell; 3 sell; {MARKET}; " * 2 + "1 sell; 2 sell; 3 sell"
    position = then(holding("purrear", "fruit4 pawberry", "grrrape"), rest)
    assert ranks(position) == [1, 1, 3]
    assert position.outcome.winners == ["Ana", "Ben"]
    assert refusal(position, MARKET) == seats.GameOver()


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
