"""Furruits in its three modes. Players sell early, and action cards come up often."""

from companion.games.furruits.rules import flow, moves, quick, selling
from companion.games.furruits.rules.cards import BOX, FRUITS, ROUNDS, STALLS
from companion.games.furruits.rules.state import AGAIN
from tests.support.play.games import game, pictured
from tests.support.play.real_games.cards import Card, typed


def start(players, mode):
    return pictured(game("furruits", "", players, mode))


def play_on(real):
    state = real.state
    if state.scores_only:
        real.play(*(_score(real, seat) for seat in state.still_in))
    elif not state.market:
        real.play(_market(real))
    elif state.quick:
        _play_quickly(real)
    elif (stops := real.legal(moves.Stop)) and real.one_in(3):
        real.play(_stop(real.chance.choice(stops)))
    elif state.effect and state.effect.card == "rotate":
        real.play(*_gifts(real))
    else:
        real.play(_answer(real, state.effect) if state.effect else _turn(real))


def _score(real, seat):
    number, coins = real.state.round, real.chance.randint(0, 45)
    keys = [f"{seat + 1} score {number}", *typed(coins)]
    return Card(moves.Score(seat, number, coins), keys, is_for_anyone=True)


def _market(real):
    prices = [(fruit, real.chance.randint(1, 5)) for fruit in real.chance.sample(FRUITS, STALLS)]
    keys = [key for fruit, coins in prices for key in (fruit, f"coins{coins}")]
    return Card(moves.OpenMarket(tuple(prices)), keys, via="enter market", is_for_anyone=True)


def _top_card(real):
    deck = list(real.state.deck)
    weights = [1 if card in FRUITS else 3 for card in deck]
    return real.chance.choices(deck, weights)[0]


def _turn(real):
    state, seat = real.state, real.state.turn
    if len(state.cards(seat)) < real.chance.randint(2, 5):
        card = _top_card(real)
        return Card(moves.Draw(seat, card), [card], begins_turn=True)
    sale = selling.best_sale(state, seat)
    has_receipt = state.round < ROUNDS and (sale.doubles or selling.most_sets(state, seat))
    keys = ["sell", "take"] if has_receipt else ["sell"]
    return Card(selling.as_move(sale), keys, begins_turn=True)


def _stop(move):
    line = " ".join(filter(None, [f"{move.seat + 1} stop", move.target.card, move.target.fruit]))
    return Card(move, [line], via="stop-who", is_expected=False)


def _gifts(real):
    """A gift with only one choice may be filled in, so nobody counts on being asked for it."""

    def gift(seat):
        kinds = real.state.cards(seat).kinds()
        card = real.chance.choice(kinds)
        return Card(moves.Give(seat, card), [card], f"seat{seat}", is_expected=len(kinds) > 1)

    return sorted(map(gift, flow.givers(real.state)), key=lambda card: not card.is_expected)


def _answer(real, effect):
    if effect.card == AGAIN:
        card = _top_card(real)
        return Card(moves.Draw(effect.seat, card), [card])
    if effect.card == "draw":
        return _forced_draw(real, effect)
    if effect.card == "inflate":
        move = real.chance.choice(real.legal(moves.Inflate))
        return Card(move, [move.fruit])
    if effect.card == "swap":
        return _swap(real.state, real.chance.choice(real.legal(moves.Swap)))
    if real.legal(moves.Protect) and real.one_in(2):
        return Card(moves.Protect(effect.seat), ["protect"])
    return _discard(real.state, real.chance.choice(real.legal(moves.Discard)))


def _forced_draw(real, effect):
    seats, seat, card = real.state.still_in, effect.last_target, _top_card(real)
    if seat not in seats or real.one_in(4):
        seat = real.chance.choice(seats)
    if seat == effect.last_target or len(seats) == 1:
        return Card(moves.Draw(seat, card), [card])
    return Card(moves.Draw(seat, card), [card], via=f"seat{seat}", is_expected=False)


def _swap(state, move):
    """The screen asks only where there is a choice."""
    mine = [move.mine] if len(state.cards(move.seat).kinds()) > 1 else []
    partner = [f"seat{move.other}"] if len(flow.swap_partners(state, move.seat)) > 1 else []
    return Card(move, [*mine, *partner, move.theirs])


def _discard(state, move):
    """Once only one kind is left in the hand, one tap discards all that are owed."""
    keys, hand = [], state.cards(move.seat)
    for card in move.cards:
        keys.append(card)
        if len(hand.kinds()) == 1:
            break
        hand = hand.minus(card)
    return Card(move, keys)


def _play_quickly(real):
    state, chance = real.state, real.chance
    seat = chance.choice(state.still_in)
    player = state.players[seat]
    if state.inflation < state.most_inflation and real.one_in(3):
        fruit = chance.choice(state.market).fruit
        real.play(Card(moves.QuickInflate(fruit), [f"inflate {fruit}"]))
    elif player.protection and not player.apples and real.one_in(6):
        real.play(Card(moves.Protect(seat), [f"{seat + 1} protect"]))
        # Straight after the shield, the screen asks whether it is another apple.
        real.play(Card(moves.QuickApple(seat), [f"{seat + 1} apple", "new-apple"]))
    elif real.one_in(4):
        real.play(_sale_of_cards(real, seat))
    else:
        seats = chance.sample(state.still_in, chance.randint(1, len(state.still_in)))
        real.play(*(_apple_or_total(real, each) for each in seats))


def _sale_of_cards(real, seat):
    on_sale = [card for card in real.state.deck if real.state.price(card)]
    cards = real.chance.sample(on_sale, min(3, len(on_sale)))
    sale = quick.best_sale_of(real.state, seat, BOX.emptied().plus(*cards))
    return Card(quick.as_move(sale), [f"{seat + 1} sell", *(f"{c}+1" for c in cards), "take"])


def _apple_or_total(real, seat):
    if real.one_in(2):
        return Card(moves.QuickApple(seat), [f"{seat + 1} apple"])
    coins = real.chance.randint(1, 45)
    return Card(moves.SellForTotal(seat, coins), [f"{seat + 1} sell", "total", *typed(coins)])
