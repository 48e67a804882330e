"""Keeping the score of Fruity in each mode. Companion's own rules deal these games."""

from collections import Counter

from companion.games.fruity.messages.names import name as named
from companion.games.fruity.rules import RULES, moves
from companion.games.fruity.rules.cards import COPIES, FRUITS
from tests.support.newcomer.reader import shuffled
from tests.support.play.games import game


def keep_score(phone, chance, names, mode, slips):
    """Gives the true ranks."""
    if mode["tracking"] == "result":
        return _just_the_result(phone, chance, names, slips)
    position, baskets = game("fruity", players=names, options=mode), _baskets(chance, len(names))
    slip = chance.randrange(len(names)) if slips else None
    wrong = _a_wrong_basket(chance, baskets, slip) if slips else None
    for seat, basket in enumerate(baskets):
        _ask(phone, names[seat])
        phone.touch(*map(named, wrong if seat == slip else basket))
        position = position.then(moves.Basket(seat, tuple((fruit,) for fruit in basket)))
        if seat == slip:
            # The name tag on the basket, and not the name in the strip above.
            phone.touch(names[seat], nth=-1)
            phone.touch(named(wrong[0]), named(basket[0]))
        if mode["tracking"] == "cards":
            position = position.then(deal := moves.Deal(seat, _cards(chance, position, 3)))
            _ask(phone, names[seat])
            phone.touch(*map(named, deal.fruits))
    while not position.outcome.finished:
        move = _next_move(chance, position)
        owner = f"{names[move.seat]} · " if isinstance(move, moves.Lay) else ""
        phone.touch(owner + named(move.fruit))
        position = position.then(move)
    return [player.rank for player in position.outcome.players]


def _ask(phone, name):
    if not phone.question.startswith(name):
        phone.touch(name)


def _baskets(chance, count):
    """No two are alike, and the box has the cards to fill them all."""
    while True:
        baskets = [chance.sample(FRUITS, 3) for _ in range(count)]
        wanted = Counter(fruit for basket in baskets for fruit in basket)
        if len(set(map(frozenset, baskets))) == count and max(wanted.values()) <= COPIES:
            return baskets


def _a_wrong_basket(chance, baskets, seat):
    """Its first fruit is another."""
    others = ([fruit, *baskets[seat][1:]] for fruit in FRUITS if fruit not in baskets[seat])
    return chance.choice([each for each in others if set(each) not in map(set, baskets)])


def _cards(chance, position, count):
    return tuple(chance.sample(list(position.state.unseen), count))


def _next_move(chance, position):
    for kind in (moves.Lay, moves.Pass, moves.Draw, moves.Discard):
        if legal := list(RULES.legal(position.state, kind)):
            return chance.choice(legal)
    raise AssertionError("Nobody can play.")


def _just_the_result(phone, chance, names, slips):
    """The slip is that two children are tapped in the wrong order."""
    order = shuffled(chance, names)
    tapped = [order[1], order[0], *order[2:]] if slips else order
    phone.touch(tapped[0], f"{tapped[0]} finished first", *tapped[1:-1])
    if slips:
        phone.touch(order[0], "1st")
    return [order.index(name) + 1 for name in names]
