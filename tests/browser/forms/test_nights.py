"""The forms of a tournament night."""

import re

import pytest

from tests.support.browser.sending import for_each_game, post, sends


@pytest.fixture
def server(server):
    """The club has one tournament at a time."""
    yield server
    do(server, "end")


def do(server, action, **fields):
    page = f"{server.host_path}/tournament"
    uid = re.search(r'name="tournament" value="(\w+)"', server.get(page))[1]
    post(server, page, do=action, tournament=uid, **fields)


def begin(server, *names):
    post(server, f"{server.host_path}/tournament/new/guju-guju", name="Cup")
    for name in names:
        do(server, "add", name=name, asked=name, person="no")


@sends("nights/terms.html 1", *for_each_game("{host}/tournament/new/{kind}"))
def test_the_terms(form):
    form.open().fill({"name": "Friday Cup", "rounds": "2"}).send("Let people sign in")
    form.shows("0 have signed in")


@sends("signing_in/form.html 1", "{night}/name")
def test_a_guest_signs_in(server, form):
    begin(server)
    link = re.search(r"/n/[\w-]+", server.get(f"{server.host_path}/tournament"))[0]
    form.phone.open(server.url + link)
    form.fill({"name": "Ana"}).send("Sign in").shows("You are in, Ana")


@sends("nights/page.html 1", "{host}/tournament")
def test_the_host_adds_someone(server, form):
    begin(server)
    form.open().fill({"name": "Ben"}).send("Add them").shows("1 has signed in")


@sends("nights/progress.html 1", "{host}/tournament")
def test_a_round_is_seated(server, form):
    begin(server, "Cy", "Di")
    form.open().send("Seat everyone").shows("Round 1 of 3")


@sends("nights/swap.html 1", "{host}/tournament/swap")
def test_two_people_are_swapped(server, form):
    begin(server, "Eli", "Flo")
    do(server, "seat")
    first, second = form.open().page.locator(".choices label").all_inner_texts()
    for name in "Eli", "Flo":
        form.page.get_by_label(name).check()
    form.send("Swap them").shows(f"{second}, {first}")
