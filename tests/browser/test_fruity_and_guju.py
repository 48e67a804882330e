import pytest
from playwright.sync_api import expect

from companion.engine.position import Position
from tests.support.browser.fingers import play_by_taps
from tests.support.play.games import furruits, game, sample

TWO_TO_GO = "1 basket love joy peace; 2 basket love joy patience; 1 lay love; 1 lay joy"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("record", "headline", "standings"),
    [
        ("fruity-baskets", "Mia finished first!", ["Mia1st", "Zoë2nd", "Leo3rd"]),
        pytest.param(
            "fruity-reshuffle",
            "Flo finished first!",
            ["Flo1st", "Ana2nd", "Ben", "Cy", "Di", "Eve"],
            marks=pytest.mark.thorough,
        ),
        ("guju-guju-advanced", "Ben wins!", ["Ben +10 -4 6", "Ana 0 0 0", "Cy 0 -7 -7"]),
        pytest.param(
            "guju-guju-cards", "Ana wins!", ["Ana 0", "Ben 4"], marks=pytest.mark.thorough
        ),
    ],
)
def test_the_samples_by_taps_from_two_phones(server, phone, record, headline, standings):
    played = sample(record)
    path = server.table(Position.begin(played.game, played.setup))
    phones = [phone(path), phone(path)]
    play_by_taps(phones, played)
    assert server.moves(path) == played.lines
    for each in phones:
        each.sees(headline, "#status")
        expect(each.page.locator(".final .tag, .final tbody tr")).to_contain_text(standings)


def test_a_finisher_is_celebrated_once(server, phone):
    path = server.table(game("fruity", TWO_TO_GO))
    ana, ben = phone(path), phone(path, reduced_motion="reduce")
    for each in (ana, ben):
        each.hold_timeouts(from_ms=3000)
    ana.tap("1 peace")
    for each in (ana, ben):
        each.sees("Ana filled the basket!", "#cheer")
    assert ana.page.locator("#cheer > svg").count() > ben.page.locator("#cheer > svg").count() == 0
    ben.release_timeouts()
    expect(ben.page.locator("#cheer")).to_be_empty()
    ana.page.reload()
    ben.tap("2 love")
    ana.sees("Ben laid Love.")
    assert [each.page.inner_html("#cheer") for each in (ana, ben)] == ["", ""]


def test_a_laid_fruit_is_taken_back_with_a_key_of_its_own(server, phone):
    ana = phone(server.table(game("fruity", TWO_TO_GO)))
    ana.tap("1 joy", "take back")
    ana.sees("Ana took Joy back.")
    expect(ana.key("1 joy")).to_have_attribute("aria-pressed", "false")


def test_children_on_separate_phones_never_wait_for_one_another(server, phone):
    path = server.table(game("fruity", players="Ana Ben Cy"))
    ana, cy = phone(path), phone(path)
    cy.tap("seat2", "love")
    ana.tap("love", "joy", "peace", "baskets", "1 joy")
    cy.sees("Ana laid Joy.")
    for key in ("joy", "kindness"):
        cy.touch(key)
        cy.settle()
    ana.tap("1 love")
    assert server.moves(path)[1:] == ["1 lay joy", "3 basket love joy kindness", "1 lay love"]


def test_six_baskets_fit_one_screen(server, phone):
    fruits = [
        "peace",
        "patience",
        "kindness",
        "goodness",
        "gentleness",
        "self-control|faithfulness",
    ]
    baskets = ";".join(f"{seat} basket love joy {fruit}" for seat, fruit in enumerate(fruits, 1))
    ana = phone(server.table(game("fruity", baskets, "A B C D E F")))
    boxes = [key.bounding_box() for key in ana.page.locator(".basket button").all()]
    assert len(boxes) == 19
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    assert boxes[-1]["y"] + boxes[-1]["height"] < ana.key("undo").bounding_box()["y"]


def test_a_stepper_counts_every_quick_tap(server, phone):
    moves = "1 identity pear; 2 identity lemon; out 1"
    ana = phone(server.table(game("guju-guju", moves, options="rule=advanced")))
    ana.tap("back", "tops", "count")
    spot = ana.touch("lemon+1")
    for _ in range(4):
        ana.page.touchscreen.tap(*spot)
    ana.sees("8 to go")


def test_every_phone_follows_a_change_of_game(server, phone):
    path = server.table(furruits())
    ana, ben = phone(path), phone(path)
    ana.page.get_by_role("button", name="Menu").tap()
    ana.page.get_by_role("link", name="Another game").tap()
    ana.page.get_by_role("link", name="Guju Guju").tap()
    ana.page.get_by_role("button", name="Start Guju Guju").tap()
    ben.sees("Phones down")
    ben.page.wait_for_load_state()
    ben.tap("out 2", "out")
    ana.sees("Ben wins!")


def places_of(phone, selector):
    phone.page.evaluate("scrollTo(0, 0)")
    return [each.bounding_box() for each in phone.page.locator(selector).all()]


def test_no_name_moves_while_the_children_finish(server, phone):
    path = server.table(game("fruity", "", "Ana Ben Cy Di Eve", "tracking=result"))
    ana, ben = phone(path), phone(path)
    names = places_of(ana, ".finisher")
    for key in ("3 finish", "done", "1 finish", "5 finish"):
        ana.tap(key)
        assert places_of(ana, ".finisher") == names
    ben.sees("Eve finished 3rd!")
    ben.tap("2 finish")
    expect(ana.page.locator(".finisher")).to_contain_text(["Cy", "Ana", "Eve", "Ben", "Di"])


def test_no_pile_moves_and_all_are_in_view_on_a_small_phone(server, phone):
    layout = "layout " + "pear lemon banana strawberry " * 3 + "pear"
    path = server.table(game("guju-guju", layout, "A B C D E", "tracking=cards"))
    ana = phone(path, viewport={"width": 320, "height": 568}, locale="de")
    keys = ".piles > *, .strip button"
    places = places_of(ana, keys)
    assert places[12]["y"] + places[12]["height"] < places[13]["y"]
    assert places[-1]["y"] + places[-1]["height"] < ana.key("undo").bounding_box()["y"]
    for key in ("pile1", "pear", "seat2", "pile2", "lemon", "banana"):
        ana.tap(key)
        assert places_of(ana, keys) == places


def test_the_banner_covers_no_basket(server, phone):
    ana = phone(server.table(game("fruity", TWO_TO_GO)), reduced_motion="reduce")
    ana.hold_timeouts(from_ms=3000)
    ana.tap("1 peace")
    [banner] = places_of(ana, "#cheer p")
    assert banner["y"] + banner["height"] <= places_of(ana, ".basket")[0]["y"]


def test_the_fruit_stays_in_reach_with_many_piles(server, phone):
    layout = "layout " + "pear lemon banana strawberry " * 20
    ana = phone(server.table(game("guju-guju", layout, options="tracking=cards piles=80")))
    expect(ana.key("lemon")).to_be_in_viewport(ratio=1)


def test_the_misprints_key_is_in_the_middle_and_stays_there(server, phone):
    ana = phone(server.table(game("fruity")))
    before = ana.place_of("misprint")
    ana.tap("love")
    assert ana.place_of("misprint") == before and before[0] == pytest.approx(180, abs=1)
