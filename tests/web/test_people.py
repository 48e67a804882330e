"""People are people, not spellings."""

import re

import pytest

from companion.formats.record import write_record
from companion.storage import reads
from tests.support.play.games import game
from tests.support.routes.client import filled, words
from tests.support.routes.key_presser import KeyPresser, own_phone
from tests.support.routes.people import person_page

NEW = "/new/guju-guju"


def won_by(*names):
    return game("guju-guju", "out 1", list(names))


def people(tables):
    return list(reads.people(tables.db, 1).values())


@pytest.fixture
def club(seat):
    return seat(won_by("Mira", "O'Neil", "Zoë"))


@pytest.mark.parametrize("typed", ["O’Neil", "oʼneil", "O'Neil\ufe0f", "Ｏ'Neil"])
def test_a_name_as_another_keyboard_types_it_is_the_same_person(club, tables, typed):
    assert club.submit(NEW, name0="Mira", name1=typed).status_code == 303
    club.bring_in(write_record(won_by(typed, "Mira")))
    assert len(people(tables)) == 3
    assert "is taken" in words(club.submit(NEW, name0="O'Neil", name1=typed))


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\ufe0f", "\u0301"])
def test_a_name_must_be_visible(club, blank):
    assert "needs at least one" in words(club.submit(NEW, name0="Mira", name1=blank))


def test_released_near_twins_stay_two_people_and_can_play_on(seat, tables, client):
    table = seat(won_by("O'Neil", "O’Neil", "\u3164"))
    assert table.submit(NEW, **filled(client, table.path + NEW)).status_code == 303
    assert table.record.count("player:") == len(people(tables)) == 3


@pytest.mark.parametrize(("answer", "player"), [("1", "Mira"), ("no", "Mirra")])
def test_a_name_close_to_a_known_one_is_asked_about(club, answer, player):
    asked = club.submit(NEW, name0="Mirra", name1="Zoë")
    assert "Is this Mira?" in words(asked)
    club.submit(NEW, **filled(asked) | {"same0": answer})
    assert f"player: {player}\nplayer: Zoë\n" in club.record


def test_setup_that_is_open_during_a_rename_seats_the_same_person(club, client, tables):
    form = filled(client, club.path + NEW)
    club.submit("/people/1/name", name="Mirabel")
    club.submit(NEW, **form)
    assert (people(tables), "player: Mirabel" in club.record) == (
        ["Mirabel", "O'Neil", "Zoë"],
        True,
    )


def test_two_spellings_are_merged_with_their_games(club, tables):
    club.client.post(f"{club.path}/history.txt", data=write_record(won_by("Zoë", "Mirra")))
    club.submit("/resume", game=2)
    mirra = max(reads.people(tables.db, 1))
    KeyPresser(club, "view=order").tap("starts1", "when", "all along", "edit")
    assert "sat in the same game" in words(club.submit(f"/people/{mirra}/merge/3"))
    for _ in range(2):
        assert club.submit(f"/people/{mirra}/merge/1", id="once").status_code == 303
    assert "Mira 1 win in 2 plays" in person_page(club, "Mira")
    club.post("undo")
    assert "player: Zoë\nplayer: Mira\n" in club.record and "Mirra" not in people(tables)


def test_only_someone_with_no_games_can_be_removed(club, tables):
    club.submit(NEW, name0="Mira", name1="Typo")
    assert "is in a game" in words(club.submit("/people/4/remove"))
    club.submit(NEW, name0="Mira", name1="Zoë")
    assert "Typo" not in words(club.get("/history"))
    assert club.submit("/people/4/remove").status_code == 303
    assert "Typo" not in people(tables) and club.get("/games/1").status_code == 200


def test_of_fifteen_people_the_players_come_first_and_all_are_offered(seat, client):
    names = [f"{letter * 3}" for letter in "ABCDEFGHIJKLMNO"]
    table = seat(won_by(*names[:5]))
    for start in (5, 10):
        table.submit(NEW, **{f"name{row}": name for row, name in enumerate(names[start:][:5])})
    form = filled(client, table.path + NEW)
    assert [form.get(f"name{row}") for row in range(6)] == [*names[10:], None]
    assert sorted(re.findall(r'data-person="\d+" value="(\w+)"', table.get(NEW).text)) == names


def test_resuming_an_older_game_does_not_make_a_newcomer_sit_out(seat, client):
    table = seat(game("guju-guju", "1 identity pear", options="rule=advanced"))
    table.submit(NEW, name0="Ana", name1="Ben", name2="Dev")
    table.submit("/resume", game=1)
    form = filled(client, table.path + NEW)
    assert form["name2"] == "Dev"


def test_head_to_head(club):
    club.bring_in(write_record(won_by("Zoë", "Mira", "O'Neil")))
    assert "Head to head ahead, level, behind O'Neil 1–1–0 Zoë 1–0–1" in person_page(club, "Mira")


def test_a_match_ends_with_a_champion_and_the_start_can_pass(seat):
    table = seat(game("guju-guju"))
    table.submit(NEW, name0="Ana", name1="Ben", match="2")
    ana = KeyPresser(table).tap("Ana", "out")
    assert "First to 2 wins" in ana.text and "champion" not in ana.text
    assert "Play again: Ben starts" in words(table.get("/new"))
    table.submit("/rematch?pass", **filled(table, "/new"))
    ana.go("")
    assert "player: Ben\nplayer: Ana\n" in table.record
    assert "Ana is the champion" in ana.tap("Ana", "out").text
    assert "After 1 game First to 2 wins" in ana.tap("rematch", "Ben", "out").text


def test_a_past_game_shows_its_match_as_it_stood(seat):
    table = seat(game("guju-guju"))
    table.submit(NEW, name0="Ana", name1="Ben", match="2")
    for winner in "121":
        table.play(f"out {winner}")
        table.post("rematch")
    first, second, third = (words(table.get(f"/games/{number}")) for number in (2, 3, 4))
    assert "After 1 game First to 2 wins Player Wins Ana 1 Ben 0" in first
    assert "After 2 games First to 2 wins Player Wins Ana 1 Ben 1" in second
    assert ["Ana is the champion" in page for page in (first, second, third)] == [
        False,
        False,
        True,
    ]


def test_a_rematch_that_passes_the_start_keeps_everyones_fruit(seat):
    moves = "1 identity pear; 2 identity lemon; out 1; 2 left 3; most pear"
    table = seat(game("guju-guju", moves, options="rule=advanced"))
    table.post("rematch?pass")
    assert sorted(table.moves) == ["1 identity lemon", "2 identity pear"]


def absent_mira(table):
    """Mira is known, and Zoë and O'Neil play a game that anyone can join."""
    table.submit(NEW, name0="Zoë", name1="O'Neil")


@pytest.mark.parametrize(("answer", "player"), [("1", "Mira"), ("no", "Mria")])
def test_a_latecomer_whose_name_is_close_to_a_known_one_is_asked_about(club, answer, player):
    absent_mira(club)
    asked = club.submit("/latecomer", name="Mria")
    assert "Is this Mira?" in words(asked) and "Mria" not in club.record
    club.submit("/latecomer", **filled(asked) | {"person": answer})
    assert f"player: {player}\n" in club.record


@pytest.mark.parametrize("change", ["remove", "merge/1", "merge/3"])
def test_a_latecomer_who_was_undone_can_be_removed_or_merged(club, change):
    absent_mira(club)
    club.submit("/latecomer", name="Mria", person="no")
    club.post("undo")
    assert club.submit(f"/people/4/{change}").status_code == 303
    club.get("/people/1")
    assert not any("Mria" in club.get(page).text for page in ("/people", NEW))
    club.post("redo")
    back = "Mira" if change == "merge/1" else "Mria"
    assert f"player: {back}\n" in club.record and back in words(club.get("/people"))


def test_someone_who_is_renamed_while_coming_back_is_one_person(seat, tables):
    table = seat(game("guju-guju", "3 leave", "Ana Ben Cy"))
    button = re.search(r'name="(\w+)" value="(\w+)">\s*<svg', table.get("/latecomer").text)
    table.submit("/people/3/name", name="Quentin")
    assert table.submit("/latecomer", **{button[1]: button[2]}).status_code == 303
    assert sorted(people(tables)) == ["Ana", "Ben", "Quentin"] and table.moves[-1] == "3 join"


def test_a_rename_during_the_preview_of_a_new_order_makes_nobody_new(seat, tables):
    table = seat(game("guju-guju", players="Ana Ben Cy"))
    preview = KeyPresser(table, "view=order").tap("starts1", "when", "all along")
    table.submit("/people/3/name", name="Quentin")
    preview.tap("edit")
    assert sorted(people(tables)) == ["Ana", "Ben", "Quentin"] and "Cy" not in table.record


def test_a_rename_to_a_known_name_offers_the_merge_and_the_phone_follows(club):
    club.submit(NEW, name0="Sofai", name1="Zoë")
    refused = club.submit("/people/4/name", name="mira")
    assert "Merge Sofai with Mira" in words(refused) and '/people/4/merge/1"' in refused.text
    phone = own_phone(club, 0)
    club.submit("/people/4/merge/1")
    assert phone.go("").board["dutyWords"] == "Mira's cards"


@pytest.mark.parametrize(("kept", "name"), [(1, "Mira"), (4, "Sofai")])
def test_a_merge_keeps_the_chosen_name_says_so_once_and_can_be_gone_back_to(club, kept, name):
    club.submit(NEW, name0="Sofai", name1="Zoë")
    merged = club.submit("/people/4/merge/1", kept=kept).location
    assert f"They are one person now, called {name}." in words(club.client.get(merged))
    assert "one person now" not in words(club.client.get(merged))
    assert "Everyone at this" in words(club.get("/people/4/merge/1", follow_redirects=True))


def test_renaming_someone_who_was_merged_meanwhile_says_so(club):
    club.submit(NEW, name0="Sofai", name1="Zoë")
    club.submit("/people/4/merge/1")
    page = club.client.get(club.submit("/people/4/name", name="Sofia").location)
    assert "The people have changed" in words(page) and "Sofia" not in words(page)
