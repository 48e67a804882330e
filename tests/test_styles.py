"""Each sheet styles its own part, for the same few windows, in the same colours."""

import re
from collections import defaultdict
from itertools import chain
from pathlib import PurePosixPath

import pytest

from tests.support.styles import SHEETS, selectors

TOKENS = ("parts/tokens.css", "parts/seat-colours.css")
COLOUR = r"#[0-9a-f]{3,8}\b(?=[^{}]*;)|\b(?:rgb|hsl|oklch)a?\(|\b(?:white|black|grey|red)[ ;,)]"
#: What a sheet may place and size as it does a plain element.
PLAIN = ("parts/base.css", "parts/button.css")

each_sheet = pytest.mark.parametrize("name", SHEETS)


def part(name):
    """screen/turn.css is the big screen's form of parts/turn.css, and so the same part."""
    return PurePosixPath(name).stem


def owners():
    """A class belongs to the part that styles it by that name alone."""
    found = defaultdict(set)
    for name in SHEETS.keys() - set(PLAIN):
        for first, *rest in selectors(SHEETS[name]):
            if len(first) == 1 and not rest:
                found[first[0]].add(name)
    return found


OWNERS = owners()


@each_sheet
def test_a_sheet_reaches_into_no_other_part(name):
    """It can set a custom property, such as --icon, or give that part a class of its own."""
    styled = {[*chain(*steps)][-1] for steps in selectors(SHEETS[name]) if any(steps)}
    foreign = {each for each in styled & OWNERS.keys() if part(name) not in map(part, OWNERS[each])}
    assert foreign == set()


def test_a_part_that_every_page_has_is_styled_in_one_place():
    shared = (names for names in OWNERS.values() if any(n.startswith("parts/") for n in names))
    assert [names for names in shared if len(set(map(part, names))) > 1] == []


@each_sheet
def test_a_sheet_asks_for_windows_by_name(name):
    queries = " ".join(re.findall(r"@media([^{]*)", SHEETS[name]))
    assert not re.search(r"width|height|aspect-ratio", queries)


def test_the_windows_are_few_and_all_in_use():
    defined = re.findall(r"@custom-media (\S+)", SHEETS["parts/breakpoints.css"])
    assert set(defined) == set(re.findall(r"(?<!var)\((--[\w-]+)\)", "".join(SHEETS.values())))
    assert len(defined) <= 10


@pytest.mark.parametrize("name", sorted(SHEETS.keys() - set(TOKENS)))
def test_every_colour_is_a_token(name):
    assert re.findall(COLOUR, SHEETS[name]) == []
