from tests.support.furruits import hands, holding, scores, up
from tests.support.games import MARKET, furruits, refusal, then

INFLATE = "{0} draw inflate; {0} inflate grrrape;"


def test_inflation_stacks_spares_earlier_sales_and_ends_with_the_round():
    play = then(holding("grrrape", "grrrape"), "1 sell;" + INFLATE.format(2) * 5 + "2 sell")
    assert scores(play) == [[1], [6]]
    assert [card.price for card in then(play, MARKET).state.market] == [5, 3, 2, 1]


def test_inflate_needs_a_market_fruit_and_comes_first():
    play = furruits("1 draw inflate")
    assert "Fruit 7 is not on the market" in refusal(play, "1 inflate fruit7")
    assert "Ana's Inflate comes first" in refusal(play, "1 sell")


def test_the_fifth_inflate_does_nothing_under_the_house_rule():
    play = then(holding("", "grrrape", options="inflation=four"), "1 sell;" + INFLATE.format(2) * 4)
    play = then(play, "2 draw inflate")
    assert play.sentence == "Ben drew Inflate, which had nothing to do."
    assert scores(then(play, "2 sell")) == [[0], [5]]


def test_swap_reaches_a_player_who_has_left_and_may_trade_like_for_like():
    play = then(holding("fruit7 double", "fruit7"), "1 sell; 2 draw swap")
    assert hands(then(play, "2 swap fruit7 1 double")) == ["fruit7 fruit7", "double"]
    assert hands(then(play, "2 swap fruit7 1 fruit7")) == hands(play)
    assert refusal(play, "2 swap fruit7 1 stop") == "Ana has no Stop."
    assert refusal(play, "2 swap fruit7 2 fruit7") == "Ben has to swap with another player."


def test_an_effect_with_nothing_to_do_ends_by_itself():
    assert up(then(holding("", "purrear"), "1 draw swap")) == "Ben"
    assert up(then(holding("purrear", ""), "1 draw swap")) == "Ben"
    assert up(furruits("1 draw rotate")) == "Ben"


def test_rotate_goes_to_the_previous_seat_and_nothing_moves_until_the_last_gift():
    play = then(holding("purrear", "", "grrrape stop"), "1 draw rotate; 3 give grrrape")
    assert hands(play) == ["purrear", "", "grrrape stop"]
    assert refusal(play, "3 give stop") == "Cy is already giving Grrrape."
    play = then(play, "1 give purrear")
    assert (hands(play), up(play)) == (["", "grrrape", "purrear stop"], "Ben")


def test_the_house_rule_passes_over_players_who_have_left():
    play = then(holding("fruit5", "fruit6", "fruit7", options="left-players=skipped"), "1 sell")
    assert "passes over them" in refusal(play, "2 draw swap; 2 swap fruit6 1 fruit5")
    assert "passes over them" in refusal(play, "2 draw rotate; 1 give fruit5")
    rotated = then(play, "2 draw rotate; 2 give fruit6; 3 give fruit7")
    assert hands(rotated) == ["fruit5", "fruit7", "fruit6"]
    assert up(then(play, "2 sell; 3 draw rotate; 3 draw swap")) == "Cy"


def test_a_draw_may_be_split_and_nested_and_is_nobodys_turn():
    play = furruits("1 draw draw; 3 draw purrear; 2 draw draw", "Ana Ben Cy")
    play = then(play, "1 draw inflate")
    assert "Ana's Inflate comes first" in refusal(play, "1 draw purrear")
    play = then(play, "1 inflate purrear; 2 draw fruit4; 2 draw fruit4")
    assert refusal(play, "1 sell") == "Ana's Draw comes first: 1 more card to draw."
    play = then(play, "3 draw grrrape")
    assert (hands(play), up(play)) == (["", "fruit4 fruit4", "purrear grrrape"], "Ben")


def test_an_apple_that_goes_back_is_not_one_of_the_three_draws():
    play = furruits("1 draw draw; 2 draw apple")
    assert "Ben draws again" in refusal(play, "1 draw purrear")
    play = then(play, "2 draw fruit4; 1 draw purrear")
    assert up(play) is None
    assert up(then(play, "1 draw purrear")) == "Ben"


BEN_BUSTS = "2 draw apple; 2 discard fruit5 fruit5; 2 draw apple; 2 discard fruit5"


def test_after_a_bust_the_rest_of_a_draw_goes_to_others_or_is_skipped():
    play = then(holding("", "fruit5 " * 4, ""), "1 draw draw")
    assert "Nobody has gone bust" in refusal(play, "skip")
    play = then(play, BEN_BUSTS)
    assert "Ben has left this round" in refusal(play, "2 draw purrear")
    assert up(then(play, "skip")) == up(then(play, "1 draw purrear")) == "Cy"


def test_a_skip_drops_only_the_innermost_draw():
    play = then(holding("", "fruit5 " * 4), f"1 draw draw; 1 draw draw; {BEN_BUSTS}; skip")
    assert refusal(play, "1 sell") == "Ana's Draw comes first: 2 more cards to draw."
    assert up(then(play, "skip")) == "Ana"


def test_a_draw_ends_when_the_last_player_goes_bust():
    play = then(holding("", "fruit5 " * 4), f"1 sell; 2 draw draw; {BEN_BUSTS}")
    assert (play.state.round, up(then(play, MARKET))) == (2, "Ana")
