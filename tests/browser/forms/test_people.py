"""The forms that name people and tables."""

import re

from playwright.sync_api import expect

from tests.support.browser.sending import (
    WON,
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


def person(server, table, name):
    found = re.search(
        rf"/people/(\d+)(?:(?!/people/).)*?<b>{name}<", server.get(f"{table}/people"), re.S
    )
    return found[1]


def follow(form, *links):
    for link in links:
        with form.page.expect_navigation():
            form.page.get_by_role("link", name=link).tap()
    return form


@sends("people/rename.html 1", "{table}/people/{id}/name")
def test_a_player_is_renamed(server, form):
    table = server.table(WON)
    form.open(table, person(server, table, "Ben")).fill({"name": "Benny"})
    form.send("Save").shows("Benny 0 wins")


@sends("by_hand/players.html 1", "{table}/games/{id}/players")
def test_who_played_is_put_right(form):
    form.open().fill({"name0": "Quentin"}).send("Save").shows("Quentin wins")


@sends("people/table_name.html 1", "{table}/table-name")
def test_a_table_is_named(server, form):
    form.open().fill({"table": "Kitchen"}).send("Save")
    assert "Kitchen" in server.get(f"{form.table}/settings")


def with_two_spellings(server):
    """Ben won a game, and Benjamin is in the one after it. Cy never played."""
    table = server.table(game("guju-guju", "out 2"))
    post(server, f"{table}/new/guju-guju", name0="Ana", name1="Benjamin", name2="Cy")
    post(server, f"{table}/new/guju-guju", name0="Ana", name1="Benjamin")
    return table


@sends("people/merge.html 1", "{table}/people/{id}/merge/{id}")
def test_two_people_are_merged(server, form):
    form.phone.open(f"{server.url}{with_two_spellings(server)}/people")
    follow(form, re.compile("^Benjamin"), "Merge", re.compile("^Ben$"))
    form.page.get_by_role("radio", name="Benjamin").check()
    form.send("Merge them").shows("Benjamin 1 win in 1 play They are one person now")
    form.page.go_back()
    form.shows("Everyone at this table")


@sends("people/merge.html 1", "{table}/people/{id}/merge/{id}")
def test_a_merge_that_renaming_offered(server, form):
    table = with_two_spellings(server)
    form.phone.open(f"{server.url}{table}/people/{person(server, table, 'Ben')}/name")
    form.fill({"name": "Benjamin"}).page.get_by_role("button", name="Save").tap()
    follow(form, "The same person?").send("Merge them").shows("Benjamin 1 win")


@sends("people/remove.html 1", "{table}/people/{id}/remove")
def test_someone_is_removed(server, form):
    form.phone.open(f"{server.url}{with_two_spellings(server)}/people")
    follow(form, "Cy", "Remove").send("Remove").shows("Cy was removed.")
    expect(form.page.locator(".list b")).to_have_text(["Ana", "Benjamin", "Ben"])


@sends("people/finding.html 1", "{table}/people?skip=1", "{table}/people/{id}/merge?skip=1")
def test_someone_is_found(server, form):
    table = with_two_spellings(server)
    form.open(table, person(server, table, "Ana")).fill({"like": "ben"}).send("Find")
    expect(form.page.locator(".list b")).to_have_text(["Ben", "Benjamin"])


@sends("latecomers/form.html 2", "{table}/latecomer")
def test_back_after_adding_a_latecomer_is_the_game(form):
    form.open().fill({"name": "Quentin"}).send("Add them").page.go_back()
    expect(form.page.locator("#board")).to_be_visible()
    assert form.path == form.table
