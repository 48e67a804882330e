"""A correction in the log is itself changed."""

import pytest

from companion.engine.moves import Correction
from tests.support.play.games import furruits, game
from tests.support.routes.key_presser import KeyPresser
from tests.web.test_fruity_and_guju import BASKETS, advanced, by_card, finishing, refereed


def on_the_sheet(moves):
    return game("furruits", moves, options="tracking=scores")


def named(value):
    return value if isinstance(value, str) else value.line


@pytest.fixture
def changing(seat):
    """A phone that has tapped "Change it" on the last entry."""
    return lambda last: KeyPresser(seat(last), "view=log").tap(last.sentence, "Change it")


#: A position that ends in a correction, and the keys that enter it again.
OPENED = [
    (furruits("1 draw purrear; 1 fix hand stop=1"), "done"),
    (furruits("1 draw apple; 1 fix held stop=1"), "done"),
    (furruits("1 fix apples 1"), "1 Bad Apple"),
    (furruits("1 fix protection no"), "Protection used"),
    (furruits("2 fix turn"), "Ben"),
    (furruits("1 sell; 1 fix in"), "Put back in the round"),
    (furruits("1 fix out"), "Take out of the round"),
    (furruits("fix market purrear=5 fruit4=3 pawberry=4 grrrape=1"), "coins4"),
    (furruits("fix market purrear=5 fruit5=3 pawberry=2 grrrape=1"), "coins3"),
    (furruits("fix price purrear=4 grrrape=2"), "done"),
    (furruits("1 draw inflate; 1 inflate purrear; fix inflation purrear=0 fruit4=1"), "done"),
    (furruits("1 draw look; fix discards swap=1"), "done"),
    (furruits("1 draw purrear; 2 draw stop; 1 sell; fix sold grrrape=1"), "done"),
    (on_the_sheet("1 score 1 16; 1 fix score 1 61"), "done"),
    (on_the_sheet("1 score 1 16; 1 fix empty 1"), "digitDelete, digitDelete, done"),
    (game("fruity", f"{BASKETS} 2 fix basket kindness patience joy"), "Joy, joy"),
    (by_card("2 fix hand love=1"), "done"),
    (by_card("flip joy; fix discards peace=1"), "done"),
    (by_card("flip joy; fix reshuffle"), "We have reshuffled"),
    (by_card("flip joy; 2 fix turn"), "Ben"),
    (finishing("1 finish; 2 finish; fix order 2 1 3"), "Ben, 1st"),
    (finishing("1 finish; 1 fix playing"), "Still playing"),
    (
        game(
            "fruity",
            "1 basket love joy peace|patience; 2 basket kindness goodness patience;"
            "1 deal peace patience kindness; 2 deal love love joy; 1 fix laid patience",
            options="tracking=cards",
        ),
        "Patience",
    ),
    (advanced("1 fix identity strawberry"), "1 fix identity strawberry"),
    (game("guju-guju", "out 1; fix out 2"), "Ben"),
    (game("guju-guju", "out 1; fix out 1 2"), "done"),
    (advanced("out 1; 2 left 4; 2 fix cards 7"), "done"),
    (advanced("table pear=9 lemon=4; fix table lemon=13"), "done"),
    (advanced("most pear; fix most lemon"), "done"),
    (refereed("fix pile 2 banana"), "fix pile 2 banana"),
    (refereed("2 fix turn"), "Make it their turn"),
]


@pytest.mark.parametrize(("position", "keys"), OPENED, ids=named)
def test_it_opens_on_its_own_screen_with_its_own_values(changing, position, keys):
    *first, last = keys.split(", ")
    ana = changing(position)
    assert not ana.board["query"].endswith("draft=fix") or position.line == "fix reshuffle"
    assert position.before.enter(ana.tap(*first).find(last)["move"]).state == position.state


def test_those_are_all_the_kinds():
    assert {type(position.move) for position, _ in OPENED} == set(Correction.__subclasses__())


@pytest.mark.parametrize(
    ("position", "keys"),
    [
        (on_the_sheet("1 score 1 16; 1 fix score 1 61"), "digit1, digit6, done"),
        (on_the_sheet("1 score 1 16; 2 score 1 5; end; 1 fix score 1 61"), "digit1, digit6, done"),
        (on_the_sheet("1 score 1 0 bust; 1 fix score 1 5"), "Bust"),
        (furruits("1 draw stop; 1 fix hand stop=2"), "stop-1, done"),
        (furruits("1 draw apple; 1 fix held stop=2"), "stop-1, stop-1, done"),
        (furruits("fix inflation purrear=1"), "purrear-1, done"),
        (furruits("fix market purrear=4 fruit4=3 pawberry=2 grrrape=1"), "coins5"),
        (furruits("1 fix apples 1"), "0 Bad Apples"),
        (furruits("1 sell; 1 fix in"), "stay-out"),
        (by_card("flip joy; 2 fix turn"), "Ana"),
        (by_card("flip joy; fix discards joy=2"), "joy-1, done"),
        (finishing("track baskets"), "track result"),
        (game("guju-guju", "out 1; fix out 1 2"), "Ben, done"),
        (advanced("out 1; 2 left 4; 2 fix cards 7"), "digit4, done"),
        (advanced("table pear=9 lemon=4; fix table pear=8 lemon=5"), "pear+1, lemon-1, done"),
        (advanced("most pear; fix most pear lemon"), "tie-lemon, done"),
    ],
    ids=named,
)
def test_changed_back_to_the_value_before_it_is_removed(changing, position, keys):
    ana = changing(position).tap(*keys.split(", "), "Apply on every phone")
    assert ana.table.moves == list(position.before.lines)


def test_one_that_was_only_looked_at_is_not_inserted(seat):
    ana = KeyPresser(seat(furruits("1 draw stop")), "view=log")
    past = ana.tap("Ana drew Stop", "Insert something after it").board["query"]
    assert ana.go(f"{past}&draft=1+fix+hand").tap("done").board["query"] == past
