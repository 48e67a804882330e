"""A tournament on a guest's phone."""

import re

from companion.storage import nights, reads
from tests.support.routes.buttons import facts
from tests.support.routes.client import TableClient, filled, stamp, words
from tests.support.routes.night import Guest, finish, players


def table_links(page):
    return set(re.findall(r"/t/[\w-]+", page.text))


def test_a_guest_signs_in_once_however_often_the_form_is_sent(host):
    host.begin()
    guest = Guest(host.app, host.link)
    assert guest.load().request.path == f"{host.link}/name"
    form = filled(guest.client, f"{host.link}/name", name="<b>Ana")
    for sent in form, form, form | {"id": "another"}:
        page = guest.client.post(f"{host.link}/name", data=sent, follow_redirects=True)
        assert "You are in, <b>Ana" in words(page) and "1 has signed in" in words(page)
    for page in guest.load(), host.page, host.client.get(host.tv):
        assert "&lt;b&gt;Ana" in page.text and "<b>Ana" not in page.text


def test_a_namesake_is_asked_about_and_a_member_is_picked(host):
    host.begin()
    host.add("Sam")
    new_sam, sam = Guest(host.app, host.link), Guest(host.app, host.link)
    assert "Is this the club's Sam?" in words(new_sam.sign_in(name="sam"))
    assert "Add a letter" in words(new_sam.sign_in(name="sam", asked="sam", person="no"))
    assert "You are in, Sam" in words(sam.sign_in(pick=host.person("Sam")))
    assert "another phone" in words(new_sam.sign_in(name="Sam"))
    assert "another phone" in words(new_sam.sign_in(pick=host.person("Sam")))
    assert "2 have signed in" in words(new_sam.sign_in(name="Sam B"))


def test_a_phone_is_one_person_until_the_host_takes_them_out(host):
    host.begin()
    host.add("Ben")
    ana = host.guest("Ana")
    as_ben = {"id": "1", "pick": host.person("Ben")}
    assert "signed in as Ana" in words(ana.client.post(f"{host.link}/name", data=as_ben))
    host.do(f"away {host.person('Ana')}")
    assert "You have no seat in the next round" in words(ana.load())
    assert "You are in, Ben" in words(ana.sign_in(pick=host.person("Ben")))
    new_phone = Guest(host.app, host.link)
    assert "You are in, Ana" in words(new_phone.sign_in(pick=host.person("Ana")))


def test_signing_in_is_refused_without_a_cookie_and_beyond_the_limit(host, monkeypatch):
    host.begin()
    no_cookie = host.app.test_client().post(f"{host.link}/name", data={"name": "Ana"})
    assert "Allow cookies" in words(no_cookie)
    monkeypatch.setattr(nights, "MOST_ENTRANTS", 1)
    host.add("Ana")
    assert "people at most" in words(Guest(host.app, host.link).sign_in(name="Ben"))


def test_each_phone_is_led_to_its_table_in_each_round_and_then_to_the_podium(host):
    host.begin(rounds=2, seats=2)
    guests = {name: host.guest(name) for name in ("Ana", "Ben", "Cy", "Di", "Eli", "Flo")}
    waiting = {name: guest.load() for name, guest in guests.items()}
    assert guests["Ana"].poll(waiting["Ana"]).status_code == 204
    host.do("seat")
    at = {name: guests[name].poll(page).headers["HX-Redirect"] for name, page in waiting.items()}
    assert at == {name: table.path for table in host.tables for name in players(table)}
    first = {name: guest.load(at[name]) for name, guest in guests.items()}
    assert "Sit at Table" in words(first["Ana"]) and facts(first["Ana"].text)["seat"] in (0, 1)
    assert guests["Ana"].load().request.path == host.link

    host.play_round()
    assert "Play again" not in words(guests["Ana"].load(at["Ana"]))
    for name in "Eli", "Flo":
        host.do(f"away {host.person(name)}")
    host.do("seat")
    for name, path in at.items():
        # A board for another page makes the phone load its table's page again.
        assert facts(host.client.get(path).text)["page"] != facts(first[name].text)["page"]
    at = {name: guests[name].load(path).request.path for name, path in at.items()}
    seated = {name: table.path for table in host.tables for name in players(table)}
    assert at == seated | dict.fromkeys(["Eli", "Flo"], guests["Eli"].link)

    host.play_round()
    last = facts(host.client.get(at["Ana"]).text)["page"]
    host.do("end")
    assert facts(host.client.get(at["Ana"]).text)["page"] != last
    assert all('class="podium' in guests[name].load(path).text for name, path in at.items())


def test_last_rounds_scorekeeper_has_no_hold_on_the_table(host):
    host.begin()
    host.add("Ana", "Ben")
    for _ in range(2):
        host.do("seat")
        table = TableClient(host.app.test_client(), host.tables[0].path)
        assert table.enter("1 finish", **stamp(table)).status_code == 200
        assert facts(table.get().text)["duty"] == "score"


def test_no_link_gives_away_more_than_a_guests_own_table(host, tables):
    host.begin(seats=2)
    link, ana = host.link, host.guest("Ana")
    host.add("Ben", "Cy", "Di")
    host.do("seat")
    own = ana.load().request.path
    [other] = [table for table in host.tables if table.path != own]
    finish(other, players(other))
    stranger, room = Guest(host.app, link), f"/room/{tables.keys().room}"
    assert table_links(ana.load()) == {own} and "/host/" not in ana.load().text
    assert table_links(stranger.load(f"{own}/games/1/tournament")) == {own}
    for path in link, f"{link}/share", host.tv, room:
        assert not table_links(stranger.load(path))
    code = link.removeprefix("/n/")
    assert code in stranger.load(host.tv).text
    for path in own, f"{own}/games/1/tournament", room, f"{room}/signing-in/guess":
        page = stranger.load(path).text
        assert code not in page and tables.keys().host not in page
    assert stranger.client.post(f"/host/{code}/tournament", data={"do": "end"}).status_code == 404


def test_the_link_ends_with_the_next_tournament(host, tables):
    host.begin()
    ana = host.guest("Ana")
    host.do("end")
    assert "This tournament is over" in words(Guest(host.app, ana.link).load())
    host.begin(name="Next week")
    assert ana.load().status_code == 404
    assert "Been before? Tap your name. Ana" in words(ana.load(host.link))
    assert len(reads.club_tables(tables.db)) == 1


def test_another_phone_can_take_over_in_the_last_round(host):
    host.begin(rounds=1)
    host.guest("Ana")
    host.add("Ben")
    host.do("seat")
    assert "qr.svg" in host.page.text and "qr.svg" in host.client.get(host.tv).text
    host.do(f"away {host.person('Ana')}")
    page = Guest(host.app, host.link).sign_in(pick=host.person("Ana"))
    assert page.request.path == host.tables[0].path


def test_the_host_and_the_tv_are_told_who_came_after_the_seating(host):
    host.begin(rounds=2)
    host.add("Ana", "Ben", "Cy")
    assert "Waiting for" not in words(host.page) + words(host.do("seat"))
    host.guest("Di")
    for path in host.path, host.tv, host.tv.partition("/signing-in")[0]:
        assert "Waiting for the next round: Di." in words(host.client.get(path))
    assert "To seat them now, take the round back" in words(host.page)
    host.play_round()
    assert "To seat them now" not in words(host.page)
    assert "A missed round scores nothing." in words(host.page)
    assert "Waiting for" not in words(host.do("seat"))
    for name in "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit":
        host.guest(name)
    assert "No seat in this round: Eli, Flo, Gus, Hal, Ivy +2." in words(host.page)
