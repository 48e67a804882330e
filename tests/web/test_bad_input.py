import io
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from companion.club.commands import nights
from companion.club.night import latest_night
from companion.engine.position import Position
from companion.formats.lines import BadRecord
from companion.formats.record import write_record
from companion.games import GAMES
from companion.storage import evenings, reads
from companion.storage.nights import Terms
from companion.tables.commands import appending
from companion.ui.messages import explain
from companion.web.http import limits
from companion.web.rendering.boards import Boards
from tests.support.play.games import MARKET, RECORDS, furruits, read_record, sample
from tests.support.routes.client import HTMX, words
from tests.support.running.scheduling import THOROUGH
from tests.support.running.tables import new_table

SAMPLES = [sample(path.stem) for path in sorted(RECORDS.glob("*.txt"))]
SAMPLES.append(furruits("1 draw purrear; track quick; 1 sell total=3; 2 sell; track cards"))
MORE_WORDS = """fix hand score apples price inflation sold discards market turn in out order cards
    pile leave end deck total sets=1 ~ ~love | = , 0 -1 7 99 9999999999 ² ٣"""
VOCABULARY = sorted(set(" ".join([MORE_WORDS, *map(write_record, SAMPLES)]).split()))
ODD = st.text(max_size=12) | st.sampled_from(["", "\0", "%", "<b>", "'", "\r\n", "9" * 30])
LINE = st.lists(st.sampled_from(VOCABULARY) | ODD, max_size=5).map(" ".join)
FIELDS = """move seen id next draft view v at remove insert add cut shift earlier setup name seat
    game skip address code text have name0 name1 starts piles hand rule tracking fruit4-icon
    fruit4-name person1 on"""
VALUE = (
    LINE
    | st.integers(-1, 60).map(str)
    | st.sampled_from(["edit", "pick", "later", "order", "whole-log", "log", "help", "phone"])
)
FORM = st.dictionaries(st.sampled_from(FIELDS.split()), VALUE, max_size=6)
SHARED = {"suppress_health_check": list(HealthCheck), "phases": [Phase.generate]}


@st.composite
def positions(draw):
    position = draw(st.sampled_from(SAMPLES))
    return position.at(draw(st.integers(0, position.length)))


@st.composite
def near_misses(draw):
    """A real move or correction, with a word changed, added or dropped."""
    real = st.sampled_from([line for position in SAMPLES for line in position.lines])
    fixes = st.tuples(st.sampled_from(["fix", "1 fix", "2 fix", "9 fix"]), LINE).map(" ".join)
    parts = draw(real | fixes).split()
    place = draw(st.integers(0, len(parts)))
    parts[place : place + draw(st.integers(0, 1))] = draw(
        st.lists(st.sampled_from(VOCABULARY), max_size=1)
    )
    return " ".join(parts)


@pytest.mark.slow
@settings(max_examples=600 if THOROUGH else 200, **SHARED)
@given(data=st.data())
def test_no_request_to_any_route_is_a_server_error(app, client, tables, data):
    row = new_table(tables, data.draw(positions()))
    game_id, version = reads.present(tables.db, row.id)
    rule = data.draw(st.sampled_from(sorted(app.url_map.iter_rules(), key=str)))
    known = {"token": row.token, "watch": row.watch, "game_id": game_id, "build": "x", "name": "x"}
    known |= {"past": game_id, "key": tables.keys().host, "number": row.id}
    if not latest_night(tables.db):
        nights.begin(tables, None, Terms("Cup", "fruity", {}, rounds=3, seats=4, final=False))
    known |= {"code": latest_night(tables.db).row.token, "day": evenings.tonight(tables.db, row.id)}
    known |= {"person": data.draw(st.integers(0, 9)), "other": data.draw(st.integers(0, 9))}
    known |= {"link": row.token, "upload": "x"}
    known["kind"] = data.draw(st.sampled_from(sorted(GAMES)))
    path = rule.build({name: known[name] for name in rule.arguments})[1]
    if data.draw(st.integers(0, 9)) == 0:
        path = path.rpartition("/")[0] + "/" + data.draw(ODD.map(lambda s: s.encode().hex("%")))
    form = {"seen": version, "id": "tap", "move": data.draw(near_misses())} | data.draw(FORM)
    if data.draw(st.integers(0, 9)) == 0:
        form["file"] = (io.BytesIO(data.draw(st.binary())), "game.txt")
    header = st.sampled_from(
        ["Origin", "Host", "Cookie", "Accept-Encoding", "Accept-Language", "X-Forwarded-For"]
    )
    headers = data.draw(st.dictionaries(header, st.text("[]:=,; aé.9", max_size=8), max_size=1))
    with client.open(
        path,
        method=data.draw(st.sampled_from(sorted(rule.methods - {"OPTIONS"}))),
        query_string={"v": version} | data.draw(FORM),
        data=form,
        headers=headers | data.draw(st.sampled_from([{}, HTMX])),
    ) as response:
        assert response.status_code < 500


@pytest.mark.slow
@settings(max_examples=1500 if THOROUGH else 500, **SHARED)
@given(position=positions(), line=near_misses())
def test_any_line_is_entered_or_refused_and_any_draft_is_shown(position, line):
    assert isinstance(position.view(line).draft, str)
    with suppress(BadRecord):
        after = read_record(f"{write_record(position)}{line}".encode())
        assert after.sentence or not after.length
        assert after.view().draft in ("", "lay")


@settings(max_examples=300, **SHARED)
@given(
    position=positions(), at=st.integers(0, 400), cut=st.integers(0, 9), junk=st.binary(max_size=6)
)
def test_a_mangled_record_is_read_or_refused_at_a_line_that_it_has(position, at, cut, junk):
    data = write_record(position).encode()
    data = data[:at] + junk + data[at + cut :]
    try:
        read = read_record(data)
    except BadRecord as error:
        assert 1 <= error.line <= data.count(b"\n") + data.count(b"\r") + 1
    else:
        assert read_record(write_record(read).encode()).state == read.state


def test_a_record_holds_5000_moves():
    with pytest.raises(BadRecord) as caught:
        read_record(write_record(furruits("1 draw apple;" * 5000)).encode())
    assert explain(caught.value).startswith("line 5006: A game holds 5,000")


def test_edits_cannot_fill_the_memory(table, monkeypatch):
    monkeypatch.setattr(appending, "MOST_RECHECKED", 3)
    table.play("1 draw purrear; 2 draw purrear")
    edits = (table.post(f"edit?v={table.version}&at=0&remove=1&insert={MARKET}") for _ in range(3))
    assert [response.status_code for response in edits] == [200, 200, 422]


def test_streams_are_limited_in_all_and_a_closed_one_makes_room():
    streams = limits.Streams(most_per_table=2, most=3)
    assert [streams.admit(table) for table in (1, 1, 1, 2, 3)] == [True, True, False, True, False]
    streams.release(1)
    assert streams.admit(3)


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE entries SET text = '9 juggle' WHERE kind = 'move' AND game_id = 2",
        "UPDATE entries SET kind = 'edit', text = '{' WHERE kind = 'move' AND game_id = 2",
        "UPDATE games SET kind = 'chess' WHERE id = 2",
        "UPDATE games SET rules = 99 WHERE id = 2",
        "UPDATE games SET options = 'x' WHERE id = 2",
        """UPDATE games SET options = '{"sets": "all"}' WHERE id = 2""",
        "UPDATE entries SET at = 'noon' WHERE kind = 'start' AND game_id = 2",
    ],
)
def test_a_game_that_cannot_be_read_does_not_take_its_table_with_it(
    seat, tables, client, harm, caplog
):
    table = seat(sample("furruits-two-players"))
    table.bring_in(write_record(furruits()))
    table.submit("/resume", game=2)
    tables.commit(lambda tx: tx.execute(harm).execute("UPDATE games SET rewrites = 1"))
    tables.live.end(tables.open(table.path[3:]))
    stored = tables.db.read("SELECT * FROM entries WHERE game_id = 2")
    for page in ("", "/screen", "/games/2"):
        assert "This game cannot be read" in words(table.get(page))
    assert "Game 2 cannot be read" in caplog.text
    assert table.enter(MARKET).status_code == table.get("/record.txt").status_code == 422
    assert "Ana wins!" in words(table.get("/games/1"))
    for page in ("/history", "/new", "/new/furruits", "/results.csv"):
        assert table.get(page).status_code == 200
    assert client.get("/").status_code == 200
    table.submit("/new/furruits", name0="Ana", name1="Ben")
    table.play(MARKET)
    assert tables.db.read("SELECT * FROM entries WHERE game_id = 2") == stored


def test_a_fault_in_the_rules_is_not_taken_for_an_unreadable_game(table, monkeypatch, caplog):
    monkeypatch.setattr(Position, "then", lambda *_: {}["oops"])
    assert table.get().status_code == 500
    assert "KeyError: 'oops'" in caplog.text and "cannot be read" not in caplog.text


def test_a_fault_is_logged_without_the_tables_link(table, monkeypatch, caplog):
    monkeypatch.setattr(Boards, "own", lambda *_: 1 / 0)
    response = table.get()
    assert (response.status_code, "Traceback" in response.text) == (500, False)
    assert "Fault in GET /t/<token>" in caplog.text and table.path[3:] not in caplog.text
