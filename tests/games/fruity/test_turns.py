import pytest

from tests.support.games import game, refusal, sample, then

BASKETS = "1 basket love joy peace; 2 basket love joy patience; 3 basket love joy kindness;"


def dealt(*hands, options=""):
    deals = ";".join(f"{seat} deal {hand}" for seat, hand in enumerate(hands, 1))
    return game("fruity", BASKETS + deals, "Ana Ben Cy", f"tracking=cards {options}")


def ordinary():
    return dealt("love love goodness", "love joy goodness", "goodness goodness peace")


def asked(play):
    prompt = play.view().prompt
    offered = [fruit for fruit, tap in prompt.keys.items() if not tap.dim]
    return play.setup.players[prompt.seat], prompt.phase, offered


def test_needed_fruit_goes_down_by_itself_but_only_one_of_each():
    ana = ordinary().state.players[0]
    assert (ana.laid, list(ana.hand)) == (["love"], ["love", "goodness"])


def test_the_app_leads_the_turn_and_offers_only_possible_cards():
    play = ordinary()
    assert asked(play)[:2] == ("Ana", "draw") and "goodness" not in asked(play)[2]
    play = then(play, "1 draw kindness")
    assert asked(play) == ("Ana", "pass", ["love", "kindness", "goodness"])
    play = then(play, "1 pass love")
    assert asked(play) == ("Ben", "discard", ["love", "goodness"])
    assert play.state.draw_pile == 35 - 9 - 1


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1 discard love", "It is Ana's turn to draw a card."),
        ("2 draw joy", "It is Ana's turn to draw a card."),
        ("1 draw goodness", "That would be a fifth Goodness"),
        ("flip love; 1 draw love", "That would be a fifth Love"),
        ("1 draw joy; flip joy", "The first discard is turned up just after the deal"),
        ("1 draw joy; 1 pass joy", "Ana is not holding Joy."),
        ("1 draw joy; 1 pass love; 2 pass love", "It is Ben's turn to discard a card."),
        ("1 deal joy joy joy", "already entered"),
        ("1 lay joy", "laid down by itself"),
    ],
)
def test_refusals(move, reason):
    assert reason in refusal(ordinary(), move)


def test_play_waits_for_the_whole_deal():
    play = dealt("love love love")
    assert refusal(play, "1 draw joy") == "Enter Ben's three cards first."
    assert "a fifth Love" in refusal(play, "2 deal love love joy")


@pytest.mark.parametrize("first", ["", "2 discard goodness; 2 draw gentleness;"])
def test_finishing_on_the_received_card_passes_at_once_or_after_a_draw(first):
    play = then(ordinary(), "1 draw patience; 1 pass patience")
    assert play.sentence == "Ana passed Patience to Ben. Ben lays Patience down. Basket full: 1st!"
    play = then(play, f"{first} 2 pass {'gentleness' if first else 'goodness'}")
    play = then(play, "3 discard peace; 3 draw joy; 3 pass goodness")
    assert then(play, "1 discard love; 1 draw joy; 1 pass goodness").state.turn == 2


def test_full_deals_share_first_place_and_the_last_player_plays_alone():
    play = dealt("love joy peace", "love joy patience", "peace peace peace")
    assert [player.rank for player in play.outcome.players] == [1, 1, None]
    play = then(play, "3 draw love")
    assert refusal(play, "3 pass peace") == "It is Cy's turn to discard a card."
    play = then(play, "3 discard peace; 3 draw joy; 3 discard peace; 3 draw kindness")
    assert ([p.rank for p in play.outcome.players], play.outcome.finished) == ([1, 1, 3], True)


def test_stopping_at_the_first_basket_waits_for_the_rest_of_the_deal():
    assert not dealt("love joy peace", options="end=first").outcome.finished
    play = dealt("love joy peace", "peace peace peace", "love joy kindness", options="end=first")
    assert (play.outcome.winners, play.outcome.finished) == (["Ana", "Cy"], True)


def test_an_empty_draw_pile_is_made_again_from_the_discards():
    plays = list(sample("fruity-reshuffle").history())[::-1]
    [before] = [play for play in plays if play.view().prompt and play.view().prompt.reshuffle]
    assert sum(move.verb == "draw" for move in before.moves) == 17
    assert before.view().prompt.ask == "Shuffle the discards, then draw"
    assert "a fifth Love" in refusal(before, "6 draw love")
    assert then(before, "6 draw peace").state.draw_pile == 17
    assert [player.rank for player in plays[-1].outcome.players] == [2, 3, 3, 3, 3, 1]
