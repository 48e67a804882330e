"""Furruits positions, set up directly."""

from companion.engine.values import replace
from tests.support.play.games import MARKET, furruits

SET = "purrear pawberry grrrape fruit4 fruit5 fruit6 fruit7 fruit8"


def holding(*hands, options=""):
    """Seat 1 is up, with these hands dealt. Purrear 5, Fruit 4 3, Pawberry 2, Grrrape 1."""
    position = furruits(players=["Ana", "Ben", "Cy", "Di", "Eve"][: len(hands)], options=options)
    state = position.state
    for seat, cards in enumerate(hands):
        state = state.with_player(seat, hand=state.players[seat].hand.plus(*cards.split()))
        state = replace(state, deck=state.deck.minus(*cards.split()))
    return replace(position, state=state)


def deck(position):
    return dict(position.state.deck.items())


def hands(position):
    return [" ".join(player.hand) for player in position.state.players]


def scores(position):
    return [list(player.rounds) for player in position.outcome.players]


def up(position):
    """Who is free to draw or sell, if anyone is."""
    return None if position.state.effects else position.outcome.players[position.state.turn].name


def review(position):
    return position.game.review(position.at(0).state, position.turns)


def last_round(moves, players="Ana Ben"):
    """Ana is up in round 3, and nobody has scored before these moves."""
    sales = "".join(f"{seat} sell;" for seat in range(1, len(players.split()) + 1))
    return furruits(f"{sales} {MARKET};" * 2 + moves, players)
