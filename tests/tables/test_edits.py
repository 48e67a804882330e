import random
from dataclasses import replace
from datetime import UTC, datetime
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.edits import Edit, try_edit
from companion.engine.errors import Refusal
from companion.engine.move import Move
from companion.engine.play import Play
from companion.storage.rows import Entry
from companion.tables.log import Step
from tests.support.games import RECORDS, furruits, sample
from tests.support.simulation import ordinary_furruits

GAMES = [sample(path.stem) for path in sorted(RECORDS.glob("*.txt"))]
GAMES += [list(ordinary_furruits(random.Random(seed)))[-1][0].at(60) for seed in range(3)]


def then(step, kind, text=""):
    return step.then(Entry(step.entry.version + 1, kind, text, None, datetime.now(UTC)))


def logged(play):
    start = Step(Entry(1, "start", "", None, datetime.now(UTC)), play.at(0))
    return reduce(lambda step, move: then(step, "move", str(move)), play.moves, start)


@settings(max_examples=400)
@given(data=st.data())
def test_an_edit_gives_the_corrected_game_or_changes_nothing(data):
    play = data.draw(st.sampled_from(GAMES))
    moves = play.moves
    at = data.draw(st.integers(0, len(moves)))
    remove = data.draw(st.integers(0, min(2, len(moves) - at)))
    insert = data.draw(st.lists(st.sampled_from(moves), max_size=2))
    cut = data.draw(st.none() | st.integers(at + remove, len(moves)))
    try:
        edit = try_edit(
            play, Edit(at, remove, tuple(insert), (), cut), data.draw(st.booleans())
        ).edit
    except Refusal:
        edit = Edit(at, remove, tuple(insert), (), cut)
    for place, seat in edit.reseats:
        moves[place] = replace(moves[place], seat=seat)
    corrected = moves[:at] + insert + moves[at + remove : cut]
    before = logged(play)
    try:
        expected = reduce(Play.then, corrected, play.at(0))
    except Refusal:
        with pytest.raises(Refusal):
            then(before, "edit", edit.stored())
        return
    after = then(before, "edit", edit.stored())
    assert (after.play.state, after.play.moves) == (expected.state, corrected)
    assert [line.move for _, line in after.lines() if isinstance(line, Play)] == corrected[::-1]
    undone = then(after, "undo")
    assert undone.play.state == play.state
    assert then(undone, "redo").play.state == expected.state


def test_a_doubled_draw_is_removed_and_the_rest_shifted_back():
    play = furruits("1 draw fruit5; 2 draw fruit5; 3 draw inflate; 3 inflate purrear", "Ana Ben Cy")
    assert "It is Ben's turn, not Cy's" in str(try_edit(play, Edit(2, 1)).reason)
    shifted = try_edit(play, Edit(2, 1), shift=True).result()
    assert shifted.moves[2:] == [Move.parse("2 draw inflate"), Move.parse("2 inflate purrear")]


@given(st.lists(st.sampled_from(["move", "undo", "redo", "note"]), max_size=30))
def test_undo_and_redo_behave_like_two_stacks(kinds):
    step, done, undone = logged(furruits(players="Ana Ben")), [], []
    floor = step.play.length
    for number, kind in enumerate(kinds):
        source, target = {"undo": (done, undone), "redo": (undone, done)}.get(kind, (None, None))
        if kind == "move":
            done.append(f"fix sold purrear={number % 10} grrrape={number // 10}")
            undone.clear()
            step = then(step, kind, done[-1])
        elif kind == "note":
            step = then(step, kind, "A note.")
        elif source:
            target.append(source.pop())
            step = then(step, kind)
        assert list(map(str, step.play.moves[floor:])) == done
        assert bool(step.undo) == bool(undone)
