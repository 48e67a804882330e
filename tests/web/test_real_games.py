"""Shuffled games, entered through the screens by people who have read nothing."""

import random
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from companion.formats.lines import Line, line
from companion.games.furruits.rules import events, moves
from companion.games.furruits.rules.cards import CARDS
from tests.support.play.games import by_name, game, pictured
from tests.support.play.simulation import ordinary_furruits
from tests.support.routes.key_presser import KeyPresser
from tests.support.routes.mender import Mender, tap_in
from tests.support.running.scheduling import THOROUGH

pytestmark = pytest.mark.slow
# No shrinking: a seed has no simpler form.
WHOLE_GAMES = {"phases": [Phase.generate], "suppress_health_check": list(HealthCheck)}


def slip_up(presser, slip, text, chance):
    real = Line.parse(text)
    if slip == "doubled":
        tap_in(presser, text)
        tap_in(presser, text)
    elif slip == "wrong":
        offered = [b["id"] for b in presser.buttons if b["id"] in CARDS and not b["dim"]] or CARDS
        others = [card for card in offered if card != real.args[-1]] or offered
        tap_in(presser, line(real.seat, real.verb, *real.args[:-1], chance.choice(others)))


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
    presser, noticed = KeyPresser(table), min(len(lines), place + 1 + chance.randint(1, 15))
    slip_up(presser, slip, lines[place], chance)
    for number in range(place + 1, noticed):
        if not tap_in(presser, lines[number]):
            noticed = number + 1
            break

    live = tables.open(table.path[3:])
    Mender(presser, live, lines[:noticed]).mend()
    real, real_deck = played[noticed - 1]
    assert by_name(live.table.position.state) == real.state
    assert Counter(live.table.position.state.deck) == real_deck or not real.state.market


def tap_protection(presser, seat, order, apples):
    """`apples` are those that stay on the table."""
    shield, apple = line(seat, "protect"), line(seat, "apple")
    if order == "apple, shield":
        presser.tap(apple, shield)
        return
    presser.tap(shield)
    if presser.find("new-apple"):
        presser.tap("new-apple")
    elif "had one before" in presser.text and apples:
        presser.tap(apple)
        return
    if order == "shield, apple":
        presser.tap(apple, "that-apple")


def tap_sale(presser, before, seat, chance):
    cards = [f"{card}+1" for card in before.players[seat].hand]
    presser.tap(line(seat, "sell"), *chance.sample(cards, len(cards)), "take")


@pytest.mark.parametrize("order", ["apple, shield", "shield", "shield, apple"])
@settings(max_examples=4 if THOROUGH else 2, **WHOLE_GAMES)
@given(seed=st.integers(0, 10**6))
def test_quick_mode_gives_the_every_card_totals(seat, order, seed):
    chance = random.Random(seed)
    *_, (real, _) = ordinary_furruits(chance, chance.randint(2, 5), chance.randint(1, 2))
    presser = KeyPresser(
        seat(pictured(game("furruits", players=real.setup.players, options="tracking=quick")))
    )
    for position in real.since(0):
        match position.move, position.events[0]:
            case moves.OpenMarket(), _:
                assert tap_in(presser, position.line)
            case moves.Inflate(fruit=fruit), _:
                presser.tap(f"inflate {fruit}")
            case moves.Discard(who), _:
                presser.tap(line(who, "apple"))
                if presser.find("new-apple"):
                    presser.tap("new-apple")
            case moves.Protect(who), _:
                tap_protection(presser, who, order, position.state.players[who].apples)
            case _, events.Sold(sale):
                tap_sale(presser, position.before.state, sale.seat, chance)
    [result] = presser.table.get("/results.json").json["games"]
    assert [p["total"] for p in result["players"]] == [p.total for p in real.outcome.players]
