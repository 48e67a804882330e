import pytest

from companion.formats.lines import Malformed
from companion.games import GAMES
from tests.support.play.games import RECORDS, sample


@pytest.mark.parametrize(
    ("kind", "line", "reason"),
    [
        ("furruits", "1 dance", '"dance" is not a move in this game'),
        ("furruits", "1 fix luck", '"fix luck" is not a correction'),
        ("furruits", "draw purrear", 'Write "draw" like this: "1 draw purrear".'),
        ("furruits", "1 draw mango", '"mango" is not a Furruits card'),
        ("furruits", "market purrear=5", 'Write "market" like this'),
        ("furruits", "market purrear=5 purrear=3 fruit4=2 fruit5=1", '"purrear" is there twice'),
        ("furruits", "market purrear=10 fruit6=3 fruit4=2 fruit5=1", 'from 1 to 9, not "10"'),
        ("furruits", "market purrear=0 fruit6=3 fruit4=2 fruit5=1", 'from 1 to 9, not "0"'),
        ("furruits", "market apple=1 fruit6=3 fruit4=2 fruit5=1", '"apple" is not a Furruit'),
        ("furruits", "1 swap purrear ben stop", '"ben" is not the number of a seat'),
        ("furruits", "1 stop double", '"1 stop double purrear"'),
        ("furruits", "1 sell sets=-1", "must be a number from 0 to 10"),
        ("furruits", "1 sell sets=0 sets=0", '"sets" is there twice'),
        ("furruits", "1 sell total=5 purrear=1", "A total stands alone"),
        ("furruits", "1 fix score 1 -5", "from 0 to 960"),
        ("furruits", "1 fix hand apple=1", '"apple" is not a card that belongs here'),
        ("fruity", "2 basket love|love joy peace", "A misprinted slot has two different fruits"),
        ("guju-guju", "table lemon=6 lemon=7", "is there twice"),
        ("guju-guju", "2 left 0", "must be a number from 1"),
        ("guju-guju", "out 1 1", "Name each seat only once"),
    ],
)
def test_a_line_that_is_no_move_says_why(kind, line, reason):
    with pytest.raises(Malformed) as caught:
        GAMES[kind].notation.read(line)
    assert reason in caught.value.sentence


@pytest.mark.parametrize("name", sorted(path.stem for path in RECORDS.glob("*.txt")))
def test_a_move_is_written_as_it_is_read(name):
    for position in sample(name).since(0):
        assert position.game.notation.write(position.move) == position.line


def test_a_line_is_kept_as_it_was_entered_but_for_case_and_spacing():
    notation = GAMES["furruits"].notation
    move, line = notation.read(" 1  SELL double = purrear  sets=0")
    assert (line, notation.write(move)) == ("1 sell double=purrear sets=0", "1 sell double=purrear")
