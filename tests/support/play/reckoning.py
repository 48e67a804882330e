"""A Furruits record worked through as with a pencil. It imports nothing of the app, to check it."""

from collections import Counter
from copy import copy
from fractions import Fraction

FRUITS = ["purrear", "pawberry", "grrrape", *(f"fruit{n}" for n in range(4, 9))]
SAVED = ["double", "stop"]
BOX = Counter(dict.fromkeys(FRUITS, 10)) + Counter(
    inflate=12, draw=8, double=7, rotate=5, swap=4, look=4, stop=3, apple=24
)


def reckon(record):
    """The table at the start, and after each move."""
    headings = [line.split(": ", 1) for line in record.splitlines() if ": " in line]
    names = [value for key, value in headings if key == "player"]
    options = dict(value.split("=") for key, value in headings if key == "option")
    tables = [Table(names, options, int(dict(headings)["rules"]))]
    for line in record.splitlines():
        if line and ": " not in line:
            tables.append(tables[-1].then(line))
    return tables


def _pairs(words):
    return {key: int(value) for key, value in (word.split("=") for word in words)}


class Player:
    def __init__(self):
        self.hand, self.scores = Counter(), {}
        self.apples, self.protection, self.away = 0, True, False

    @property
    def total(self):
        return sum(self.scores.values())


class Table:
    """Dicts, lists and Counters are replaced and never changed, so that tables can share them."""

    def __init__(self, names, options, rules):
        self.solo = len(names) == 1
        self.names = [f"{names[0]} (1)", f"{names[0]} (2)"] if self.solo else names
        self.options, self.rules, self.mode = options, rules, options.get("tracking", "cards")
        self.players, self.order = [Player() for _ in self.names], list(range(len(self.names)))
        self.round, self.prices, self.ending = 1, {}, None
        self.sold, self.discards = Counter(), Counter()
        #: The draws that each Draw card is still owed, and the cards promised in a Rotate.
        self.owed, self.gifts, self.draws_again = [], {}, False
        self.seat = self.verb = self.args = None

    @property
    def still_in(self):
        players = ((seat, self.players[seat]) for seat in self.order)
        return [seat for seat, each in players if not (each.away or self.round in each.scores)]

    @property
    def deck(self):
        out = sum((each.hand for each in self.players), self.sold + self.discards)
        return BOX - out - Counter(apple=sum(each.apples for each in self.players))

    @property
    def winners(self):
        totals = [each.total for each in self.players]
        unearned = not any(totals) and (self.rules > 1 or self.ending == "end")
        if self.solo or unearned or self.ending in (None, "abandon"):
            return []
        return [seat for seat, total in enumerate(totals) if total == max(totals)]

    def cards(self, seat):
        kinds = FRUITS if self.options.get("saved-cards") == "safe" else FRUITS + SAVED
        return sum(self.players[seat].hand[kind] for kind in kinds)

    def risk(self, seat):
        deck = self.deck
        return Fraction(deck["apple"], deck.total()) if self.cards(seat) >= 2 else 0

    def sets(self, seat):
        whole = min(self.players[seat].hand[fruit] for fruit in FRUITS)
        return min(whole, 1) if self.options.get("sets") == "one" else whole

    def sale(self, seat):
        """The most that selling would bring now."""
        if self.mode != "cards" or self.ending or not self.prices or seat not in self.still_in:
            return 0
        hand, best = self.players[seat].hand, 0
        for sets in range(self.sets(seat) + 1):
            stalls = sorted(-(hand[fruit] - sets) * price for fruit, price in self.prices.items())
            best = max(best, 40 * sets - sum(stalls) - sum(stalls[: hand["double"]]))
        return best

    def then(self, line):
        after, words = copy(self), line.replace("fix ", "fix_").split()
        after.players = [copy(each) for each in self.players]
        after.seat = int(words.pop(0)) - 1 if words[0].isdigit() else None
        after.verb, *after.args = words
        after.me = None if after.seat is None else after.players[after.seat]
        getattr(after, f"_{after.verb}")(*after.args)
        while not (after.ending or after.still_in):
            after._end_round()
        return after

    def _end_round(self):
        if self.round == 3:
            self.ending = "played out"
            return
        self.round, self.prices, self.discards, self.owed = self.round + 1, {}, Counter(), []
        for each in self.players:
            each.apples = 0

    def _write(self, player, coins, number=None):
        player.scores = player.scores | {number or self.round: coins}

    def _spend(self, cards):
        self.me.hand, self.discards = self.me.hand - Counter(cards), self.discards + Counter(cards)

    def _pass(self, giver, card, taker):
        self.players[giver].hand = self.players[giver].hand - Counter([card])
        self.players[taker].hand = self.players[taker].hand + Counter([card])

    def _bust_whoever_has_two(self):
        for seat in self.still_in:
            if self.players[seat].apples == 2:
                self._write(self.players[seat], 0)

    def _market(self, *prices):
        self.prices = _pairs(prices)

    def _draw(self, card):
        self.draws_again = card == "apple" and self.cards(self.seat) < 2
        if self.draws_again:
            return
        if self.owed:
            self.owed = list(filter(None, [*self.owed[:-1], self.owed[-1] - 1]))
        if card == "apple":
            self.me.apples += 1
        elif card in FRUITS + SAVED:
            self.me.hand = self.me.hand + Counter([card])
        else:
            self.discards = self.discards + Counter([card])
            self.owed = [*self.owed, 3] if card == "draw" else self.owed

    def _discard(self, *cards):
        self._spend(cards)
        self._bust_whoever_has_two()

    def _apple(self):
        self.me.apples += 1
        self._bust_whoever_has_two()

    def _protect(self, last=None):
        self.me.protection = False
        if last and self.me.apples == 2:
            self.me.scores = {n: coins for n, coins in self.me.scores.items() if n != self.round}
        self.me.apples -= bool(last) or self.mode == "cards"

    def _inflate(self, fruit):
        self.prices = self.prices | {fruit: self.prices[fruit] + 1}

    def _swap(self, mine, other, theirs):
        self._pass(self.seat, mine, int(other) - 1)
        self._pass(int(other) - 1, theirs, self.seat)

    def _give(self, card):
        self.gifts = self.gifts | {self.seat: card}
        present = [seat for seat in self.order if not self.players[seat].away]
        ring = self.still_in if self.options.get("left-players") == "skipped" else present
        if all(seat in self.gifts for seat in ring if self.cards(seat)):
            for giver, gift in self.gifts.items():
                self._pass(giver, gift, ring[ring.index(giver) - 1])
            self.gifts = {}

    def _stop(self, card, fruit=None):
        self._spend(["stop"])
        if card == "draw":
            self.owed = self.owed[:-1]
        else:
            seller, stalls = self.players[self.last_sale[0]], self.last_sale[1]
            self._write(seller, seller.scores[self.round] - stalls[fruit])

    def _sell(self, *words):
        doubled = next((w.split("=")[1].split(",") for w in words if w.startswith("double=")), [])
        terms = _pairs(word for word in words if not word.startswith("double="))
        if "total" in terms:
            self._write(self.me, terms["total"])
            return
        sets = terms.pop("sets", 0)
        if self.mode == "cards":
            terms = {fruit: self.me.hand[fruit] - sets for fruit in self.prices}
        stalls = {fruit: count * self.prices[fruit] for fruit, count in terms.items()}
        self._write(self.me, 40 * sets + sum(stalls.values()) + sum(map(stalls.get, doubled)))
        self._spend(["double"] * len(doubled))
        fruit = Counter(terms) + Counter(FRUITS * sets)
        self.me.hand, self.sold = self.me.hand - fruit, self.sold + fruit
        self.last_sale = self.seat, stalls

    def _score(self, number, coins):
        self._write(self.me, int(coins), int(number))

    _fix_score = _score

    def _track(self, mode):
        if self.mode == "cards":
            self.discards = self.discards - Counter(dict.fromkeys(FRUITS + SAVED, 99))
        self.mode, self.owed, self.gifts, self.draws_again = mode, [], {}, False
        for each in self.players:
            each.hand, each.apples = Counter(), 0 if mode == "scores" else each.apples
        self.prices = {} if mode == "scores" else self.prices
        self._bust_whoever_has_two()

    def _late(self):
        self.me.away = True

    def _join(self):
        self.me.away = False

    def _leave(self):
        self._spend(self.me.hand)
        self.me.away = True
        self.me.scores = {n: coins for n, coins in self.me.scores.items() if n <= self.round}

    def _end(self):
        self.ending = "end"
        present = [each for each in self.players if not each.away]
        whole = [n for n in (1, 2, 3) if n < self.round or all(n in p.scores for p in present)]
        for each in self.players if self.rules > 1 else ():
            each.scores = {n: coins for n, coins in each.scores.items() if n in whole}

    def _abandon(self):
        self.ending = "abandon"

    def _fix_hand(self, *cards):
        self.me.hand = +Counter(_pairs(cards))

    def _fix_sold(self, *cards):
        self.sold = +Counter(_pairs(cards))

    def _fix_apples(self, count):
        self.me.apples = int(count)
        self._bust_whoever_has_two()

    def _fix_out(self):
        self._write(self.me, 0)

    def _fix_seats(self, *seats):
        self.order = [int(seat) - 1 for seat in seats]

    def _fix_rule(self, *rules):
        self.options = self.options | dict(rule.split("=") for rule in rules)
