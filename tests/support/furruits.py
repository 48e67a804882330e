"""Furruits positions, set up directly."""

import dataclasses

from companion.engine.values import replace
from tests.support.games import furruits

SET = "purrear pawberry grrrape fruit4 fruit5 fruit6 fruit7 fruit8"


def holding(*hands, options=""):
    """Seat 1 is up, with these hands dealt. Purrear 5, Fruit 4 3, Pawberry 2, Grrrape 1."""
    play = furruits(players=["Ana", "Ben", "Cy", "Di", "Eve"][: len(hands)], options=options)
    state = play.state
    for seat, cards in enumerate(hands):
        state = state.with_player(seat, hand=state.players[seat].hand.plus(*cards.split()))
        state = replace(state, deck=state.deck.minus(*cards.split()))
    return dataclasses.replace(play, state=state)


def deck(play):
    return dict(play.state.deck.items())


def hands(play):
    return [" ".join(player.hand) for player in play.state.players]


def scores(play):
    return [list(player.rounds) for player in play.outcome.players]


def up(play):
    """Who is free to draw or sell, if anyone is."""
    return None if play.state.effects else play.outcome.players[play.state.turn].name
