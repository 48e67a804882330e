"""The lessons, and the answers in Help."""

import re
from html import unescape

import pytest

from companion.games import GAMES
from companion.web.rendering.lessons import position_in
from tests.support.play.games import furruits, game
from tests.support.routes.client import words
from tests.support.routes.key_presser import KeyPresser
from tests.support.running.tables import new_table


def link(page, text):
    links = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', page.text, re.DOTALL)
    return [unescape(href) for href, inside in links if text in inside]


def positions(kind):
    return [position_in(GAMES[kind], scene) for scene in GAMES[kind].lesson.scenes]


def test_the_furruits_lesson_tells_what_its_pictures_show():
    *_, inflated, bitten, sold, next_round = positions("furruits")
    assert inflated.state.price("purrear") == 6
    assert [len(each.state.players[1].hand) for each in (inflated, bitten)] == [3, 1]
    assert sold.sentence == "Ana sold for 12 coins (2 × Purrear)."
    assert next_round.state.round == 2 and list(next_round.state.players[0].hand) == ["fruit5"]


def test_the_fruity_lesson_tells_what_its_pictures_show():
    _, dealt, drawn, passed, _, full = positions("fruity")
    assert dealt.state.players[0].laid == ["love"]
    assert drawn.sentence == "Leo drew Joy. Leo lays Joy down."
    assert passed.sentence == "Leo passed Kindness to Mia. Mia lays Kindness down."
    assert full.state.places == ((0,),) and len(full.state.players[0].hand) == 1


def test_the_guju_guju_lesson_tells_what_its_pictures_show():
    _, missed, matched, covering, slipped, calm = positions("guju-guju")
    assert missed.sentence == "Ana called pear on pile 2 and turned up a strawberry."
    assert matched.state.frenzy == "lemon" and covering.state.piles[6] == ("lemon",) * 3
    assert (slipped.state.penalty.seat, slipped.state.penalty.pile) == (1, 1)
    assert (calm.state.frenzy, calm.state.turn) == (None, 0)


@pytest.mark.parametrize(
    ("place", "kind", "mode"),
    [(0, "furruits", "cards"), (1, "fruity", "cards"), (2, "guju-guju", "result")],
)
def test_a_tile_leads_through_the_lesson_to_a_fitting_mode(client, place, kind, mode):
    lesson = client.get(link(client.get("/"), "New to this game?")[place])
    assert link(lesson, "Start") == [f"/new/{kind}?tracking={mode}" + "&rule=basic" * (place == 2)]


def test_at_a_table_the_lesson_starts_a_game_there_and_leads_back_from_help(table):
    before = table.client.get(link(table.get("/new"), "New to this game?")[1])
    assert link(before, "Start") == [f"{table.path}/new/fruity?tracking=cards"]
    during = table.client.get(link(table.get("?view=help"), "New to this game?")[0])
    assert set(link(during, "Back to the game")) == {table.path} and not link(during, "Start")


def test_the_lesson_on_a_watch_link_gives_no_way_to_the_table(client, tables):
    row = new_table(tables, game("fruity"))
    lesson = client.get(f"/w/{row.watch}/learn/fruity")
    assert "Be first to fill your basket" in lesson.text and row.token not in lesson.text


@pytest.mark.parametrize("path", ["/new/chess/learn", "/t/no/learn/fruity", "/w/no/learn/fruity"])
def test_an_unknown_game_or_table_has_no_lesson(client, path):
    assert client.get(path).status_code == 404


def test_help_begins_with_the_card_on_the_table_and_says_whose_rule_each_is(seat):
    page = words(seat(furruits("1 fix hand purrear=2 stop=1; 1 draw apple")).get("?view=help"))
    assert "On the table now Can I play a Stop on a Bad Apple? No " in page
    assert "does not block the apple. From the rulebook" in page
    assert "three out of five. Our ruling" in page
    assert page.count("Can I play a Stop on a Bad Apple?") == 1


def test_a_house_rule_is_changed_from_its_answer(table):
    assert "Can I sell two sets at once? Yes" in words(table.get("?view=help"))
    KeyPresser(table, "view=help").tap("change two-sets", "Only one", "when", "From now on")
    assert "Can I sell two sets at once? No" in words(table.get("?view=help"))


def test_help_leaves_out_the_advanced_rule_in_a_basic_game(seat):
    page = words(seat(game("guju-guju", options="hand=15")).get("?view=help"))
    assert "Do I win by going out first? Yes" in page and "earn the 10" not in page
    assert "Cards in each hand: 15," in page
