"""Each table at a glance, on the host's page and on the room's screen."""

from tests.support.play.games import game
from tests.support.routes.client import words


def test_a_result_is_listed_best_first_and_dated_once_it_is_old(seat, client, tables):
    seat(game("fruity", "3 finish; 1 finish", "Ana Ben Cy", "tracking=result"))
    host = f"/host/{tables.keys().host}"
    assert "Fruity, finished Cy Ana Ben" in words(client.get(host))
    old = "UPDATE entries SET at = '2020-01-01T20:00:00+00:00'"
    tables.commit(lambda tx: tx.execute(old))
    assert "Fruity, finished · 2020-01-01 Cy Ana Ben" in words(client.get(host))


def test_the_host_knows_a_table_with_no_name_by_its_players(seat, client, tables):
    seat(game("fruity", "", "Ana Ben Cy"))
    for page in "", "/cards?table=1", "/add/1":
        shown = words(client.get(f"/host/{tables.keys().host}{page}"))
        assert "Ana, Ben and Cy" in shown and "Table 1" not in shown
