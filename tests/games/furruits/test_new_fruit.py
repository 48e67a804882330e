"""A fruit that the rulebook does not name, wherever it is first met."""

import pytest

from tests.support.play.games import furruits, game
from tests.support.routes.key_presser import KeyPresser


def fruit_keys(phone):
    return [key["label"] for key in phone.buttons if key["id"].startswith("fruit")]


def test_a_first_market_has_one_key_for_it_and_the_places_fill_in(seat):
    ana = KeyPresser(seat(game("furruits")))
    assert "Purrear Pawberry Grrrape New fruit Its coins come next" in ana.text
    ana.tap("New fruit", "picture-kiwi", "coins3", "New fruit", "Not now")
    assert fruit_keys(ana)[:3] == ["Kiwi", "Fruit 5", "New fruit"]


@pytest.mark.parametrize(("answer", "name"), [("picture-kiwi", "Kiwi"), ("Not now", "Fruit 5")])
def test_in_a_quick_sale_it_is_asked_about_once_and_counted(seat, answer, name):
    ana = KeyPresser(seat(furruits(options="tracking=quick"))).tap(
        "1 sell", "purrear+1", "fruit5+1"
    )
    assert "A new fruit!" in ana.text
    ana.tap(answer, "fruit5+1")
    assert ana.find("fruit5+1")["label"] == f"2 {name}"
    assert ana.find("take")["label"] == "Take 5 coins"


def test_it_is_asked_about_when_a_market_card_is_corrected_to_it(seat):
    ana = KeyPresser(seat(furruits())).tap("fix grrrape", "New fruit", "picture-kiwi")
    assert "Kiwi: how many coins on its card?" in ana.text
