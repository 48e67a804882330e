"""A game of Furruits with real cards, by the rulebook. It shares no code with Companion."""

from collections import Counter
from copy import deepcopy
from types import SimpleNamespace

FRUITS = ["Purrear", "Pawberry", "Grrrape", "Banana", "Orange", "Watermelon", "Cherry", "Pineapple"]
KEPT = [*FRUITS, "Double", "Stop"]
APPLE = "Bad Apple"
_OTHERS = {"Inflate": 12, "Draw": 8, "Swap": 4, "Rotate": 5, "Look Ahead": 4, "Double": 7}
BOX = Counter(dict.fromkeys(FRUITS, 10) | _OTHERS | {"Stop": 3, APPLE: 24})


class RealGame:
    """`happenings` has all that the table sees, each with the cards as they lay just before."""

    def __init__(self, chance, names):
        self.chance, self.names, self.happenings = chance, names, []
        self.hands = {name: Counter() for name in names}
        self.scores = {name: [] for name in names}
        self.protected, self.sold = set(names), Counter()
        self.deck, self.discards = list(BOX.elements()), []
        self.coins, self.inflation, self.apples = {}, Counter(), Counter()
        starter = names[0]
        for self.round in (1, 2, 3):
            starter = self._play_round(starter)

    @property
    def totals(self):
        return [sum(self.scores[name]) for name in self.names]

    def _see(self, kind, **facts):
        shown = ("hands", "scores", "sold", "coins", "inflation", "apples")
        before = SimpleNamespace(**{each: deepcopy(getattr(self, each)) for each in shown})
        self.happenings.append(SimpleNamespace(kind=kind, round=self.round, before=before, **facts))

    def _play_round(self, up):
        chance = self.chance
        self.deck += self.discards + [APPLE] * self.apples.total()
        self.discards, self.apples, self.inflation = [], Counter(), Counter()
        # In some rounds the Bad Apples happen to lie deep, so that hands grow into sets.
        depth = chance.choice((1, 1, 4))
        self.deck.sort(key=lambda card: chance.random() / (depth if card == APPLE else 1))
        self.coins = {fruit: chance.randint(1, 6) for fruit in chance.sample(FRUITS, 4)}
        self._see("market", coins=self.coins)
        self.left = []
        greed = {name: chance.randint(3, 8 * depth // 2 + 4) for name in self.names}
        while self.still_in:
            self._see("turn", who=up)
            if self.hands[up].total() >= greed[up] or len(self.deck) - self.deck.count(APPLE) < 30:
                self._sell(up)
            else:
                self._draw(up)
            after = self.names.index(up) + 1
            up = next((n for n in self.names[after:] + self.names if n in self.still_in), None)
        return self.left[0]

    @property
    def still_in(self):
        return [name for name in self.names if name not in self.left]

    def _leave(self, who, coins):
        self.scores[who].append(coins)
        self.left.append(who)

    def _sell(self, who):
        hand = self.hands[who]
        sales = [self._sale(hand, sets) for sets in range(min(hand[f] for f in FRUITS) + 1)]
        coins, parts, cards = max(sales, key=lambda sale: sale[0])
        self._see("sale", who=who, coins=coins, sum="+".join(parts) or "0", cards=cards)
        hand -= cards
        self.discards += ["Double"] * cards["Double"]
        self.sold += cards - Counter(Double=cards["Double"])
        self._leave(who, coins)

    def _sale(self, hand, sets):
        """Its coins, how they are worked out, and the cards that go."""
        lines = [(hand[f] - sets, self.coins[f] + self.inflation[f], f) for f in self.coins]
        lines = sorted((line for line in lines if line[0]), key=lambda line: -line[0] * line[1])
        coins, parts, cards = 40 * sets, [f"{sets}×40"] if sets else [], Counter(FRUITS * sets)
        for place, (count, price, fruit) in enumerate(lines):
            doubled = place < hand["Double"]
            coins += count * price * (1 + doubled)
            parts.append(f"{count}×{price}" + "×2" * doubled)
            cards += Counter({fruit: count, "Double": int(doubled)})
        return coins, parts, cards

    def _draw(self, who):
        hand = self.hands[who]
        while self.deck[-1] == APPLE and hand.total() < 2:
            self._see("apple back", who=who)
            self._shuffle_in(self.deck.pop())
        card = self.deck.pop()
        self._see("draw", who=who, card=card)
        if card in KEPT:
            hand[card] += 1
        elif card == APPLE:
            self._bad_apple(who)
        else:
            self.discards.append(card)
            effects = {"Inflate": self._inflate, "Swap": self._swap, "Rotate": self._rotate}
            (effects | {"Draw": self._force}).get(card, lambda who: None)(who)

    def _shuffle_in(self, card):
        self.deck.insert(self.chance.randrange(len(self.deck)), card)

    def _bad_apple(self, who):
        hand = self.hands[who]
        if who in self.protected and self.chance.random() < 0.4:
            self._see("protection", who=who)
            self.protected.remove(who)
            return self._shuffle_in(APPLE)
        lost = self.chance.sample(list(hand.elements()), (hand.total() + 1) // 2)
        self._see("discard", who=who, cards=lost, bust=self.apples[who] == 1)
        hand -= Counter(lost)
        self.discards += lost
        self.apples[who] += 1
        return self._leave(who, 0) if self.apples[who] == 2 else None

    def _inflate(self, who):
        fruit = self.chance.choice(list(self.coins))
        self._see("inflate", who=who, fruit=fruit)
        self.inflation[fruit] += 1

    def _any_card(self, who):
        return self.chance.choice(list(self.hands[who].elements()))

    def _hand_over(self, giver, card, taker):
        self.hands[giver] -= Counter([card])
        self.hands[taker][card] += 1

    def _swap(self, who):
        others = [name for name in self.names if name != who and self.hands[name].total()]
        if others and self.hands[who].total():
            other = self.chance.choice(others)
            mine, theirs = self._any_card(who), self._any_card(other)
            self._see("swap", who=who, mine=mine, other=other, theirs=theirs)
            self._hand_over(who, mine, other)
            self._hand_over(other, theirs, who)

    def _rotate(self, who):
        gifts = {name: self._any_card(name) for name in self.names if self.hands[name].total()}
        self._see("rotate", who=who, gifts=gifts)
        for giver, card in gifts.items():
            self._hand_over(giver, card, self.names[self.names.index(giver) - 1])

    def _force(self, who):
        holders = [name for name in self.still_in if self.hands[name]["Stop"]]
        if holders and self.chance.random() < 0.5:
            self._see("stop", who=holders[0])
            self.hands[holders[0]] -= Counter(["Stop"])
            self.discards.append("Stop")
            return
        for _ in range(3):
            if self.still_in:
                self._draw(self.chance.choice(self.still_in))
