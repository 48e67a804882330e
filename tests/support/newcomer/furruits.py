"""Keeping the score of a real game of Furruits in each mode, with or without one slip."""

import re
from collections import Counter
from types import SimpleNamespace

from tests.support.newcomer.furruits_cards import APPLE, BOX, FRUITS, KEPT, RealGame
from tests.support.newcomer.reader import shuffled
from tests.support.routes.buttons import text_of

YES, NO = "Yes, mend that", "No, correct it only from here on"


def keep_score(phone, chance, names, mode, slips):
    """Gives the true totals."""
    game = RealGame(chance, names)
    if mode["tracking"] == "scores":
        _fill_sheet(phone, chance, game, slips)
        return game.totals
    keeper = (EveryCard if mode["tracking"] == "cards" else Quick)(phone, chance)
    happenings = game.happenings
    slip = keeper.a_slip(happenings) if slips else None
    for number, happening in enumerate(happenings):
        if slip and number == slip.noticed:
            slip.mend(happening.before)
        keeper.enter(slip.entered if slip and number == slip.made else happening)
    return game.totals


def _fill_sheet(phone, chance, game, slips):
    sums = {(each.who, each.round): each.sum for each in game.happenings if each.kind == "sale"}
    cells = shuffled(chance, ((name, n) for name in game.names for n in (1, 2, 3)))

    def fill(name, number, typed=None):
        phone.touch(f"{name}, round {number}")
        if typed is None and (name, number) not in sums:
            return phone.touch("Bust")
        right = chance.choice((sums.get((name, number)), game.scores[name][number - 1]))
        return phone.type(right if typed is None else typed)

    if slips and chance.random() < 0.5:
        # A number goes into a cell that is not due yet, and is rubbed out before it is.
        wrong = cells.pop()
        for cell in cells[:-1]:
            fill(*cell)
        fill(*wrong, typed=7)
        phone.touch("{}, round {}".format(*wrong), "Delete", "Done")
        cells = [cells[-1], wrong]
    elif slips:
        # A wrong number stays until the game seems to be over.
        fill(*cells[-1], typed=chance.randint(200, 900))
    for cell in cells:
        fill(*cell)


def _instead(happening, **changes):
    return SimpleNamespace(**vars(happening) | changes)


class Keeper:
    def __init__(self, phone, chance):
        self.phone, self.chance = phone, chance

    def enter(self, happening):
        getattr(self, happening.kind.replace(" ", "_"), lambda happening: None)(happening)

    def market(self, it):
        for fruit, coins in shuffled(self.chance, it.coins.items()):
            self.phone.touch(fruit, str(coins))

    def a_slip(self, happenings):
        """What is entered, where; and the turn before which it is noticed, and how it is mended."""
        by_kind = {}
        for made, happening in enumerate(happenings):
            if kind := getattr(self, f"wrong_{happening.kind}", None):
                by_kind.setdefault(kind, []).append(made)
        for kind in shuffled(self.chance, by_kind):
            for made in shuffled(self.chance, by_kind[kind]):
                if slip := kind(happenings[made], happenings[made + 1 :]):
                    entered, after, mend = slip
                    noticed = made + 1 + after
                    return SimpleNamespace(made=made, entered=entered, noticed=noticed, mend=mend)
        raise AssertionError("This game has no room for a slip.")

    def _noticed(self, later, shows_it, rounds=1):
        """The first turn after something that `shows_it`; or else the last turn of these rounds."""
        noticed, has_shown = None, False
        for number, each in enumerate(later):
            rounds -= each.kind == "market"
            if not rounds:
                break
            if each.kind == "turn":
                noticed = number
                if has_shown:
                    break
            has_shown = has_shown or shows_it(each)
        return noticed

    def wrong_market(self, it, later):
        fruit = self.chance.choice(list(it.coins))
        coins = self.chance.choice([n for n in range(1, 10) if n != it.coins[fruit]])

        def mend(real):
            self.open_market(fruit)
            self.phone.touch(str(it.coins[fruit]))
            self.answer("")

        noticed = self._noticed(later, lambda each: each.kind == "sale" and each.cards[fruit])
        return _instead(it, coins=it.coins | {fruit: coins}), noticed, mend

    def wrong_inflate(self, it, later):
        other = self.chance.choice([fruit for fruit in it.before.coins if fruit != it.fruit])

        def mend(real):
            self.open_market(other)
            self.phone.touch("Inflation")
            self.phone.step_to({fruit: real.inflation[fruit] for fruit in real.coins})
            self.phone.touch("Done")
            self.answer(f"{other}.*{it.fruit}")

        noticed = self._noticed(later, lambda each: each.kind == "sale")
        return noticed is not None and (_instead(it, fruit=other), noticed, mend)

    def answer(self, remembered):
        """To "Is this what happened?", and all that follows. False if no entry was mended."""
        phone = self.phone
        if not phone.keys(NO):
            return False
        offered = [text_of(each) for each in phone.markup.split(YES)[:-1]]
        right = [place for place, each in enumerate(offered) if re.search(remembered, each)]
        if not right:
            phone.touch(NO)
            return False
        phone.touch(YES, nth=right[0])
        while phone.keys("Enter it again"):
            phone.touch("Enter it again")
            self.sell_again()
        phone.touch_if_offered("Apply on every phone")
        assert not phone.board["query"], phone.text
        return True


class EveryCard(Keeper):
    def open_market(self, fruit):
        self.phone.touch(f"Correct: {fruit}")

    def _ask(self, who):
        if "Who has to draw" in self.phone.question:
            self.phone.touch(rf"{who} \d+ cards?")
        elif not self.phone.question.startswith(who):
            self.phone.touch(who)

    def draw(self, it):
        self._ask(it.who)
        self.phone.touch(it.card)

    def apple_back(self, it):
        if self.chance.random() < 0.5:
            self.draw(_instead(it, card=APPLE))

    def protection(self, it):
        self.phone.touch("Use Protection")

    def discard(self, it):
        for card in it.cards:
            if "Discard" in self.phone.question:
                self.phone.touch(card)

    def inflate(self, it):
        self.phone.touch(self.chance.choice((it.fruit, f"Inflate {it.fruit}")))

    def swap(self, it):
        answers = {"give": it.mine, "with whom": rf"{it.other} \d+ cards?", "for which": it.theirs}
        for asked, answer in answers.items():
            if asked in self.phone.question:
                self.phone.touch(answer)

    def rotate(self, it):
        while "Rotate" in self.phone.question:
            self.phone.touch(it.gifts[self.phone.question.split()[0]])

    def stop(self, it):
        self.phone.touch_if_offered("Play a Stop")
        self.phone.touch(f"{it.who} stops Draw")

    def sale(self, it):
        self.phone.touch("Sell.*")
        self.phone.touch_if_offered(r"Take \d+ coins?")

    def sell_again(self):
        self.phone.touch(r"Take \d+ coins?")

    def wrong_draw(self, it, later):
        """It is noticed once that hand has been sold; or before its cards are needed."""
        if it.card not in FRUITS:
            return None
        used_up = sum(it.before.hands.values(), it.before.sold)
        other = self.chance.choice([f for f in FRUITS if f != it.card])

        def needs_hand(each):
            concerns = it.who in (getattr(each, "who", None), getattr(each, "other", None))
            return each.kind == "rotate" or (concerns and each.kind in ("discard", "swap"))

        def drawn_so_far(place):
            return sum(getattr(each, "card", "") == other for each in later[:place])

        end = next((n for n, each in enumerate(later) if needs_hand(each)), len(later))
        noticed = self._noticed(later[:end], lambda e: e.kind == "sale" and e.who == it.who, 2)
        # The discards hold some too, so with few left the slip would show at a draw.
        if noticed is None or used_up[other] + drawn_so_far(noticed) > BOX[other] // 2 - 2:
            return None

        def mend(real):
            remembered = f"{it.who} (drew|had to draw) {other}.*{it.card}"
            if not self._mend_hand(it.who, real, remembered):
                self._mend_sold(real, remembered)

        return _instead(it, card=other), noticed, mend

    def _mend_hand(self, who, real, remembered):
        self.phone.touch(who, "Hand")
        return self._set({card: real.hands[who][card] for card in KEPT}, remembered)

    def _mend_sold(self, real, remembered):
        self.phone.touch("Sold so far")
        if not self._set({fruit: real.sold[fruit] for fruit in FRUITS}, remembered):
            _mend_scores(self.phone, real)

    def _set(self, counts, remembered):
        if all(self.phone.count_of(card) == count for card, count in counts.items()):
            self.phone.touch("Back")
            return False
        self.phone.step_to(counts)
        self.phone.touch("Done")
        return self.answer(remembered)


def _mend_scores(phone, real):
    for name, scores in real.scores.items():
        for number, coins in enumerate(scores, 1):
            if not phone.keys(f"{name}, round {number} {coins}"):
                phone.touch(f"{name}, round {number}")
                phone.type(coins)


class Quick(Keeper):
    def __init__(self, phone, chance):
        super().__init__(phone, chance)
        self.hands_sold = {}

    def open_market(self, fruit):
        self.phone.fix_a_mistake()
        self.phone.touch("The market", f"Correct: {fruit}")

    def inflate(self, it):
        self.phone.touch(f"Inflate {it.fruit}")

    def _apple(self, who):
        self.phone.touch(f"Bad Apple for {who}")
        self.phone.touch_if_offered("Another one: it stays")

    def discard(self, it):
        self._apple(it.who)

    def protection(self, it):
        phone, order = self.phone, self.chance.choice(("apple first", "shield only"))
        if order == "apple first":
            self._apple(it.who)
        phone.touch(f"Protection: {it.who}|Did {it.who} use Protection.*")
        phone.touch_if_offered("A second one: the first stays")
        if f"If {it.who} had one before, tap it in" in phone.question and it.before.apples[it.who]:
            self._apple(it.who)

    def sale(self, it):
        self.phone.touch(f"Sell: {it.who}")
        self.hands_sold[it.who] = hand = it.before.hands[it.who]
        if not hasattr(it, "tapped") and self.chance.random() < 0.2:
            self.phone.touch("Just the total")
            return self.phone.type(it.sum)
        self.phone.touch(*shuffled(self.chance, getattr(it, "tapped", hand).elements()))
        if self.chance.random() < 0.2 and not hand[extra := self.chance.choice(KEPT)]:
            self.phone.touch(extra, f"Fewer: {extra}")
        return self.phone.touch(r"Take \d+ coins?")

    def sell_again(self):
        phone = self.phone
        assert "Make this match your hand" in phone.question
        hand = self.hands_sold[phone.question.split()[0]]
        for card in KEPT:
            more = hand[card] - int(phone.keys(card)[0]["label"].removesuffix(card).split()[-1])
            phone.touch(*[card] * more, *[f"Fewer: {card}"] * -more)
        phone.touch(r"Take \d+ coins?")

    def wrong_sale(self, it, later):
        """A card is left out, and the score is mended."""
        noticed = self._noticed(later, lambda each: True, 2)
        if noticed is None or not it.cards:
            return None
        tapped = it.before.hands[it.who] - Counter([self.chance.choice(list(it.cards))])
        return _instead(it, tapped=tapped), noticed, lambda real: _mend_scores(self.phone, real)
