"""A game of Guju Guju with real cards, by the rulebook, and keeping its score in each mode."""

from collections import Counter
from types import SimpleNamespace

from tests.support.newcomer.reader import shuffled

FRUITS = ["Strawberry", "Lemon", "Pear", "Banana"]
PILES, HAND, BONUS = 13, 20, 10


class RealGame:
    def __init__(self, chance, names):
        self.identities = dict(zip(names, shuffled(chance, FRUITS), strict=False))
        deck = shuffled(chance, FRUITS * 30)
        self.layout = [deck.pop() for _ in range(PILES)]
        self.tops, self.left, self.cards = list(self.layout), dict.fromkeys(names, HAND), []
        up, frenzy = 0, None
        while all(self.left.values()):
            who = chance.choice(names) if frenzy else names[up]
            pile = chance.choice([n for n, top in enumerate(self.tops) if frenzy in (None, top)])
            under, fruit = self.tops[pile], deck.pop()
            card = SimpleNamespace(who=who, pile=pile, fruit=fruit, under=under, frenzy=frenzy)
            self.cards.append(card)
            self.tops[pile], self.left[who] = fruit, self.left[who] - 1
            frenzy = frenzy or (fruit if fruit == under else None)
            if frenzy not in self.tops:
                up, frenzy = (up + 1) % len(names), None
        self.out = who
        counts = Counter(self.tops)
        self.leaders = [fruit for fruit in FRUITS if counts[fruit] == max(counts.values())]

    def result(self, name, advanced):
        """The total; or in a basic game, the rank."""
        if advanced:
            return BONUS * (self.identities[name] in self.leaders) - self.left[name]
        return 1 if name == self.out else 2


def keep_score(phone, chance, names, mode, slips):
    game, advanced = RealGame(chance, names), mode["rule"] == "advanced"
    for name in shuffled(chance, names) if advanced else ():
        if not phone.question.startswith(name):
            phone.touch(name)
        phone.touch(game.identities[name])
    if mode["tracking"] == "cards":
        _card_by_card(phone, chance, game, slips)
    elif advanced:
        _count_up(phone, chance, game, slips)
    else:
        named = chance.choice([name for name in names if (name == game.out) != slips])
        phone.touch(named, f"{named} went out")
        phone.touch(*["Went out", game.out] * slips)
    return [game.result(name, advanced) for name in names]


def _card_by_card(phone, chance, game, slips):
    """The slip is a call that turned up another fruit than was tapped."""
    phone.touch(*game.layout)
    calls = [card for card in game.cards[:-1] if not card.frenzy and card.fruit != card.under]
    slip = chance.choice(calls) if slips else None
    for card in game.cards:
        pile, fruit = f"Pile {card.pile + 1}", card.fruit
        if card is slip:
            fruit = chance.choice([each for each in FRUITS if each not in (fruit, card.under)])
        phone.touch(*shuffled(chance, [pile, card.who] if card.frenzy else [pile]), fruit)
        if card is slip:
            phone.touch(pile, "Correct this pile", card.fruit)


def _count_up(phone, chance, game, slips):
    """The slip is one card too few in a hand. It is mended on the result."""
    # The name is also in the strip, where it leads to that player's fruit.
    phone.touch(game.out, f"{game.out} went out", nth=-1)
    others = [name for name in game.left if name != game.out]
    slip = chance.choice(others) if slips else None
    typed = {name: game.left[name] for name in others}
    if slip:
        typed[slip] += -1 if typed[slip] > 1 else 1
    while "How many cards" in phone.question:
        phone.type(typed[phone.question.split()[0]])
    if chance.random() < 0.3:
        phone.touch(r"Not sure\? Count them")
        phone.step_to(Counter(shuffled(chance, game.tops)))
        phone.touch("Done")
    elif game.leaders[1:]:
        phone.touch(r"A tie\?", *shuffled(chance, game.leaders), "Done")
    else:
        phone.touch(*game.leaders)
    if slip:
        phone.touch_after(slip, f"-{typed[slip]}")
        phone.type(game.left[slip])
