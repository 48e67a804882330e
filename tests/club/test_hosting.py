"""A tournament on the host's page."""

import re

import pytest

from companion.games import GAMES
from companion.storage import nights, reads
from tests.support.play.games import read_record
from tests.support.routes.client import TableClient, filled, words
from tests.support.routes.night import finish, players, standings

NAMES = re.findall(r"\w+", "Ana Ben Cy Di Eli Flo Gus Hal Ivy Jo Kit Lou Max Ned Oz Pia")


def seated(host, people, **terms):
    host.begin(**terms)
    host.add(*NAMES[:people])
    return host.do("seat")


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"name": " "}, "name"),
        ({"rounds": "21"}, "Rounds must be a number from 1 to 20"),
        ({"seats": "7"}, "Most at a table must be a number from 2 to 6"),
        ({"rounds": "1", "last": "final"}, "A final needs a round before it"),
        ({"tracking": "dice"}, "is not a value"),
    ],
)
def test_bad_terms_are_refused_and_make_nothing(host, tables, terms, reason):
    page = host.begin(**terms)
    assert page.status_code == 422 and reason in words(page)
    assert not reads.club_tables(tables.db)


@pytest.mark.parametrize(
    ("terms", "reason"), [({"hand": "30"}, "13 piles and"), ({"rule": "advanced"}, "The advanced")]
)
def test_terms_that_cannot_seat_a_full_table_are_refused(host, terms, reason):
    page = host.begin("guju-guju", seats=5, **terms)
    assert page.status_code == 422 and reason in words(page)


def test_the_terms_can_be_changed_until_a_round_is_seated(host):
    seated(host, 6, seats=6, rounds=2)
    link, form = host.link, f"{host.path}/new/fruity"
    assert "Change the terms" not in words(host.page)
    assert "Change the terms" in words(host.do("take-back"))
    late = filled(host.client, form, name="Too late", rounds=1)
    assert "6 have signed in" in words(host.begin("guju-guju", name="Other Cup", seats=3, rounds=2))
    assert "Other Cup Round 1 of 2" in words(host.do("seat"))
    assert host.link == link and list(map(len, host.seating)) == [3, 3]
    assert "game: guju-guju" in host.tables[0].export
    assert "Round 1 has been seated" in words(host.client.post(form, data=late))


@pytest.mark.parametrize("kind", GAMES)
def test_every_mode_seats_full_tables(host, kind):
    seated(host, 5)
    people = [host.person(name) for name in NAMES[:5]]
    for mode in GAMES[kind].modes:
        for value in mode.values:
            host.do("end")
            host.begin(kind, seats=4, **{mode.key: value})
            for person in people:
                host.do("add", pick=person)
            host.do("seat")
            assert sorted(name for party in host.seating for name in party) == NAMES[:5]
            played = read_record(host.tables[0].export.encode())
            assert played.options[mode.key] == value


def test_the_night_keeps_to_the_plan_that_it_made_for_all_its_rounds(host, tables):
    seated(host, 16, rounds=4, seats=4)
    names = reads.club_people(tables.db)
    for planned in nights.latest(tables.db).plan[1:]:
        host.play_round()
        host.do("seat")
        assert host.seating == [[names[person] for person in party] for party in planned]
    assert "Round 4 of 4" in words(host.page)


def test_the_next_round_waits_and_says_whose_result_is_missing(host):
    seated(host, 7)
    first, second = host.tables
    finish(first, players(first))
    page = host.do("seat")
    assert page.status_code == 422 and "No result yet from Table 2." in words(page)
    assert f"Table 2 {', '.join(players(second))} No result yet" in words(page)


def test_people_who_cannot_be_seated_are_told_why(host):
    assert "at least two people" in words(seated(host, 1, seats=2))
    host.add("Ben", "Cy")
    assert "3 people cannot all play at tables of 2" in words(host.do("seat"))


def test_a_form_that_is_sent_twice_or_late_changes_nothing_more(host):
    host.begin()
    host.add(*NAMES[:4])
    form = filled(host.client, host.path, do="seat")
    for sent in form, form, form | {"id": "a second phone"}:
        assert host.client.post(host.path, data=sent).status_code == 303
    host.play_round()
    in_round_one = filled(host.client, host.path, do="take-back")
    host.do("seat")
    assert "has moved on" in words(host.client.post(host.path, data=in_round_one))
    assert "Round 2 of 3" in words(host.page)
    assert "still under way" in words(host.begin(name="Another"))
    host.do("end")
    host.begin(name="Another")
    assert "is over" in words(host.client.post(host.path, data=in_round_one | {"do": "end"}))
    assert "0 have signed in" in words(host.page)


def test_two_people_are_swapped_until_play_begins_at_their_tables(host):
    seated(host, 9, seats=3)
    one, two, three = host.seating
    host.tables[2].play("1 finish")
    assert "Choose two people" in words(host.swap(one[0]))
    host.swap(one[0], two[1])
    one[0], two[1] = two[1], one[0]
    assert host.seating == [one, two, three]
    late = {f"person{host.person(name)}": "on" for name in (one[0], three[0])}
    assert "Play has begun at Table 3" in words(host.send(f"{host.path}/swap", **late))


def test_a_round_is_taken_back_only_while_nobody_has_begun(host):
    seated(host, 4)
    [table] = host.tables
    table.play("1 finish")
    assert "Play has begun at Table 1" in words(host.do("take-back"))
    table.post("undo")
    assert "4 have signed in" in words(host.do("take-back"))
    assert "What are we playing?" in words(table.get())
    host.add(*NAMES[4:7])
    host.do("seat")
    assert list(map(len, host.seating)) == [4, 3]


def test_the_clubs_own_tables_are_used_but_not_one_where_people_are_playing(host, tables):
    host.client.post(f"{host.home}/tables", data={"names": "Window\nTable 1"})
    window = TableClient(host.client, f"/t/{reads.club_tables(tables.db)[0].token}")
    window.submit("/new/fruity", name0="Xu", name1="Yan")
    seated(host, 7)
    assert "No result yet from Table 1 and Table 2." in words(host.page)
    assert players(window) == ["Xu", "Yan"]


def test_a_late_correction_corrects_the_standings(host):
    seated(host, 3)
    [table] = host.tables
    seats = players(table)
    host.play_round()
    host.do("seat")
    host.play_round()
    assert standings(host.page) == ["1 Ana 12 + 12 24", "2 Ben 6 + 6 12", "3 Cy 0 + 0 0"]
    past = TableClient(host.client, f"{table.path}/games/1/correct")
    past.post("undo")
    assert "No result yet from Table 1" in words(host.do("seat"))
    past.play(f"{seats.index('Cy') + 1} finish")
    assert standings(host.page) == ["1 Ana 12 + 12 24", "2 Ben 0 + 6 6", "2 Cy 6 + 0 6"]


def test_the_leaders_meet_in_the_final_which_decides_the_first_places(host):
    seated(host, 4, rounds=2, seats=2, last="final")
    winners = sorted(min(party) for party in host.seating)
    host.play_round()
    assert "Seat the final" in words(host.page)
    host.do("seat")
    final, other = host.tables
    assert sorted(players(final)) == winners
    finish(final, winners[::-1])
    finish(other, third_and_fourth := players(other))
    page = host.do("end")
    # The second and the third both have 12 points.
    ranked = [line.split()[:2] for line in standings(page)]
    assert ranked == [[str(n), name] for n, name in enumerate(winners[::-1] + third_and_fourth, 1)]
    assert f"{winners[1]} wins!" in words(page) and f"{winners[1]} wins!" in words(
        host.client.get(host.tv)
    )


def test_an_early_end_can_be_undone(host):
    seated(host, 2)
    host.play_round()
    assert standings(host.do("seat")) == standings(host.do("end")) == ["1 Ana 12", "2 Ben 0"]
    assert "Round 1 of 3" in words(host.do("reopen"))


def test_the_room_shows_the_podium_until_the_club_plays_on(host):
    seated(host, 2, rounds=1)
    [table], tv = host.tables, host.tv
    assert "Friday Cup Round 1 of 1" in words(host.client.get(tv))
    host.play_round()
    host.do("end")
    assert "Ana wins!" in words(host.client.get(tv))
    table.submit("/new/fruity", name0="Xu", name1="Yan")
    assert "Friday Cup" not in words(host.client.get(tv))


@pytest.mark.parametrize("deleted", ["/games/2/delete", "/delete"])
def test_the_night_goes_on_after_a_game_or_its_table_is_deleted(host, deleted):
    seated(host, 7)
    first, second = host.tables
    finish(first, players(first))
    host.send(second.path + deleted)
    assert host.client.get(host.tv).status_code == 200
    assert "Round 2 of 3" in words(host.do("seat"))
    assert sorted(name for party in host.seating for name in party) == NAMES[:7]


def test_the_night_goes_with_the_clubs_last_table(host):
    seated(host, 2)
    link = host.link
    host.send(f"{host.tables[0].path}/delete")
    assert {host.client.get(link + page).status_code for page in ("", "/name", "/qr.svg")} == {404}
    assert "0 have signed in" in words(host.begin())


def test_the_hosts_own_setup_has_a_lesson_that_leads_back_to_it(host):
    setup = f"{host.home}/new/furruits"
    assert f'href="{setup}/learn"' in host.client.get(setup).text
    assert f'href="{setup}?tracking=cards"' in host.client.get(f"{setup}/learn").text
    assert re.search(r'value="quick"\s+checked', host.client.get(f"{setup}?tracking=quick").text)


def test_the_hosts_page_has_free_tables_afterwards_and_leads_to_a_deleted_one(host):
    seated(host, 7)
    host.play_round()
    second = host.tables[1]
    host.do("end")
    shown = words(host.client.get(host.home))
    assert shown.count("Free for a game") == 2 and "Recently deleted" not in shown
    host.send(f"{second.path}/delete")
    link = re.search(
        r'href="([^"]+)"(?:(?!href).)*Recently deleted', host.client.get(host.home).text, re.DOTALL
    )
    assert "Table 2" in words(host.client.get(link[1]))
