"""The cards under the question, and what is said beside them."""

import re

import pytest

from tests.support.play.games import furruits
from tests.support.routes.key_presser import KeyPresser

HAND = "1 fix hand purrear=1 grrrape=2 stop=1"


def held(phone):
    keys = (key for key in phone.buttons if key["id"].startswith("held "))
    return [re.search(r'aria-label="([^"]*)"', key["tag"])[1] for key in keys]


def test_the_hand_lies_beside_its_protection_and_its_bad_apple():
    hand = furruits(f"{HAND}; 1 fix apples 1").view().screen.hand
    assert [(each.face.name, each.count) for each in hand.cards] == [
        ("Purrear", 1),
        ("Grrrape", 2),
        ("Stop", 1),
    ]
    assert [each.face.name for each in hand.beside] == ["Protection", "Bad Apple"]


def test_a_tap_on_a_card_discards_it_and_no_other_card_moves(seat):
    ana = KeyPresser(seat(furruits(f"{HAND}; 1 draw apple")))
    assert held(ana.tap("held purrear")) == ["Purrear: 0", "Grrrape: 2", "Stop"]
    assert ana.tap("held grrrape").table.moves[-1] == "1 discard purrear grrrape"


def test_taps_on_the_cards_make_a_swap(seat):
    ana = KeyPresser(seat(furruits(f"{HAND}; 2 fix hand pawberry=1 double=1; 1 draw swap")))
    assert ana.tap("held stop", "held double").table.moves[-1] == "1 swap stop 2 double"


@pytest.mark.parametrize(
    ("hands", "said"),
    [
        (HAND, ["A Stop cannot block it, only be discarded."]),
        ("1 fix hand purrear=2; 2 fix hand stop=1", ["A Stop cannot block it."]),
        ("1 fix hand purrear=2", []),
    ],
)
def test_a_bad_apple_says_that_a_stop_is_no_use(seat, hands, said):
    text = KeyPresser(seat(furruits(f"{hands}; 1 draw apple"))).text
    assert re.findall(r"A Stop cannot[^.]*\.", text) == said


@pytest.mark.parametrize(
    ("hand", "label", "discarded"),
    [
        ("purrear=3 grrrape=1", "Discard the cheapest", "purrear grrrape"),
        ("purrear=3 grrrape=1; 1 fix apples 1", "Discard, keep one of each", "purrear purrear"),
        ("purrear=1 grrrape=1; 1 fix apples 1", "Discard these", "grrrape"),
    ],
)
def test_the_one_tap_discard_says_how_it_chose(seat, hand, label, discarded):
    ana = KeyPresser(seat(furruits(f"1 fix hand {hand}; 1 draw apple")))
    assert ana.tap(label).table.moves[-1] == f"1 discard {discarded}"
