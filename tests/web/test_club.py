"""The club: many tables, with one set of people and one history."""

import re
from datetime import date, timedelta

import gevent
import pytest

from companion.engine.position import Position
from companion.engine.values import replace
from companion.formats.origin import Origin, on_day
from companion.history import seasons, statistics
from companion.history.commands import people
from companion.storage import evenings, reads
from companion.storage.people import offered
from companion.tables.commands import games
from companion.tables.commands.hosting import replace_keys
from companion.tables.entries import NewGame
from companion.tables.refusals import PeopleChanged
from companion.tables.taps import TapStamp
from companion.web.rendering.room_board import Layout, fit
from tests.support.play.games import furruits, game
from tests.support.routes.client import TableClient, filled, imported, markup, words
from tests.support.routes.people import person_page
from tests.support.running.tables import games_of_group, new_table, table_row

NEW = "/new/guju-guju"


@pytest.fixture
def host(app, tables):
    """The host's own browser, at their page."""
    host = TableClient(app.test_client(), f"/host/{tables.keys().host}")
    host.get()
    return host


@pytest.fixture
def club(host, client, tables):
    """Window and Corner, as guests have them."""
    host.submit("/tables", names="Window\nCorner")
    return [TableClient(client, f"/t/{row.token}") for row in reads.club_tables(tables.db)]


@pytest.fixture
def room(client, tables):
    return TableClient(client, f"/room/{tables.keys().room}")


def start(table, names):
    fields = {f"name{row}": name for row, name in enumerate(names.split())}
    assert table.submit(NEW, **fields).status_code == 303


def win(table, names):
    """The first of them wins."""
    start(table, names)
    table.play("out 1")


def as_host(host, table):
    return TableClient(host.client, table.path)


def ids(tables):
    return {name: person for person, name in reads.club_people(tables.db).items()}


def test_the_clubs_tables_share_people_history_and_exports(club, tables):
    window, corner = club
    win(window, "Sam Ana")
    assert re.findall(r'data-person="\d+" value="(\w+)"', corner.get(NEW).text) == ["Ana", "Sam"]
    win(corner, "sam Cy")
    for table in club:
        assert "The club Tonight 2 games" in words(table.get("/history"))
        assert "1 Sam 2 wins of 2" in words(table.get("/history"))
        exported = table.get("/results.json").json["games"]
        assert [game["players"][0]["id"] for game in exported] == [ids(tables)["Sam"]] * 2
    assert [reads.seating(tables.db, n) for n in (1, 2)] == [[1, 2], [1, 3]]
    assert corner.path not in window.get("/history").text


@pytest.mark.parametrize(
    ("path", "fields", "number", "answer"),
    [
        (NEW, {"name1": "Di"}, "0", "same0"),
        ("/past-result/guju-guju", {"date": "2025-03-14", "cell0-0": "on"}, "0", "same0"),
        ("/latecomer", {}, "", "person"),
    ],
)
@pytest.mark.parametrize("way", ["shown", "yes", "no"])
def test_a_typed_name_is_a_members_only_if_the_form_showed_or_asked(
    host, club, tables, path, fields, number, answer, way
):
    window, corner = (as_host(host, table) for table in club)
    win(window, "Sam Ana")
    start(corner, "Cy Di")
    form, sam = filled(corner, path, **fields) | {f"name{number}": "sam"}, ids(tables)["Sam"]
    if way == "shown":
        form[f"member{number}"] = sam
    else:
        asked = corner.submit(path, **form)
        assert asked.status_code == 422 and "Is this the club's Sam?" in words(asked)
        form = filled(asked) | fields | {answer: sam if way == "yes" else "no"}
    response = corner.submit(path, **form)
    games_of_sam = len(tables.db.read("SELECT 1 FROM seats WHERE person_id = ?", sam))
    if way == "no":
        assert "The club has a Sam already" in words(response) and games_of_sam == 1
        assert "Is this the club's Sam?" in words(corner.submit(path, **filled(response)))
    else:
        assert response.status_code == 303 and games_of_sam == 2


def test_a_new_game_keeps_its_people_through_a_rename_but_not_a_removal(host, club, tables):
    win(club[0], "Sam Ana")
    live, start = tables.open(club[1].path[3:]), game("guju-guju", "", "Sam Ana")

    def new(*people):
        setup = replace(start.setup, people=people, names={1: "Sam", 2: "Ana", 3: "Gone"})
        return NewGame(Position.begin(start.game, setup))

    as_host(host, club[0]).submit("/people/1/name", name="Samira")
    games.start(tables, live, TapStamp(), new(1, 2))
    assert live.table.position.lineup == ("Samira", "Ana") and "Sam" not in ids(tables)
    with pytest.raises(PeopleChanged):
        games.start(tables, live, TapStamp(), new(1, 3))


def test_someone_who_waits_at_two_tables_and_leaves_one_still_waits_at_the_other(club, tables):
    for table, names in zip(club, ("Sam Ana", "Cy Di"), strict=True):
        win(table, names)
        table.submit("/latecomer", name="Eve")
    club[0].post(f"gone?person={ids(tables)['Eve']}")
    assert [len(tables.load(row).waiting) for row in reads.club_tables(tables.db)] == [0, 1]


def test_the_history_leads_back_to_where_the_host_came_from(host, club):
    win(club[0], "Sam Ana")
    page = host.get()
    for link in ("history", "games/1", "history"):
        page = host.client.get(re.search(rf'href="(/t/[\w-]+/{link}[^"]*)"', page.text)[1])
    assert host.path in page.text and "Back to the game" not in words(page)
    assert "Back to the game" in words(as_host(host, club[0]).get("/history"))
    assert host.path not in club[0].get("/history?via=host").text


def test_an_open_history_hears_of_the_other_tables(club):
    start(club[1], "Sam Ana")
    again = re.search(r"/history\?have=\d+", club[0].get("/history").text)[0]
    assert club[0].get(again).status_code == 204
    club[1].play("out 1")
    assert "Sam won" in words(club[0].get(again))


def test_a_game_started_on_the_hosts_page_is_the_clubs(host, club, tables):
    win(club[0], "Sam Ana")
    assert 'data-person="1" value="Sam"' in host.get(NEW).text
    start(host, "Sam Di")
    assert len(reads.club_tables(tables.db)) == 3 and list(ids(tables)) == ["Ana", "Di", "Sam"]


def test_a_family_tables_link_reaches_nothing_of_the_clubs(app, club, seat, tables):
    """Every route, with the ids of the club's games and people in every field that takes one."""
    win(club[0], "Clubber Member")
    start(club[0], "Clubber Regular")
    dump = "SELECT * FROM games WHERE table_id = 1", "SELECT * FROM people WHERE group_id = 1"
    before = [tables.db.read(sql) for sql in dump], club[0].get("/results.json").json
    rows = reads.club_tables(tables.db)
    private = ["Clubber", "Member", "Regular", "Window", tables.keys().host, tables.keys().room]
    private += [each for row in rows for each in (row.token, row.watch, row.code)]
    fields = {"game": 1, "gone": 1, "kept": 2, "name": "Stolen", "date": "2020-01-01"}
    fields |= {"person": 1, "name0": "A", "picked0": "A", "person0": 1, "name1": "B", "once": 1}
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith(("/t/", "/w/"))]
    assert len(rules) > 40
    row = None
    for rule in rules:
        for method in sorted(rule.methods & {"GET", "POST"}):
            if not (row and reads.table_by_token(tables.db, row.token)):
                row = new_table(tables, game("guju-guju", "out 1"))
            known = {"token": row.token, "watch": row.watch, "kind": "guju-guju"}
            path = app.url_for(rule.endpoint, **{n: known.get(n, 1) for n in rule.arguments})
            with app.test_client().open(
                path, method=method, query_string=fields, data=fields, follow_redirects=True
            ) as reply:
                assert reply.status_code < 500, path
                assert [each for each in private if each.encode() in reply.data] == [], path
                if "/games/1" in path and not path.endswith("/events"):
                    assert reply.status_code in (404, 410), path
    seat(furruits()).submit("/people/3/remove")
    assert ([tables.db.read(sql) for sql in dump], club[0].get("/results.json").json) == before


def test_another_club_tables_game_can_be_seen_but_not_changed_and_gives_no_link(app, club, tables):
    window, corner = club
    win(window, "Sam Ana")
    before = window.export
    assert "Sam wins" in words(corner.get("/games/1"))
    row, fields = table_row(tables.db, 1), {"date": "2020-01-01", "note": "x", "once": 1}
    for rule in (rule for rule in app.url_map.iter_rules() if "/games/" in rule.rule):
        values = dict.fromkeys(rule.arguments, 1) | {"token": corner.path.removeprefix("/t/")}
        for method in rule.methods & {"GET", "POST"}:
            path, form = app.url_for(rule.endpoint, **values), fields | {"seen": window.version}
            with corner.client.open(path, method=method, query_string=form, data=form) as reply:
                seen = reply.text + reply.headers.get("Location", "")
                assert reply.status_code < 500 and row.token not in seen and row.watch not in seen
    assert window.export == before


def test_only_the_host_deletes_what_is_the_clubs(host, club, tables):
    window, corner = club
    win(window, "Sam Ana")
    win(corner, "Mistake Typo")
    asked = [
        (corner, f"/people/{ids(tables)['Mistake']}/merge/{ids(tables)['Sam']}", {}),
        (corner, "/games/2/delete", {}),
        (corner, "/delete", {}),
        (window, f"/people/{ids(tables)['Typo']}/remove", {}),
    ]
    for table, path, form in asked:
        reply = table.submit(path, **form)
        assert reply.status_code == 403 and "only the host" in words(reply)
    assert len(window.get("/results.json").json["games"]) == 2
    for table, path, form in asked:
        assert as_host(host, table).submit(path, **form).status_code == 303
    assert list(offered(tables.db, 1).values()) == ["Sam", "Ana"]
    assert "Sam 1 win in 1 play" in person_page(window, "Sam")


def test_a_rename_and_a_merge_reach_every_table_in_play(host, club, tables):
    window, corner = (as_host(host, table) for table in club)
    start(window, "Sofai Ana")
    start(corner, "Cy Di")
    corner.submit("/latecomer", name="Ana", when="next")
    seen = [table.version for table in club]
    corner.submit(f"/people/{ids(tables)['Sofai']}/name", name="Zofia")
    assert window.version > seen[0] and "Zofia" in words(window.get())
    window.submit(f"/people/{ids(tables)['Ana']}/name", name="Anabel")
    corner.play("out 1")
    corner.post("rematch")
    assert "player: Anabel" in corner.record and "Ana" not in ids(tables)
    corner.submit(f"/people/{ids(tables)['Zofia']}/merge/{ids(tables)['Cy']}")
    window.play("out 1")
    assert "1 Cy 2 wins of 2" in words(window.get("/history"))


def test_renames_from_two_tables_at_once_both_count(club, tables):
    start(club[0], "Ana Ben")
    start(club[1], "Ben Ana")
    lives = [tables.open(row.token) for row in reads.club_tables(tables.db)]
    jobs = [
        gevent.spawn(people.rename, tables, live, TapStamp(), person, name)
        for live, person, name in zip(lives, (1, 2), ("Anabel", "Benny"), strict=True)
    ]
    assert len(gevent.joinall(jobs, timeout=30, raise_error=True)) == 2
    assert [set(live.table.position.setup.players) for live in lives] == [{"Anabel", "Benny"}] * 2


def test_the_host_says_who_is_who_when_a_table_joins(host, club, seat, tables, room):
    win(club[0], "Sam Ana")
    family = seat(game("guju-guju", "out 1", "Anna Sam Kit"))
    assert "Kit" not in words(room.get())
    form = filled(host, "/add/3") | {"is5": "new"}
    # A spelling decides nothing.
    assert words(host.submit("/add/3", **form)).count("Choose who this is.") == 2
    assert "has a Sam already" in words(host.submit("/add/3", **form, is3=2, is4="new"))
    assert "Only one person can be Ana" in words(host.submit("/add/3", **form, is3=2, is4=2))
    form |= {"is3": 2, "is4": "new", "name4": "Sam B"}
    for _ in range(2):
        assert host.submit("/add/3", **form).status_code == 303
    assert ids(tables) == {"Ana": 2, "Kit": 5, "Sam": 1, "Sam B": 4}
    assert "player: Ana\nplayer: Sam B\nplayer: Kit\n" in family.record
    assert "Ana 1 win in 2 plays" in person_page(club[1], "Ana")
    assert "Kit" in words(room.get()) and family.submit("/delete").status_code == 403


def test_no_two_of_the_clubs_tables_get_one_name(host, club, tables):
    assert "is taken" in words(host.submit("/tables", names="Door\nwindow", id="another"))
    assert "is taken" in words(as_host(host, club[1]).submit("/table-name", table="Window"))
    assert [row.name for row in reads.club_tables(tables.db)] == ["Window", "Corner"]


def test_a_sheet_that_no_phone_could_use_says_so(host, club, monkeypatch):
    for addresses in ([], ["192.168.1.20"]):
        monkeypatch.setattr("companion.platform.network.lan_addresses", addresses.copy)
        assert ("Phones cannot reach" in words(host.get("/cards"))) == (not addresses)


def test_until_there_is_a_club_the_room_has_todays_tables_and_each_game_once(seat, room, tables):
    first = seat(game("guju-guju", "out 1", "Sam Ben"))
    seat(game("guju-guju", "out 1", "Sam Cy"))
    imported(first.client, text=first.export)
    seat(furruits(players="Old Timer"))
    old = "UPDATE entries SET at = '2020-01-01T20:00:00+00:00' WHERE game_id = 4"
    tables.commit(lambda tx: tx.execute(old))
    page = words(room.get())
    assert "Tonight 2 games 1 Sam 1 win 100% 1 Sam 1 win 100% 3 Ben" in page
    assert "Table 3" in page and "Timer" not in page


def test_the_room_streams_the_club_with_rounds_and_no_link(club, seat, room, tables):
    seat(game("guju-guju", "out 1", "Mum Dad"))
    win(club[0], "Sam Ana")
    club[1].submit("/new/furruits", name0="Cy", name1="Di")
    page, event = room.get(), room.get("/events?once")
    for each in (page, event):
        assert "Corner Furruits, round 1" in words(each) and "Mum" not in each.text
        assert "Tonight 1 game 1 Sam 1 win 100% 2 Ana 0 wins 0%" in words(each)
        links = [link for row in reads.real_tables(tables.db) for link in (row.token, row.watch)]
        assert not any(link in each.text for link in (*links, tables.keys().host))
    version, run = re.search(r'data-version="(\d+)" data-run="(\w+)"', markup(page)).groups()
    assert room.get(f"/events?once&have={run}.{version}").text.startswith("event: beat")


def test_a_replaced_key_ends_the_rooms_stream_and_says_what_to_do(room, tables):
    with room.get("/events") as stream:
        events = stream.iter_encoded()
        assert b"Nobody is playing yet" in next(events)
        replace_keys(tables, None)
        assert list(events) == []
    reply = room.get()
    assert reply.status_code == 404 and "On the host's page" in words(reply)
    assert "prints the host's link" in words(room.client.get("/host/old"))


def test_the_room_takes_the_largest_type_that_shows_everyone():
    assert fit(cards=2, lines=3, people=6) == Layout(zoom=0, across=2, columns=1)
    assert fit(cards=4, lines=4, people=16) == Layout(zoom=1, across=2, columns=1)
    assert fit(cards=10, lines=4, people=40) == Layout(zoom=2, across=4, columns=2)
    assert fit(cards=3, lines=12, people=200) == Layout(zoom=5, across=2, columns=4)
    assert fit(cards=0, lines=0, people=0) == Layout(zoom=0, across=1, columns=0)


def ranked(template, *ranks):
    """A game among the people with these ids, in order of finishing. A tuple is a tie."""
    groups = [each if isinstance(each, tuple) else (each,) for each in ranks]
    players = (
        replace(template.players[0], person=each, name="Sam", rank=1 + sum(map(len, groups[:n])))
        for n, group in enumerate(groups)
        for each in group
    )
    return replace(template, players=tuple(players))


@pytest.fixture
def result(seat, tables):
    seat(game("guju-guju", "out 1"))
    return games_of_group(tables.db, 1)[0]


def test_sixteen_people_stand_by_wins_and_then_by_the_share_beaten(result):
    tables = [(1, 2, 3, 4, 5), (6, 7, 8, 9), (10, 11, (12, 13)), (14, 15, 16)]
    lines = statistics.standings([ranked(result, *each) for each in tables]).lines
    assert sorted((line.rank, line.percent, line.person) for line in lines) == [
        *((1, 100, person) for person in (1, 6, 10, 14)),
        *[(5, 75, 2), (6, 67, 7), (6, 67, 11), (8, 50, 3), (8, 50, 15), (10, 33, 8), (11, 25, 4)],
        *((12, 0, person) for person in (5, 9, 12, 13, 16)),
    ]


def test_a_win_counts_for_more_than_any_share(result):
    played = [ranked(result, 1, 2, 3), ranked(result, 4, 2, 3, 1), ranked(result, 4, 2, 3, 1)]
    lines = statistics.standings(played).lines
    assert [(line.person, line.percent) for line in lines] == [(4, 100), (1, 25), (2, 62), (3, 25)]


def test_rivals_with_one_name_are_two_rivals(result):
    first = statistics.record_of(1, [ranked(result, 1, 2), ranked(result, 1, 3)])
    assert sorted((each.person, each.ahead) for each in first.rivalries) == [(2, 1), (3, 1)]


def test_a_season_is_a_year_and_a_future_evening_hides_none():
    days = [
        date(2062, 1, 1),
        date(2026, 5, 8),
        date(2026, 5, 1),
        date(2025, 12, 31),
        date(2020, 1, 1),
    ]
    calendar = seasons.open_calendar(days, date(2026, 5, 9), None)
    assert (calendar.evening, calendar.next_seasons) == (days[1], [days[0], days[3]])
    covered = [[day for day in days if calendar.covers(span, day)] for span in calendar.spans]
    assert covered == [days[1:2], days[1:3], days]
    assert seasons.open_calendar(days, date(2026, 5, 9), days[3]).evening == days[3]


def test_past_evenings_are_kept_with_their_standings(club, tables):
    live, day = tables.open(club[0].path[3:]), date(2025, 3, 6)
    for weeks, names in (0, "Ana Ben"), (1, "Ben Ana"), (1, "Ben Ana"):
        origin = Origin(date=on_day(day + timedelta(weeks=weeks)))
        new = NewGame(game("guju-guju", "out 1", names), names.split(), origin)
        games.start(tables, live, TapStamp(), new)
    win(club[1], "Cy Ana")
    now = words(club[1].get("/history?evening=nonsense"))
    assert f"Tonight 1 game · {evenings.tonight(tables.db, 2)} Opponents beaten 1 Cy" in now
    assert "Cy won Guju Guju · Corner 2025-03-13 Standings Ben won Guju Guju · Window" in now
    assert "The 2025 season" in words(club[1].get("/history?span=season"))
    assert "All time 4 games" in words(club[1].get("/history?span=all"))
    then = words(club[1].get(f"/history?evening={day}"))
    assert "Game night 1 game · 2025-03-06 Opponents beaten 1 Ana 1 win of 1" in then
    assert "Cy won" not in then and "Ben won" not in then
    season = words(club[1].get(f"/history?evening={day}&span=season"))
    assert "2025 season 3 games Opponents beaten 1 Ben 2 wins of 3 67% 2 Ana 1 win of 3" in season


def test_a_past_game_names_its_table_and_only_the_host_is_led_there(host, club):
    window, corner = club
    win(window, "Sam Ana")
    assert "Window This game was played at another table." in words(corner.get("/games/1"))
    assert f"{window.path}/games/1" in as_host(host, corner).get("/games/1").text
