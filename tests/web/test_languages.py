"""Each phone in its own language, and what the caller says."""

import re

import pytest

from companion.language import all_of, listed, one_of
from companion.ui.messages import spoken
from companion.web.http.languages import languages, speaking
from companion.web.rendering.boards import Boards
from tests.support.play.games import furruits, game, sample
from tests.support.routes.client import HTMX, words

BASKETS = "1 basket love joy peace; 2 basket love joy patience; 1 lay love;"
PILES = "layout " + "pear lemon banana strawberry " * 3 + "pear;"


def refereed(moves):
    return game("guju-guju", PILES + moves, options="tracking=cards")


def asking(language):
    return {"Accept-Language": language}


def lang(response):
    return re.search(r'<html lang="([^"]+)"', response.text)[1]


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ("es-MX", "es"),
        ("pt-PT,en;q=0.5", "pt-BR"),
        ("zh-CN", "zh-Hans"),
        ("nl,FR-ca;q=0.8,de;q=0.7", "fr"),
        ("de;q=0,en-US", "en-GB"),
        ("nl", "en-GB"),
        ("*;;,", "en-GB"),
    ],
)
def test_a_phone_gets_its_browsers_language(client, wanted, given):
    assert lang(client.get("/", headers=asking(wanted))) == given


def test_a_choice_lasts_and_each_language_is_listed_under_its_own_name(table):
    assert "English Deutsch Español Français Português 中文" in words(table.get())
    table.get("?lang=de")
    table.get("?lang=../x")
    assert lang(table.get(headers=asking("es"))) == "de"


def test_a_board_is_rendered_once_for_each_language_in_use(table, monkeypatch):
    rendered, render = [], Boards._render
    monkeypatch.setattr(Boards, "_render", lambda *a, **k: rendered.append(1) or render(*a, **k))
    streams = [table.get("/events", headers=asking(each)) for each in ("de", "de", "es", "en")]
    events = [stream.iter_encoded() for stream in streams]
    before = [next(each) for each in events]
    table.enter("1 draw purrear")
    de, again, es, en = (next(each) for each in events)
    for stream in streams:
        stream.close()
    assert de == again and len({de, es, en, *before}) == 6 == len(rendered)
    assert b"Ana drew Purrear." in en and b"drew" not in de + es and b"Purrear" in de


def test_refusals_and_scripts_follow_but_records_and_exports_do_not(seat):
    table = seat(sample("furruits-two-players"))
    assert "is over" not in words(table.enter("end", headers=HTMX | asking("fr")))
    assert "Enter it again" not in table.get(headers=asking("fr")).text
    table.submit("/faces/furruits", **{"fruit4-icon": "cherry"})
    for export in ("/record.txt", "/results.csv", "/results.json"):
        assert table.get(export, headers=asking("zh")).data == table.get(export).data


@pytest.mark.parametrize(
    ("tag", "write", "items", "written"),
    [
        ("en-GB", listed, "a b c", "a, b, c"),
        ("en-GB", listed, "", ""),
        ("zh-Hans", listed, "甲 乙 丙", "甲、乙、丙"),
        ("es", all_of, "Ana Ben Isabel", "Ana, Ben e Isabel"),
        ("es", all_of, "Ana Íñigo", "Ana e Íñigo"),
        ("es", all_of, "Ana Hilda", "Ana e Hilda"),
        ("es", all_of, "Isabel hielo", "Isabel y hielo"),
        ("es", all_of, "Isabel", "Isabel"),
        ("es", one_of, "Ana Omar", "Ana u Omar"),
        ("es", one_of, "7 8", "7 u 8"),
        ("es", one_of, "Omar Isabel", "Omar o Isabel"),
        ("fr", all_of, "Ana Isabel", "Ana et Isabel"),
    ],
)
def test_lists_are_written_as_the_language_has_them(tag, write, items, written):
    with speaking(languages()[tag]):
        assert write(items.split()) == written


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (furruits(), "Your turn, Ana."),
        (furruits("1 draw inflate"), ""),
        (furruits("1 fix hand purrear=3; 1 draw apple"), "Bad Apple! Ana loses 2 cards."),
        (furruits("1 fix hand purrear=3; 1 sell"), "Ana sold for 15 coins. Your turn, Ben."),
        (
            furruits("2 apple; 2 apple", options="tracking=quick"),
            "Ben leaves the round with nothing.",
        ),
        (game("fruity", f"{BASKETS} 1 lay joy"), "Joy!"),
        (game("fruity", f"{BASKETS} 1 lay joy; 1 lay peace"), "Peace! Ana filled the basket!"),
        (game("guju-guju", f"{PILES} 1 flip 1 pear", options="tracking=cards"), "Frenzy!"),
        (game("guju-guju", "out 2"), "Ben wins!"),
        (refereed("1 flip 1 lemon"), "Your turn, Ben."),
        (refereed("2 cover 1 lemon"), "Wrong pile, Ben!"),
        (refereed("2 cover 1 lemon; 2 replace pear"), "Your turn, Ana."),
        # Nothing that is no news.
        (refereed("1 fix cards 9"), ""),
        (refereed("2 fix turn"), ""),
        (refereed("fix seats 2 1"), ""),
        (refereed("2 cover 1 lemon; 1 fix cards 9"), ""),
        (furruits("2 fix turn"), ""),
    ],
)
def test_what_the_caller_says(position, said):
    assert spoken(position) == said
