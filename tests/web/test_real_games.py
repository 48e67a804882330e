"""Shuffled games, entered through the screens by people who have read nothing."""

import random
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from companion.formats.lines import Line, line
from companion.games.furruits.rules import events, moves
from companion.games.furruits.rules.cards import CARDS
from tests.support.games import game
from tests.support.scheduling import THOROUGH
from tests.support.scribe import Mender, tap_in
from tests.support.simulation import ordinary_furruits
from tests.support.thumb import Thumb

pytestmark = pytest.mark.slow
# No shrinking: a seed has no simpler form.
WHOLE_GAMES = {"phases": [Phase.generate], "suppress_health_check": list(HealthCheck)}


def slip_up(thumb, slip, text, chance):
    real = Line.parse(text)
    if slip == "doubled":
        tap_in(thumb, text)
        tap_in(thumb, text)
    elif slip == "wrong":
        offered = [b["id"] for b in thumb.buttons if b["id"] in CARDS and not b["dim"]] or CARDS
        others = [card for card in offered if card != real.args[-1]] or offered
        tap_in(thumb, line(real.seat, real.verb, *real.args[:-1], chance.choice(others)))


@pytest.mark.parametrize("slip", ["missed", "doubled", "wrong"])
@settings(max_examples=20 if THOROUGH else 3, **WHOLE_GAMES)
@given(seed=st.integers(0, 10**6))
def test_a_careless_scribe_always_gets_back_to_the_real_game(seat, tables, slip, seed):
    chance = random.Random(seed)
    played = [(p, Counter(deck)) for p, deck in ordinary_furruits(chance, chance.randint(2, 5))]
    lines = played[-1][0].lines
    # The kind first, so that the rare ones get their share of slips.
    kinds = [text.split()[2] if " draw " in text else text.split()[1] for text in lines]
    kind = chance.choice(sorted(set(kinds) & {*CARDS, "discard", "give"} - {"stop"} | {"purrear"}))
    place = chance.choice([n for n, each in enumerate(kinds) if each == kind])

    table = seat(played[-1][0].at(place))
    thumb, noticed = Thumb(table), min(len(lines), place + 1 + chance.randint(1, 15))
    slip_up(thumb, slip, lines[place], chance)
    for number in range(place + 1, noticed):
        if not tap_in(thumb, lines[number]):
            noticed = number + 1
            break

    live = tables.open(table.path[3:])
    Mender(thumb, live, lines[:noticed]).mend()
    real, real_deck = played[noticed - 1]
    assert live.table.position.state == real.state
    assert Counter(live.table.position.state.deck) == real_deck or not real.state.market


def tap_protection(thumb, seat, order, apples):
    """`apples` are those that stay on the table."""
    shield, apple = line(seat, "protect"), line(seat, "apple")
    if order == "apple, shield":
        thumb.tap(apple, shield)
        return
    thumb.tap(shield)
    if thumb.find("new-apple"):
        thumb.tap("new-apple")
    elif "had one before" in thumb.text and apples:
        thumb.tap(apple)
        return
    if order == "shield, apple":
        thumb.tap(apple, "that-apple")


def tap_sale(thumb, before, seat, chance):
    cards = [f"{card}+1" for card in before.players[seat].hand]
    thumb.tap(line(seat, "sell"), *chance.sample(cards, len(cards)), "take")


@pytest.mark.parametrize("order", ["apple, shield", "shield", "shield, apple"])
@settings(max_examples=4 if THOROUGH else 2, **WHOLE_GAMES)
@given(seed=st.integers(0, 10**6))
def test_quick_mode_gives_the_every_card_totals(seat, order, seed):
    chance = random.Random(seed)
    *_, (real, _) = ordinary_furruits(chance, chance.randint(2, 5), chance.randint(1, 2))
    thumb = Thumb(seat(game("furruits", players=real.setup.players, options="tracking=quick")))
    for position in real.since(0):
        match position.move, position.events[0]:
            case moves.OpenMarket(), _:
                assert tap_in(thumb, position.line)
            case moves.Inflate(fruit=fruit), _:
                thumb.tap(f"inflate {fruit}")
            case moves.Discard(who), _:
                thumb.tap(line(who, "apple"))
                if thumb.find("new-apple"):
                    thumb.tap("new-apple")
            case moves.Protect(who), _:
                tap_protection(thumb, who, order, position.state.players[who].apples)
            case _, events.Sold(sale):
                tap_sale(thumb, position.before.state, sale.seat, chance)
    [result] = thumb.table.get("/results.json").json["games"]
    assert [p["total"] for p in result["players"]] == [p.total for p in real.outcome.players]
