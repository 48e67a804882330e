import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.values import replace
from companion.formats.lines import BadRecord
from companion.formats.record import write_record
from companion.games import GAMES
from companion.ui.messages import explain
from tests.support.play.games import MARKET, furruits, read_record

NAMES = "Ana,Ben €,Zoë,Ñoño,Søren,João,Дима,李小龙,مريم,Σοφός,ก้อง,Mia 🍓,👩\u200d🌾,O’Neil,♠♣♥♦"

CLEAN = f"""game: furruits
rules: 1
player: Zoë #1
player: Ben €
option: sets=one
face: fruit4 banana Bananaconda the Long

{MARKET}
1 draw purrear
2 draw double
1 sell
"""


def read(text):
    return read_record(text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \n\n  # a comment\n\t"),
        CLEAN.replace(" ", " \t "),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("=", " = ").replace(":", " :"),
        CLEAN.replace("draw purrear", "DRAW Purrear").replace("game: furruits", "GAME: Furruits"),
        CLEAN.replace("option: sets=one", "Option: Sets=ONE").replace("rules: 1\n", ""),
        CLEAN.replace("ë", "e\u0308"),
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16")),
        f"\ufeff{CLEAN}".encode("utf-16-be"),
    ],
    ids=range(14),
)
def test_however_it_was_saved_it_reads_the_same(saved):
    assert write_record(read(saved)) == CLEAN


@pytest.mark.parametrize(
    ("saved", "line"),
    [
        ("game: fruity\r\nplayer: Łucja".encode("cp1250"), 2),
        ("game: fruity\nplayer: Дима".encode("cp1251"), 2),
        ("game: fruity\nplayer: 韩梅梅".encode("gbk"), 2),
        (CLEAN.replace("\n", "\r").encode("mac-roman"), 3),
        (CLEAN.encode() + CLEAN.encode("cp1252"), 14),
        (CLEAN.encode("utf-16")[:-1], 11),
        ("game: fruity".encode("utf-16-le"), 1),
        (CLEAN.encode("utf-32"), 1),
    ],
    ids=range(8),
)
def test_no_other_encoding_is_guessed_at(saved, line):
    with pytest.raises(BadRecord) as caught:
        read(saved)
    advice = "This is not readable text. Save the file as UTF-8."
    assert explain(caught.value) == f"line {line}: {advice}"


@settings(max_examples=150)
@given(
    names=st.lists(st.sampled_from(NAMES.split(",")), min_size=1, max_size=5, unique=True),
    moves=st.integers(0, 40),
)
def test_names_in_any_script_come_back_from_an_export(names, moves):
    position = furruits("1 draw apple;" * moves, names)
    assert read(write_record(position)).setup.players == tuple(names)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "line 1: A record begins with its game"),
        ("# hello\n\n1 draw apple", "line 3: A record begins with its game"),
        ("\ngame: chess", 'line 2: "chess" is not a known game'),
        ("game: furruits", "line 1: Furruits is for 1 to 5 players, not 0."),
        ("game: furruits\ngame: furruits", 'line 2: "game" is given twice.'),
        ("game: furruits\nrules: 9\nplayer: A", "line 2: This game was played under version 9"),
        ("game: furruits\nplayer: Ana\nplayer: ANA", 'line 3: The name "ANA" is taken'),
        ("game: furruits\nplayer:\nplayer: A", "line 2: A name needs at least one character."),
        ("game: furruits" + "".join(f"\nplayer: {n}" for n in "ABCDEFG"), "line 7: Furruits is"),
        ("game: furruits\noption: sets=two\nplayer: A", 'line 2: "two" is not a value of sets'),
        ("game: furruits\noption: fun=yes\nplayer: A", 'line 2: "fun" is not an option'),
        ("game: guju-guju\noption: piles=0", "line 2: Piles on the table must be a number from 1"),
        ("game: guju-guju\noption: hand=60\nplayer: A\nplayer: B", "line 4: 13 piles and 2 hands"),
        ("game: furruits\nplaeyr: A", 'line 2: "plaeyr" is not a heading'),
        ("game: furruits\nplayer: A\nface: fruit4 pear", 'line 3: "pear" is not a picture'),
        (CLEAN + "player: Cy", 'line 12: "player:" belongs above the first move.'),
        (CLEAN + "\n# next\n1 draw purrear", "line 14: Zoë #1 has left this round"),
        (CLEAN + "2 draw purrear # lucky", "line 12: A comment needs a line of its own"),
        (CLEAN + "2 draw purrear twice", 'line 12: Write "draw" like this'),
        (CLEAN + "\n" + CLEAN, "line 13: A second game begins here."),
    ],
)
def test_a_bad_record_names_the_line_and_the_cause(text, error):
    with pytest.raises(BadRecord) as caught:
        read(text)
    assert explain(caught.value).startswith(error)


def test_an_option_left_out_has_the_default_of_the_records_own_version(monkeypatch):
    versions, latest = GAMES["furruits"].rules.versions, GAMES["furruits"].rules.latest
    changed = replace(versions[latest], defaults={**versions[1].defaults, "sets": "one"})
    monkeypatch.setitem(versions, latest, changed)
    old, new = (read(f"game: furruits\n{rules}\nplayer: A") for rules in ("", f"rules: {latest}"))
    assert (old.setup.options["sets"], new.setup.options["sets"]) == ("many", "one")
    assert "option:" not in write_record(old) + write_record(new)
    assert "option: sets=many" in write_record(old.rematch())
