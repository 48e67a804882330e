"""Every form, sent from a real browser with its scripts on, from each page that has it.

A test says with `sends` which form it sends, and the `form` fixture holds it to that. The last
tests fail for any form, or any page with a form, that has no such test.
"""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.formats.record import read_record, write_record
from companion.games import GAMES
from tests.support.browser.forms import (
    MARKING_SERVER,
    Variant,
    page_of,
    sources_in_templates,
    variants_reached,
)
from tests.support.play.games import MARKET, furruits, game, ranks
from tests.support.running.server import Server

TESTED = set()
WITH_PICTURES = [kind for kind, each in GAMES.items() if each.unnamed]
WON = game("guju-guju", "out 1")


def sends(source, *pages):
    variants = [Variant(source, page) for page in pages]
    TESTED.update(variants)
    return pytest.mark.parametrize("form", variants, indirect=True, ids=pages)


def for_each_game(*pages, kinds=GAMES):
    return [page.replace("{kind}", kind) for page in pages for kind in kinds]


def sheet_pages(kind, number):
    """The first of several sheets has two addresses."""
    page = f"{{table}}/past-result/{kind}"
    numbered = [f"{page}?sheet={number}"] if GAMES[kind].sheets[1:] else []
    return numbered if number else [page, *numbered]


class Form:
    def __init__(self, server, phone, variant):
        self.server, self.phone, self.page, self.variant = server, phone, phone.page, variant
        self.table, self.sent = "", False

    def open(self, table=WON, id=None):
        """`table` is its path, or its game. `id` is that of the game unless it is given."""
        self.table = table if isinstance(table, str) else self.server.table(table)
        if id is None and "{id}" in self.variant.page:
            id = re.search(r"/games/(\d+)", self.server.get(f"{self.table}/history"))[1]
        address = self.variant.page.format(table=self.table, host=self.server.host_path, id=id)
        self.phone.open(self.server.url + address)
        return self

    def fill(self, fields):
        for name, value in fields.items():
            field = self.page.locator(f'[name="{name}"]')
            if value is True:
                field.check()
            elif field.evaluate("(field) => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(value)
        return self

    def send(self, label):
        """It must go just where the page said that it would."""
        button = self.page.get_by_role("button", name=label)
        source, method, action = button.evaluate(
            """(button) => [button.form.dataset.source, button.form.method,
            button.hasAttribute("formaction") ? button.formAction : button.form.action]"""
        )
        page = page_of(self.page.url.removeprefix(self.server.url))
        assert Variant(source, page) == self.variant
        if method == "post":
            posted = self.page.expect_request(lambda request: request.method == "POST")
            with self.page.expect_event("load"), posted as request:
                button.tap()
            assert request.value.url == action
        else:
            button.tap()
        self.sent = True
        return self

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    @property
    def path(self):
        return urlsplit(self.page.url).path

    @property
    def game(self):
        """The one that the phone has been led to."""
        return read_record(self.server.get(f"{self.path}/record.txt").encode(), GAMES)


@pytest.fixture(scope="module")
def shared_server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("forms"), MARKING_SERVER) as server:
        yield server


@pytest.fixture
def form(request, server, phone):
    form = Form(server, phone(), request.param)
    yield form
    assert form.sent


def post(server, path, **fields):
    """Gives the path that it leads to."""
    with server.open(path, fields, headers={"Accept": "text/html"}) as response:
        assert response.status == 200
        return urlsplit(response.url).path


def club_table(server):
    """Kim and Lou are the same two members at each of them."""
    page = server.get(new := f"{server.host_path}/new/guju-guju")
    ids = {name: id for id, name in re.findall(r'data-person="(\d+)" value="(\w+)"', page)}
    members = {"member0": ids.get("Kim", ""), "member1": ids.get("Lou", "")}
    return post(server, new, name0="Kim", name1="Lou", **members)


def with_a_game_put_aside(server):
    """Furruits, and after it a game of Guju Guju that Ana has won and Cy has left."""
    table = server.table(furruits())
    post(server, f"{table}/new/guju-guju", name0="Ana", name1="Ben", name2="Cy")
    assert [server.enter(table, move) for move in ("3 leave", "out 1")] == [200, 200]
    return table


@sends(
    "setup/new_game.html 1",
    *for_each_game("/new/{kind}", "{host}/new/{kind}", "{table}/new/{kind}"),
)
def test_a_game_is_started_as_it_was_set_up(form):
    played = GAMES[form.variant.page.rpartition("/")[2]]
    options = {option.key: list(option.values)[-1] for option in played.modes}
    form.open().fill({"name0": "Kim", "name1": "Lou"})
    for key, value in options.items():
        form.page.check(f'[name="{key}"][value="{value}"]')
    form.page.get_by_label("Player 2 starts").check()
    started = form.send("Start").game
    assert (started.game, started.setup.players) == (played, ("Lou", "Kim"))
    assert started.options.items() >= options.items()


@sends(
    "setup/faces.html 1",
    *for_each_game("{table}/faces/{kind}", "{host}/box/{kind}", kinds=WITH_PICTURES),
)
def test_a_picture_is_kept(form):
    form.open().page.locator("select").first.select_option("kiwi")
    form.send("Save").open(form.table)
    expect(form.page.locator("select").first).to_have_value("kiwi")


@sends("setup/choose_game.html 1", "{table}/new")
def test_a_game_is_carried_on_from_the_choice_of_games(server, form):
    assert form.open(with_a_game_put_aside(server)).send("Furruits with").game.lines == [MARKET]


@sends("parts/archive.html 1", "{table}/games/{id}")
def test_a_game_is_carried_on_from_the_history(server, form):
    table = with_a_game_put_aside(server)
    first = min(map(int, re.findall(r"/games/(\d+)", server.get(f"{table}/history"))))
    assert form.open(table, first).send("Carry on with it").game.lines == [MARKET]


@sends("parts/pass_the_start.html 1", "{table}/new")
def test_the_start_is_passed_on(form):
    assert form.open().send("Ben starts").game.lineup == ("Ben", "Ana")


def add_past_result(form, cells, table=WON):
    form.open(table).fill({"date": "2026-03-14", "note": "Wet"} | cells)
    added = form.send("Add it to the history").game
    form.shows("Wet")
    return added


def rows(*numbers):
    return {
        f"cell{row}-{column}": cell
        for row, cells in enumerate(numbers)
        for column, cell in enumerate(cells.split())
    }


@sends("by_hand/result.html 1", *sheet_pages("furruits", 0))
def test_a_past_game_of_furruits(form):
    added = add_past_result(form, rows("1 2 3", "10 0 5"))
    assert [player.total for player in added.outcome.players] == [6, 15]


@sends("by_hand/result.html 1", *sheet_pages("furruits", 1))
def test_a_past_solo_game(form):
    assert add_past_result(form, rows("20 20 1", "30 30 0")).outcome.solo.score == 41


@sends("by_hand/result.html 1", *sheet_pages("fruity", 0))
def test_a_past_game_of_fruity_at_the_club(server, form):
    cells = {"name0": "lou", "name1": "kim"} | rows("2", "1")
    assert add_past_result(form, cells, club_table(server)).outcome.winners == ["Kim"]


@sends("by_hand/result.html 1", *sheet_pages("guju-guju", 0))
def test_a_past_basic_game(form):
    assert ranks(add_past_result(form, {"cell1-0": True})) == [2, 1]


@sends("by_hand/result.html 1", *sheet_pages("guju-guju", 1))
def test_a_past_advanced_game_that_is_refused_at_first(form):
    form.open().fill({"date": "2026-03-14"} | rows("Pear 0", "Lemon 4")).send("Add it")
    form.shows("Tick the fruit that was on top")
    form.page.get_by_role("checkbox", name="Lemon").check()
    added = form.send("Add it").game
    assert [player.total for player in added.outcome.players] == [0, 6]


@sends("by_hand/note.html 1", "{table}/games/{id}/note")
def test_a_note(form):
    form.open().fill({"note": "By candlelight"}).send("Save").shows("By candlelight")


@sends("history/date.html 1", "{table}/games/{id}/date")
def test_a_date(server, form):
    form.open().fill({"date": "2026-03-14"}).send("Save")
    assert "date: 2026-03-14\n" in server.get(f"{form.table}/record.txt")


@sends("latecomers/form.html 1", "{table}/latecomer")
def test_a_leaver_comes_back(form):
    form.open(game("guju-guju", "3 leave", "Ana Ben Cy"))
    assert form.send("Cy is back").game.lineup == ("Ana", "Ben", "Cy")


@sends("latecomers/form.html 2", "{table}/latecomer")
def test_a_latecomer_who_is_asked_about(form):
    form.open(game("guju-guju", "3 leave", "Ana Ben Mira")).fill({"name": "Mirka"})
    form.page.get_by_role("radio", name="Ana").check()
    form.send("Add them").page.get_by_label("No, someone new").check()
    assert form.send("Add them").game.lineup == ("Ana", "Mirka", "Ben")


@sends("latecomers/form.html 2", "{table}/latecomer")
def test_a_member_comes_late_at_the_club(server, form):
    table = club_table(server)
    post(server, f"{table}/new/guju-guju", name0="Kim", name1="Quentin")
    form.open(table).fill({"name": "lou"})
    assert form.send("Add them").game.lineup == ("Kim", "Quentin", "Lou")


@sends("people/rename.html 1", "{table}/names")
def test_a_player_is_renamed(form):
    form.open().page.get_by_label("New name for Ben").fill("Benny")
    assert form.send("Save").game.lineup == ("Ana", "Benny")


@sends("people/table_name.html 1", "{table}/table-name")
def test_a_table_is_named(server, form):
    form.open().fill({"table": "Kitchen"}).send("Save")
    assert "Kitchen" in server.get(f"{form.table}/settings")


def with_two_spellings(server):
    """Ben won a game, and Benjamin is in the one after it. Cy sits out."""
    table = server.table(game("guju-guju", "out 2"))
    post(server, f"{table}/new/guju-guju", name0="Ana", name1="Benjamin", name2="Cy", out2="on")
    return table


@sends("people/people.html 1", "{table}/people")
def test_two_people_are_merged(server, form):
    form.open(with_two_spellings(server)).fill({"gone": "Ben", "kept": "Benjamin"})
    form.send("Merge them")
    assert "Benjamin won" in server.get(f"{form.table}/history")


@sends("people/people.html 1", "{table}/people?gone={id}&kept={id}")
def test_a_merge_that_renaming_offered(server, form):
    form.phone.open(f"{server.url}{(table := with_two_spellings(server))}/names")
    form.page.get_by_label("New name for Ben", exact=True).fill("Benjamin")
    form.page.get_by_role("button", name="Save").tap()
    with form.page.expect_navigation(url=re.compile("/people")):
        form.page.get_by_role("link", name="The same person?").tap()
    form.send("Merge them")
    assert "Benjamin won" in server.get(f"{table}/history")


@sends("people/people.html 2", "{table}/people")
def test_someone_is_removed(server, form):
    form.open(with_two_spellings(server)).send("Remove Cy")
    expect(form.page.locator(".everyone bdi")).to_have_text(["Ana", "Benjamin", "Ben"])


@sends("admin/confirm.html 1", "{table}/games/{id}/delete")
def test_a_game_is_deleted(server, form):
    form.open().send("Yes, delete")
    assert "game:" not in server.get(f"{form.table}/history.txt")


@sends("admin/confirm.html 1", "{table}/delete")
def test_a_table_is_deleted(server, form):
    assert form.open().send("Yes, delete").path == "/"
    assert "was deleted" in server.get(form.table)


@sends("admin/confirm.html 1", "{table}/replace-link")
def test_a_link_is_replaced(form):
    assert form.open().send("Yes, replace").game.lines == ["out 1"]
    assert form.path != form.table


@sends("admin/settings.html 1", "{table}/settings")
def test_a_table_takes_the_phones_time_zone(server, form):
    table = server.table(WON)
    post(server, f"{table}/zone", zone="Pacific/Auckland")
    # The first page tells the server the phone's zone.
    form.open(table).open(table).send("Use this phone's time zone")
    expect(form.page.locator("main")).not_to_contain_text("Auckland")


@sends("home/front_page.html 1", "/")
def test_a_short_code(server, form):
    table = server.table(WON)
    code = re.search(r"\b[A-Z0-9]{3} ?[A-Z0-9]{3}\b(?=</)", server.get(f"{table}/invite"))[0]
    assert form.open(table).fill({"code": code}).send("Join").path == table


@pytest.mark.parametrize("kind", GAMES)
@sends("home/front_page.html 2", "/")
def test_a_sample(form, kind):
    form.open().page.get_by_text("Try a sample game").first.tap()
    assert form.send(f"{GAMES[kind].title} sample").game.game.id == kind


@sends("importing/form.html 1", "/import", "{table}/import")
def test_a_pasted_record_that_is_mended(form):
    record = write_record(game("fruity", "1 finish", options="tracking=result"))
    form.open().fill({"text": record.replace("finish", "fish")}).send("Import")
    form.shows("Nothing was stored.")
    form.fill({"text": record}).send("Import").shows("1 game was added.")


@sends("importing/form.html 1", "/import", "{table}/import")
def test_a_file(form):
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": write_record(furruits()).encode()}
    form.open().page.set_input_files("#file", file)
    form.send("Import").shows("1 game was added.")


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


@sends(
    "review/replay.html 1",
    "{table}/games/{id}/replay",
    "{table}/games/{id}/replay?move={id}",
    "{table}/games/{id}/review",
)
def test_a_step_in_the_replay(form):
    form.open(furruits("1 draw purrear; 2 sell; 1 sell; end"))
    slider = form.page.locator("#slider")
    before = int(slider.input_value())
    form.send("Back one move" if before else "On one move")
    expect(form.page).to_have_url(re.compile(rf"move={before - 1 if before else 1}$"))


def test_each_form_in_the_templates_has_a_test():
    assert sources_in_templates() == {variant.source for variant in TESTED}


def test_each_route_that_shows_a_form_and_takes_it_has_a_test(app):
    routes = app.url_map.bind("")
    pages = (each.page.format(table="/t/T", host="/host/K", id=1) for each in TESTED)
    tested = {routes.match(urlsplit(page).path, return_rule=True)[0].rule for page in pages}
    assert {r.rule for r in app.url_map.iter_rules() if {"GET", "POST"} <= r.methods} <= tested


def test_each_page_with_a_form_that_a_link_leads_to_has_a_test(tmp_path):
    with Server(tmp_path, MARKING_SERVER) as server:
        tables = [with_a_game_put_aside(server), club_table(server)]
        tables += [server.table(game(kind)) for kind in WITH_PICTURES]
        views = ("", "?view=players", "?draft=picture")
        found = variants_reached(server, "/", *(table + view for table in tables for view in views))
    assert found - TESTED == set()
    assert Variant("by_hand/result.html 1", "{table}/past-result/furruits?sheet=1") in found
