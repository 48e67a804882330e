from companion.games.fruity.rules import refusals
from tests.support.play.games import game, ranks, refusal, sample, then

BASKETS = "1 basket love joy peace; 2 basket love joy patience; 3 basket love joy kindness;"
DEALS = "1 deal love love goodness; 2 deal love joy goodness; 3 deal goodness goodness peace;"


def by_card(moves):
    return game("fruity", BASKETS + DEALS + moves, "Ana Ben Cy", "tracking=cards")


def test_a_corrected_basket_keeps_the_laid_fruit_that_still_fits():
    position = game("fruity", "1 basket love joy peace; 1 lay love; 1 lay joy; 1 lay peace")
    position = then(position, "1 fix basket patience joy love")
    assert (position.state.players[0].laid, ranks(position)) == (["joy", "love"], [None, None])


def test_the_finishing_order_can_be_corrected_after_the_end():
    position = sample("fruity-baskets")
    assert ranks(then(position, "fix order 1 3 2")) == [1, 3, 2]
    assert refusal(position, "fix order 1 1 2") == refusals.NotTheFinishers(finishers=[0, 1, 2])


def test_a_corrected_hand_keeps_the_draw_pile_true_and_lays_what_is_needed():
    position = by_card("2 fix hand patience=1")
    assert (ranks(position), position.state.draw_pile, position.state.unseen["goodness"]) == (
        [None, 1, None],
        26,
        1,
    )
    assert by_card("2 fix hand").state.draw_pile == 27
    assert refusal(by_card(""), "2 fix hand goodness=2") == refusals.TooManyCopies(fruit="goodness")


def test_a_leavers_cards_are_discarded_and_play_passes_over_them():
    position = by_card("2 leave; 1 draw kindness; 1 pass kindness")
    assert (position.state.turn, len(position.state.discards)) == (2, 3)
    assert by_card("1 leave").state.turn == 1


def test_the_game_does_not_wait_for_a_leaver():
    baskets = "1 basket love joy peace; 2 basket love joy kindness"
    position = game("fruity", f"{baskets}; 2 leave; 1 lay love; 1 lay joy; 1 lay peace")
    assert (position.outcome.finished, ranks(position)) == (True, [1, 2])


def test_correcting_the_turn_keeps_its_step_and_the_first_discard():
    assert by_card("1 draw kindness; 1 fix turn").state.phase == "pass"
    assert by_card("2 fix turn; flip joy; 2 draw joy").state.phase == "pass"


def test_a_further_full_deal_takes_nobodys_place_away():
    deals = (
        "1 deal love joy peace; 2 deal love joy patience; fix order 2 1; 3 deal love joy kindness"
    )
    assert ranks(game("fruity", BASKETS + deals, "A B C D", "tracking=cards")) == [3, 1, 1, None]
