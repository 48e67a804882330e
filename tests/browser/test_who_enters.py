"""Several phones at one table: each card is entered on one of them, whatever the timing."""

from itertools import permutations

import pytest
from playwright.sync_api import expect

from tests.support.play.games import furruits, game, pictured

THREE, FIVE = "Ana Ben Cy", "Ana Ben Cy Di Eve"
BASKETS = "1 basket love joy peace; 2 basket kindness goodness patience"
COUNTING = game(
    "guju-guju",
    "1 identity pear; 2 identity lemon; 3 identity banana; out 1",
    THREE,
    "rule=advanced",
)


@pytest.fixture
def table(server):
    return lambda moves="": server.table(pictured(furruits(moves, THREE)))


@pytest.fixture
def own_phones(server, phone):
    def make(path):
        phones = [phone(path).enter_own_cards(seat) for seat in range(3)]
        for each in phones:
            each.reaches(server.version(path))
            each.pause()
        return phones

    return make


def nothing_came_up(*phones):
    for each in phones:
        each.settle()
        expect(each.page.locator("#held")).to_be_hidden()


@pytest.mark.parametrize("gap", [100, 1000, 4000])
@pytest.mark.parametrize(
    ("moves", "key", "move"),
    [
        ("", "purrear", "1 draw purrear"),
        ("", "sell", "1 sell"),
        ("1 draw inflate", "purrear", "1 inflate purrear"),
        ("1 fix hand purrear=2; 1 draw apple", "purrear", "1 discard purrear"),
    ],
)
def test_what_two_fresh_phones_report_is_entered_once(server, phone, table, moves, key, move, gap):
    path = table(moves)
    ana, ben, before = phone(path), phone(path), server.moves(path)
    spot = ben.place_of(key)
    ana.tap(key)
    ben.sees("Watching", "header")
    ben.touch_at(spot, after_ms=gap)
    nothing_came_up(ana, ben)
    assert server.moves(path) == [*before, move]


def test_only_one_phone_is_ever_asked_for_a_card(server, phone, table):
    path = table()
    ana, ben, cy = phone(path).keep_score(), phone(path).enter_own_cards(1), phone(path)
    for asked, card in ((ana, "purrear"), (ben, "stop"), (ana, "double")):
        for each in (ana, ben, cy):
            each.reaches(server.version(path))
            assert each.key("purrear").is_visible() == (each is asked)
        asked.tap(card)
    for each, duty in ((ana, "You keep score"), (ben, "Ben's cards"), (cy, "Watching")):
        expect(each.page.locator("header .duty:visible")).to_have_text(duty)
    hands = cy.page.locator(".open-hands [role=img]")
    expect(hands).to_have_count(3)
    for hand in hands.all():
        expect(hand).to_be_in_viewport(ratio=1)


def test_the_same_card_on_the_next_players_phone_counts_at_once(server, table, own_phones):
    path = table()
    ana, ben, _ = own_phones(path)
    ana.tap("purrear")
    ben.sees("Your turn!")
    ben.touch("purrear")
    nothing_came_up(ben)
    assert server.moves(path)[1:] == ["1 draw purrear", "2 draw purrear"]


def test_someone_with_one_kind_of_card_gives_it_last(server, table, own_phones):
    hands = "1 fix hand purrear=1 stop=1; 2 fix hand grrrape=1 fruit4=1; 3 fix hand fruit5=2"
    path = table(f"{hands}; 1 draw rotate")
    for each, card in zip(own_phones(path), ("purrear", "fruit4", "fruit5"), strict=True):
        each.reaches(server.version(path))
        each.sees("Rotate: give a card", "#status")
        each.tap(card)
    assert server.moves(path)[5:] == ["1 give purrear", "2 give fruit4", "3 give fruit5"]


@pytest.mark.parametrize("order", [*permutations(range(3))][::5], ids=str)
def test_draws_made_while_the_server_is_down_are_their_owners(server, table, own_phones, order):
    path = table()
    phones = own_phones(path)
    for each in phones:
        each.context.set_offline(True)
    server.kill()
    for seat, card in ((0, "purrear"), (1, "purrear"), (2, "stop"), (0, "double")):
        phones[seat].sees("No connection", "#link")
        phones[seat].touch(card, after_ms=2000)
    phones[1].sees("PurrearWaits for your turn", "#coming")
    server.start()
    for seat in order:
        phones[seat].context.set_offline(False)
        expect(phones[seat].page.locator("#line")).to_be_hidden()
    phones[1].sees("Ana drew Double.")
    nothing_came_up(*phones)
    drawn = ["1 draw purrear", "2 draw purrear", "3 draw stop", "1 draw double"]
    assert server.moves(path)[1:] == drawn


def test_one_that_meets_a_rotate_is_listed_and_is_no_gift(server, table, own_phones):
    path = table("1 fix hand stop=1; 2 fix hand purrear=1")
    ana, ben, _ = own_phones(path)
    ben.context.set_offline(True)
    ben.sees("Your next turn", ".turn:visible")
    ben.touch("purrear")
    ana.tap("rotate")
    ben.context.set_offline(False)
    ben.is_listed("Ana drew Rotate.")
    assert server.moves(path)[-1] == "1 draw rotate"


def test_a_flat_battery_stops_nobody_and_its_late_tap_is_listed(server, phone, table):
    path = table()
    ana, ben = phone(path).keep_score(), phone(path)
    ana.context.set_offline(True)
    ana.touch("purrear", after_ms=1000)
    ben.tap("keep score", "grrrape")
    ana.context.set_offline(False)
    ana.is_listed("Another phone enters for Ana")
    ana.is_told("Another phone has taken over.")
    assert server.moves(path)[1:] == ["1 draw grrrape"]


@pytest.mark.parametrize(("answer", "left"), [("enough", 2), ("one more", 1)])
def test_two_undos_for_one_slip_take_back_one_entry(server, phone, table, answer, left):
    path = table("1 draw purrear; 2 draw stop")
    ana, ben = phone(path), phone(path)
    ana.tap("undo")
    ben.sees("Undone: Ben drew Stop.")
    ben.touch("undo", after_ms=1000)
    ben.sees("Undo: Ana drew Purrear.")
    assert len(server.moves(path)) == 2
    ben.tap(answer)
    assert len(server.moves(path)) == left


def test_undo_is_visibly_shut_on_an_entry_that_has_only_just_appeared(server, phone, table):
    path = table("1 draw stop")
    ana = phone(path)
    ana.page.evaluate(
        """() => {
            window.dimmed = [];
            Element.prototype.animate = function () { dimmed.push(this.dataset.key) };
        }"""
    )
    server.enter(path, "2 draw purrear")
    ana.sees("Ben drew Purrear.")
    ana.touch("undo", after_ms=200)
    ana.is_told("That key had only just changed")
    assert server.moves(path)[-1] == "2 draw purrear" and "undo" in ana.page.evaluate("dimmed")


def test_a_name_opens_although_another_phone_has_just_begun_to_keep_score(server, phone):
    path = server.table(game("guju-guju", "", THREE, "rule=advanced"))
    ana, ben = phone(path), phone(path)
    held = ben.hold_taps()
    ben.touch("seat1")
    ben.touch("lemon", after_ms=500)
    ana.tap("pear")
    held.release()
    nothing_came_up(ben)
    assert server.moves(path) == ["1 identity pear", "2 identity lemon"]


def test_two_phones_enter_six_cards_for_two_players(server, phone):
    path = server.table(COUNTING)
    ben, cy = phone(path).enter_own_cards(1), phone(path).enter_own_cards(2)
    cy.tap("digit6")
    ben.tap("digit6", "done")
    cy.sees("Ben has 6 cards left.")
    cy.touch("done", after_ms=400)
    nothing_came_up(ben, cy)
    assert server.moves(path)[-2:] == ["2 left 6", "3 left 6"]


@pytest.mark.parametrize(("answer", "cards"), [("Mine is right", 7), ("Theirs is right", 6)])
def test_two_values_for_one_fact_ask(server, phone, answer, cards):
    path = server.table(COUNTING)
    ana, ben = phone(path).keep_score(), phone(path)
    ana.tap("digit7")
    held = ana.hold_taps()
    for key in ("done", "digit3", "done"):
        ana.touch(key, after_ms=1000)
    ben.tap("seat1", "digit6", "done")
    held.release()
    ana.is_listed("Another phone has it differently: Ben has 6 cards left.")
    ana.answer(answer)
    ana.tap_if_offered("edit")
    nothing_came_up(ana)
    assert server.moves(path)[4:] == [f"2 left {cards}", "3 left 3"]


@pytest.mark.parametrize("gap", [100, 1000, 10_000])
def test_a_second_report_of_a_laid_fruit_does_not_take_it_back(server, phone, gap):
    path = server.table(game("fruity", BASKETS))
    ana, ben = phone(path), phone(path)
    ana.tap("1 peace")
    ben.sees("Ana laid Peace.")
    ben.touch("1 peace", after_ms=gap)
    ben.tap("2 kindness")
    nothing_came_up(ben)
    assert server.moves(path)[2:] == ["1 lay peace", "2 lay kindness"]


@pytest.mark.parametrize(("who", "gap"), [("Ana", 200), ("Ana", 1300), ("Ben", 1300)])
@pytest.mark.parametrize(
    "position",
    [game("guju-guju", "out 1", FIVE), furruits("1 sell; 2 sell; end")],
    ids=["a name", "a fruit"],
)
def test_a_second_tap_on_play_again_does_nothing(server, phone, position, who, gap):
    path = server.table(position)
    ana = phone(path)
    second, version = (ana if who == "Ana" else phone(path)), server.version(path)
    spot = second.place_of("rematch")
    ana.tap("rematch")
    second.reaches(version + 1)
    second.touch_at(spot, after_ms=gap)
    # On another size of phone, this is where the button was.
    second.touch(second.page.locator(".names button, .keys button").first.get_attribute("data-key"))
    nothing_came_up(second)
    assert (server.version(path), second.page.get_attribute("#board", "data-query")) == (
        version + 1,
        "",
    )


@pytest.mark.parametrize("locale", ["en", "de"])
@pytest.mark.parametrize("width", [320, 360])
def test_nothing_covers_the_top_bar(server, phone, width, locale):
    path = server.table(furruits("1 draw inflate", THREE))
    phone(path).keep_score()
    ben = phone(path, viewport={"width": width, "height": 640}, locale=locale)
    server.open(f"{path}/latecomer", {"name": "Maximiliana"}).close()
    expect(ben.page.locator("#waiting:visible")).to_contain_text("Max")
    # The notice stays, so no button can wait for it to go.
    ben.hold_timeouts(from_ms=5000)
    ben.tap("keep score", "apple")
    expect(ben.page.locator("#notice")).not_to_be_empty()
    buttons = ben.page.locator(".top > button:visible")
    expect(buttons).to_have_count(4)
    for button in buttons.all():
        button.tap(trial=True)
        assert button.bounding_box()["y"] == 0


def test_a_new_link_keeps_whose_phone_it_is_and_a_tap_that_was_waiting(server, phone, table):
    path = table()
    ana = phone(path).enter_own_cards(0)
    ana.context.set_offline(True)
    ana.touch("purrear", after_ms=1000)
    with server.open(f"{path}/replace-link", {"id": "x"}) as page:
        new_path = page.url.removeprefix(server.local).partition("#")[0]
    ana.context.set_offline(False)
    ana.is_listed("Someone at the table made a new link.")
    ana.sees("This link no longer works.", "#link")
    ana.open(server.url + new_path).answer("Enter: Ana drew Purrear.")
    ana.sees("Ana's cards", "header")
    assert server.moves(new_path)[1:] == ["1 draw purrear"]
