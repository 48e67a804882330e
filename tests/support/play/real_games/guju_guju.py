"""Guju Guju, for its result or with a referee, by either rule. The deal is a small one."""

from companion.games.guju_guju.rules import moves
from companion.games.guju_guju.rules.cards import FRUITS
from tests.support.play.games import game
from tests.support.play.real_games.cards import Card, typed

PILES, HAND = 5, 6


def start(players, mode):
    return game("guju-guju", "", players, mode | {"piles": str(PILES), "hand": str(HAND)})


def play_on(real):
    state, chance = real.state, real.chance
    if state.without_identity:
        real.play(*_identities(real))
    elif not state.by_card:
        real.play(*(_counting_up(real) if state.out else [_out(real)]))
    elif not state.piles:
        fruits = chance.choices(FRUITS, k=PILES)
        real.play(Card(moves.Layout(tuple(fruits)), fruits, is_for_anyone=True))
    elif state.penalty:
        fruit = chance.choice(FRUITS)
        real.play(Card(moves.Replace(state.penalty.seat, fruit), [fruit]))
    elif state.frenzy:
        real.play(*_covers(real))
    else:
        pile, fruit = chance.randrange(PILES), chance.choice(FRUITS)
        real.play(Card(moves.Flip(state.turn, pile, fruit), [f"pile{pile + 1}", fruit]))


def _identities(real):
    for seat, fruit in enumerate(real.chance.sample(FRUITS, len(real.state.seats))):
        yield Card(moves.Identity(seat, fruit), [fruit], via=f"seat{seat}")


def _out(real):
    seat = real.chance.choice(real.state.playing)
    keys = [f"out {seat + 1}", "out"]
    return Card(moves.Out((seat,)), keys, is_for_anyone=True, topic=f"{seat + 1} out")


def _counting_up(real):
    for seat in real.state.uncounted:
        cards = real.chance.randint(1, HAND)
        yield Card(moves.CardsLeft(seat, cards), typed(cards), via=f"seat{seat}")
    fruit = real.chance.choice(FRUITS)
    yield Card(moves.Most((fruit,)), [fruit], via="tops", is_expected=False, is_for_anyone=True)


def _covers(real):
    """Several cover at once, each on a pile of their own. A last card, or a wrong one, is alone."""
    state, chance = real.state, real.chance

    def cover(seat, pile):
        fruit = chance.choice(FRUITS)
        return Card(moves.Cover(seat, pile, fruit), [f"seat{seat}", f"pile{pile + 1}", fruit])

    seats = chance.sample(state.playing, len(state.playing))
    if state.players[seats[0]].cards == 1 or real.one_in(8):
        return [cover(seats[0], chance.randrange(PILES))]
    with_more = [seat for seat in seats if state.players[seat].cards > 1]
    to_cover = [place for place, pile in enumerate(state.piles) if pile[-1] == state.frenzy]
    return list(map(cover, with_more, to_cover))
