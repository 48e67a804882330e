import csv
import io
import json
import random
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser.fingers import play_by_taps
from tests.support.play.games import furruits, game, read_record, sample
from tests.support.play.simulation import ordinary_furruits

TV = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False}
# Ben fills his basket first.
FRUITY = (
    "1 basket love joy peace; 2 basket love joy patience; 2 lay love; 2 lay joy; 2 lay patience"
)
GUJU = "1 identity pear; 2 identity lemon; out 1; 2 left 12; table lemon=2 pear=4 banana=7"


def follow(phone, *links):
    for name in links:
        phone.page.get_by_role("link", name=name).first.tap()


def download(phone, name):
    with phone.page.expect_download() as saved:
        follow(phone, name)
    return saved.value.path().read_bytes()


def start(phone, title, *choices):
    phone.pause()
    follow(phone, "Another game", title)
    for choice in choices:
        phone.page.get_by_label(choice).tap()
    phone.page.get_by_role("button", name=f"Start {title}").tap()
    phone.page.wait_for_selector("#board")
    phone.page.wait_for_load_state()


@pytest.mark.slow
@pytest.mark.thorough
def test_a_night_of_all_three_games_with_a_watch_screen(server, phone):
    path = server.table(game("furruits"))
    ana = phone(f"{path}/settings")
    tv = phone(**TV).open(ana.page.locator("#watch a").get_attribute("href"))
    ana.open(server.url + path)
    night = [
        game("furruits", ";".join(sample("furruits-two-players").lines)),
        game("fruity", f"{FRUITY}; end"),
        game("guju-guju", GUJU, options="rule=advanced"),
    ]
    headlines = ("Ana wins!", "Ben finished first!", "Ana wins!")
    for play, headline in zip(night, headlines, strict=True):
        if play.game.id != "furruits":
            start(ana, play.game.title, *["Be a fruit"] * (play.game.id == "guju-guju"))
        tv.sees(play.game.title, "h1")
        play_by_taps([ana], play)
        tv.sees(headline)
        assert tv.page.locator("#board :is(button, a)").count() == 0
        assert tv.page.evaluate("document.documentElement.scrollHeight") <= 1080

    ana.pause()
    follow(ana, "Share")
    link = ana.page.get_by_role("link", name="Log in BG Stats").get_attribute("href")
    logged = json.loads(parse_qs(urlsplit(link).query)["data"][0])["players"]
    assert [(p["name"], p["score"], p["winner"]) for p in logged] == [
        ("Ana", 0, True),
        ("Ben", -12, False),
    ]

    ana.page.wait_for_selector("#save[href]")
    picture = Image.open(io.BytesIO(download(ana, "Save the picture")))
    assert (picture.format, picture.size) == ("PNG", (1080, 828))
    banner, crown, winners_row = (
        picture.getpixel(at)[:3] for at in [(80, 400), (540, 130), (600, 490)]
    )
    assert (banner, crown, winners_row) == (
        (0x7A, 0x3F, 0xB8),
        (0xFF, 0xCA, 0x3A),
        (0xFF, 0xE0, 0x8A),
    )

    ana.open(f"{server.url}{path}/history")
    expect(ana.page.locator(".night li")).to_have_text(
        ["1 Ana 2 wins of 3 67%", "2 Ben 1 win of 3 33%"]
    )
    expected = [(play.game, each) for play in night for each in play.outcome.players]
    rows = csv.DictReader(io.StringIO(download(ana, "Results as CSV").decode("utf-8-sig")))
    assert [(row["Game"], row["Player"], row["Score"], row["Rank"]) for row in rows] == [
        (kind.title, p.name, "" if p.total is None else str(p.total), str(p.rank))
        for kind, p in expected
    ]
    games = json.loads(download(ana, "Results as JSON"))["games"]
    assert [
        (g["game"], p["name"], p["total"], p["winner"]) for g in games for p in g["players"]
    ] == [(kind.id, p.name, p.total, p.winner) for kind, p in expected]
    for played, stored in zip(night, games, strict=True):
        ana.open(f"{server.url}{path}/games/{stored['id']}")
        follow(ana, "Share")
        assert read_record(download(ana, "Download the record")).state == played.state


def test_the_tables_own_big_screen_shows_the_qr_code(server, phone):
    path = server.table(game("fruity"))
    tv = phone(f"{path}/screen", **TV)
    assert tv.scan() == server.url + path


def test_the_big_screen_has_room_for_five_players_and_tonight(server, phone):
    *_, (played, _) = ordinary_furruits(random.Random(3), players=5)
    tv = phone(
        f"{server.table(played)}/screen", **TV | {"viewport": {"width": 1280, "height": 720}}
    )
    expect(tv.page.locator(".tonight")).to_be_in_viewport(ratio=1)
    assert tv.page.evaluate("document.documentElement.scrollHeight") == 720


def test_an_open_phone_learns_that_its_link_was_replaced(server, phone):
    path = server.table(game("fruity"))
    stranger, host = phone(path), phone(f"{path}/replace-link")
    host.page.get_by_role("button", name="Yes, replace").tap()
    stranger.sees("This link was replaced", "main")
    host.sees("Scan to join", "dialog#invite")


def test_times_are_in_the_phones_own_zone(server, phone):
    path = server.table(game("fruity"))
    ana = phone(f"{path}?view=log", timezone_id="Asia/Kathmandu", locale="en-GB")
    stamp = ana.page.locator("time").first
    hours, minutes = map(int, stamp.get_attribute("datetime")[11:16].split(":"))
    local = (hours * 60 + minutes + 5 * 60 + 45) % (24 * 60)
    expect(stamp).to_have_text(f"{local // 60:02}:{local % 60:02}")


def test_the_screen_is_kept_awake_where_the_browser_allows_it(server, phone):
    path, ana = server.table(game("fruity")), phone()
    ana.page.add_init_script(
        "if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => window.lock = kind"
    )
    assert ana.open(server.url + path).page.evaluate("window.lock") is None
    assert ana.open(server.local + path).page.evaluate("window.lock") == "screen"


def test_the_watch_link_has_a_qr_code_of_its_own(server, phone):
    host = phone(f"{server.table(furruits())}/settings")
    host.page.get_by_text("Watch-only link").first.tap()
    host.page.wait_for_function("() => document.querySelector('#watch img').complete")
    assert "/w/" in host.scan()
    phone().open(host.scan()).sees("Draw a card, or sell")


def test_a_past_games_note_takes_no_style_from_its_game(server, phone):
    path = server.table(furruits("end"))
    past = re.search(r"games/\d+", server.get(f"{path}/history"))[0]
    server.open(f"{path}/{past}/note", {"note": "A birthday"}).close()
    expect(phone(f"{path}/{past}").page.locator(".note")).to_have_css("text-align", "start")
