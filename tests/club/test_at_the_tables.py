"""What is done at the club's tables, and to its people, while a tournament is on."""

import re

import pytest

from companion.storage import nights
from tests.club.test_hosting import NAMES, seated
from tests.games.fruity.test_modes import DEALT as DEALT_TO_THREE
from tests.support.routes.client import TableClient, words
from tests.support.routes.night import Guest, finish, players, standings

TOURNAMENT_FIRST = "This table's tournament game comes first"


def as_guest(host, table):
    return TableClient(host.app.test_client(), table.path)


def everyone(host):
    return sorted(name for party in host.seating for name in party)


def come(table, name, **form):
    return table.submit("/latecomer", name=name, asked=name, **{"person": "no"} | form)


def merge(host, table, gone, kept):
    page = host.send(f"{table.path}/people/{host.person(gone)}/merge/{host.person(kept)}")
    assert page.status_code == 200


@pytest.mark.parametrize("when", ["soon", "next"])
def test_nobody_comes_late_to_a_second_table_of_one_round(host, when):
    seated(host, 6, seats=3)
    one, two = host.tables
    name, before = players(one)[0], players(two)
    page = come(as_guest(host, two), name, person=host.person(name), when=when)
    assert f"{name} has a seat at another table in this round" in words(page)
    assert players(two) == before


def test_of_two_merged_people_the_first_game_counts(host):
    seated(host, 6, seats=3)
    winner, loser = min(host.seating[0]), max(host.seating[1])
    host.play_round()
    merge(host, host.tables[0], loser, winner)
    assert f"1 {winner} 12" in standings(host.page)
    assert f"Round 1 has more than one game for {winner}. Only the first" in words(host.page)
    host.do("seat")
    assert everyone(host) == [name for name in NAMES[:6] if name != loser]


def test_a_game_that_is_put_back_counts_in_place_of_its_replay(host):
    seated(host, 3)
    host.play_round()
    [table] = host.tables
    host.send(f"{table.path}/games/1/delete")
    host.do("seat")
    finish(table, ["Cy", "Ben", "Ana"])
    assert "Only the first counts" not in words(host.page)
    host.client.post(f"{table.path}/deleted/1/put-back", data={"id": "1"})
    assert standings(host.page) == ["1 Ana 12", "2 Ben 6", "3 Cy 0"]
    assert "Round 1 has more than one game for Ana, Ben" in words(host.page)


@pytest.mark.parametrize(("gone", "kept"), [("Anna", "Ana"), ("Ana", "Anna")])
def test_a_merge_keeps_whoever_is_here_and_their_phone(host, gone, kept):
    seated(host, 2)
    [table] = host.tables
    host.do("take-back")
    host.do(f"away {host.person('Ana')}")
    anna = host.guest("Anna")
    merge(host, table, gone, kept)
    host.do("seat")
    assert everyone(host) == [kept, "Ben"] and anna.load().request.path == table.path


@pytest.mark.parametrize("then", ["seat", "end"])
def test_a_game_that_has_left_its_table_is_the_hosts_alone(host, then):
    seated(host, 3)
    host.play_round()
    guest = as_guest(host, host.tables[0])
    assert "Correct it" in words(guest.get("/games/1"))
    before = standings(host.do(then))
    assert "Correct it" not in words(guest.get("/games/1"))
    for path in "/games/1/correct/undo", "/resume?game=1", "/games/1/note":
        sent = {"id": "1", "seen": 99, "note": "x"}
        assert guest.client.post(guest.path + path, data=sent).status_code == 403
    assert standings(host.page) == before


def test_no_other_game_takes_the_place_of_an_unfinished_one(host):
    seated(host, 3)
    host.play_round()
    host.do("seat")
    [table] = host.tables
    for page in table.get(), table.get("?view=players"):
        assert f"{table.path}/new" not in page.text
    other = {"id": "1", "name0": "Xu", "name1": "Yan"}
    for page in (
        table.get("/new"),
        table.get("/new/fruity"),
        table.client.post(f"{table.path}/new/fruity", data=other),
        table.client.post(f"{table.path}/resume", data={"game": 1}),
    ):
        assert page.status_code == 422 and TOURNAMENT_FIRST in words(page)
    host.play_round()
    assert standings(host.page)[0] == "1 Ana 12 + 12 24"


def test_a_game_between_rounds_is_neither_on_the_tv_nor_taken_over(host):
    seated(host, 3)
    host.play_round()
    [table], before = host.tables, words(host.client.get(host.tv))
    table.submit("/new/fruity", name0="Xu", name1="Yan", name2="Zed")
    assert words(host.client.get(host.tv)) == before
    assert "No result yet from Table 2." in words(host.do("seat"))
    assert sorted(players(table)) == ["Xu", "Yan", "Zed"]


@pytest.mark.parametrize("when", ["soon", "next"])
def test_the_next_round_has_those_who_came_to_a_table_and_not_those_who_left(host, when):
    seated(host, 3)
    [table] = host.tables
    come(table, "Zoe", when=when)
    table.play(f"{players(table).index('Cy') + 1} leave")
    finish(table, [name for name in players(table) if name != "Cy"])
    host.do("seat")
    assert everyone(host) == ["Ana", "Ben", "Zoe"]


def test_undo_takes_back_a_coming_or_a_going(host):
    seated(host, 3)
    [table] = host.tables
    host.add("Di")
    for change in (
        lambda: come(table, "Zeo"),
        lambda: come(table, "Di", person=host.person("Di")),
        lambda: table.play("1 leave"),
    ):
        change()
        assert table.post("undo").status_code in (200, 303)
    host.play_round()
    table.post(f"gone?person={host.person('Ben')}")
    host.do("seat")
    assert everyone(host) == ["Ana", "Cy", "Di"] and "Zeo" not in words(host.page)


def test_an_early_end_says_what_will_not_count_and_the_podium_stays(host):
    seated(host, 7)
    (one, two), tv = host.tables, host.tv
    finish(one, players(one))
    assert "If you end it now, play at Table 2 will not count." in words(host.page)
    host.do("end")
    assert "What are we playing?" in words(as_guest(host, two).get())
    host.client.post(f"{two.path}/resume", data={"game": 2})
    finish(two, players(two))
    assert 'class="podium' in host.client.get(tv).text


def test_carrying_on_puts_an_unfinished_game_back_on_its_table(host):
    seated(host, 3)
    table = as_guest(host, host.tables[0])
    first, second, _ = players(table)
    table.play("1 finish")
    host.do("end")
    host.do("reopen")
    table.play("2 finish")
    assert standings(host.page)[:2] == [f"1 {first} 12", f"2 {second} 6"]


def test_a_replaced_link_is_not_handed_out_in_that_round(host):
    host.begin()
    ana = host.guest("Ana")
    host.add("Ben")
    host.do("seat")
    host.tables[0].submit("/replace-link")
    ben = Guest(host.app, host.link)
    for page in ana.load(), ana.load(), ben.sign_in(pick=host.person("Ben")):
        assert "This table has a new link" in words(page) and not re.search(r"/t/\w", page.text)
    host.play_round()
    host.do("seat")
    assert ana.load().request.path == host.tables[0].path


def test_a_round_is_taken_back_after_one_of_its_tables_is_deleted(host):
    seated(host, 7)
    host.send(f"{host.tables[1].path}/delete")
    assert "Table 2" not in words(host.client.get(f"{host.path}/swap"))
    assert "7 have signed in" in words(host.do("take-back"))
    host.do("seat")
    assert everyone(host) == NAMES[:7]


def test_a_result_offers_the_tournaments_standings_and_no_others(host):
    seated(host, 3)
    host.play_round()
    shown = words(as_guest(host, host.tables[0]).get())
    assert "Tournament standings Share Look back" in shown


def test_a_game_between_rounds_offers_no_way_back_that_is_the_hosts_alone(host):
    seated(host, 3)
    host.play_round()
    guest = as_guest(host, host.tables[0])
    guest.submit("/new/fruity", name0="Xu", name1="Yan", name2="Zed")
    assert "Xu" in players(guest) and "Back to the game before" not in words(guest.get())
    guest.submit("/new/guju-guju", name0="Xu", name1="Yan", name2="Zed")
    assert "Back to the game before" in words(guest.get())


@pytest.mark.parametrize("when", ["soon", "next"])
def test_a_full_night_takes_nobody_new_at_a_table(host, monkeypatch, when):
    monkeypatch.setattr(nights, "MOST_ENTRANTS", 4)
    seated(host, 3)
    table = as_guest(host, host.tables[0])
    host.add("Di")
    assert "A tournament takes 4 people at most." in words(come(table, "Zoe", when=when))
    come(table, "Di", person=host.person("Di"), when=when)
    assert ("Di" in players(table)) == (when == "soon")
    assert "Di is here already" in words(come(table, "Di", person=host.person("Di")))
    assert "Zoe" not in words(host.page)


def test_redo_does_not_seat_someone_whose_place_in_the_night_has_been_taken(host, monkeypatch):
    monkeypatch.setattr(nights, "MOST_ENTRANTS", 4)
    seated(host, 3)
    table = as_guest(host, host.tables[0])
    come(table, "Zoe")
    table.post("undo")
    host.add("Di")
    assert "A tournament takes 4 people at most." in words(table.post("redo"))
    assert "Zoe" not in players(table) and "Zoe" not in words(host.page)


def test_undo_leaves_someone_who_waits_again_their_place_in_the_night(host, monkeypatch):
    monkeypatch.setattr(nights, "MOST_ENTRANTS", 4)
    seated(host, 3)
    table = as_guest(host, host.tables[0])
    table.play(f"track cards; {DEALT_TO_THREE}")
    come(table, "Zoe")
    table.play("track result")
    table.post("undo")
    assert "at most" in words(host.do("add", name="Di", asked="Di", person="no"))
    table.play("track result")
    assert "Zoe" in players(table)


def test_guests_finish_a_game_that_the_host_resumes_after_the_end(host, monkeypatch):
    # A night that is over takes no more names, so its limit keeps nobody from this game.
    monkeypatch.setattr(nights, "MOST_ENTRANTS", 3)
    seated(host, 3)
    guest = as_guest(host, host.tables[0])
    guest.play("1 finish")
    host.do("end")
    host.client.post(f"{guest.path}/resume", data={"game": 1})
    come(guest, "Zoe")
    guest.play("4 finish; 2 finish")
    assert standings(host.page)[1] == "2 Zoe 8"
    guest.submit("/new/fruity", name0="Xu", name1="Yan")
    assert guest.get("/games/1/correct").status_code == 403
