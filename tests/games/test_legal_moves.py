import random
from fractions import Fraction
from itertools import islice

import pytest
from msgspec.structs import astuple

from companion.engine.position import Position
from companion.engine.setup import Setup
from companion.engine.values import Value
from companion.games.fruity.rules.moves import Unlay
from companion.games.furruits.rules.legal import chances
from companion.games.furruits.rules.moves import OpenMarket, Sell
from companion.games.guju_guju.rules.moves import Layout
from tests.support.play.furruits import holding
from tests.support.play.games import TRANSCRIPTS, every_mode, game, read_record, then


def legal_lines(position):
    return [position.then(move).line for move in position.game.rules.legal_moves(position.state)]


def test_what_can_follow_a_bad_apple_a_swap_and_a_doubled_sale():
    position = holding("purrear purrear grrrape double", "stop")
    assert legal_lines(then(position, "1 draw apple")) == [
        "1 discard purrear purrear",
        "1 discard purrear grrrape",
        "1 discard purrear double",
        "1 discard grrrape double",
        "1 protect",
    ]
    assert legal_lines(then(position, "1 draw swap")) == [
        *(f"1 swap {card} 2 stop" for card in ("purrear", "grrrape", "double")),
        "2 stop swap",
    ]
    assert legal_lines(then(position, "1 sell double=purrear"))[-2:] == [
        "2 stop double purrear",
        "2 sell",
    ]


def test_what_can_follow_in_the_other_games():
    baskets = "1 basket love joy peace; 2 leave; 1 lay joy"
    assert legal_lines(game("fruity", baskets)) == ["1 lay love", "1 lay peace", "1 unlay joy"]
    assert legal_lines(game("guju-guju")) == ["out 1", "out 2", "out 1 2"]
    assert legal_lines(game("guju-guju", "out 1")) == []


def test_the_chance_of_each_card():
    odds = chances(holding("stop stop purrear", "stop").state)
    assert (odds["apple"], odds["purrear"]) == (Fraction(24, 143), Fraction(9, 143))
    assert ("stop" in odds, sum(odds.values())) == (False, 1)


def in_any_order(value):
    if isinstance(value, Value):
        return [in_any_order(field) for field in astuple(value)]
    return sorted(map(in_any_order, value), key=repr) if isinstance(value, tuple) else value


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_every_move_of_a_real_game_was_listed(path):
    for position in read_record(path.read_bytes()).since(0):
        rules, state, kind = position.game.rules, position.before.state, type(position.move)
        if kind in (OpenMarket, Layout) or (kind is Sell and state.quick):
            # There are too many to look through.
            assert next(rules.legal(state, kind))
        elif kind in rules.candidates:
            assert in_any_order(position.move) in map(in_any_order, rules.legal(state, kind))


@pytest.mark.parametrize(("game", "mode"), every_mode())
def test_a_bot_that_knows_only_the_legal_moves_finishes_the_game(game, mode):
    chance = random.Random(1)
    position = Position.begin(game, Setup(("Ana", "Ben"), mode, game.rules.latest))
    kinds = [kind for kind in game.rules.candidates if kind is not Unlay]
    while not position.outcome.finished and position.length < 2000:
        chance.shuffle(kinds)
        options = (list(islice(game.rules.legal(position.state, kind), 200)) for kind in kinds)
        moves = next(filter(None, options))
        # Or wrong covers would keep Guju Guju going for ever.
        position = min(map(position.then, chance.choices(moves, k=20)), key=is_penalised)
        assert game.notation.read(position.line)[0] == position.move
    assert position.outcome.finished


def is_penalised(position):
    return bool(getattr(position.state, "penalty", None))
