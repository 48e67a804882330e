"""Every form is safe to send twice, late, or after Back."""

import gevent
import pytest

from companion.storage import reads
from tests.support.play.games import furruits
from tests.support.routes.client import TableClient, filled, words


def at_once(client, path, *forms):
    sending = [gevent.spawn(client.post, path, data=form) for form in forms]
    return [each.get() for each in sending]


RECORD = {"text": "game: guju-guju\nplayers: Ana, Ben\nout 1"}
NAMES = {"name0": "Ana", "name1": "Ben"}


def form_at(client, table, rest):
    """Its action and its fields. An import is saved by the form on its preview."""
    if rest == "/import":
        return client.post(table + rest, data=RECORD).location, {}
    return table + rest, filled(client, table + rest, **NAMES)


@pytest.mark.parametrize("path", ["/new/fruity", "/import"])
def test_one_form_makes_one_table(client, tables, path):
    path, form = form_at(client, "", path)
    replies = [*at_once(client, path, form, form), client.post(path, data=form)]
    [row] = reads.real_tables(tables.db)
    assert all(f"/t/{row.token}" in client.get(reply.location).text for reply in replies)


@pytest.mark.parametrize("rest", ["/new/fruity", "/import"])
def test_one_form_starts_one_game(client, table, tables, rest):
    path, form = form_at(client, table.path, rest)
    at_once(client, path, form, form)
    assert tables.db.read("SELECT count(*) FROM games") == [(2,)]


def test_a_form_changed_after_back_is_not_ignored(client, table):
    form = filled(client, f"{table.path}/new/furruits")
    table.submit("/new/furruits", **form)
    table.submit("/new/furruits", **form | {"name2": "Cy"})
    assert "player: Cy" in table.record


def test_a_name_that_is_sent_back_unchanged_undoes_no_other_phones_rename(table):
    untouched = filled(table, "/people/1/name")
    table.submit("/people/1/name", name="Anna")
    table.submit("/people/2/name", name="Benno")
    table.submit("/people/1/name", **untouched)
    assert "player: Anna\nplayer: Benno\n" in table.record


def test_a_form_leaves_the_pictures_that_another_phone_chose(table):
    late = filled(table, "/faces/furruits", **{"fruit5-icon": "plum"})
    table.submit("/faces/furruits", **{"fruit4-icon": "kiwi"})
    table.submit("/faces/furruits", **late)
    assert "face: fruit4 kiwi Kiwi\nface: fruit5 plum Plum\n" in table.record


def test_a_new_game_has_the_pictures_that_were_chosen_while_its_form_was_open(table):
    late = filled(table, "/new/furruits")
    table.submit("/faces/furruits", **{"fruit4-icon": "kiwi"})
    table.submit("/new/furruits", **late)
    assert "face: fruit4 kiwi Kiwi\n" in table.record and not table.moves


def test_of_two_phones_that_replace_the_link_one_does(client, table, tables):
    path = f"{table.path}/replace-link"
    first, second = at_once(client, path, filled(client, path), filled(client, path))
    [row] = reads.real_tables(tables.db)
    assert first.location == f"/t/{row.token}#invite"
    assert (second.status_code, "link was replaced" in words(second)) == (404, True)
    TableClient(client, f"/t/{row.token}").play("1 draw purrear")


def test_replacing_the_link_twice_gives_the_new_one_to_that_sender_only(client, table, tables):
    path, watch = f"{table.path}/replace-link", reads.real_tables(tables.db)[0].watch
    form = filled(client, path)
    [new] = {reply.location for reply in at_once(client, path, form, form)}
    assert client.get(new).status_code == 200
    others = [client.get(table.path), client.get(f"/w/{watch}"), client.post(path)]
    for reply in [*others, table.submit("/delete", id="late")]:
        assert (reply.status_code, "link was replaced" in words(reply)) == (404, True)
    client.post(new.replace("#invite", "/replace-link"))
    assert client.post(path, data=form).location == new and client.get(new).status_code == 404


def test_the_form_that_made_a_table_does_not_lead_past_a_new_link(client):
    form = filled(client, "/new/fruity", **NAMES)
    old = client.post("/new/fruity", data=form).location
    new = client.post(old.replace("#invite", "/replace-link")).location
    assert client.post("/new/fruity", data=form).location == old != new


@pytest.mark.parametrize("rest", ["/games/1/delete", "/delete"])
def test_deleting_twice_is_deleting_once(client, seat, rest):
    table, other = seat(furruits()), seat(furruits())
    form = filled(client, table.path + rest)
    replies = [*at_once(client, table.path + rest, form, form), table.submit(rest, **form)]
    assert [reply.status_code for reply in replies] == [303] * 3
    assert other.get().status_code == 200
