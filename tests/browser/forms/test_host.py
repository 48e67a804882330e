"""The forms of the host's pages."""

import re

from tests.support.browser.sending import (
    club_table,
    sends,
)
from tests.support.play.games import game


@sends("host/host.html 1", "{host}")
def test_empty_tables(form):
    form.open().fill({"names": "Window\nCorner"}).send("Make them").shows("Corner")


@sends("host/add.html 1", "{host}/add/{id}")
def test_a_table_joins_the_club(server, form):
    club = club_table(server)
    table = server.table(game("guju-guju", "out 2", "Kimberly Xavier"))
    number = max(map(int, re.findall(r"/add/(\d+)", server.get(server.host_path))))
    form.open(table, number).page.get_by_label("Who is Kimberly?").select_option(
        label="The club's Kim"
    )
    form.send("Add it to the club")
    assert "player: Kim\nplayer: Xavier\n" in server.get(f"{club}/history.txt")
