"""The forms that delete, import, and change a table."""

import json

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
def test_a_file_leads_to_its_preview(form):
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": write_record(furruits()).encode()}
    form.open().page.set_input_files("#file", file)
    form.send("See what it changes").shows("1 new game")


@sends("importing/form.html 1", "/import/{upload}", "{table}/import/{upload}")
def test_a_pasted_record_that_is_mended(form):
    record = write_record(game("fruity", "1 finish", options="tracking=result"))
    form.open_upload(record.replace("finish", "fish")).shows("Nothing was stored.")
    form.fill({"text": record}).send("See what it changes").shows("1 new game")


@sends("importing/preview.html 1", "/import/{upload}")
def test_a_preview_makes_a_table(form):
    form.open_upload(write_record(WON)).send("Import").shows("The new table is ready")


@sends("importing/preview.html 1", "{table}/import/{upload}")
def test_a_preview_is_answered(server, form):
    table = server.table(WON)
    theirs = server.get(f"{table}/record.txt").replace("out 1", "out 2").replace("Ana", "Mum")
    form.open_upload(theirs, table).page.get_by_label("Who is Mum?").select_option(label="Our Ana")
    form.page.get_by_label("In the file").check()
    form.send("Import").shows("Imported")
    assert "player: Ana\nplayer: Ben\n\nout 2" in server.get(f"{table}/record.txt")


def with_a_deleted_game(server):
    table = server.table(WON)
    [id] = (each["id"] for each in json.loads(server.get(f"{table}/results.json"))["games"])
    post(server, f"{table}/games/{id}/delete", id="delete")
    return table, id


@sends("deleted/parts.html 1", "{table}/deleted")
def test_a_game_is_put_back(server, form):
    form.open(*with_a_deleted_game(server)).send("Put back").shows("Ana wins")


@sends("admin/confirm.html 1", "{table}/deleted/{id}/erase", "{table}/deleted/erase")
def test_a_game_is_erased(server, form):
    form.open(*with_a_deleted_game(server)).send("Yes, erase").shows("Nothing is waiting")


def delete_a_table(server, form):
    table = server.table(WON)
    form.phone.open(server.url + table)
    post(server, f"{table}/delete", id="delete")
    return table


@sends("deleted/parts.html 1", "/deleted")
def test_a_table_is_put_back(server, form):
    assert form.open(delete_a_table(server, form)).send("Put back").path == form.table


@sends("admin/confirm.html 1", "/deleted/{link}/erase")
def test_a_table_is_erased(server, form):
    form.open(delete_a_table(server, form)).send("Yes, erase").shows("Nothing is waiting")
