from companion.games.furruits.rules import refusals
from tests.support.play.furruits import hands, holding, scores, up
from tests.support.play.games import MARKET, furruits, refusal, then

INFLATE = "{0} draw inflate; {0} inflate grrrape;"


def test_inflation_stacks_spares_earlier_sales_and_ends_with_the_round():
    position = then(holding("grrrape", "grrrape"), "1 sell;" + INFLATE.format(2) * 5 + "2 sell")
    assert scores(position) == [[1], [6]]
    assert [card.price for card in then(position, MARKET).state.market] == [5, 3, 2, 1]


def test_inflate_needs_a_market_fruit_and_comes_first():
    position = furruits("1 draw inflate")
    assert refusal(position, "1 inflate fruit7") == refusals.CannotInflate(fruit="fruit7")
    assert refusal(position, "1 sell") == refusals.InflateFirst(seat=0)


def test_the_fifth_inflate_does_nothing_under_the_house_rule():
    position = then(
        holding("", "grrrape", options="inflation=four"), "1 sell;" + INFLATE.format(2) * 4
    )
    position = then(position, "2 draw inflate")
    assert position.sentence == "Ben drew Inflate, which had nothing to do."
    assert scores(then(position, "2 sell")) == [[0], [5]]


def test_swap_reaches_a_player_who_has_left_and_may_trade_like_for_like():
    position = then(holding("fruit7 double", "fruit7"), "1 sell; 2 draw swap")
    assert hands(then(position, "2 swap fruit7 1 double")) == ["fruit7 fruit7", "double"]
    assert hands(then(position, "2 swap fruit7 1 fruit7")) == hands(position)
    assert refusal(position, "2 swap fruit7 1 stop") == refusals.TooFewCards(
        seat=0, card="stop", held=0
    )
    assert refusal(position, "2 swap fruit7 2 fruit7") == refusals.SwapWithSelf(seat=1)


def test_an_effect_with_nothing_to_do_ends_by_itself():
    assert up(then(holding("", "purrear"), "1 draw swap")) == "Ben"
    assert up(then(holding("purrear", ""), "1 draw swap")) == "Ben"
    assert up(furruits("1 draw rotate")) == "Ben"


def test_rotate_goes_to_the_previous_seat_and_nothing_moves_until_the_last_gift():
    position = then(holding("purrear", "", "grrrape stop"), "1 draw rotate; 3 give grrrape")
    assert hands(position) == ["purrear", "", "grrrape stop"]
    assert refusal(position, "3 give stop") == refusals.AlreadyGiving(seat=2, card="grrrape")
    position = then(position, "1 give purrear")
    assert (hands(position), up(position)) == (["", "grrrape", "purrear stop"], "Ben")


def test_the_house_rule_passes_over_players_who_have_left():
    position = then(holding("fruit5", "fruit6", "fruit7", options="left-players=skipped"), "1 sell")
    assert refusal(position, "2 draw swap; 2 swap fruit6 1 fruit5") == refusals.PassedOver(
        seat=0, card="swap"
    )
    assert refusal(position, "2 draw rotate; 1 give fruit5") == refusals.PassedOver(
        seat=0, card="rotate"
    )
    rotated = then(position, "2 draw rotate; 2 give fruit6; 3 give fruit7")
    assert hands(rotated) == ["fruit5", "fruit7", "fruit6"]
    assert up(then(position, "2 sell; 3 draw rotate; 3 draw swap")) == "Cy"


def test_a_draw_may_be_split_and_nested_and_is_nobodys_turn():
    position = furruits("1 draw draw; 3 draw purrear; 2 draw draw", "Ana Ben Cy")
    position = then(position, "1 draw inflate")
    assert refusal(position, "1 draw purrear") == refusals.InflateFirst(seat=0)
    position = then(position, "1 inflate purrear; 2 draw fruit4; 2 draw fruit4")
    assert refusal(position, "1 sell") == refusals.ForcedDrawsFirst(seat=0, left=1)
    position = then(position, "3 draw grrrape")
    assert (hands(position), up(position)) == (["", "fruit4 fruit4", "purrear grrrape"], "Ben")


def test_an_apple_that_goes_back_is_not_one_of_the_three_draws():
    position = furruits("1 draw draw; 2 draw apple")
    assert refusal(position, "1 draw purrear") == refusals.DrawAgainFirst(seat=1)
    position = then(position, "2 draw fruit4; 1 draw purrear")
    assert up(position) is None
    assert up(then(position, "1 draw purrear")) == "Ben"


BEN_BUSTS = "2 draw apple; 2 discard fruit5 fruit5; 2 draw apple; 2 discard fruit5"


def test_after_a_bust_the_rest_of_a_draw_goes_to_others_or_is_skipped():
    position = then(holding("", "fruit5 " * 4, ""), "1 draw draw")
    assert refusal(position, "skip") == refusals.NoBustToSkip(owner=0)
    position = then(position, BEN_BUSTS)
    assert refusal(position, "2 draw purrear") == refusals.OutOfRound(seat=1)
    assert up(then(position, "skip")) == up(then(position, "1 draw purrear")) == "Cy"


def test_a_skip_drops_only_the_innermost_draw():
    position = then(holding("", "fruit5 " * 4), f"1 draw draw; 1 draw draw; {BEN_BUSTS}; skip")
    assert refusal(position, "1 sell") == refusals.ForcedDrawsFirst(seat=0, left=2)
    assert up(then(position, "skip")) == "Ana"


def test_a_draw_ends_when_the_last_player_goes_bust():
    position = then(holding("", "fruit5 " * 4), f"1 sell; 2 draw draw; {BEN_BUSTS}")
    assert (position.state.round, up(then(position, MARKET))) == (2, "Ana")
