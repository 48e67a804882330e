import random
from datetime import UTC, datetime
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.edits import Edit, Splice, try_edit
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.games.furruits.rules.refusals import DrawOutOfTurn
from companion.storage.rows import Entry
from companion.tables.log import Log
from companion.tables.stored_edits import write_edit
from tests.support.play.games import RECORDS, furruits, sample
from tests.support.play.simulation import ordinary_furruits

GAMES = [sample(path.stem) for path in sorted(RECORDS.glob("*.txt"))]
GAMES += [list(ordinary_furruits(random.Random(seed)))[-1][0].at(60) for seed in range(3)]


def then(log, kind, text=""):
    return log.then(Entry(log.entry.version + 1, kind, text, None, datetime.now(UTC)))


def logged(position):
    start = Log(Entry(1, "start", "", None, datetime.now(UTC)), position.at(0))
    return reduce(lambda log, move: then(log, "move", move), position.lines, start)


@pytest.mark.slow
@settings(max_examples=400)
@given(data=st.data())
def test_an_edit_gives_the_corrected_game_or_changes_nothing(data):
    position = data.draw(st.sampled_from(GAMES))
    moves = position.lines
    at = data.draw(st.integers(0, len(moves)))
    remove = data.draw(st.integers(0, min(2, len(moves) - at)))
    insert = data.draw(st.lists(st.sampled_from(moves), max_size=2))
    cut = data.draw(st.none() | st.integers(at + remove, len(moves)))
    try:
        edit = try_edit(
            position,
            Edit((Splice(at, remove, tuple(insert)),), (), cut),
            shift=data.draw(st.booleans()),
        ).edit
    except Refusal:
        edit = Edit((Splice(at, remove, tuple(insert)),), (), cut)
    for place, seat in edit.reseats:
        moves[place] = f"{seat + 1} {moves[place].partition(' ')[2]}"
    corrected = moves[:at] + insert + moves[at + remove : cut]
    before = logged(position)
    try:
        expected = reduce(Position.enter, corrected, position.at(0))
    except Refusal:
        with pytest.raises(Refusal):
            then(before, "edit", write_edit(edit))
        return
    after = then(before, "edit", write_edit(edit))
    assert (after.position.state, after.position.lines) == (expected.state, corrected)
    assert [
        each.line for _, each in after.as_it_stands() if isinstance(each, Position)
    ] == corrected[::-1]
    undone = then(after, "undo")
    assert undone.position.state == position.state
    assert then(undone, "redo").position.state == expected.state


def test_a_doubled_draw_is_removed_and_the_rest_shifted_back():
    position = furruits(
        "1 draw fruit5; 2 draw fruit5; 3 draw inflate; 3 inflate purrear", "Ana Ben Cy"
    )
    assert try_edit(position, Edit((Splice(2, 1),))).broken.reason.reason == DrawOutOfTurn(
        seat=2, turn=1
    )
    shifted = try_edit(position, Edit((Splice(2, 1),)), shift=True).result()
    assert shifted.lines[2:] == ["2 draw inflate", "2 inflate purrear"]


@given(st.lists(st.sampled_from(["move", "undo", "redo", "note"]), max_size=30))
def test_undo_and_redo_behave_like_two_stacks(kinds):
    log, done, undone = logged(furruits(players="Ana Ben")), [], []
    floor = log.position.length
    for number, kind in enumerate(kinds):
        source, target = {"undo": (done, undone), "redo": (undone, done)}.get(kind, (None, None))
        if kind == "move":
            done.append(f"fix sold purrear={number % 10} grrrape={number // 10}")
            undone.clear()
            log = then(log, kind, done[-1])
        elif kind == "note":
            log = then(log, kind, "A note.")
        elif source:
            target.append(source.pop())
            log = then(log, kind)
        assert log.position.lines[floor:] == done
        assert bool(log.redoable) == bool(undone)
