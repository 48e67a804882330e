"""The forms that delete, import, and change a table."""

from playwright.sync_api import expect

from companion.formats.record import write_record
from tests.support.browser.sending import WON, post, sends
from tests.support.play.games import furruits, game


@sends("admin/confirm.html 1", "{table}/games/{id}/delete")
def test_a_game_is_deleted(server, form):
    form.open().send("Yes, delete")
    assert "game:" not in server.get(f"{form.table}/history.txt")


@sends("admin/confirm.html 1", "{table}/delete")
def test_a_table_is_deleted(server, form):
    assert form.open().send("Yes, delete").path == "/"
    assert "was deleted" in server.get(form.table)


@sends("admin/confirm.html 1", "{table}/replace-link")
def test_a_link_is_replaced(form):
    assert form.open().send("Yes, replace").game.lines == ["out 1"]
    assert form.path != form.table


@sends("admin/settings.html 1", "{table}/settings")
def test_a_table_takes_the_phones_time_zone(server, form):
    table = server.table(WON)
    post(server, f"{table}/zone", zone="Pacific/Auckland")
    # The first page tells the server the phone's zone.
    form.open(table).open(table).send("Use this phone's time zone")
    expect(form.page.locator("main")).not_to_contain_text("Auckland")


@sends("importing/form.html 1", "/import", "{table}/import")
def test_a_pasted_record_that_is_mended(form):
    record = write_record(game("fruity", "1 finish", options="tracking=result"))
    form.open().fill({"text": record.replace("finish", "fish")}).send("Import")
    form.shows("Nothing was stored.")
    form.fill({"text": record}).send("Import").shows("1 game was added.")


@sends("importing/form.html 1", "/import", "{table}/import")
def test_a_file(form):
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": write_record(furruits()).encode()}
    form.open().page.set_input_files("#file", file)
    form.send("Import").shows("1 game was added.")
