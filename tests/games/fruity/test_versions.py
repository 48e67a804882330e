import pytest

from companion.formats.record import write_record
from companion.games.fruity.rules import refusals
from tests.support.play.games import game, read_record, refusal, then

MISPRINT = "1 basket love|joy joy peace"


def laid(position):
    return position.state.players[0].laid


def test_nobody_lays_the_same_fruit_twice():
    position = game("fruity", f"{MISPRINT}; 1 lay joy")
    assert refusal(position, "1 lay joy") == refusals.LaidAlready(seat=0, fruit="joy")
    assert then(position, "1 lay love; 1 lay peace").outcome.players[0].rank == 1


@pytest.mark.parametrize(
    ("rules", "down", "held"), [(1, ["joy", "joy", "peace"], []), (2, ["joy", "peace"], ["joy"])]
)
def test_a_second_copy_that_is_dealt_stays_in_the_hand(rules, down, held):
    moves = f"{MISPRINT}; 1 deal joy joy peace"
    position = game("fruity", moves, options="tracking=cards", rules=rules)
    assert (laid(position), list(position.state.players[0].hand)) == (down, held)


@pytest.mark.parametrize(("rules", "warnings"), [(1, 0), (2, 1)])
def test_a_second_copy_does_not_keep_a_basket_within_reach(rules, warnings):
    thirds = enumerate(("peace", "patience", "kindness", "goodness"), 2)
    others = "".join(f"{n} basket love gentleness {fruit}; {n} lay love;" for n, fruit in thirds)
    position = game("fruity", f"{MISPRINT}; {others}", "A B C D E", rules=rules)
    assert len(position.view().warnings) == warnings


def test_a_record_without_a_version_keeps_the_first_and_its_rematch_has_the_latest():
    text = f"game: fruity\nplayer: A\nplayer: B\n{MISPRINT}\n1 lay joy\n1 lay joy"
    position = read_record(text.encode())
    assert laid(position) == ["joy", "joy"]
    assert "rules: 1" in write_record(position)
    assert "rules: 3" in write_record(position.rematch())
