"""The forms that name people and tables."""

import re

from playwright.sync_api import expect

from tests.support.browser.sending import (
    club_table,
    post,
    sends,
)
from tests.support.play.games import game


@sends("latecomers/form.html 1", "{table}/latecomer")
def test_a_leaver_comes_back(form):
    form.open(game("guju-guju", "3 leave", "Ana Ben Cy"))
    assert form.send("Cy is back").game.lineup == ("Ana", "Ben", "Cy")


@sends("latecomers/form.html 2", "{table}/latecomer")
def test_a_latecomer_who_is_asked_about(form):
    form.open(game("guju-guju", "3 leave", "Ana Ben Mira")).fill({"name": "Mirka"})
    form.page.get_by_role("radio", name="Ana").check()
    form.send("Add them").page.get_by_label("No, someone new").check()
    assert form.send("Add them").game.lineup == ("Ana", "Mirka", "Ben")


@sends("latecomers/form.html 2", "{table}/latecomer")
def test_a_member_comes_late_at_the_club(server, form):
    table = club_table(server)
    post(server, f"{table}/new/guju-guju", name0="Kim", name1="Quentin")
    form.open(table).fill({"name": "lou"})
    assert form.send("Add them").game.lineup == ("Kim", "Quentin", "Lou")


@sends("people/rename.html 1", "{table}/names")
def test_a_player_is_renamed(form):
    form.open().page.get_by_label("New name for Ben").fill("Benny")
    assert form.send("Save").game.lineup == ("Ana", "Benny")


@sends("people/table_name.html 1", "{table}/table-name")
def test_a_table_is_named(server, form):
    form.open().fill({"table": "Kitchen"}).send("Save")
    assert "Kitchen" in server.get(f"{form.table}/settings")


def with_two_spellings(server):
    """Ben won a game, and Benjamin is in the one after it. Cy sits out."""
    table = server.table(game("guju-guju", "out 2"))
    post(server, f"{table}/new/guju-guju", name0="Ana", name1="Benjamin", name2="Cy", out2="on")
    return table


@sends("people/people.html 1", "{table}/people")
def test_two_people_are_merged(server, form):
    form.open(with_two_spellings(server)).fill({"gone": "Ben", "kept": "Benjamin"})
    form.send("Merge them")
    assert "Benjamin won" in server.get(f"{form.table}/history")


@sends("people/people.html 1", "{table}/people?gone={id}&kept={id}")
def test_a_merge_that_renaming_offered(server, form):
    form.phone.open(f"{server.url}{(table := with_two_spellings(server))}/names")
    form.page.get_by_label("New name for Ben", exact=True).fill("Benjamin")
    form.page.get_by_role("button", name="Save").tap()
    with form.page.expect_navigation(url=re.compile("/people")):
        form.page.get_by_role("link", name="The same person?").tap()
    form.send("Merge them")
    assert "Benjamin won" in server.get(f"{table}/history")


@sends("people/people.html 2", "{table}/people")
def test_someone_is_removed(server, form):
    form.open(with_two_spellings(server)).send("Remove Cy")
    expect(form.page.locator(".everyone bdi")).to_have_text(["Ana", "Benjamin", "Ben"])
