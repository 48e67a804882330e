"""Corrections open on the present value, lead somewhere, and let the real game go on."""

import pytest

from companion.ui.keys import Enter, Open
from scripts.count_taps import keys_in
from tests.support.play.games import MARKET, TRANSCRIPTS, furruits, game, read_record, sample, then
from tests.support.routes.key_presser import KeyPresser
from tests.support.running.scheduling import THOROUGH

IDENTITIES = "1 identity strawberry; 2 identity lemon; 3 identity pear;"
BASKETS = "1 basket love joy peace; 2 basket kindness goodness patience;"


@pytest.fixture
def presser(seat):
    return lambda position, query="": KeyPresser(seat(position), query)


def test_an_apple_that_met_a_larger_hand_than_the_app_knew_stands(presser):
    ana = presser(furruits("1 fix hand purrear=1")).tap("apple", "More cards in hand?")
    ana.tap("purrear+1", "grrrape+1", "done")
    assert "Bad Apple! Discard 2 cards" in ana.text
    assert "Ben Draw a card" in ana.tap("purrear", "grrrape").text


def test_it_still_goes_back_if_the_corrected_hand_is_small(presser):
    ana = presser(furruits("1 draw apple"), "draft=1+fix+hand").tap("stop+1", "done")
    assert "Under two cards: draw again" in ana.text


def test_a_fruit_mistaken_in_a_discard_does_not_cost_the_fourth_copy(presser):
    deals = (
        "1 deal peace kindness kindness; 2 deal love love joy; 1 draw goodness; 1 pass goodness;"
    )
    # Ben really discarded Joy.
    slip = "2 discard love; 2 draw love; 2 fix hand love=3; 2 pass love; 1 discard kindness"
    ana = presser(game("fruity", BASKETS + deals + slip, options="tracking=cards")).tap("love")
    assert "fifth Love" in ana.notice
    ana.fix().tap("Discard pile", "love-1", "joy+1", "done", "love")
    assert ana.table.moves[-2:] == ["fix discards joy=1 kindness=1", "1 draw love"]


def test_an_early_reshuffle_brings_the_discards_back(presser):
    deals = "1 deal love love love; 2 deal joy joy joy; flip love"
    ana = presser(game("fruity", BASKETS + deals, options="tracking=cards"))
    assert ana.find("love")["dim"]
    assert "Ana drew Love" in ana.go("draft=fix").tap("We have reshuffled", "love").text
    assert "29 in the pile" in ana.text


SHEET = game("furruits", "1 score 1 16; 2 score 1 0 bust; end", options="tracking=scores")


def advanced(moves):
    return game("guju-guju", f"{IDENTITIES} {moves}", "A B C", "rule=advanced")


@pytest.mark.parametrize(
    ("position", "draft", "key"),
    [
        (sample("furruits-two-players"), "1+fix+score+1", "done"),
        (SHEET, "1+fix+score+1", "done"),
        (SHEET, "2+fix+score+1", "Bust"),
        (furruits("1 draw stop"), "1+fix+hand", "done"),
        (furruits("1 draw look"), "fix+discards", "done"),
        (furruits(options="tracking=quick"), "fix+sold", "done"),
        (furruits(options="tracking=quick"), "fix+inflation", "done"),
        (furruits(), "fix+market+purrear", "coins5"),
        (sample("guju-guju-advanced"), "2+fix+cards", "done"),
        (game("guju-guju", "out 2"), "fix+heat+2", "done"),
        (advanced("most pear"), "fix+table", "done"),
        (advanced("table pear=9 lemon=4"), "fix+table", "done"),
    ],
)
def test_an_untouched_correction_goes_back_and_leaves_the_log_alone(presser, position, draft, key):
    ana = presser(position, f"draft={draft}")
    opened = ana.board
    assert opened["query"]
    ana.tap(key)
    assert (ana.board["query"], ana.board["version"]) == ("", opened["version"])


def test_bust_still_corrects_a_sale_of_nothing(presser):
    ana = presser(then(SHEET.at(1), "2 score 1 0"), "draft=2+fix+score+1").tap("Bust")
    assert ana.table.moves[-1] == "2 fix score 1 0 bust"


def test_the_first_digit_replaces_the_present_number(presser):
    pad = presser(sample("furruits-two-players"), "draft=1+fix+score+1")
    assert pad.tap("digit2", "digit3").find("done")["move"] == "1 fix score 1 23"


@pytest.mark.parametrize(
    ("position", "draft", "current"),
    [
        (furruits("1 fix apples 1"), "1+fix+apples", "1 Bad Apple"),
        (sample("guju-guju-advanced"), "2+fix+identity", "Lemon"),
        (game("guju-guju", "layout pear", options="tracking=cards piles=1"), "fix+pile+1", "Pear"),
    ],
)
def test_a_choice_marks_the_present_value(presser, position, draft, current):
    buttons = presser(position, f"draft={draft}").buttons
    assert [each["label"] for each in buttons if "aria-pressed" in each["tag"]] == [current]


def test_one_market_card_or_one_slot_is_corrected_and_the_rest_stay(presser):
    ana = presser(furruits(), "").tap("fix fruit4", "fruit7", "Not now", "coins4", "Yes")
    assert ana.table.moves[-1] == "market purrear=5 fruit7=4 pawberry=2 grrrape=1"
    ana = presser(game("fruity", BASKETS), "draft=1+fix").tap("Basket", "Joy", "Gentleness")
    assert ana.table.moves[-1] == "1 fix basket love peace gentleness"


@pytest.mark.parametrize("apples", ["0 Bad", "1 Bad"])
def test_a_player_who_was_not_bust_after_all_is_offered_their_place(presser, apples):
    ana = presser(furruits("1 fix apples 2"), "draft=1+fix+apples").tap(apples, "Put back in")
    assert "Ana Draw a card" in ana.tap("purrear").text


def test_the_market_can_be_corrected_while_hands_are_confirmed(presser):
    ana = presser(furruits("track quick; track cards"), "draft=fix")
    ana.tap("The market", "stall grrrape", "fruit8", "Not now", "coins1")
    assert ana.table.moves[-1].startswith("fix market") and "Confirm the cards" in ana.text


def test_the_wrong_winner_of_a_basic_game_can_be_changed(presser):
    ana = presser(game("guju-guju", "out 1")).tap("Went out", "Ben")
    assert "Ben wins!" in ana.text
    ana.tap("Went out", "A dead heat?", "Ana", "done")
    assert "Ana and Ben share the win!" in ana.text


def test_the_odds_keep_who_was_chosen_for_a_forced_draw(presser):
    rounds = f"1 sell; 2 sell; 3 sell; {MARKET};" * 2
    ana = presser(furruits(f"{rounds} 1 draw draw; 2 draw stop", "Ana Ben Cy")).tap("seat2", "deck")
    assert "Cy needs a sale" in ana.text
    assert ana.tap("back", "purrear").table.moves[-1] == "3 draw purrear"


def test_a_dim_card_of_ones_own_in_a_swap_leads_to_the_hand(presser):
    ana = presser(furruits("1 fix hand purrear=1 stop=1; 2 fix hand fruit4=1; 1 draw swap"))
    assert "Ana has no Grrrape" in ana.tap("grrrape").notice
    assert "The cards in this hand" in ana.fix().text


def test_a_child_dealt_both_fruits_of_the_misprint_says_which_went_down(presser):
    baskets = "1 basket love|joy peace kindness; 2 basket goodness patience gentleness"
    ana = presser(game("fruity", baskets, options="tracking=cards"))
    ana.tap("love", "joy", "patience")
    assert "Which did you lay down?" in ana.text
    assert "Ana laid Joy, not Love." in ana.tap("Joy").text


def test_a_tie_for_the_most_piles_is_offered(presser):
    counted = game("guju-guju", f"{IDENTITIES} out 1; 2 left 1; 3 left 2", "A B C", "rule=advanced")
    ana = presser(counted, "draft=most").tap("A tie?", "Lemon", "Pear", "done")
    assert [p["total"] for p in ana.table.get("/results.json").json["games"][0]["players"]] == [
        0,
        9,
        8,
    ]


@pytest.mark.parametrize("taps", [("seat0", "pile2"), ("pile2", "seat0")])
def test_tapping_the_name_of_whoever_is_up_is_still_their_call(presser, taps):
    ana = presser(game("guju-guju", "layout pear lemon", options="tracking=cards piles=2"))
    assert ana.tap(*taps, "banana").table.moves[-1] == "1 flip 2 banana"


def positions():
    for path in TRANSCRIPTS:
        whole = read_record(path.read_bytes())
        moments = range(0, whole.length, 3 if THOROUGH else 25)
        yield from map(whole.at, (*moments, whole.length))
    yield from (furruits("track quick; track cards"), then(game("guju-guju"), "end"))
    rounds = f"1 sell; 2 sell; 3 sell; {MARKET};" * 2
    for ending in ("1 fix apples 2; 2 sell; 3 sell", "3 leave; 1 sell; 2 sell", "1 sell; end"):
        yield furruits(rounds + ending, "Ana Ben Cy")
    for ending in ("out 1; 2 left 3; end", "3 leave; out 1; 2 left 3; most pear", "out 1; abandon"):
        yield game("guju-guju", IDENTITIES + ending, "Ana Ben Cy", "rule=advanced")
    for mode, moves in (("result", "1 finish;"), ("baskets", BASKETS + "1 lay love;")):
        yield game("fruity", moves + "end", "Ana Ben Cy", f"tracking={mode}")


def can_be_entered(position, draft):
    """Whether some taps on that screen, none of them Back, make an entry."""
    todo, seen = [draft], {frozenset()}
    while todo and len(seen) < 5000:
        view = position.view(todo.pop(0))
        for key in keys_in(getattr(view, "screen", view)):
            if isinstance(key, Enter):
                return True
            if isinstance(key, Open) and key.id != "back":
                # Counts can be stepped in any order, to the same effect.
                words = frozenset(key.draft.split())
                todo += [] if words in seen else [key.draft]
                seen.add(words)
    return False


@pytest.mark.slow
@pytest.mark.parametrize("position", list(positions()), ids=repr)
def test_every_way_into_a_correction_has_a_way_through(presser, position):
    phone, todo, seen = presser(position), ["fix"], set()
    todo += [key["draft"] for key in phone.buttons if key["id"].startswith("fix ")]
    while todo:
        draft = todo.pop()
        phone.go(f"draft={draft.replace('=', '%3D')}")
        assert phone.board["query"] or "Confirm" in phone.text, draft
        # "Fix a mistake" itself always has the log.
        assert draft == "fix" or can_be_entered(position, draft), draft
        menus = {key["draft"] for key in phone.buttons if key["id"].startswith("open ")} - seen
        seen |= menus
        todo += menus
