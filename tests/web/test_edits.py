"""Real slips, mended with the buttons that the screens offer."""

import re

import pytest

from tests.support.play.games import by_name, furruits, game, read_record, sample
from tests.support.routes.client import words
from tests.support.routes.key_presser import KeyPresser

THREE = "Ana Ben Cy"
FIVE_DRAWS = "1 draw purrear; 2 draw fruit4; 3 draw fruit5; 1 draw fruit6; 2 draw fruit7"


@pytest.fixture
def log(seat):
    return lambda position: KeyPresser(seat(position), "view=log")


def applied(presser):
    return "; ".join(presser.tap("Apply on every phone").table.moves[1:])


@pytest.fixture
def reopened(tables):
    """The table's game as a restarted server would read it."""
    return lambda table: tables.load(tables.open(table.path[3:]).table.row).position


def test_a_missed_draw_card_asks_for_its_three_cards(log):
    ana = log(furruits(FIVE_DRAWS, THREE)).tap("Ana drew Purrear", "Insert something before it")
    ana.tap("draw", "seat2", "No, it was", "stop", "inflate", "grrrape")
    assert "Forced draw 3 of 3" in ana.text
    assert applied(ana.tap("double", "Shift what follows")) == (
        "1 draw draw; 3 draw stop; 3 draw inflate; 3 inflate grrrape; 3 draw double; "
        "2 draw purrear; 3 draw fruit4; 1 draw fruit5; 2 draw fruit6; 3 draw fruit7"
    )


@pytest.mark.parametrize(("who", "name"), [(0, "Ana"), (1, "Ben"), (2, "Cy")])
def test_the_cards_of_a_missed_draw_go_once_to_whoever_had_to_draw(log, reopened, who, name):
    ana = log(furruits(FIVE_DRAWS, THREE)).tap("Ana drew Purrear", "Insert something before it")
    ana.tap("draw", f"seat{who}")
    cards = ("Purrear", "Fruit 4", "Fruit 5")
    assert " ".join(f"{name} had to draw {card}." for card in cards) + " Yes" in ana.text
    forced = "".join(f"{who + 1} draw {card}; " for card in ("purrear", "fruit4", "fruit5"))
    assert applied(ana.tap("Yes, those")) == f"1 draw draw; {forced}2 draw fruit6; 3 draw fruit7"
    assert reopened(ana.table).lines == ana.table.moves


def test_the_cards_of_a_missed_draw_that_was_shared_out_count_once(log):
    ana = log(furruits(FIVE_DRAWS, THREE)).tap("Ana drew Purrear", "Insert something before it")
    ana.tap("draw", "seat2", "shared", "Ben", "Ben", "Undo")
    assert "Fruit 4" in ana.text
    ana.tap("Undo", "seat2", "shared")
    for card, name in (("Purrear", "Cy"), ("Fruit 4", "Ana"), ("Fruit 5", "Ben")):
        assert re.search(f"Who really drew this\\? \\w+ drew {card}", ana.text)
        ana.tap(name)
    assert applied(ana) == (
        "1 draw draw; 3 draw purrear; 1 draw fruit4; 2 draw fruit5; 2 draw fruit6; 3 draw fruit7"
    )


def test_a_missed_draw_leaves_the_cards_of_a_draw_inside_it_where_they_were(log):
    inner = "1 draw stop; 2 draw stop; 1 draw double"
    ana = log(furruits(f"1 draw purrear; 2 draw draw; {inner}; 3 draw fruit4", THREE))
    ana.tap("Ana drew Purrear", "Insert something before it", "draw", "seat2", "Yes, those")
    assert applied(ana) == f"1 draw draw; 3 draw purrear; 3 draw draw; {inner}; 3 draw fruit4"


def test_the_last_player_in_a_round_is_asked_about_a_missed_draw_without_being_named(log):
    ana = log(furruits("1 sell; 2 draw purrear; 2 draw fruit4; 2 draw fruit5; 2 sell"))
    ana.tap("Ben drew Purrear", "Insert something before it", "draw", "Yes, those")
    assert applied(ana).startswith("1 sell; 2 draw draw; 2 draw purrear; 2 draw fruit4")


def test_undo_on_the_preview_of_a_missed_draw_asks_again_who_had_to_draw(log):
    ana = log(furruits(FIVE_DRAWS, THREE)).tap("Ana drew Purrear", "Insert something before it")
    ana.tap("draw", "seat2", "Yes, those", "Undo", "seat1", "Yes, those")
    assert applied(ana).startswith("1 draw draw; 2 draw purrear; 2 draw fruit4; 2 draw fruit5")


def test_a_look_ahead_changed_to_a_draw_does_not_swallow_the_next_turns(log):
    ana = log(furruits("1 draw look; 2 draw fruit4; 1 draw fruit5"))
    ana.tap("Ana drew Look Ahead", "Change it", "draw", "preview")
    assert "It would count as part of the card before it" in ana.text
    ana.tap("Add what happened next", "seat0", "stop", "stop", "stop")
    assert applied(ana) == "1 draw draw; " + "1 draw stop; " * 3 + "2 draw fruit4; 1 draw fruit5"


def test_a_missed_forced_draw_shifts_what_follows(log):
    entered = "1 draw draw; 3 draw purrear; 3 draw fruit4; 3 draw fruit5; 2 draw fruit6"
    ana = log(furruits(entered, THREE)).tap("Cy had to draw Fruit 4", "Insert something before it")
    assert applied(ana.tap("stop", "Shift what follows")) == (
        "1 draw draw; 3 draw purrear; 3 draw stop; 3 draw fruit4; 2 draw fruit5; 3 draw fruit6"
    )


def test_a_doubled_forced_draw_gives_the_next_card_back_to_the_same_player(log):
    entered = "1 draw draw; 3 draw stop; 3 draw stop; 3 draw fruit4; 2 draw fruit5; 3 draw fruit6"
    ana = log(furruits(entered, THREE)).tap("Cy had to draw Stop", "Remove it", "Shift what")
    assert applied(ana) == "1 draw draw; 3 draw stop; 3 draw fruit4; 3 draw fruit5; 2 draw fruit6"


def test_a_fruit_mistaken_in_a_draw_and_its_discard_changes_in_one_edit(log):
    entered = "2 sell; 1 draw fruit4; 1 draw stop; 1 draw apple; 1 discard fruit4; 1 draw look"
    ana = log(furruits(f"1 draw look; {entered}")).tap("Ana drew Fruit 4", "Change it", "fruit5")
    assert applied(ana.tap("Change that entry too", "fruit5")).endswith(
        entered.replace("fruit4", "fruit5")
    )
    assert "1 discard fruit4" in ana.tap("undo").table.moves


def test_another_entry_can_join_an_edit_that_already_fits(log, reopened):
    ana = log(furruits(FIVE_DRAWS, THREE)).tap("Ben drew Fruit 4", "Change it", "stop")
    ana.tap("Mend another entry too", "Ana drew Fruit 6", "Change it", "double")
    assert applied(ana) == FIVE_DRAWS.replace("fruit4", "stop").replace("fruit6", "double")
    assert reopened(ana.table).lines == ana.table.moves


def test_undo_on_a_preview_takes_back_the_pick_and_not_the_tables_move(log):
    ana = log(furruits(FIVE_DRAWS, THREE)).tap("Ben drew Fruit 4", "Change it", "stop", "Undo")
    assert "You are in the past" in ana.text and len(ana.table.moves) == 6
    assert applied(ana.tap("double")) == FIVE_DRAWS.replace("fruit4", "double")


def test_a_refused_pick_offers_its_correction_inside_the_edit(log):
    ana = log(furruits("1 fix hand fruit4=2; 1 draw apple; 1 discard fruit4"))
    ana.tap("Ana discarded", "Change it", "stop")
    ana.fix().tap("fruit4-1", "stop+1", "done", "stop")
    assert applied(ana).endswith("1 draw apple; 1 fix hand fruit4=1 stop=1; 1 discard stop")


@pytest.mark.parametrize(
    ("position", "entry", "taps", "line"),
    [
        (furruits("1 fix hand stop=1"), "Corrected", ["stop+1"], "1 fix hand stop=2"),
        (
            furruits("1 sell; 2 sell; end; 1 fix score 1 7"),
            "Corrected",
            ["digit9"],
            "1 fix score 1 9",
        ),
    ],
)
def test_a_correction_is_changed_on_its_own_screen(log, position, entry, taps, line):
    assert applied(log(position).tap(entry, "Change it", *taps, "done")).endswith(line)


def test_nothing_is_offered_after_the_entry_that_finished_the_game(log):
    ana = log(game("guju-guju", "out 1")).tap("Ana went out")
    assert ana.find("Insert something before it") and not ana.find("Insert something after it")


def test_undo_leaves_the_fruits_that_a_rematch_brought(seat):
    ana = KeyPresser(seat(sample("guju-guju-advanced"))).tap("rematch")
    assert "nothing to undo" in ana.find("undo")["why"]
    assert len(ana.table.moves) == 3 and ana.find("resume")


def test_who_started_can_be_changed_and_changed_back(seat, reopened):
    table = seat(furruits(FIVE_DRAWS, THREE))
    ana, record = KeyPresser(table, "view=order"), table.record
    assert applied(ana.tap("starts1", "when", "all along", "Shift what follows")) == FIVE_DRAWS
    assert "The playing order is Ben, Cy and Ana." in ana.text
    assert reopened(table).setup.players == ("Ben", "Cy", "Ana")
    assert read_record(table.record.encode()).state == by_name(reopened(table).state)
    assert ana.tap("undo").table.record == record
    assert reopened(table).setup.players == ("Ana", "Ben", "Cy")


def test_entries_stay_with_their_people_and_results_follow(seat):
    table = seat(game("guju-guju", "out 3", THREE))
    table.post("rematch")
    table.play("out 3")
    KeyPresser(table, "view=order").tap("up2", "when", "all along", "Apply")
    assert table.moves == ["out 2"]
    assert "Cy wins!" in words(table.get()) and "Player Wins Cy 2" in words(table.get())
    players = table.get("/results.json").json["games"][1]["players"]
    assert [(p["name"], p["winner"]) for p in players] == [
        ("Ana", False),
        ("Cy", True),
        ("Ben", False),
    ]


def test_a_house_rule_is_checked_against_the_entries(seat, reopened):
    table = seat(furruits("1 fix hand stop=1 fruit4=2; 1 draw apple; 1 discard stop fruit4"))
    ana = KeyPresser(table, "view=rules").tap("saved-cards1", "when", "all along")
    assert "Ana's Stop is safe under your house rule" in ana.text
    assert applied(ana.tap("Change that entry too", "fruit4")).endswith("1 discard fruit4")
    assert "option: saved-cards=safe" in table.record
    assert "House rule changed. Saved Doubles and Stops: Are safe" in words(table.get("?view=log"))
    assert reopened(table).setup.options["saved-cards"] == "safe"


def test_a_setup_that_makes_no_game_says_why_and_stays_open(seat):
    ana = KeyPresser(seat(game("guju-guju", options="piles=20 hand=50")), "view=rules")
    assert "need 122 cards" in ana.tap("hand1", "when", "all along").notice
    assert "Cards in each hand: 51" in ana.text
