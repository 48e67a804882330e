"""No page grows with the number of games or people."""

import re
from datetime import date, timedelta

import pytest

from companion.formats.origin import Origin, on_day
from companion.tables.entries import NewGame, add_game, entry
from tests.support.play.games import game
from tests.support.routes.client import filled, words

MOST_ELEMENTS = 2000
PAGES = ["/history", "/history?span=season", "/history?span=all", "/history?span=all&below=20"]
PAGES += ["/people", "/people/1", "/people/1/name", "/people/1/merge", "/games/1/players"]
PAGES += ["/new/furruits", "/new/furruits?name=а", "/past-result/furruits", "/latecomer"]


def name(number):
    return f"Александра Константиновна {number:04}"


@pytest.fixture
def crowd(seat, tables):
    """Ana meets 1,000 people: 500 on evenings of their own, and the rest tonight."""
    table = seat(game("guju-guju", "out 1"))

    def add(tx):
        for n in range(250):
            names = [*(name(4 * n + each) for each in range(4)), "Ana"]
            origin = Origin(date=on_day(date(2025, 12, 1) - timedelta(days=n)) if n % 2 else None)
            new = NewGame(game("guju-guju", "out 1", names), origin=origin)
            add_game(tx, 1, new, entry(100 + 10 * n, "start"))

    tables.commit(add)
    return table


def test_with_a_thousand_people_pages_are_small_and_each_person_is_in_reach(crowd):
    for page in PAGES:
        response = crowd.get(page)
        assert response.status_code == 200, page
        assert len(re.findall(r"<\w", response.text)) < MOST_ELEMENTS, page
        assert len(set(re.findall(r"вна (\d{4})", response.text))) < 250, page
    [path] = re.findall(r"/people/\d+", crowd.get("/people?like=0777").text)
    assert crowd.submit(f"{path}/name", **filled(crowd, f"{path}/name", name="Саша")).location
    assert "Саша" in words(crowd.get("/new/fruity?name=саш"))
    assert "Саша" in words(crowd.get("/people/1/merge?like=саш"))


@pytest.mark.parametrize(
    ("start", "more", "item", "count"),
    [
        ("/history", "Older games", r"/games/\d+", 251),
        ("/people", "More people", r"/people/\d+", 1002),
    ],
)
def test_the_parts_of_a_list_hold_everything_once(crowd, start, more, item, count):
    page, seen = crowd.get(start).text, []
    while True:
        seen += re.findall(item, page)
        if not (link := re.search(rf'href="[^"?]*(\?[^"#]*)[^>]*>\s*{more}', page)):
            break
        page = crowd.get(start + link[1].replace("&amp;", "&")).text
    assert len(seen) == len(set(seen)) == count
