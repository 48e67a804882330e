import pytest

from companion.games.fruity.rules import refusals
from tests.support.play.games import game, ranks, refusal, sample, then

BASKETS = "1 basket love joy peace; 2 basket love joy patience; 3 basket love joy kindness;"


def dealt(*hands, options=""):
    deals = ";".join(f"{seat} deal {hand}" for seat, hand in enumerate(hands, 1))
    return game("fruity", BASKETS + deals, "Ana Ben Cy", f"tracking=cards {options}")


def ordinary():
    return dealt("love love goodness", "love joy goodness", "goodness goodness peace")


def asked(position):
    screen = position.view().screen
    offered = [fruit for fruit, key in screen.keys.items() if not key.dim]
    verb = screen.keys[offered[0]].move.split()[1]
    return position.setup.players[screen.seat], verb, offered


def test_needed_fruit_goes_down_by_itself_but_only_one_of_each():
    ana = ordinary().state.players[0]
    assert (ana.laid, list(ana.hand)) == (["love"], ["love", "goodness"])


def test_the_app_leads_the_turn_and_offers_only_possible_cards():
    position = ordinary()
    assert asked(position)[:2] == ("Ana", "draw") and "goodness" not in asked(position)[2]
    position = then(position, "1 draw kindness")
    assert asked(position) == ("Ana", "pass", ["love", "kindness", "goodness"])
    position = then(position, "1 pass love")
    assert asked(position) == ("Ben", "discard", ["love", "goodness"])
    assert position.state.draw_pile == 35 - 9 - 1


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1 discard love", refusals.Awaited(seat=0, up=0, due="draw")),
        ("2 draw joy", refusals.Awaited(seat=1, up=0, due="draw")),
        ("1 draw goodness", refusals.FifthCopy(fruit="goodness")),
        ("flip love; 1 draw love", refusals.FifthCopy(fruit="love")),
        (
            "1 draw joy; flip joy",
            refusals.TooLateToFlip(awaited=refusals.Awaited(seat=None, up=0, due="pass")),
        ),
        ("1 draw joy; 1 pass joy", refusals.NotInHand(seat=0, fruit="joy")),
        ("1 draw joy; 1 pass love; 2 pass love", refusals.Awaited(seat=1, up=1, due="discard")),
        ("1 deal joy joy joy", refusals.AlreadyDealt(seat=0)),
        ("1 lay joy", refusals.OnlyWithBaskets()),
    ],
)
def test_refusals(move, reason):
    assert refusal(ordinary(), move) == reason


def test_play_waits_for_the_whole_deal():
    position = dealt("love love love")
    assert refusal(position, "1 draw joy") == refusals.Awaited(seat=0, up=1, due="deal")
    assert refusal(position, "2 deal love love joy") == refusals.FifthCopy(fruit="love")


@pytest.mark.parametrize("first", ["", "2 discard goodness; 2 draw gentleness;"])
def test_finishing_on_the_received_card_passes_at_once_or_after_a_draw(first):
    position = then(ordinary(), "1 draw patience; 1 pass patience")
    assert (
        position.sentence == "Ana passed Patience to Ben. Ben lays Patience down. Basket full: 1st!"
    )
    position = then(position, f"{first} 2 pass {'gentleness' if first else 'goodness'}")
    position = then(position, "3 discard peace; 3 draw joy; 3 pass goodness")
    assert then(position, "1 discard love; 1 draw joy; 1 pass goodness").state.turn == 2


def test_full_deals_share_first_place_and_the_last_player_plays_alone():
    position = dealt("love joy peace", "love joy patience", "peace peace peace")
    assert ranks(position) == [1, 1, None]
    position = then(position, "3 draw love")
    assert refusal(position, "3 pass peace") == refusals.Awaited(seat=2, up=2, due="discard")
    position = then(position, "3 discard peace; 3 draw joy; 3 discard peace; 3 draw kindness")
    assert (ranks(position), position.outcome.finished) == (
        [1, 1, 3],
        True,
    )


def test_stopping_at_the_first_basket_waits_for_the_rest_of_the_deal():
    assert not dealt("love joy peace", options="end=first").outcome.finished
    position = dealt(
        "love joy peace", "peace peace peace", "love joy kindness", options="end=first"
    )
    assert (position.outcome.winners, position.outcome.finished) == (["Ana", "Cy"], True)


def test_an_empty_draw_pile_is_made_again_from_the_discards():
    positions = list(sample("fruity-reshuffle").history())[::-1]
    [before] = [
        position for position in positions if getattr(position.view().screen, "reshuffle", False)
    ]
    assert sum(" draw " in line for line in before.lines) == 17
    assert before.view().screen.ask == "Shuffle the discards, then draw"
    assert refusal(before, "6 draw love") == refusals.FifthCopy(fruit="love")
    assert then(before, "6 draw peace").state.draw_pile == 17
    assert ranks(positions[-1]) == [2, 3, 3, 3, 3, 1]
