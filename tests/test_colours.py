"""The players' colours."""

import re
from itertools import combinations
from pathlib import Path

import pytest

from tests.support.browser.colour_vision import EYES, contrast, difference

PARTS = Path(__file__).parents[1] / "static" / "css" / "parts"
LIGHT, DARK = 0, 1


def token(name, scheme):
    sheets = "".join((PARTS / sheet).read_text() for sheet in ("tokens.css", "seat-colours.css"))
    colour = re.findall(rf"--{name}: #(\w+)", sheets)[scheme]
    return colour if len(colour) == 6 else "".join(digit * 2 for digit in colour)


def colours(scheme):
    return [token(f"colour{number}", scheme) for number in range(8)]


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize(("scheme", "least"), [(LIGHT, 15), (DARK, 11)])
def test_any_two_differ_plainly(scheme, least, eye):
    assert min(difference(*pair, eye) for pair in combinations(colours(scheme), 2)) > least


@pytest.mark.parametrize("ground", ["paper", "card", "wash", "on-seat"])
@pytest.mark.parametrize("scheme", [LIGHT, DARK])
def test_each_has_the_contrast_of_wcag_aa(scheme, ground):
    assert min(contrast(colour, token(ground, scheme)) for colour in colours(scheme)) >= 4.5
