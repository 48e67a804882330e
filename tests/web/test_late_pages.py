"""A page or a tap that comes after what it was meant for has gone."""

from datetime import timedelta

import pytest

from companion.history.commands import deleting
from companion.storage import reads
from companion.tables.commands import moves
from tests.support.play.games import game
from tests.support.routes.client import TableClient, words
from tests.support.running.tables import new_table


def test_reloading_a_refused_form_leads_to_a_page(client, table, tables):
    host = f"/host/{tables.keys().host}"
    for action, page in [
        (f"{table.path}/zone", table.path),
        (f"{host}/tables", host),
        ("/join", "/"),
    ]:
        assert client.post(action).status_code in (404, 422)
        assert client.get(action, headers={"Accept": "text/html"}).location == page
    assert table.get("/moves").status_code == 405


def test_a_tap_on_a_past_game_of_a_table_that_is_deleted_meanwhile(table, tables, monkeypatch):
    table.submit("/new/fruity", name0="Ana", name1="Ben")
    past = TableClient(table.client, f"{table.path}/games/1/correct")
    enter, token = moves.enter, table.path.removeprefix("/t/")

    def delete_first(*arguments):
        deleting.delete_table(tables, None, token)
        enter(*arguments)

    monkeypatch.setattr(moves, "enter", delete_first)
    reply = past.enter("1 draw purrear")
    assert reply.status_code == 404 and "deleted" in words(reply)


@pytest.mark.parametrize("change", ["/people/1/name", "/people/1/merge/3"])
def test_tidying_people_does_not_make_last_weeks_game_tonights(client, tables, change):
    row = new_table(tables, game("guju-guju", "out 1"), club=True)
    new_table(tables, game("guju-guju", "out 1", "Cy Di"), club=True)
    then = reads.summary(tables.db, row).last_entry - timedelta(weeks=1)
    tables.commit(lambda tx: tx.execute("UPDATE entries SET at = ?", (then.isoformat(),)))
    client.get(f"/host/{tables.keys().host}")
    assert client.post(f"/t/{row.token}{change}", data={"name": "Anna"}).status_code == 303
    assert [at for _, _, at in reads.versions(tables.db)] == [then, then]
    assert reads.summary(tables.db, row).last_entry == then
