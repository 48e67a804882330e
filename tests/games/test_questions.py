"""Each yes or no in Help is what the rules do, under every option that the answer depends on."""

import re

import pytest

from companion.engine.position import RefusedByRules
from companion.engine.questions import Source
from companion.engine.setup import Choice
from companion.games import GAMES
from tests.support.play.games import MARKET, game, then


def legal(line):
    def check(position):
        try:
            position.enter(line)
        except RefusedByRules:
            return False
        return True

    return check


def ana(position):
    return position.state.players[0]


def coins(position):
    return [player.total for player in position.outcome.players]


def ana_wins(position):
    return position.outcome.players[0].winner


def numbers_in(position, question):
    [asked] = (each for each in position.game.questions if each.id == question)
    return list(map(int, re.findall(r"\d+", asked.answers[0].why)))


def is_the_furruits_deck(position):
    deck = position.state.deck
    kinds = ("purrear", "apple", "inflate", "draw", "double", "rotate", "swap", "look", "stop")
    return numbers_in(position, "know-the-deck") == [len(deck), *(deck[kind] for kind in kinds)]


def is_the_fruity_deck(position):
    deck = position.state.unseen
    copies = [count for _, count in deck.items()]
    return numbers_in(position, "same-of-each") == [*set(copies), len(copies), len(deck)]


def upper_card_slips(position):
    def slips(lower):
        return then(position, f"2 cover 1 {lower}; 3 cover 1 banana").state.penalty

    return slips("pear").seat == 2 and not slips("lemon")


def hands_are_hidden(position):
    return not all(each.hand for each in position.view().shown)


def an_empty_hand_holds_up_play(position):
    """Ben's, before his discard or before his pass. Cy then begins with a draw."""
    no_discard = then(position, "2 fix hand")
    no_pass = then(position, "2 discard patience; 2 draw peace; 2 fix hand")
    return not (legal("2 draw peace")(no_discard) and legal("3 draw peace")(no_pass))


SET = "purrear={0} pawberry={0} grrrape={0} " + " ".join(f"fruit{n}={{0}}" for n in range(4, 9))
APPLE = "1 fix hand purrear=3 pawberry=1 stop=1; 1 draw apple"
SECOND_APPLE = "1 fix apples 1; 1 fix hand purrear=4; 1 draw apple"
HANDS = "1 fix hand purrear=1 fruit8=1; 2 fix hand pawberry=1 stop=1; 3 fix hand grrrape=1"
INFLATES = "; ".join(f"{seat} draw inflate; {seat} inflate purrear" for seat in "1231")
ONLY_APPLES = (
    "1 fix hand purrear=4; 2 fix hand purrear=4; 3 fix hand purrear=1; "
    f"fix discards {SET.format(10).replace('purrear=10', 'purrear=1')} "
    "inflate=12 draw=8 swap=4 rotate=5 look=4 double=7 stop=3"
)
# Cy holds one card, so each of his draws is spent.
TO_THE_LAST_APPLE = "".join(
    f"1 draw apple; 1 discard {half}; 2 draw apple; 2 discard {half}; 3 draw apple; "
    for half in ("purrear purrear", "purrear")
)

#: For each question: the moves that raise it, and what has to hold after them for a yes.
FURRUITS = {
    "stop-an-apple": (APPLE, legal("1 stop apple")),
    "apple-with-one-card": ("1 fix hand purrear=1; 1 draw apple", lambda p: ana(p).apples > 0),
    "choose-discards": (
        APPLE,
        lambda p: all(legal(f"1 discard purrear purrear {c}")(p) for c in ("purrear", "pawberry")),
    ),
    "protect-second-apple": (SECOND_APPLE, legal("1 protect")),
    "sell-after-second-apple": (
        f"{SECOND_APPLE}; 1 discard purrear purrear; 2 draw purrear; 3 draw purrear",
        legal("1 sell"),
    ),
    "lose-saved-cards": (f"{HANDS}; 1 draw swap", legal("1 swap purrear 2 stop")),
    "swap-an-apple": (f"{HANDS}; 1 fix apples 1; 1 draw rotate", legal("1 give apple")),
    "decline-a-swap": (f"{HANDS}; 1 draw swap", legal("2 draw purrear")),
    "reach-a-leaver": (f"{HANDS}; 1 sell; 2 draw swap", legal("2 swap pawberry 1 fruit8")),
    "draws-to-myself": ("1 draw draw; 1 draw purrear; 1 draw purrear", legal("1 draw purrear")),
    "fifth-inflate": (f"{INFLATES}; 2 draw inflate", legal("2 inflate purrear")),
    "keep-priced-fruit": (f"{HANDS}; 1 sell", lambda p: ana(p).hand["purrear"] > 0),
    "two-sets": (f"1 fix hand {SET.format(2)}", legal("1 sell sets=2")),
    "two-doubles": ("1 fix hand purrear=1 double=2", legal("1 sell double=purrear,purrear")),
    "double-a-set": (f"1 fix hand {SET.format(1)} double=1", legal("1 sell sets=1 double=purrear")),
    "stop-a-stop": (
        f"{HANDS}; 3 fix hand stop=1; 1 draw inflate; 2 stop inflate; 3 stop stop",
        legal("1 inflate purrear"),
    ),
    "stop-after-selling": ("1 fix hand stop=1; 1 sell; 2 draw inflate", legal("1 stop inflate")),
    "defend-a-double": (
        "1 fix hand purrear=1 double=1 stop=1; 2 fix hand stop=1; "
        "1 sell double=purrear; 2 stop double purrear",
        legal("1 stop stop"),
    ),
    "count-protection": (
        "1 fix hand purrear=1; 1 fix apples 1; 1 draw apple",
        legal("1 discard purrear"),
    ),
    "first-leaver-starts": (
        f"1 draw purrear; 2 sell; 3 sell; 1 sell; {MARKET}",
        legal("2 draw purrear"),
    ),
    "know-the-deck": ("", is_the_furruits_deck),
    "empty-deck": (f"{ONLY_APPLES}; {TO_THE_LAST_APPLE}", lambda p: not p.state.deck),
    "shared-win": (
        "track scores" + "; 1 sell total=5; 2 sell total=5; 3 sell total=1" * 3,
        lambda p: len(p.outcome.winners) == 2,
    ),
}

BASKETS = "1 basket love joy peace; 2 basket love kindness goodness; 3 basket joy patience goodness"
OTHERS = "2 deal patience patience gentleness; 3 deal self-control self-control gentleness"
DEALT = f"{BASKETS}; 1 deal love love joy; {OTHERS}"
PASSED = f"{DEALT}; 1 draw faithfulness; 1 pass faithfulness"
FULL = f"{DEALT}; 1 draw peace"
ALL_DISCARDED = (
    "fix discards love=2 joy=3 peace=4 patience=2 kindness=4 goodness=4 "
    "faithfulness=4 gentleness=2 self-control=2"
)
FRUITY = {
    "lay-from-the-deal": (DEALT, lambda p: "joy" in ana(p).laid),
    "lay-twice": (DEALT, lambda p: ana(p).laid.count("love") > 1),
    "misprint": (
        "1 basket love joy peace|kindness",
        lambda p: all(ana(then(p, f"1 deal love joy {f}")).full for f in ("peace", "kindness")),
    ),
    "full-from-the-deal": (f"{BASKETS}; 1 deal love joy peace", lambda p: ana(p).full),
    "anyone-starts": (f"fix seats 2 3 1; {DEALT}", legal("2 draw peace")),
    "secret-hands": (DEALT, hands_are_hidden),
    "same-of-each": ("", is_the_fruity_deck),
    "discard-first-turn": (DEALT, legal("1 discard love")),
    "draw-before-discarding": (PASSED, legal("2 draw peace")),
    "discard-the-gift": (PASSED, legal("2 discard faithfulness")),
    "take-a-discard": (f"{DEALT}; fix discards peace=4", legal("1 draw peace")),
    "empty-pile": (f"{DEALT}; {ALL_DISCARDED}", legal("1 draw peace")),
    "empty-hand": (PASSED, an_empty_hand_holds_up_play),
    "choose-who-gets-it": (PASSED, legal("3 discard gentleness")),
    "keep-last-card": (FULL, lambda p: p.state.phase != "pass"),
    "play-on": (FULL, lambda p: not p.outcome.finished),
    "last-player-passes": (f"{FULL}; 1 pass love; 2 leave; 3 draw peace", legal("3 pass peace")),
}

LAYOUT = "layout lemon pear lemon"
FRENZY = f"{LAYOUT}; 1 flip 1 lemon"
LAST_CARD = f"{FRENZY}; 2 fix cards 1"
ANA_IS_OUT = "track result; out 1; 2 left 1; 3 left 1"
GUJU_GUJU = {
    "call-any-pile": (LAYOUT, lambda p: all(legal(f"1 flip {n} pear")(p) for n in (1, 2, 3))),
    # Ana said "lemon" of a pear, and turned up a lemon.
    "wrong-name": (f"{LAYOUT}; 1 flip 2 lemon", lambda p: not legal("2 flip 1 pear")(p)),
    "two-at-once": (FRENZY, upper_card_slips),
    "take-back-a-miss": (f"{LAYOUT}; 1 flip 1 pear", lambda p: ana(p).cards == 20),
    "join-a-frenzy": (f"{FRENZY}; 3 cover 3 pear", lambda p: not p.state.penalty),
    "same-fruit-again": (f"{FRENZY}; 2 cover 1 pear; 2 cover 3 lemon", legal("2 flip 2 pear")),
    "call-during-a-frenzy": (f"{FRENZY}; 2 cover 1 pear", legal("2 flip 2 pear")),
    "last-cover-calls": (f"{FRENZY}; 3 cover 1 pear; 3 cover 3 pear", legal("3 flip 2 pear")),
    "take-back-a-slip": (f"{FRENZY}; 2 cover 2 pear", legal("2 cover 1 pear")),
    "frenzy-from-a-penalty": (
        f"{LAYOUT}; 2 cover 2 pear; 2 replace pear",
        lambda p: bool(p.state.frenzy),
    ),
    "out-on-a-slip": (f"{LAST_CARD}; 2 cover 2 pear", lambda p: p.outcome.finished),
    "out-in-a-frenzy": (f"{LAST_CARD}; 2 cover 1 pear", lambda p: p.outcome.finished),
    "out-wins": ("layout pear pear pear; 1 fix cards 1; 2 fix cards 9; 1 flip 1 banana", ana_wins),
    "same-identity": ("", lambda p: legal("2 identity lemon")(p.at(1))),
    "tied-fruits": (f"{ANA_IS_OUT}; most lemon pear banana", lambda p: coins(p) == [10, 9, 9]),
    "unowned-fruit": (f"{ANA_IS_OUT}; table strawberry=2 pear=1", lambda p: max(coins(p)) > 0),
    "larger-deal": ("", legal("fix rule piles=20 hand=30")),
}


def beginning(kind, when):
    """Card by card. By the advanced rule, the three are a lemon, a pear and a banana."""
    options = {"tracking": "cards", **when} | ({"piles": "3"} if kind == "guju-guju" else {})
    position = game(kind, MARKET if kind == "furruits" else "", "Ana Ben Cy", options)
    fruits = "1 identity lemon; 2 identity pear; 3 identity banana"
    return then(position, fruits) if when.get("rule") == "advanced" else position


CASES = {"furruits": FURRUITS, "fruity": FRUITY, "guju-guju": GUJU_GUJU}
ANSWERS = [
    pytest.param(kind, question.id, answer, id=" ".join([question.id, *answer.when.values()]))
    for kind, each in GAMES.items()
    for question in each.questions
    for answer in question.answers
]


@pytest.mark.parametrize(("kind", "question", "answer"), ANSWERS)
def test_the_rules_give_the_same_answer(kind, question, answer):
    moves, holds = CASES[kind][question]
    assert holds(then(beginning(kind, answer.when), moves)) is answer.yes


@pytest.mark.parametrize("kind", GAMES)
def test_each_choice_of_house_rule_has_its_answer_and_is_marked_as_one(kind):
    each = GAMES[kind]
    marked = (question for question in each.questions if question.source is Source.HOUSE_RULE)
    answered = {pair for q in marked for answer in q.answers for pair in answer.when.items()}
    choices = (rule for rule in each.house_rules if isinstance(rule, Choice))
    assert {(rule.key, value) for rule in choices for value in rule.values} <= answered


@pytest.mark.parametrize(
    ("kind", "moves", "first"),
    [
        ("furruits", APPLE, "stop-an-apple"),
        ("furruits", "track quick; 1 apple", "stop-an-apple"),
        ("furruits", "1 draw apple", "apple-with-one-card"),
        ("furruits", f"{HANDS}; 1 draw rotate", "lose-saved-cards"),
        ("furruits", "1 draw double", "two-doubles"),
        ("furruits", "1 sell", "keep-priced-fruit"),
        ("furruits", "1 draw purrear", None),
        ("fruity", "", "lay-from-the-deal"),
        ("fruity", PASSED, "draw-before-discarding"),
        ("fruity", FULL, "keep-last-card"),
        ("fruity", f"{DEALT}; track baskets", None),
        ("guju-guju", FRENZY, "join-a-frenzy"),
        ("guju-guju", f"{FRENZY}; 2 cover 2 pear", "take-back-a-slip"),
    ],
)
def test_the_card_on_the_table_brings_up_its_questions(kind, moves, first):
    position = then(beginning(kind, {}), moves)
    now = position.game.questions_now(position.state, position.events)
    assert next((question.id for question in now), None) == first
