"""From any moment of any game, the lightest mode can be chosen, and leads to a result."""

import random

import pytest

from tests.support.play.games import TRANSCRIPTS, read_record

LIGHTER = {"fruity": ("baskets", "result"), "guju-guju": ("result",)}


def played_out(position, chance):
    """By any legal moves, of which a game with just the result needs very few."""
    rules = position.game.rules
    for _move in range(10):
        if position.outcome.finished:
            break
        kinds = [kind for kind in rules.candidates if any(rules.legal(position.state, kind))]
        position = position.then(next(rules.legal(position.state, chance.choice(kinds))))
    return position


@pytest.mark.parametrize(
    "path",
    [path for path in TRANSCRIPTS if path.stem.endswith("-cards") and "furruits" not in path.stem],
    ids=lambda path: path.stem,
)
def test_card_by_card_can_be_left_after_every_move(path):
    whole, chance = read_record(path.read_bytes()), random.Random(0)
    for position in (each for each in whole.history() if not each.outcome.finished):
        places = getattr(position.state, "places", ())
        for mode in LIGHTER[whole.game.id]:
            if not position.outcome.finished:
                position = position.enter(f"track {mode}")
                assert position.outcome.finished or position.view().screen
        ended = played_out(position, chance)
        assert ended.outcome.finished and ended.outcome.winners, position.lines
        assert getattr(ended.state, "places", ())[: len(places)] == places
