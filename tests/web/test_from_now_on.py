"""A new order or house rule: from now on, or all along."""

from tests.support.play.games import MARKET, furruits, game, read_record
from tests.support.routes.client import filled, words
from tests.support.routes.key_presser import KeyPresser

THREE = "Ana Ben Cy"
IN_ROUND_2 = f"1 draw purrear; 2 draw fruit4; 3 sell; 1 sell; 2 sell; {MARKET}"
DOUBLE_LOST = "1 fix hand double=1 fruit4=1; 1 draw apple; 1 discard double"


def played(table):
    return read_record(table.export.encode())


def test_two_players_change_chairs_and_keep_their_scores(seat):
    table = seat(furruits(IN_ROUND_2, THREE))
    ana = KeyPresser(table, "view=order").tap("up1", "when")
    assert "From now on, or was it so all along? The playing order is Ben, Ana and Cy." in ana.text
    ana.tap("now", "purrear", "purrear")
    assert table.moves[-3:] == ["fix seats 2 1 3", "3 draw purrear", "2 draw purrear"]
    assert [player.total for player in played(table).outcome.players] == [5, 3, 0]
    assert "Ben First Ana" in ana.go("view=order").text


def test_a_rule_holds_from_now_on_although_it_was_broken_before(seat):
    table = seat(furruits(DOUBLE_LOST))
    ana = KeyPresser(table, "view=rules").tap("saved-cards1", "when", "now")
    assert table.moves[-2:] == ["1 discard double", "fix rule saved-cards=safe"]
    assert "House rules 1 changed" in ana.go("view=game").text
    assert 'aria-pressed="true"' in ana.go("view=rules").find("saved-cards1")["tag"]


def test_the_next_game_keeps_the_order_and_rules_in_force(seat, tables):
    table = seat(furruits(IN_ROUND_2, THREE))
    KeyPresser(table, "view=order").tap("up2", "when", "now")
    KeyPresser(table, "view=rules").tap("sets1", "when", "now")
    assert tables.load(tables.open(table.path[3:]).table.row).position.lines == table.moves
    form = filled(table, "/new/furruits")
    assert [form[field] for field in ("name1", "name2", "sets")] == ["Cy", "Ben", "one"]
    table.play("end")
    table.post("rematch")
    assert "player: Ana\nplayer: Cy\nplayer: Ben\noption: sets=one\n" in table.record


def test_all_along_takes_the_place_of_changes_made_during_the_game(seat, tables):
    table = seat(furruits("fix seats 1 3 2; fix rule sets=one inflation=four", THREE))
    KeyPresser(table, "view=order").tap("up2", "when", "all along", "Apply")
    assert "The playing order is Ana, Ben and Cy." in words(table.get())
    KeyPresser(table, "view=rules").tap("sets0", "when", "all along", "Apply")
    assert "House rule changed." in words(table.get())
    assert table.moves == [MARKET, "fix rule inflation=four"]
    assert tables.load(tables.open(table.path[3:]).table.row).position.lines == table.moves


def test_someone_who_has_left_is_not_in_the_order(seat):
    table = seat(furruits("2 leave", THREE))
    ana = KeyPresser(table, "view=order")
    assert not ana.find("up2")
    ana.tap("up1", "when", "now")
    assert played(table).lineup == ("Cy", "Ana")


def test_an_order_chosen_before_someone_sat_down_is_asked_for_again(seat):
    table = seat(furruits(players=THREE))
    ana = KeyPresser(table, "view=order").tap("up1", "when")
    table.submit("/latecomer", name="Di")
    assert "changed meanwhile" in ana.go(ana.board["query"]).notice
    ana.tap("up3", "when", "now")
    assert played(table).lineup == ("Ana", "Ben", "Di", "Cy")


def test_a_finished_game_changes_only_if_it_was_so_all_along(seat):
    ana = KeyPresser(seat(game("guju-guju", "out 1")), "view=order").tap("up1", "when")
    assert ana.find("now")["dim"] and "This game is over." in ana.text
    assert "Ana wins!" in ana.tap("all along", "Apply").text
