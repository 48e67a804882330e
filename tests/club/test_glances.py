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


def test_the_tv_keeps_a_latecomers_points_in_their_column_and_a_long_name_whole(host):
    host.begin("furruits")
    host.add("Ana", "Maximiliana-Rose")
    host.do("seat")
    host.tables[0].play(";".join(f"{seat} score {part} 5" for seat in "12" for part in "123"))
    host.add("Cy")
    host.do("seat")
    cards, _, ladder = words(host.client.get(host.tv)).partition("Standings")
    assert "Maximiliana-Rose 0" in cards and "Cy 0 pts –" in ladder
