"""Fruity in its three modes. The children are lucky, or a game could go round and round."""

from companion.games.fruity.rules import moves
from companion.games.fruity.rules.cards import DEAL, FRUITS, SLOTS
from tests.support.play.games import game
from tests.support.play.real_games.cards import Card


def start(players, mode):
    return game("fruity", "", players, mode)


def play_on(real):
    state = real.state
    if state.just_result:
        real.play(_finish(real))
    elif state.owed:
        real.play(*_opening(real))
    elif state.by_card:
        real.play(_turn(real))
    else:
        _lay_fruit(real)


def _finish(real):
    seat = real.chance.choice(real.state.filling)
    confirmation = [] if real.state.places else ["done"]
    return Card(moves.Finish(seat), [f"{seat + 1} finish", *confirmation], is_for_anyone=True)


def _opening(real):
    deck = list(real.state.unseen)
    real.chance.shuffle(deck)
    fruits = real.chance.sample(FRUITS, len(FRUITS))
    for seat in real.state.seats:
        # No two baskets are alike, and no fruit is wanted more often than the box has it.
        basket = fruits[seat : seat + SLOTS]
        yield Card(moves.Basket(seat, tuple((fruit,) for fruit in basket)), basket, f"seat{seat}")
        if real.state.by_card:
            # Or the deal could fill the basket, and the order of the deals would decide a place.
            hand = [card for card in deck if card != basket[0]][:DEAL]
            for card in hand:
                deck.remove(card)
            yield Card(moves.Deal(seat, tuple(hand)), hand, f"seat{seat}")


def _missing(state, seat):
    return [slot.fruits[0] for slot in state.players[seat].basket if not slot.laid]


def _turn(real):
    state, seat = real.state, real.state.turn
    if state.phase == "flip" and real.one_in(2):
        move = real.chance.choice(real.legal(moves.Flip))
        return Card(move, [move.fruit], via="optional", is_expected=False, seat=seat)
    options = real.legal(moves.Pass) or real.legal(moves.Discard) or real.legal(moves.Draw)
    lucky = [move for move in options if move.fruit in _missing(state, seat)]
    move = real.chance.choice(lucky if lucky and not real.one_in(4) else options)
    return Card(move, [move.fruit])


def _lay_fruit(real):
    """A basket's last fruit decides a place. The others have no order."""

    def lay(seat):
        fruit = real.chance.choice(_missing(real.state, seat))
        return Card(moves.Lay(seat, fruit), [f"{seat + 1} {fruit}"], is_for_anyone=True)

    filling = real.state.filling
    seats = real.chance.sample(filling, real.chance.randint(1, len(filling)))
    unhurried = [seat for seat in seats if len(_missing(real.state, seat)) > 1]
    real.play(*map(lay, unhurried or seats[:1]))
