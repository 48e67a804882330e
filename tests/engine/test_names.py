import pytest

from companion.engine.names import NameTaken, clean_name
from companion.engine.refusals import BadSetup


@pytest.mark.parametrize("name", ["A", "李小龙", "مريم", "=1+1", "<b>", "é" * 40, "👩\u200d🌾"])
def test_any_script_is_a_name(name):
    assert clean_name(f"  {name}\t") == name


@pytest.mark.parametrize("name", ["", " ", "\u200b", "x" * 41, "a\x00b", "a\x1b[0m"])
def test_what_is_no_name(name):
    with pytest.raises(BadSetup):
        clean_name(name)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ana", "aNA"),
        ("Weiß", "WEISS"),
        ("Zoë", "ZOE\u0308"),
        ("Ana", "A\u200bna"),
        ("Σοφός", "ΣΟΦΌΣ"),
    ],
)
def test_names_are_distinct_whatever_their_case(first, second):
    with pytest.raises(NameTaken):
        clean_name(second, [first])


def test_a_name_cannot_reverse_the_sentence_around_it():
    assert clean_name("Ana\u202e") == "Ana"
