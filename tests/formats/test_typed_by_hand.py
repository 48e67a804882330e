"""Records as people type them read as the clean form does, or say what is in doubt."""

import pytest

from companion.formats.lines import BadRecord
from companion.formats.record import parse_record, write_record
from companion.games import GAMES
from companion.ui.messages import explain
from tests.support.play.games import MARKET

PLAYERS = "player: Ana\nplayer: Ben"
CLEAN = f"""game: furruits
{PLAYERS}
face: fruit5 kiwi Kiwi the Cat
{MARKET}
1 draw purrear
2 draw fruit4
1 draw fruit5
2 draw look
1 draw swap
1 swap purrear 2 fruit4
2 draw double
1 draw apple
1 discard fruit5
2 sell double=purrear
"""


def read(text):
    return write_record(parse_record(text, GAMES))


def complaint(text):
    with pytest.raises(BadRecord) as caught:
        read(text)
    return explain(caught.value)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (PLAYERS, "Players: Ana, Ben"),
        (PLAYERS, "players: Ana and Ben"),
        (PLAYERS, "Player 1: Ana\nPlayer2 : Ben"),
        ("game:", "Friday night\n============\nDate: 3 May\n\nGame:"),
        ("1 draw purrear", "1. draw purrear"),
        ("1 draw purrear", "1) Draw Purrear."),
        ("1 draw purrear", "2. Ana draw purrear"),
        ("1 draw purrear", "2. 1 draw purrear"),
        ("1 draw purrear", "Ana draw purrear"),
        ("1 draw purrear", "ana: draw purrear"),
        ("market purrear=5 fruit4=3", "1. Market Purrear = 5 Fruit 4 = 3"),
        ("market purrear=5 fruit4=3", "Market: Purrear = 5, Fruit 4 = 3,"),
        ("1 draw purrear", "Ana draws Purrear"),
        ("2 draw double", "2. draw Double"),
        ("draw apple", "draw Bad Apple"),
        ("draw look", "draw Look Ahead"),
        ("discard fruit5", "discard Kiwi the Cat"),
        ("1 swap purrear 2 fruit4", "Ana swap Purrear, Ben, Fruit 4"),
        ("2 sell double=purrear", "Ben sell Double=Purrear"),
    ],
)
def test_it_reads_as_the_clean_form(clean, typed):
    assert clean in CLEAN and read(CLEAN.replace(clean, typed)) == read(CLEAN)


def test_the_mode_tells_a_seat_from_the_number_of_a_line():
    head = f"game: furruits\nplayers: Ana, Ben\n{MARKET}\n"
    assert read(f"{head}1. draw inflate\n1. inflate purrear").endswith("\n1 inflate purrear\n")
    assert read(f"{head}1. track quick\n2. inflate purrear").endswith("\ninflate purrear\n")


def test_a_name_may_come_before_its_verb():
    assert read("game: guju-guju\nplayers: Ana, Ben\nBen out").endswith("\nout 2\n")


def test_a_player_may_share_a_name_with_a_card():
    typed = "game: fruity\nplayers: Joy, Ana Maria\nJoy basket Joy, Self control and Strawberry\n"
    assert read(f"{typed}Joy lay Joy\nAna Maria leave").splitlines()[-3:] == [
        "1 basket joy self-control love",
        "1 lay joy",
        "2 leave",
    ]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("game: furruits\nplayer: Ana, Ben", 'line 2: "Ana, Ben" could be one player or several'),
        ("game: furruits\nplayers: Ana Ben", 'line 2: "Ana Ben" could be one player or several'),
        ("game: furruits\nPlayer 2: Ben", "line 2: Players are listed in playing order"),
        ("1 draw purrear\ngame: furruits\nplayer: A", "line 1: A move belongs below the headings"),
        ("plaeyr: Ana\ngame: furruits\nplayer: A", 'line 1: "plaeyr" is not a heading'),
        (CLEAN.replace("1 draw purrear", "Ana draw Mango"), 'line 6: "mango" is not a Furruits'),
        (CLEAN.replace("1 draw purrear", "Anna draw purrear"), 'line 6: "anna" is not one of the'),
        (
            CLEAN.replace("kiwi Kiwi the Cat", "apple").replace("draw apple", "draw Apple"),
            'line 13: That could mean "1 draw fruit5" or "1 draw apple".',
        ),
        (CLEAN + "x" * 2001, "line 16: A line has 2,000 characters at most."),
    ],
)
def test_what_is_in_doubt_is_named(text, error):
    assert complaint(text).startswith(error)


def test_what_companion_wrote_is_never_in_doubt():
    assert "player: Ana, Ben\n" in read("game: furruits\nrules: 1\nplayer: Ana, Ben")
    odd = CLEAN.replace("kiwi Kiwi the Cat", "apple").replace("Ana", "2").replace("Ben", "1")
    assert read(odd).endswith(CLEAN.partition(MARKET)[2])
