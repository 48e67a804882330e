"""Forms, files and long work. The `host` fixture checks that none of it reaches the network."""

import shutil
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support.play.games import RECORDS

pytestmark = [pytest.mark.slow, pytest.mark.thorough]

GAMES = 600
#: Paced work looks at the clock at each move. With this, an import takes seconds on any computer.
SLOW_CLOCK = """
    const now = performance.now.bind(performance);
    performance.now = () => {
        const until = now() + 0.05;
        while (now() < until);
        return now();
    };
"""


def test_a_form_that_comes_back_shows_its_fault(playing):
    playing.go_to(f"{playing.page.url}/past-result/furruits")
    playing.page.fill("#date", "2026-03-14")
    playing.page.fill("[name=name2]", "Cy")
    for seat, column in product(range(3), repeat=2):
        playing.page.fill(f"[name=cell{seat}-{column}]", "" if seat == column == 2 else "7")
    playing.send_form()
    expect(playing.page.locator("[name=cell2-2]")).to_be_focused()
    error, button = (playing.page.locator(each).bounding_box() for each in (".error", ".dock"))
    assert error["y"] + error["height"] <= button["y"]


def test_forms_and_taps_do_not_depend_on_the_service_worker(playing, host):
    """With none, a browser sends to the host whatever it is left to send."""
    host.is_online = True
    devtools = playing.context.new_cdp_session(playing.tab)
    devtools.send("Network.enable")
    devtools.send("Network.setBypassServiceWorker", {"bypass": True})
    playing.tap("1 love")
    assert playing.moves()[2:] == ["1 lay love"]

    playing.page.evaluate(
        """async () => {
            navigator.sendBeacon("beacon", "a game");
            const form = Object.assign(document.createElement("form"), { method: "post" });
            document.body.appendChild(form).submit();
        }"""
    )
    for rule in ("connect-src 'none'", "form-action 'none'"):
        playing.until(lambda rule=rule: rule in " ".join(playing.faults), f"No refusal by {rule}")
    playing.faults.clear()


def test_long_work_shows_how_far_it_has_got(pocket, tmp_path):
    record = (RECORDS / "furruits-two-players.txt").read_text()
    games = (record.replace("game:", f"id: {number:016x}\ngame:", 1) for number in range(GAMES))
    (history := tmp_path / "history.txt").write_text("\n".join(games))
    pocket.tab.evaluate(
        """() => {
            window.shown = [];
            const bar = document.querySelector("#working progress");
            const look = () => bar.checkVisibility() && bar.value && shown.push(bar.value);
            new MutationObserver(look).observe(bar, { attributes: true });
        }"""
    )
    pocket.follow("Import a record")
    pocket.in_the_worker(SLOW_CLOCK)
    pocket.import_file(history)
    pocket.sees(f"{GAMES} new games", "main")
    first, second, *_ = pocket.tab.evaluate("shown")
    assert 0 < first < 1 and first != second
    expect(pocket.tab.locator("#working")).to_be_hidden()


def test_a_file_that_cannot_be_read_says_so_and_another_can_be_picked(pocket, tmp_path):
    record = RECORDS / "furruits-two-players.txt"
    with (film := tmp_path / "film.txt").open("wb") as file:
        file.truncate(2_000_000_000)
    shutil.copy(record, moved := tmp_path / "moved.txt")
    pocket.follow("Import a record")
    for file in (film, moved):
        pocket.page.set_input_files("#file", file)
        if file == moved:
            file.unlink()
        pocket.page.locator(".dock button").tap()
        pocket.says("That file could not be read")
        pocket.press("Back")
    pocket.import_file(record)
    pocket.sees("1 new game", "main")
