"""Which phone enters for whom, and the server holding each to it."""

from contextlib import closing
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from companion.platform.network import Address
from companion.storage.database import Database
from companion.tables.store import Tables
from companion.web.app import create_app
from tests.support.play.games import MARKET, furruits, game, pictured
from tests.support.routes.client import TableClient, stamp, words
from tests.support.routes.key_presser import new_phone, own_phone
from tests.support.running.clock import set_clock
from tests.support.running.tables import new_table

THREE = "Ana Ben Cy"
HANDS = "; ".join(f"{seat} fix hand purrear=1 stop=1" for seat in (1, 2, 3))
IDENTITIES = "1 identity pear; 2 identity lemon; 3 identity banana"
QUICK = furruits("", THREE, "tracking=quick")
DEALT = (
    "1 basket love joy peace; 2 basket kindness goodness patience;"
    "1 deal love kindness kindness; 2 deal love love joy"
)


def refereed(moves=""):
    piles = "layout pear pear lemon pear"
    return game("guju-guju", f"{piles}; {moves}", THREE, "tracking=cards piles=4")


@pytest.fixture
def table(seat):
    return seat(pictured(furruits("", THREE)))


def duties(*phones):
    return [phone.go("").board.get("duty") for phone in phones]


def moves_offered(phone):
    return [key["move"] for key in phone.go("").buttons if key["kind"] == "enter"]


def test_a_phone_that_only_looks_at_a_correction_does_not_come_to_keep_score(table):
    ana, ben = new_phone(table), new_phone(table)
    ben.go("draft=fix+sold").tap("done")
    assert duties(ana, ben) == [None, None]


def test_the_first_phone_to_enter_keeps_score_and_the_other_is_offered_two_things(table):
    ana, ben = new_phone(table), new_phone(table)
    assert duties(ana, ben) == [None, None]
    ana.tap("purrear")
    assert (duties(ana, ben), moves_offered(ben)) == (["score", "watch"], [])
    assert ben.find("Enter my own cards") and ben.find("Keep score instead")
    assert not (ana.find("Enter my own cards") or ana.find("Keep score instead"))


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (furruits(), "1 draw purrear"),
        (furruits(), "1 sell"),
        (furruits("1 draw inflate"), "1 inflate purrear"),
        (furruits("1 fix hand purrear=2; 1 draw apple"), "1 discard purrear"),
        (furruits("1 fix hand purrear=2; 1 draw apple"), "1 protect"),
        (furruits(f"{HANDS}; 1 draw swap", THREE), "1 swap purrear 2 stop"),
        (furruits(f"{HANDS}; 1 draw look", THREE), "2 stop look"),
        (QUICK, "inflate purrear"),
        (QUICK, "2 apple"),
        (QUICK, "2 sell total=4"),
        (game("fruity", DEALT, options="tracking=cards"), "flip joy"),
        (game("fruity", DEALT, options="tracking=cards"), "1 draw joy"),
        (refereed(), "1 flip 1 lemon"),
        (refereed("1 flip 1 pear"), "2 cover 2 lemon"),
    ],
)
def test_only_one_phone_may_enter_the_next_thing(seat, position, move):
    table = seat(position)
    keeper, watcher = new_phone(table).go("view=phone").tap("keep score"), new_phone(table)
    refused = watcher.table.enter(move, **stamp(watcher.table))
    assert (refused.status_code, moves_offered(watcher)) == (409, [])
    assert "Another phone" in words(refused) and table.moves == position.lines
    assert keeper.table.enter(move, **stamp(keeper.table)).status_code == 200


def test_a_program_enters_for_anyone_and_takes_no_duty(app, table):
    ben, program = own_phone(table, 1), TableClient(app.test_client(use_cookies=False), table.path)
    program.play("1 draw stop; 2 draw stop")
    # So does one that keeps its cookies.
    table.play("3 draw stop")
    assert duties(new_phone(table), ben) == [None, "own"]


def test_a_players_own_phone_enters_for_them_and_the_scorekeeper_for_the_rest(table):
    ana, ben = new_phone(table).tap("purrear"), own_phone(table, 1)
    assert moves_offered(ana) == [] and "Entered on their own phone" in ana.text
    assert ana.table.enter("2 draw stop", **stamp(ana.table)).status_code == 409
    ben.tap("grrrape")
    assert moves_offered(ben) == [] and "Entered by the scorekeeper" in ben.text
    ana.go("").tap("double")
    assert table.moves[1:] == ["1 draw purrear", "2 draw grrrape", "3 draw double"]


def test_each_take_over_is_one_tap_and_needs_nothing_from_the_other_phone(table):
    ana, ben, cy = new_phone(table).tap("purrear"), own_phone(table, 1), new_phone(table)
    cy.tap("Keep score instead")
    assert duties(ana, ben, cy) == ["watch", "own", "score"]
    cy.tap("Enter for Ben", "stop")
    assert duties(ana, ben, cy) == ["watch", "watch", "score"]
    # It still knows whose it is.
    ben.tap("Enter my own cards")
    assert duties(ben, own_phone(table, 1), ben) == ["watch", "own", "watch"]
    assert "The scorekeeper enters for Ben again." in ana.go("view=log").text


def test_a_take_over_that_is_sent_again_does_not_undo_a_later_one(table):
    ana, ben = new_phone(table).tap("purrear"), new_phone(table)
    saw = stamp(ben.table)
    ben.table.post("duty?duty=score", id="once", **saw)
    ana.go("").tap("Keep score instead")
    ben.table.post("duty?duty=score", id="once", **saw)
    assert duties(ana, ben) == ["score", "watch"]


def test_a_watching_phone_can_say_whose_it_is(table):
    ana, ben = new_phone(table).tap("purrear"), new_phone(table)
    ben.go("view=phone").tap("whose", "me1")
    assert "Your turn!" in ben.text and duties(ana, ben) == ["score", "watch"]


def test_a_lone_phone_that_says_whose_it_is_keeps_its_keys(table):
    ana = new_phone(table).go("view=whose").tap("me1", "purrear")
    assert (duties(ana), table.moves[-1]) == (["score"], "1 draw purrear")


def test_a_scorekeeper_who_would_rather_watch_leaves_the_score_to_the_next_to_enter(table):
    ana, ben = new_phone(table).tap("purrear"), new_phone(table)
    assert "Nobody keeps score yet" in ana.go("view=phone").tap("Just watch").text
    assert duties(ana, ben.go("").tap("stop")) == ["watch", "score"]


def test_a_solo_player_has_both_seats_on_their_own_phone(seat):
    table = seat(furruits("", "Ana"))
    own_phone(table, 0).tap("purrear", "stop")
    assert table.moves[1:] == ["1 draw purrear", "2 draw stop"]


@pytest.mark.parametrize("query", ["duty=own&person=999", "duty=score&also-for=999"])
def test_a_duty_for_someone_of_no_such_table_is_refused(table, query):
    phone = new_phone(table)
    assert phone.table.post(f"duty?{query}", **stamp(phone.table)).status_code == 422
    assert duties(phone) == [None]


def test_a_phone_with_no_cookies_is_told_why_it_can_have_no_duty(app, table):
    phone = TableClient(app.test_client(use_cookies=False), table.path)
    assert "Allow cookies" in words(phone.post("duty?duty=score", **stamp(phone)))
    new_phone(table).tap("purrear")
    assert phone.enter("2 draw stop", **stamp(phone)).status_code == 409


def test_it_lasts_through_a_rematch_another_game_a_new_link_and_a_restart(seat, tmp_path):
    table = seat(game("guju-guju", "", THREE))
    ana, ben = new_phone(table).tap("out 1", "out"), own_phone(table, 1)
    ana.go("").tap("rematch")
    table.submit("/new/furruits", name0="Ben", name1="Ana")
    path = table.submit("/replace-link").location.partition("#")[0]
    with closing(Tables(Database(tmp_path))) as tables:
        app = create_app(tables, Address())
        for phone in (ana, ben):
            cookie = phone.table.client.get_cookie("companion").value
            phone.table = TableClient(app.test_client(), path)
            phone.table.client.set_cookie("companion", cookie)
        assert (duties(ana, ben), ben.board["seat"]) == (["score", "own"], 0)


def test_it_ends_with_the_evening_but_a_phone_stays_its_owners(tables, client, monkeypatch):
    row = new_table(tables, furruits("", THREE), zone=ZoneInfo("America/New_York"))
    table = TableClient(client, f"/t/{row.token}")
    set_clock(monkeypatch, datetime(2026, 3, 14, 23, tzinfo=UTC))
    ana, ben = new_phone(table).tap("purrear"), own_phone(table, 1)
    set_clock(monkeypatch, datetime(2026, 3, 15, 9, 59, tzinfo=UTC))
    assert duties(ana, ben) == ["score", "own"]
    set_clock(monkeypatch, datetime(2026, 3, 15, 10, 1, tzinfo=UTC))
    assert (duties(ana, ben), ben.board["seat"]) == ([None, None], 1)
    assert duties(ben.tap("stop"), ana) == ["score", "watch"]


def test_the_player_of_a_draw_says_who_draws_and_that_players_phone_enters_it(table):
    ana, ben, cy = (own_phone(table, seat) for seat in range(3))
    assert ben.table.post("choose?seat=1", **stamp(ben.table)).status_code == 422
    ana.go("").tap("draw")
    assert ben.table.post("choose?seat=2", **stamp(ben.table)).status_code == 409
    ana.tap("seat2")
    assert moves_offered(ana) == moves_offered(ben) == []
    cy.go("").tap("purrear")
    ana.go("").tap("seat1")
    ben.go("").tap("stop")
    assert table.moves[1:] == ["1 draw draw", "3 draw purrear", "2 draw stop"]


def test_only_the_scorekeeper_is_asked_for_the_market_but_anyone_can_enter_it(seat):
    table = seat(pictured(furruits("1 sell; 2 sell")))
    keeper, watcher = new_phone(table).go("view=phone").tap("keep score"), new_phone(table)
    assert keeper.find("purrear") and not watcher.find("purrear")
    assert watcher.find("Enter my own cards") and "After round 1" in watcher.text
    watcher.tap("enter market", "purrear", "coins5", "fruit4", "coins3", "pawberry", "coins2")
    assert watcher.tap("grrrape", "coins1").table.moves[-1] == MARKET


def test_a_stop_is_on_its_holders_phone_only(seat):
    table = seat(furruits(f"{HANDS}; 1 draw inflate", THREE))
    ben = own_phone(table, 1)
    assert moves_offered(ben) == ["2 stop inflate"]
    assert "2 stop inflate" not in moves_offered(new_phone(table).tap("stop-who"))


def test_only_a_phones_own_players_gifts_are_filled_in(seat):
    hands = "1 fix hand purrear=1 stop=1; 2 fix hand grrrape=1; 3 fix hand double=2"
    table = seat(furruits(f"{hands}; 1 draw rotate", THREE))
    cy, keeper = own_phone(table, 2), new_phone(table)
    assert "only one choice: Ben" in keeper.text and "Ben and Cy" not in keeper.text
    keeper.tap("purrear")
    cy.tap("double")
    assert table.moves[-3:] == ["2 give grrrape", "1 give purrear", "3 give double"]


@pytest.mark.parametrize(
    ("position", "keys", "move"),
    [
        (furruits(f"{HANDS}; 1 draw rotate", THREE), "stop", "2 give stop"),
        (game("fruity", "", THREE), "love joy peace", "2 basket love joy peace"),
        (game("guju-guju", "", THREE, "rule=advanced"), "pear", "2 identity pear"),
        (
            game("guju-guju", f"{IDENTITIES}; out 3", THREE, "rule=advanced"),
            "digit4 done",
            "2 left 4",
        ),
        (refereed("1 flip 1 pear"), "pile2 lemon", "2 cover 2 lemon"),
    ],
)
def test_where_several_enter_at_once_a_phone_is_asked_only_for_its_own(seat, position, keys, move):
    table = seat(position)
    ben = own_phone(table, 1)
    assert (ben.board["keysFor"], ben.board["query"]) == (2, "")
    ben.tap(*keys.split())
    assert table.moves[-1] == move and ben.board.get("keysFor") in (None, 2)


def test_in_a_frenzy_two_covers_count_unless_they_are_on_one_pile(seat):
    table = seat(refereed("1 flip 1 pear"))
    ana, ben, cy = (own_phone(table, seat) for seat in range(3))
    for phone, pile in ((ana, "pile2"), (ben, "pile4"), (cy, "pile2")):
        phone.go("").tap(pile)
    assert [phone.tap("lemon").notice[:7] for phone in (ana, ben, cy)] == ["", "", "Someone"]
    assert table.moves[2:] == ["1 cover 2 lemon", "2 cover 4 lemon"]


def test_another_phones_cover_leaves_the_scorekeeper_on_its_own_last_player(seat):
    table = seat(refereed("1 flip 1 pear"))
    ben, keeper = own_phone(table, 1), new_phone(table).tap("seat2", "pile1", "lemon")
    ben.go("").tap("pile2", "lemon")
    assert keeper.go("").tap("pile4", "lemon").table.moves[-1] == "3 cover 4 lemon"


@pytest.mark.parametrize("between", ["", "3 apple"])
@pytest.mark.parametrize("taps", [("2 apple", "2 protect"), ("2 protect", "2 apple")])
def test_what_the_apple_and_shield_mean_does_not_depend_on_other_phones(seat, taps, between):
    table = seat(QUICK)
    ben = own_phone(table, 1).tap(taps[0])
    if between:
        table.play(between)
    ben.go("").tap(taps[1], "that-apple")
    assert "2 apple" not in table.moves or table.moves[-1] == "2 protect last"
    assert ben.find("2 apple")["label"] == "0"


def test_in_quick_mode_each_has_their_own_row_and_the_scorekeeper_the_market(seat):
    table = seat(QUICK)
    keeper, ben = new_phone(table).tap("inflate purrear"), own_phone(table, 1)
    assert sorted(moves_offered(ben)) == ["2 apple", "2 protect"]
    assert {move[0] for move in moves_offered(keeper)} == {"i", "1", "3"}
