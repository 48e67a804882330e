"""Records as people type them read as the clean form does, or say what is in doubt."""

from datetime import UTC, datetime, timedelta

import pytest

from companion.formats.history import split_history
from companion.formats.lines import BadRecord
from companion.formats.record import parse_record, parse_with_origin, write_record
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
WON = "game: guju-guju\nplayers: Ana, Ben\nout 1\n"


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
        ("game:", "Friday night\n============\nSummer cup 2026\n\nGame:"),
        (PLAYERS, "PLAYERS: Ana AND Ben"),
        (PLAYERS, "Players: Ana und Ben."),
        (PLAYERS, "Players：Ana、Ben。"),
        (PLAYERS, "Player: Ana.\nPlayer: Ben."),
        ("game:", "Game 2:"),
        ("1 draw purrear", "Ana draws a Purrear"),
        ("1 draw apple", "Ana draws the Bad Apple."),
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
        (CLEAN.replace("1 draw purrear", "Ana draws Mango"), 'line 6: "mango" is not a Furruits'),
        (CLEAN.replace("1 draw purrear", "Anna draws purrear"), 'line 6: "anna" is not one of'),
        (CLEAN.replace("1 draw purrear", "Ana eats purrear"), 'line 6: "eats" is not a move'),
        ("game: furruits\nPlace: home\nplayers: Ana, Ben", "line 2: This is not a heading."),
        ("game: fruity\nplayers: A, B\nface: love kiwi Amor", "line 3: The cards of Fruity keep"),
        (CLEAN + "x" * 2001, "line 16: A line has 2,000 characters at most."),
    ],
)
def test_what_is_in_doubt_is_named(text, error):
    assert complaint(text).startswith(error)


def test_what_companion_wrote_is_never_in_doubt():
    assert "player: Ana, Ben\n" in read("game: furruits\nrules: 1\nplayer: Ana, Ben")
    odd = CLEAN.replace("kiwi Kiwi the Cat", "apple").replace("Ana", "2").replace("Ben", "1")
    assert read(odd).endswith(CLEAN.partition(MARKET)[2])


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Players: ANA, BEN AND CY", ("ANA", "BEN", "CY")),
        ("Players: Ana, Ben und Cy", ("Ana", "Ben", "Cy")),
        ("Players: Ana, Ben, and Cy.", ("Ana", "Ben", "Cy")),
        ("Players: 李雷、韩梅梅，李和平", ("李雷", "韩梅梅", "李和平")),
        ("Players: Ana Maria; Ben K.", ("Ana Maria", "Ben K.")),
        ("Players: Sandy & Ben Jr.", ("Sandy", "Ben Jr.")),
        ("Player: Ana de Souza\nPlayer: R&B", ("Ana de Souza", "R&B")),
    ],
)
def test_each_person_is_one_player(typed, names):
    assert parse_record(f"game: guju-guju\n{typed}", GAMES).setup.players == names


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("player: Ana and Ben\nplayer: Cy", '"Ana and Ben" could be one player or several'),
        ("player: Ana, Ben\nplayer: Cy", '"Ana, Ben" could be one'),
        ("player: 李雷、韩梅梅\nplayer: Cy", '"李雷、韩梅梅" could be one'),
        ("Player 1: Ana  Player 2: Ben", '"Ana  Player 2: Ben" could be one'),
        ("players: Ana, Ben y Cy", '"Ben y Cy" could be one'),
        ("players: Ana, Ben och Cy", '"Ben och Cy" could be one'),
        ("players: Ana, 李雷和韩梅梅", '"李雷和韩梅梅" could be one'),
        ("players: Ana, Ben/Cy", '"Ben/Cy" could be one'),
        ("players: Ana (12), Ben (9)", '"Ana (12)" could be one'),
        ("players: 3, Ana, Ben, Cy", '"3" begins with a number'),
        ("Players: 2\nPlayer: Ana\nPlayer: Ben", "Leave this line out"),
        ("Players: two\nPlayer: Ana\nPlayer: Ben", "Leave this line out"),
        ("player: Ana # starts\nplayer: Ben", "A comment needs a line of its own"),
    ],
)
def test_no_person_is_made_of_two_or_of_none(typed, error):
    assert complaint(f"game: guju-guju\n{typed}").startswith(f"line 2: {error}")


def test_a_name_is_known_whichever_keyboard_typed_it():
    assert read("game: guju-guju\nplayers: Ana, O’Neil\nout O'Neil").endswith("\nout 2\n")


def test_a_player_called_a_is_no_article():
    assert read("game: guju-guju\nplayers: A, B, C\nout A B").endswith("\nout 1 2\n")


def test_a_verb_may_end_in_es():
    assert read(
        "game: fruity\nplayers: Ana, Ben, Cy\noption: tracking=result\nCy finishes"
    ).endswith("\n3 finish\n")


def test_headings_above_the_game_count_like_any_others():
    top = "Friday games, 14 March 2026\nDate: 2026-03-14\nAt Ben's\nNote: Close!\n\n"
    origin = parse_with_origin(top + WON, GAMES).origin
    assert (str(origin.date), origin.note) == ("2026-03-14", "Close!")


@pytest.mark.parametrize(
    ("above", "error"),
    [
        ("Date: 14/03/2026", "Write the date as year-month-day"),
        ("Note: " + "long " * 50, "A note has 200 characters at most."),
        ("Evening: Friday", "Write the date as year-month-day"),
        ("Datum: 14.03.2026", "A date in the title is not read."),
        ("Played on March 14th, 2026", "A date in the title is not read."),
        ("2026年3月14日", "A date in the title is not read."),
        ("Winner: Ben", '"Winner" is not a heading.'),
        ("Ben out", "A move belongs below the headings."),
        ("date: 2062-03-14", "That day has not come yet."),
        ("evening: 2062-03-14", "That day has not come yet."),
    ],
)
def test_no_fact_above_the_game_is_dropped(above, error):
    assert complaint(f"Friday games\n{above}\n{WON}").startswith(f"line 2: {error}")


def test_a_day_that_has_begun_anywhere_has_come():
    today = (datetime.now(UTC) + timedelta(hours=14)).date()
    assert str(parse_with_origin(f"date: {today}\n{WON}", GAMES).origin.date) == str(today)


def test_a_date_that_stands_apart_between_two_games_is_given_to_neither():
    with pytest.raises(BadRecord) as caught:
        [part.read(GAMES) for part in split_history(f"{WON}\nDate: 2026-03-14\n\n{WON}").parts]
    assert explain(caught.value).startswith('line 5: "date:" belongs above the first move. If it')


def test_a_record_knows_that_its_rules_were_assumed():
    assert parse_with_origin(WON, GAMES).rules_assumed
    assert not parse_with_origin(f"rules: 1\n{WON}", GAMES).rules_assumed
