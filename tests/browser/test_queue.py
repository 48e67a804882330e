"""A phone that is offline or slow keeps taking taps, and says what became of each."""

import json
import random
import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from playwright.sync_api import expect

from companion.games.furruits.rules.cards import FRUITS
from tests.support.games import furruits, game, pictured

QUICK = furruits(options="tracking=quick")


def offline(phone, *keys):
    phone.context.set_offline(True)
    for key in keys:
        phone.touch(key, after_ms=1000)


def test_taps_wait_in_order_across_a_reload(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    ana.page.route("**/moves", lambda route: route.abort())
    for key in ("purrear", "grrrape", "stop"):
        ana.touch(key, after_ms=1000)
    ana.page.reload()
    ana.sees("Not saved yet: Purrear, Grrrape, Stop.", "#link")
    ana.page.unroute_all(behavior="wait")
    ana.is_told("Saved: Purrear, Grrrape, Stop.")
    assert server.moves(path)[1:] == ["1 draw purrear", "2 draw grrrape", "1 draw stop"]


def test_a_whole_market_can_be_tapped_in_offline(server, phone):
    path = server.table(pictured(game("furruits")))
    ana = phone(path)
    offline(ana, *(key for n in range(4, 8) for key in (f"fruit{n}", f"coins{n}")))
    ana.context.set_offline(False)
    ana.sees("Draw a card, or sell")
    assert server.moves(path) == ["market fruit4=4 fruit5=5 fruit6=6 fruit7=7"]


def test_a_tap_that_depends_on_an_answer_is_turned_down_at_once(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    offline(ana, "inflate", "purrear")
    ana.is_told("Not saved: Purrear.It depends on the answer to the tap before")
    ana.context.set_offline(False)
    ana.sees("which fruit goes up?")
    # The next card of the same run, which must not be taken for the answer.
    ana.touch("grrrape", after_ms=400)
    ana.is_told("Not saved: Grrrape.")
    assert server.moves(path)[1:] == ["1 draw inflate"]


def test_undo_takes_back_a_tap_that_has_not_been_sent(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    offline(ana, "purrear", "grrrape")
    ana.sees("Not saved yet", "#link")
    ana.touch("undo", after_ms=1000)
    ana.is_told("Taken back before it was sent: Grrrape.")
    ana.context.set_offline(False)
    ana.is_told("Saved: Purrear.")
    assert server.moves(path)[1:] == ["1 draw purrear"]


def test_late_taps_count_after_entries_that_have_nothing_to_do_with_them(server, phone):
    path = server.table(QUICK)
    ana = phone(path)
    offline(ana, "inflate purrear", "1 apple")
    server.enter(path, "2 protect")
    server.open(f"{path}/faces/furruits", {"fruit4-icon": "kiwi"}).close()
    ana.context.set_offline(False)
    ana.is_told("Saved: Inflate Purrear, Bad Apple for Ana.")
    assert server.moves(path)[1:] == ["2 protect", "inflate purrear", "1 apple"]


def test_what_was_not_saved_stays_until_it_is_entered_again_or_dismissed(server, phone):
    path = server.table(QUICK)
    ana = phone(path)
    offline(ana, "inflate purrear", "1 apple", "2 apple")
    for move in ("inflate purrear", "1 apple"):
        server.enter(path, move)
    ana.context.set_offline(False)
    ana.is_told("Saved: Bad Apple for Ben.")
    ana.page.reload()
    rows = ana.page.locator("#lost li")
    expect(rows).to_contain_text(["Not saved: Purrear went up to 6.", "Not saved: Ana "])
    rows.first.get_by_role("button", name="Enter it again").tap()
    ana.sees("Purrear went up to 7.")
    ana.page.get_by_role("button", name="Dismiss").tap()
    ana.page.reload()
    assert (rows.count(), server.moves(path).count("1 apple")) == (0, 1)


def test_a_double_tap_on_enter_it_again_enters_one(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    offline(ana, "grrrape", "stop")
    server.enter(path, "1 draw purrear")
    ana.context.set_offline(False)
    expect(ana.page.locator("#lost li")).to_have_count(2)
    box = ana.page.get_by_role("button", name="Enter it again").first.bounding_box()
    for pause in (2000, 150):
        ana.touch_at((box["x"] + 20, box["y"] + 20), after_ms=pause)
        ana.settle()
    assert server.moves(path)[1:] == ["1 draw purrear", "2 draw grrrape"]


def test_fruit_that_is_ticked_off_does_not_depend_on_a_refused_tap(server, phone):
    path = server.table(game("fruity", "1 basket love joy peace; 2 basket love joy patience"))
    ana = phone(path)
    offline(ana, "1 love", "2 love")
    server.enter(path, "1 lay love")
    ana.context.set_offline(False)
    ana.is_told("Saved: Lay Ben's Love.")


def test_a_waiting_tap_is_taken_back_by_its_key_after_another_phone_flips_it(server, phone):
    path = server.table(game("fruity", "1 basket love joy peace; 2 basket love joy patience"))
    ana = phone(path)
    restless = Restless(server, ana)
    restless.set_line("dead")
    for key in ("2 joy", "1 love"):
        restless.tap(key, bounces=False)
        ana.pause()
    server.enter(path, "1 lay love")
    expect(ana.key("1 love")).to_have_attribute("data-move", "1 unlay love")
    ana.pause(11_000)
    restless.tap("1 love", bounces=False)
    ana.is_told("Taken back before it was sent: Lay Ana's Love.")
    assert restless.meant == ["2 lay joy"]
    restless.set_line("good")
    ana.is_told("Saved: Lay Ben's Joy.")
    assert server.moves(path)[2:] == ["1 lay love", "2 lay joy"]


def test_a_tap_that_waits_while_the_link_is_replaced_is_named(server, phone):
    path = server.table(furruits())
    ana = phone(path)
    offline(ana, "purrear")
    server.open(f"{path}/replace-link", {"id": "x"}).close()
    ana.context.set_offline(False)
    ana.is_told("Not saved: Purrear.Someone at the table made a new link.")
    ana.page.get_by_role("button", name="Dismiss").tap()
    ana.sees("This link was replaced", "main")


def test_a_tap_kept_by_a_page_from_before_an_upgrade_is_sent(server, phone):
    path = server.table(furruits())
    values = {"seen": server.version(path), "move": "1 draw purrear", "next": "", "id": "old"}
    kept = json.dumps({"path": "/moves", "values": values, "label": "Purrear"})
    ana = phone("/")
    ana.page.evaluate("(pair) => localStorage.setItem(...pair)", [f"unsaved {path}", kept])
    ana.open(server.url + path).is_told("Saved: Purrear.")


class Restless:
    """A phone on a bad line, with a ledger of what its owner meant and was told."""

    PRESS = """([key, times]) => {
        const button = document.querySelector(`[data-key="${key}"]`);
        const meant = button.dataset.move ?? key;
        document.getElementById("notice").replaceChildren();
        button.click();
        const told = document.getElementById("notice").textContent;
        if (times > 1) button.click();
        return [meant, told];
    }"""

    def __init__(self, server, phone):
        self.server, self.phone, self.line = server, phone, "good"
        self.meant, self.keys, self.ids = [], [], set()
        phone.page.route(re.compile("/(moves|undo)$"), self._carry)

    def _carry(self, route):
        form = route.request.post_data_json
        self.ids.add(form["id"])
        if self.line == "loses replies":
            self.server.open(route.request.url.removeprefix(self.server.url), form).close()
        route.continue_() if self.line == "good" else route.abort()

    def set_line(self, line):
        self.line = line
        self.phone.context.set_offline(line == "offline")

    def tap(self, key, bounces):
        meant, told = self.phone.page.evaluate(self.PRESS, [key, 1 + bounces])
        if not told:
            self.meant.append(without_turn(meant))
            self.keys.append(key)
        elif told.startswith("Taken back before it was sent"):
            # By its key, whose move another phone may have flipped since.
            taken_back = -1 if key == "undo" else -1 - self.keys[::-1].index(key)
            del self.meant[taken_back], self.keys[taken_back]

    def reported(self):
        lost = self.phone.page.evaluate("localStorage[`lost ${document.body.dataset.table}`]")
        items = json.loads(lost or "[]")
        expect(self.phone.page.locator("#lost li")).to_have_count(len(items))
        return Counter(without_turn(item.get("move", item["key"])) for item in items)


def without_turn(line):
    """A draw is meant for whoever is up."""
    return re.sub(r"^\d draw", "draw", line)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_each_tap_of_three_restless_phones_is_stored_once_or_reported(server, phone, seed):
    chance = random.Random(seed)
    if seed % 2:
        start = game("fruity", "1 basket love joy peace; 2 basket love joy patience")
        keys = ["1 love", "1 joy", "2 love", "2 joy"] * 15
    else:
        start = pictured(furruits("1 draw double; 2 draw double;" * 3))
        keys = [*FRUITS * 7, *["undo"] * 5]
    path = server.table(start)
    first = server.version(path)
    phones = [Restless(server, phone(path)) for _ in range(3)]
    chance.shuffle(keys)
    for key in keys:
        one = chance.choice(phones)
        if chance.random() < 0.25:
            one.set_line(chance.choice(["good", "good", "dead", "loses replies", "offline"]))
        if chance.random() < 0.12 and one.line != "offline":
            one.phone.page.reload()
        one.phone.pause(chance.choice([100, 900, 20_000, 20_000]))
        one.tap(key, bounces=key != "undo" and chance.random() < 0.2)
        one.phone.page.wait_for_timeout(chance.choice([0, 0, 30, 120]))
    for one in phones:
        one.set_line("good")
    for one in phones:
        one.phone.settle()
    with closing(sqlite3.connect(server.data / "companion.db")) as db:
        sql = """SELECT tap, iif(kind = 'move', text, kind) FROM entries
            JOIN tables ON tables.id = table_id WHERE token = ? AND version > ?"""
        entries = db.execute(sql, (path[3:], first)).fetchall()
    assert len(entries) > 8 and {tap for tap, _ in entries} <= set().union(*(p.ids for p in phones))
    for one in phones:
        stored = Counter(without_turn(text) for tap, text in entries if tap in one.ids)
        assert stored + one.reported() == Counter(one.meant)
        one.phone.reaches(first + len(entries))
