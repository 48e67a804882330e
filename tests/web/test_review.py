"""The replay, the review and the log by round."""

import re
from html import unescape
from itertools import pairwise

import gevent
import pytest

from companion.tables import pacing
from companion.web.rendering import reviews
from tests.support.play.games import MARKET, TRANSCRIPTS, furruits, game, read_record, sample
from tests.support.routes.client import HTMX, markup, words

TWO_ROUNDS = f"1 draw purrear; 2 sell; 1 sell; {MARKET}; 2 draw grrrape"


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_every_move_of_every_kind_of_game_has_a_board_with_no_controls(seat, path):
    position = read_record(path.read_bytes())
    table = seat(position)
    version = table.version
    for each in position.since(0):
        step = table.get(f"/games/1/replay?move={each.length}", headers=HTMX)
        assert f"ove {each.length} of {position.length} {each.sentence}" in words(step)
        assert not re.search(r"<(button|a|form)\b", step.text)
    assert table.version == version


def test_a_board_is_shown_as_it_was_after_undos_and_in_a_past_game(seat):
    table = seat(furruits("1 draw purrear; 2 draw fruit4"))
    table.post("undo")
    table.play("2 draw grrrape; 1 sell; end")
    table.post("rematch")
    held = [
        re.findall(
            r'<i role="img"\s*aria-label="(\w+)"', table.get(f"/games/1/replay?move={move}").text
        )
        for move in (1, 2, 3, 4)
    ]
    assert held == [[], ["Purrear"], ["Purrear", "Grrrape"], ["Grrrape"]]


@pytest.mark.parametrize(("asked", "shown"), [("", 0), ("-4", 0), ("two", 0), ("9" * 30, 6)])
def test_a_move_that_is_not_in_the_game_gives_the_nearest(seat, asked, shown):
    page = seat(furruits(TWO_ROUNDS)).get(f"/games/1/replay?move={asked}")
    assert f"move {shown} of 6" in words(page)


@pytest.mark.parametrize("record", ["fruity-baskets", "guju-guju-cards"])
def test_a_game_with_no_review_opens_on_its_last_move(seat, record):
    position = sample(record)
    page = seat(position).get("/games/1/replay")
    assert f"Move {position.length} of {position.length}" in words(page)


def test_the_replay_jumps_to_each_rounds_market(seat):
    page = seat(furruits(TWO_ROUNDS)).get("/games/1/replay")
    assert re.findall(r'value="(\d+)">(Round \d)', page.text) == [
        ("1", "Round 1"),
        ("5", "Round 2"),
    ]


@pytest.mark.parametrize("page", ["?view=log", "/games/1"])
def test_the_log_is_grouped_by_round(seat, page):
    table = seat(furruits(TWO_ROUNDS))
    table.post("undo")
    rest = markup(table.get(page))
    _, second, first = re.split(r">Round [12]<", rest)
    assert "Undone: Ben drew Grrrape." in second and "Ana sold" not in second
    assert "Ana sold" in first and "A new game of Furruits began." in first


def test_the_scoreboard_leads_to_what_its_game_has(seat):
    def ways(table, page=""):
        return re.findall(r'href="[^"]*/games/\d+/(review|replay)"', table.get(page).text)

    reviewed, other = seat(sample("furruits-two-players")), seat(sample("fruity-baskets"))
    assert ways(reviewed) == ways(reviewed, "/games/1") == ["review"]
    assert (ways(other), ways(reviewed, "/screen")) == (["replay"], [])
    assert other.get("/games/2/review").status_code == 404


@pytest.mark.parametrize("page", ["review", "replay"])
def test_another_tables_game_is_not_shown(seat, page):
    seat(furruits())
    assert seat(furruits()).get(f"/games/1/{page}").status_code == 404


@pytest.mark.parametrize("page", ["review", "replay?move=2"])
def test_both_addresses_have_the_review_and_the_replay(seat, page):
    shown = words(seat(furruits(TWO_ROUNDS)).get(f"/games/1/{page}"))
    assert "How it went" in shown and f"move {2 * ('2' in page)} of 6" in shown


@pytest.mark.parametrize("page", ["", "/games/1/review"])
def test_each_line_of_a_chart_has_its_name_and_a_pattern_of_its_own(seat, page):
    moves = f"1 sell total=4; 2 sell total=4; 3 sell total=4; 4 sell; 5 sell; {MARKET}; end"
    shown = markup(seat(furruits(moves, "Ana Ben Cy Dan Eve", "tracking=quick")).get(page))
    lines = re.findall(
        r'class="line" [^>]*stroke-dasharray="([^"]+)".*?<text [^>]*y="([\d.]+)"[^>]*>([^<]+)',
        shown,
        re.S,
    )
    patterns, heights, labels = zip(*lines, strict=True)
    assert sorted(labels) == ["0 Dan", "0 Eve", "4 Ana", "4 Ben", "4 Cy"]
    assert len(set(patterns)) == 5
    assert all(float(low) - float(high) >= 16 for low, high in pairwise(heights))


def test_the_replay_of_a_rounds_end_shows_what_everyone_made(seat):
    table = seat(furruits("1 fix hand purrear=2; 1 sell; 2 sell"))
    shown = words(table.get("/games/1/replay?move=4", headers=HTMX))
    assert "After round 1 Ana 10 10 · – · – 2 +10 Ben 0 0 · – · – Sold nothing +0" in shown
    assert "Shuffle" not in shown


def test_a_call_opens_the_board_that_the_player_saw_captioned_as_their_choice(seat):
    table = seat(furruits("1 fix hand purrear=2; 2 fix apples 1; 1 sell"))
    [link] = re.findall(r'href="[^"]*(/games/1/replay\?[^"]+)', table.get("/games/1/review").text)
    for headers in ({}, HTMX):
        shown = words(table.get(unescape(link), headers=headers))
        assert "before move 4 Ana has the choice: draw, or sell for 10 coins?" in shown
        assert "10 at stake" in shown
    assert "has the choice" not in words(table.get("/games/1/replay?move=3"))
    assert "move 2 of 4" in words(table.get("/games/1/replay?move=2&choice"))


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (game("furruits"), "Luck or nerve?"),
        (furruits("1 draw purrear; 2 sell; 1 sell; end", "Ana"), "tapped in for Ana (2)"),
        (furruits("1 sell total=9; end", options="tracking=quick"), "only while every card"),
        (game("furruits", "1 sell total=9", options="tracking=scores"), "Ana took 9 coins"),
    ],
)
def test_games_with_little_to_review(seat, position, said):
    assert said in words(seat(position).get("/games/1/review"))


@pytest.mark.parametrize("page", ["review", "replay?move=3"])
def test_names_stay_text(seat, page):
    moves = "1 fix hand purrear=2; 1 draw purrear; 2 sell; 1 sell; end"
    shown = seat(furruits(moves, ["<i>{name}", "Ben"])).get(f"/games/1/{page}").text
    assert "&lt;i&gt;{name}" in shown and "<i>{name}" not in shown


@pytest.fixture
def pauses(monkeypatch):
    """One for each step of paced work, from a server that has kept no review."""
    made, sleep = [], gevent.sleep
    reviews._kept.cache_clear()
    monkeypatch.setattr(pacing, "LONGEST_STRETCH", -1)
    monkeypatch.setattr(gevent, "sleep", lambda seconds: made.append(sleep(0)))
    return made


def test_a_review_is_paced_and_worked_out_once_for_all_who_ask_together(pauses):
    position = sample("furruits-two-players")
    asking = [gevent.spawn(reviews.review_of, position) for _ in range(3)]
    assert len({each.get().as_text() for each in asking}) == 1
    assert len(pauses) == position.length


def test_a_kept_review_follows_the_language_the_names_and_the_moves(seat, pauses):
    moves = "1 fix hand purrear=2; 1 sell"
    table, twin = seat(furruits(moves)), seat(furruits(moves, "Cy Di"))
    twin.get()
    assert "Ana sold for 10 coins." in words(table.get("/games/1/review"))
    pauses.clear()
    assert "Cy sold for 10 coins." in words(twin.get("/games/2/review"))
    assert " sold for " not in words(twin.get("/games/2/review", headers={"Accept-Language": "de"}))
    assert not pauses
    table.post("undo")
    assert " sold for " not in words(table.get("/games/1/review"))


def test_the_same_moves_under_other_house_rules_have_their_own_review():
    moves = "1 fix hand purrear=1 double=1; 1 draw grrrape"
    usual, safe = (furruits(moves, options=each) for each in ("", "saved-cards=safe"))
    assert reviews.review_of(usual).as_json() != reviews.review_of(safe).as_json()


def test_rounds_have_one_width_on_the_chart_however_they_were_tracked(seat):
    tracked = "1 draw purrear; 2 draw grrrape;" * 4 + "1 sell; 2 sell; track scores;"
    typed = "1 score 2 9; 2 score 2 0; 1 score 3 4; 2 score 3 30"
    page = markup(seat(furruits(tracked + typed)).get("/games/1/review"))
    labels = re.findall(r'x="([\d.]+)" y="191">R', page)
    assert list(map(float, labels)) == [57, 119, 181]
