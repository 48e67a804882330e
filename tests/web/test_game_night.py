import re

from tests.support.play.games import MARKET, furruits, game, sample
from tests.support.routes.client import filled, words


def players(table):
    return re.findall(r"player: (.*)", table.record)


def start_as_offered(table, kind, **changes):
    """Send the setup form back as a browser would, untouched but for `changes`."""
    form = filled(table, f"/new/{kind}", **changes)
    assert table.submit(f"/new/{kind}", **form).status_code == 303


def test_neighbours_stay_neighbours_although_fruity_runs_the_other_way(seat):
    table = seat(furruits(players="Ana Ben Cy Di"))
    start_as_offered(table, "fruity")
    assert players(table) == ["Ana", "Di", "Cy", "Ben"]
    start_as_offered(table, "guju-guju", name1="", name4="Eve", starts="2")
    assert players(table) == ["Cy", "Di", "Eve", "Ana"]
    start_as_offered(table, "furruits", name4="Ben")
    assert players(table) == ["Cy", "Di", "Eve", "Ben", "Ana"]


def test_an_imported_fruity_game_seats_people_the_right_way_round(seat):
    table = seat(sample("fruity-baskets"))
    start_as_offered(table, "furruits")
    assert players(table) == ["Leo", "Zoë", "Mia"]


def test_an_unfinished_game_can_be_resumed(table):
    table.play("1 draw purrear")
    start_as_offered(table, "guju-guju")
    table.play("out 1")
    [game_id] = re.findall(r'name="game" value="(\d+)"', table.get("/new").text)
    assert table.submit("/resume", game=game_id).status_code == 303
    table.play("2 draw grrrape")
    assert table.moves == [MARKET, "1 draw purrear", "2 draw grrrape"]
    assert 'name="game"' not in table.get("/new").text


def test_independent_moves_ignore_one_another_but_not_a_change_of_game(seat):
    table = seat(game("fruity", "1 basket love joy peace; 2 basket love joy patience"))
    seen = table.version
    moves = ("1 lay love", "2 lay love", "2 lay love", "end")
    assert [table.enter(move, seen=seen).status_code for move in moves] == [200, 200, 422, 409]
    start_as_offered(table, "fruity")
    assert table.enter("1 basket love joy peace", seen=seen).status_code == 409
    table.submit("/resume", game="1")
    assert table.enter("1 lay joy", seen=seen).status_code == 409


def test_a_second_report_of_a_basket_does_not_become_that_childs_hand(seat):
    table = seat(game("fruity", options="tracking=cards"))
    seen = table.version
    table.play("1 basket love joy peace; 2 basket love joy patience")
    assert table.enter("1 deal love joy peace", seen=seen).status_code == 409
    assert table.enter("1 deal love joy peace", seen=seen + 1).status_code == 200


def test_a_rematch_keeps_identities_and_options_and_adds_to_the_tally(seat):
    table = seat(sample("guju-guju-advanced"))
    table.post("rematch")
    assert table.moves == ["1 identity strawberry", "2 identity lemon", "3 identity pear"]
    assert "option: rule=advanced" in table.record
    table.play("out 3; 1 left 2; 2 left 1; most pear")
    assert "After 2 games Player Points Wins Ben 5 1 Cy 3 1 Ana -2 0" in words(table.get())
    table.post("undo")
    table.play("most lemon")
    assert "After 2 games Player Points Wins Ben 15 2 Ana -2 0 Cy -7 0" in words(table.get())


def test_an_impossible_setup_is_refused_with_the_reason(client):
    form = {f"name{n}": f"P{n}" for n in range(5)} | {"rule": "advanced"}
    response = client.post("/new/guju-guju", data=form)
    assert (response.status_code, "four players at most" in words(response)) == (422, True)
