"""Latecomers, leavers, and who plays the next game."""

import pytest

from companion.engine import seats
from tests.support.play.games import MARKET, furruits, game, ranks, read_record
from tests.support.routes.client import bg_stats, filled, stamp, who_waits, words
from tests.support.routes.key_presser import KeyPresser
from tests.support.routes.people import person_page

THREE = "Ana Ben Cy"
DEALT = (
    "1 basket love joy peace; 2 basket love joy patience;"
    "1 deal kindness kindness kindness; 2 deal goodness goodness goodness; flip love"
)
IN_ROUND_1 = "1 draw purrear; 2 sell"


@pytest.fixture
def restarted(tables):
    """The table as a restarted server would read it."""
    return lambda table: tables.load(tables.open(table.path[3:]).table.row)


def come(table, name, **form):
    response = table.submit("/latecomer", name=name, **form)
    assert response.status_code == 303, words(response)
    return KeyPresser(table)


def played(table):
    return read_record(table.export.encode())


def test_a_latecomer_waits_in_view_and_is_seated_for_the_next_round(seat, restarted):
    table = seat(furruits(IN_ROUND_1))
    assert come(table, "Di", seat="1").board["latecomers"] == "Di is waiting"
    assert "Di is waiting" in words(table.get("/screen"))
    assert [each.person for each in restarted(table).waiting] == [3]
    table.play("1 sell")
    assert not who_waits(table) and played(table).lineup == ("Ana", "Di", "Ben")
    table.submit("/people/3/name", name="Diana")
    table.play(f"{MARKET}; 2 sell; 1 sell; 3 draw fruit4; 3 sell; {MARKET}; 2 sell; 1 sell; 3 sell")
    assert "Diana – 3 0 3" in words(table.get())
    assert restarted(table).position.outcome == played(table).outcome


def test_undo_takes_back_a_move_with_the_seating_that_it_brought(seat, restarted):
    table = seat(furruits(IN_ROUND_1))
    before, ana = table.record, come(table, "Di").tap("sell")
    after = table.record
    assert "Ana sold for 5 coins" in ana.find("log")["label"] and "Di" in ana.find("log")["label"]
    assert ana.tap("undo").board["latecomers"] == "Di is waiting" and table.record == before
    assert ana.tap("undo").board["latecomers"] == "Di is waiting" and restarted(table).waiting
    assert "latecomers" not in ana.tap("redo", "redo").board and table.record == after
    assert restarted(table).position.lines == table.moves


def test_taps_around_a_seating_count_as_they_would_without_it(seat):
    table = seat(furruits(IN_ROUND_1))
    come(table, "Di")
    saw = stamp(table)
    table.enter("1 sell", id="sale", **saw)
    assert "Done already" in words(table.enter("1 sell", **saw))
    assert table.enter(MARKET, follows="sale", **saw).status_code == 200


def test_undo_unseats_for_good_someone_who_never_had_to_wait(seat):
    table = seat(furruits())
    assert "latecomers" not in come(table, "Mria").tap("undo", "purrear").board
    assert played(table).setup.players == ("Ana", "Ben")


def test_someone_who_is_waiting_can_be_taken_off_the_list(seat):
    table = seat(furruits(IN_ROUND_1))
    assert "Waiting to play" not in come(table, "Mria").go("view=players").tap("gone Mria").text
    table.play("1 sell")
    assert played(table).lineup == ("Ana", "Ben") and "Mria" not in words(table.get("/people"))


def test_nobody_can_be_renamed_to_someone_who_is_waiting(seat):
    table = seat(furruits(IN_ROUND_1))
    come(table, "Di")
    assert "is taken" in words(table.submit("/people/1/name", name="DI"))


def test_someone_new_can_be_renamed_while_they_wait(seat):
    table = seat(furruits(IN_ROUND_1))
    come(table, "Mria", seat="1")
    table.submit("/people/3/name", name="Mira")
    table.submit("/people/1/name", name="Mria")
    table.play("1 sell")
    assert played(table).lineup == ("Mria", "Mira", "Ben")


def test_a_latecomer_is_seated_straight_after_a_change_to_the_history(seat, restarted):
    table = seat(game("guju-guju"))
    table.submit("/games/1/note", note="A wet day")
    come(table, "Di")
    assert restarted(table).position.lineup == ("Ana", "Ben", "Di")


def test_someone_who_was_removed_and_comes_again_is_spelt_as_before(seat):
    table = seat(game("guju-guju"))
    come(table, "Mira").tap("undo", "undo")
    table.submit("/people/3/remove")
    come(table, "mira")
    table.play("out 3")
    assert "Mira wins!" in words(table.get())


def test_two_who_wait_and_are_merged_sit_down_as_one(seat):
    table = seat(game("guju-guju", "out 1", "Mria Ana"))
    for players in (("Mira", "Ana"), ("Ana", "Ben")):
        table.submit(
            "/new/guju-guju", name0=players[0], name1=players[1], same0="no", picked0=players[0]
        )
        table.play("out 1")
    come(table, "Mria"), come(table, "Mira")
    table.submit("/people/1/merge/3")
    assert who_waits(table) == "Mira is waiting"
    table.post("rematch")
    assert played(table).lineup == ("Ana", "Ben", "Mira")


def test_a_form_sent_twice_brings_one_person(seat):
    table = seat(furruits(IN_ROUND_1))
    form = filled(table, "/latecomer", name="Di")
    assert [table.submit("/latecomer", **form).status_code for _ in range(2)] == [303, 303]


@pytest.mark.parametrize(
    ("position", "ending"),
    [
        (game("fruity", "1 finish", options="tracking=result"), ""),
        (game("fruity", DEALT, options="tracking=cards"), "abandon"),
        (game("guju-guju", "out 1"), ""),
        (furruits(players="Ana"), "abandon"),
    ],
)
def test_whoever_cannot_join_this_game_plays_the_next(seat, position, ending):
    table = seat(position)
    record = table.record
    come(table, "Zoë")
    assert table.record == record
    if ending:
        table.play(ending)
    assert "and Zoë." in words(table.get())
    assert "Zoë" in filled(table, "/new/furruits").values()
    table.post("rematch")
    assert played(table).lineup == (*position.setup.players, "Zoë")


def test_someone_who_came_after_the_end_stays_out_when_the_result_is_corrected(seat):
    table = seat(game("fruity", "1 finish; 2 finish", THREE, "tracking=result"))
    come(table, "Di").tap("undo", "undo")
    table.play("2 finish; 1 finish")
    assert played(table).outcome.winners == ["Ben"] and "Di" not in table.record


def test_a_latecomer_can_ask_for_the_next_game(seat):
    table = seat(game("guju-guju"))
    assert "Cy is waiting" in come(table, "Cy", when="next").text
    assert "Di wins!" in come(table, "Di").tap("Di", "out").text


def test_on_the_score_sheet_a_latecomer_can_wait_for_a_round_that_is_not_entered_yet(seat):
    table = seat(game("furruits", options="tracking=scores"))
    assert "After this round" in words(table.get("/latecomer"))
    assert "Cy is waiting" in come(table, "Cy", when="round").text
    table.play("1 score 1 12; 2 score 1 7")
    assert played(table).lineup[2] == "Cy" and table.moves[-1] == "3 join"


def test_a_full_table_keeps_them_waiting_until_a_seat_is_free(seat):
    table = seat(game("guju-guju", players="A B C D E"))
    come(table, "Flo")
    table.play("out 1")
    assert "Flo is waiting" in KeyPresser(table).tap("rematch").text
    table.play("2 leave")
    assert played(table).lineup == ("A", "C", "D", "E", "Flo")
    table.play("out 6")
    assert "Flo wins!" in words(table.get())


def test_a_leaver_comes_back_as_the_same_person(seat):
    table = seat(furruits("1 draw purrear; 2 leave; 3 sell", THREE))
    assert "Ben is back" in words(table.get("/latecomer"))
    come(table, "ben")
    table.submit("/people/2/name", name="Benny")
    assert who_waits(table) == "Benny is waiting"
    table.play("1 sell")
    assert played(table).lineup == played(table).setup.players == ("Ana", "Benny", "Cy")
    table.play("2 leave")
    assert not who_waits(table) and played(table).lineup == ("Ana", "Cy")


def test_leavers_sit_out_the_rematch_and_the_match_goes_on(seat):
    table = seat(game("guju-guju"))
    table.submit("/new/guju-guju", name0="Ana", name1="Ben", name2="Cy", name3="Di", match="2")
    table.play("2 leave; out 1")
    ana = KeyPresser(table, "view=players").tap("gone Di").go("")
    assert "In the next game: Ana and Cy." in ana.text
    form = filled(table, "/new/fruity")
    assert [form.get(f"name{row}") for row in range(3)] == ["Ana", "Cy", None]
    assert "Ana is the champion" in ana.tap("rematch", "Ana", "out").text
    assert played(table).setup.players == ("Ana", "Cy")


def test_the_last_one_left_is_not_put_into_a_solo_game(seat):
    table = seat(furruits("2 leave; abandon"))
    assert not KeyPresser(table).find("rematch") and "Too few" in words(table.post("rematch"))
    come(table, "Ben").tap("rematch")
    assert played(table).lineup == ("Ana", "Ben")


@pytest.mark.parametrize("name", ["O'Neil", "O’Neil"])
def test_of_two_names_that_are_nearly_alike_the_typed_one_is_seated(seat, name):
    table = seat(game("guju-guju", players=["O'Neil", "O’Neil"]))
    table.submit("/new/guju-guju", name0="Ana", name1="Ben")
    come(table, name)
    assert played(table).lineup == ("Ana", "Ben", name)


@pytest.mark.parametrize(
    ("name", "reason"),
    [("ANA", "Ana is here already"), ("di", "Di is here already"), (" ", "name")],
)
def test_a_name_that_cannot_be_added_says_why_and_is_kept(seat, name, reason):
    table = seat(furruits(IN_ROUND_1))
    come(table, "Di")
    response = table.submit("/latecomer", name=name)
    assert response.status_code == 422 and reason in words(response)
    assert filled(response)["name"] == name


def test_someone_who_leaves_a_rematch_before_any_entry_did_not_play_it(seat):
    table = seat(game("guju-guju", "out 3", "Ana Ben Eli"))
    table.post("rematch")
    table.play("3 leave; out 1")
    assert "Eli Did not play" in words(table.get())
    assert "1 win in 1 play" in person_page(table, "Eli")
    assert "0 wins in 2 plays" in person_page(table, "Ben")
    last = table.get("/results.json").json["games"][-1]
    assert [player["name"] for player in last["players"]] == ["Ana", "Ben"]
    assert table.get("/results.csv").text.count("Eli") == 1
    assert [player["name"] for player in bg_stats(table)["players"]] == ["Ana", "Ben"]


def test_a_child_who_has_finished_goes_home_and_whoever_waits_gets_the_seat(seat):
    table = seat(game("fruity", "1 finish", "Ana B C D E F", "tracking=result"))
    come(table, "Gus")
    KeyPresser(table, "draft=fix+leave").tap("Ana")
    table.play("7 finish; 2 finish; 3 finish; 4 finish; 5 finish")
    assert ranks(played(table)) == [1, 3, 4, 5, 6, 7, 2]
    table.post("rematch")
    assert played(table).lineup == (*"BCDEF", "Gus")


@pytest.mark.parametrize("tracking", ["baskets", "cards", "result"])
def test_a_table_that_everyone_has_left_can_be_filled_again(seat, tracking):
    table = seat(game("fruity", "1 leave; 2 leave", options=f"tracking={tracking}"))
    assert "Add a player" in words(table.get())
    for page in ("?view=players", "?view=order", "/new", "/new/fruity", "/screen", "/latecomer"):
        assert table.get(page).status_code == 200, page
    come(table, "Cy")
    come(table, "Ben").tap("rematch")
    assert set(played(table).lineup) == {"Ben", "Cy"}


@pytest.mark.parametrize("position", [furruits(players="Ana"), furruits("2 leave")])
def test_someone_is_leaving_is_not_offered_to_the_only_player(seat, position):
    assert "Someone is leaving" in KeyPresser(seat(furruits()), "view=players").text
    assert "Someone is leaving" not in KeyPresser(seat(position), "view=players").text


def test_leaving_says_when_it_ends_the_game(seat):
    ana = KeyPresser(seat(game("guju-guju", players=THREE)), "draft=fix+leave")
    assert "The others play on." in ana.text
    assert "That ends the game." in ana.tap("Cy").go("draft=fix+leave").text
    assert "Add a player" in ana.tap("Ben").text


@pytest.mark.parametrize("frees_a_seat", ["1 leave", "abandon"])
def test_the_last_seat_goes_to_whoever_came_first(seat, frees_a_seat):
    """During the game, or in the next one."""
    table = seat(game("fruity", "", "A B C D E F", "tracking=result"))
    come(table, "Zed")
    come(table, "Gus")
    table.play(frees_a_seat)
    if frees_a_seat == "abandon":
        KeyPresser(table, "view=players").tap("gone A")
        table.post("rematch")
    assert played(table).lineup == (*"BCDEF", "Zed") and who_waits(table) == "Gus is waiting"


@pytest.mark.parametrize(
    ("kind", "options", "meanwhile"),
    [
        ("furruits", "tracking=cards", MARKET),
        ("furruits", "tracking=quick", MARKET),
        ("fruity", "tracking=baskets", "1 basket love joy peace"),
        ("fruity", "tracking=result", "1 leave; 1 join"),
        ("guju-guju", "tracking=cards", "1 leave; 1 join"),
        ("guju-guju", "rule=advanced", "1 identity pear"),
    ],
)
def test_every_game_tells_a_latecomer_from_someone_who_left(seat, kind, options, meanwhile):
    table = seat(game(kind, f"4 late; {meanwhile}", "Ana Ben Cy Di", options))

    def said():
        pages = [words(table.get(page)) for page in ("", "/screen")]
        return [{word for word in ("Not joined", "Left") if word in page} for page in pages]

    assert said() == [{"Not joined"}] * 2
    assert "Di has not joined the game yet." in words(table.enter("4 leave"))
    table.play("4 join; 4 leave")
    assert said() == [{"Left"}] * 2
    assert "Di has left the game." in words(table.enter("4 leave"))


@pytest.mark.parametrize(
    "position",
    [
        game("guju-guju", "layout pear", options="tracking=cards piles=1"),
        game("fruity", DEALT, options="tracking=cards"),
        furruits(players="Ana"),
    ],
    ids=["guju-guju", "fruity", "solo"],
)
def test_a_game_that_nobody_can_join_says_that_they_play_the_next(seat, position):
    table = seat(position)
    form = words(table.get("/latecomer"))
    assert "They can play in the next one" in form and "As soon as" not in form
    ana = come(table, **filled(table, "/latecomer", name="Di"))
    assert "Di In the next game" in ana.go("view=players").text


def test_a_change_of_mode_that_opens_the_game_again_seats_them(seat):
    table = seat(game("fruity", DEALT, options="tracking=cards"))
    come(table, **filled(table, "/latecomer", name="Di"))
    table.play("track result")
    assert played(table).lineup == ("Ana", "Ben", "Di")


def test_a_game_that_has_had_its_most_people_still_takes_them_back(seat, monkeypatch):
    monkeypatch.setattr(seats, "MOST_PEOPLE", 3)
    table = seat(furruits("3 leave; 1 draw purrear", THREE))
    assert "Nobody new can join this game." in words(table.get("/latecomer"))
    come(table, **filled(table, "/latecomer", name="Di"))
    table.submit("/latecomer", person="3")
    listed = KeyPresser(table, "view=players").text
    assert "Di In the next game" in listed and "Cy As soon as the rules allow" in listed
    table.play("2 sell; 1 sell")
    assert played(table).lineup == ("Ana", "Ben", "Cy")


def test_so_it_does_to_someone_who_was_waiting_for_a_free_seat(seat):
    table = seat(game("guju-guju", "", "Ana Ben Cy Di Eve", "tracking=cards piles=1"))
    assert "Flo As soon as the rules allow" in come(table, "Flo").go("view=players").text
    table.play("layout pear")
    assert "Flo In the next game" in KeyPresser(table, "view=players").text
