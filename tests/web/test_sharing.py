"""Any evening of a history, as something to post."""

from companion.storage import evenings
from tests.support.play.games import game
from tests.support.routes.client import words


def test_a_family_shares_an_evening(seat, tables):
    table = seat(game("guju-guju", "out 2", "Ana Ben"))
    tonight = evenings.tonight(tables.db, 1)
    post = f"Game night · {tonight} Guju Guju · 1 game Ben wins! 1. Ben · 1 win · 100% 2. Ana"
    assert post in words(table.get(f"/evenings/{tonight}"))
    assert [table.get(f"/evenings/{day}").status_code for day in ("2001-01-01", "x")] == [404, 404]
    assert f"{table.path}/evenings/{tonight}" in table.get("/history").text
