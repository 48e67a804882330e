import re

import pytest

from companion.games import GAMES
from tests.support.play.games import MARKET, game
from tests.support.routes.client import TableClient, filled, words


def new_table(client, kind="furruits", **form):
    response = client.post(f"/new/{kind}", data=form)
    assert response.status_code == 303, words(response)
    return TableClient(client, response.location.partition("#")[0])


def shows_again(response, form):
    def shows(name, value):
        picked = rf'name="{name}"((?!</select>).)*value="{value}" selected'
        return re.search(f'name="{name}" value="{value}"|{picked}', response.text, re.DOTALL)

    return all(shows(name, value) for name, value in form.items())


def test_whoever_starts_takes_seat_one(client):
    table = new_table(client, name0="Ana", name1=" Ben ", name3="Cy", starts="1", sets="one")
    assert table.record.splitlines()[2:6] == [
        "player: Ben",
        "player: Cy",
        "player: Ana",
        "option: sets=one",
    ]


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({}, "at least one player"),
        ({"name0": "Ana", "name1": "ANA"}, 'The name "ANA" is taken'),
        ({"name0": "Ana", "name1": "x" * 41}, "at most 40 characters; this one has 41"),
        ({f"name{n}": f"P{n}" for n in range(6)}, "Furruits is for 1 to 5 players, not 6."),
    ],
)
def test_a_form_with_a_mistake_says_why_and_keeps_what_was_typed(client, form, reason):
    response = client.post("/new/furruits", data=form | {"inflation": "four"})
    assert response.status_code == 422
    assert reason in words(response)
    assert shows_again(response, form)
    assert 'value="four" checked' in response.text


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"fruit4-name": "purrear"}, 'The name "purrear" is taken'),
        ({"fruit4-icon": "kiwi", "fruit5-icon": "kiwi"}, "Two cards have the kiwi"),
    ],
)
def test_pictures_with_a_mistake_say_why_and_keep_what_was_chosen(table, form, reason):
    response = table.submit("/faces/furruits", **form)
    assert response.status_code == 422
    assert reason in words(response)
    assert shows_again(response, form)


def test_the_table_remembers_people_house_rules_and_fruits(client):
    faces = {"fruit4-icon": "banana", "fruit5-name": "Mewlon"}
    table = new_table(client, name0="Ana", name1="Ben", inflation="four")
    table.submit("/faces/furruits", **faces)
    table.play(f"{MARKET}; 1 draw fruit4; 2 draw fruit5")
    assert "Ana drew Banana." in words(table.get("?view=log"))
    form = filled(table, "/new/furruits")
    assert (form["name1"], form["inflation"]) == ("Ben", "four")
    assert not [name for name in form if "fruit" in name]
    table.submit("/new/furruits", **form)
    assert "face: fruit4 banana Banana\nface: fruit5 shape5 Mewlon\n" in table.record


@pytest.mark.parametrize(("kind", "mode"), [("furruits", "scores"), ("fruity", "cards")])
def test_a_table_remembers_its_mode_across_other_games(client, kind, mode):
    table = new_table(client, kind, name0="Ana", name1="Ben", tracking=mode)
    table.submit("/new/guju-guju", **filled(table, "/new/guju-guju"))
    assert "guju-guju" in table.record
    assert filled(table, f"/new/{kind}")["tracking"] == mode


def test_card_by_card_is_furruits_default(client, seat):
    assert filled(client, "/new/furruits")["tracking"] == "cards"
    assert filled(seat(game("fruity")), "/new/furruits")["tracking"] == "cards"


@pytest.mark.parametrize("kind", GAMES)
def test_every_game_asks_first_what_will_be_tapped_in(client, kind):
    assert list(filled(client, f"/new/{kind}"))[:2] == ["id", "tracking"]


def test_only_a_name_of_the_tables_own_is_stored(client, tables):
    faces = {"fruit4-icon": "banana", "fruit5-icon": "kiwi", "fruit5-name": "Kiwi"}
    table = new_table(client, name0="Ana")
    table.submit("/faces/furruits", **faces, **{"fruit6-name": "Mewlon"})
    assert tables.db.read("SELECT name FROM faces ORDER BY card") == [("",), ("",), ("Mewlon",)]
    assert "face: fruit4 banana Banana\n" in table.record


def test_fruits_can_be_named_in_mid_game(table):
    table.play("1 draw fruit4")
    assert table.submit("/faces/furruits", **{"fruit4-name": "<Meowngo>"}).status_code == 303
    assert "Ana drew &lt;Meowngo&gt;." in table.get("?view=log").text
    assert "face: fruit4 shape4 <Meowngo>" in table.record
    table.post("undo")
    assert table.moves == [MARKET]


def test_a_form_sent_twice_starts_one_game(table):
    before = table.version
    for _ in range(2):
        table.submit("/new/furruits", id="form", name0="Ana", name2="Cy")
    assert table.version == before + 1
    assert table.record.endswith("player: Ana\nplayer: Cy\n\n")
    assert 'value="Ben" aria-pressed="false"' in " ".join(table.get("/new/furruits").text.split())


@pytest.mark.parametrize(("kind", "rules"), [("furruits", 3), ("fruity", 3), ("guju-guju", 4)])
def test_a_new_game_follows_the_latest_rules(client, kind, rules):
    assert f"rules: {rules}\n" in new_table(client, kind, name0="Ana", name1="Ben").record


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("Bne", ["Ben"]), ("an", ["Ana", "Joanna"]), ("zoe", ["Zoë"]), ("Quentin", []), (" ", [])],
)
def test_known_names_are_offered_as_one_is_typed(seat, typed, offered):
    table = seat(game("guju-guju", players="Joanna Ana Ben Zoë"))
    page = table.get("/new/fruity", query_string={"name": typed}).text
    suggested = re.search(r'id="suggested".*?</p>', page, re.DOTALL)[0]
    assert re.findall(r'value="(\w+)"', suggested) == offered


def test_whoever_starts_has_to_be_playing(client):
    refused = client.post("/new/furruits", data={"name0": "Ana", "starts": "4"})
    assert refused.status_code == 422 and "Choose who starts" in words(refused)
