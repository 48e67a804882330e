"""Every sentence in the reviews of simulated games, against a reckoning of their records.

A sentence that has no check here fails. REVIEWED_GAMES=500 takes a larger sample.
"""

import os
import random
import re
from collections import Counter
from math import sqrt
from types import SimpleNamespace

import pytest

from companion.formats.record import write_record
from companion.games.furruits.messages.advice import advice_text
from tests.support.play.furruits import review
from tests.support.play.reckoning import FRUITS, reckon
from tests.support.play.untidy_furruits import untidy_furruits

GAMES = int(os.environ.get("REVIEWED_GAMES", 24))
STARTING_MODES = ("cards", "quick", "cards", "scores", "cards")


class Game:
    """What can be said of a record. `tables[n]` is the table after n moves."""

    def __init__(self, record):
        self.tables = tables = reckon(record)
        self.names, self.seats = tables[0].names, range(len(tables[0].names))
        self.winners = tables[-1].winners
        self.tracked = all(table.mode == "cards" for table in tables)
        self.moves = [
            SimpleNamespace(number=n, was=tables[n - 1], now=now, seat=now.seat, verb=now.verb)
            for n, now in enumerate(tables)
            if n
        ]
        self.draws = [move for move in self.moves if move.verb == "draw"]
        self.choices = [
            move
            for move in self.moves
            if move.verb in ("draw", "sell") and move.was.mode == "cards"
            if not (move.was.owed or move.was.draws_again)
        ]
        last = tables[-1]
        unfinished = range(last.round, 4) if last.ending == "end" and last.rules > 1 else ()
        self.dropped = [n for n in unfinished if not any(n in p.scores for p in last.players)]
        self.counted = [move for move in self.moves if move.was.round not in self.dropped]
        self.hands = [self._hands(number) for number in range(len(tables))]
        self.chart = [
            [self.total(each) + hand for each, hand in zip(table.players, hands, strict=True)]
            for table, hands in zip(tables, self.hands, strict=True)
        ]

    def _hands(self, number):
        table, later = self.tables[number], self.moves[number:]
        cut_short = any(m.now.mode != "cards" for m in later if m.was.round == table.round)
        unseen = cut_short or table.round in self.dropped
        return [0 if unseen else table.sale(seat) for seat in self.seats]

    def total(self, player):
        return sum(coins for number, coins in player.scores.items() if number not in self.dropped)

    def named(self, seats):
        return [self.names[seat] for seat in seats]

    def leaders(self, number):
        coins = self.chart[number]
        return self.named(seat for seat in self.seats if coins[seat] == max(coins))

    def took_the_lead_for_good(self, number, names):
        stays = all(self.leaders(later) == names for later in range(number, len(self.tables)))
        return stays and self.leaders(number - 1) != names == self.named(self.winners)

    def luck(self, seat):
        risky = [move for move in self.draws if move.seat == seat and move.was.cards(seat) >= 2]
        chances = [move.was.risk(seat) for move in risky]
        drawn, usual = sum(move.now.args == ["apple"] for move in risky), sum(chances)
        spread = sqrt(sum(chance * (1 - chance) for chance in chances))
        mended = any((move.seat, move.verb) == (seat, "fix_apples") for move in self.moves)
        return SimpleNamespace(
            risks=len(risky),
            drawn=drawn,
            usual=usual,
            spared=(usual - drawn) / spread if spread else 0,
            known=self.tracked and not mended,
        )

    def apple_losses(self):
        """The name, round and coins of each, and whether it was a bust."""
        discards = (move for move in self.counted if move.verb == "discard")
        return [
            (self.names[m.seat], m.was.round, m.was.sale(m.seat) - m.now.sale(m.seat), is_bust(m))
            for m in discards
        ]

    def runs(self):
        run = Counter()
        for move in self.counted:
            if move.verb in ("draw", "fix_apples"):
                safe = move.verb == "draw" and move.now.args != ["apple"]
                run[move.seat] = run[move.seat] + 1 if safe else 0
                yield self.names[move.seat], run[move.seat]


def is_bust(move):
    return move.verb == "discard" and move.was.players[move.seat].apples == 2


def check(text, claims):
    """`claims` has each sentence's pattern, with whether it is true given what that captures."""
    for sentence in filter(None, re.split(r"(?<=[.!?]) ", text)):
        for pattern, holds in claims.items():
            exact = re.escape(pattern).replace(r"\(s\)", "s?")
            if match := re.fullmatch(
                exact.replace(r"\#", r"([\d.]+)").replace("@", "(.+)"), sentence
            ):
                facts = [float(each) if each[0].isdigit() else each for each in match.groups()]
                assert holds(*facts) if callable(holds) else holds, sentence
                break
        else:
            pytest.fail(f"Nothing checks this: {sentence}")


def listed(names):
    return re.split(", | and ", names)


def about_the_game(game):
    def won(name, least=None, most=None):
        luck = game.luck(game.names.index(name))
        as_said = least is None or (luck.known and luck.risks and least <= luck.spared <= most)
        return game.named(game.winners) == [name] and as_said

    hands = any(map(any, game.hands))
    return {
        "Luck or nerve?": not game.winners,
        "This game had no result": game.tables[-1].ending and not game.winners,
        "@ shared the win": lambda names: listed(names) == game.named(game.winners),
        "@ won": won,
        "@ won, and luck lent a hand": lambda name: won(name, 0.7, 99),
        "@ won with a fair share of Bad Apples": lambda name: won(name, -0.7, 0.7),
        "@ won in spite of the Bad Apples": lambda name: won(name, -99, -0.7),
        "Round # was not finished, so it does not count.": lambda number: number in game.dropped,
        "Luck and choices are known only while every card is tracked.": not game.tracked,
        "Coins banked, in the order that they were entered.": not hands,
        "Coins banked, with what selling would have added at each move.": game.tracked,
        "Coins banked.": hands,
        "Hands count too, in a round that was tracked card by card to its end.": hands,
    }


def about_a_player(game, seat, decisions):
    luck, own = game.luck(seat), [each for each in decisions if each["seat"] == seat + 1]
    agreed = sum(each[each["did"]] == max(each["draw"], each["sell"]) for each in own)

    def gave(name, drawn, usual):
        return (name, drawn) == (game.names[seat], luck.drawn) and abs(usual - luck.usual) < 0.051

    return {
        "Charmed": luck.spared >= 1.5,
        "Lucky": 0.7 <= luck.spared < 1.5,
        "Fair share": luck.risks and abs(luck.spared) < 0.7,
        "Unlucky": -1.5 < luck.spared <= -0.7,
        "Rotten luck": luck.spared <= -1.5,
        "No risky draw was tapped in for @.": lambda who: (
            who == game.names[seat] and not luck.risks
        ),
        "Risky draws gave @ # Bad Apple(s); # would be usual.": lambda *f: luck.known and gave(*f),
        "The risky draws that were tapped in gave @ # Bad Apple(s); # would be usual.": gave,
        "The estimate agrees with # of # choice(s).": lambda *said: said == (agreed, len(own)),
    }


def about_a_turning_point(game, number, seat):
    move, name = game.moves[number - 1], game.names[seat]
    was, now, verb = move.was, move.now, move.verb
    hand, totals = (
        [game.hands[n][seat] for n in (number - 1, number)],
        [game.total(table.players[seat]) for table in (was, now)],
    )
    fortune = [game.chart[n][seat] for n in (number - 1, number)]
    rose, own, sold = fortune[1] > fortune[0], move.seat == seat, verb in ("sell", "score")
    scored_in = int(now.args[0]) if verb == "score" else was.round

    def says(*facts, only_if=True):
        return lambda *said: only_if and said == facts

    def in_front(name):
        return game.leaders(number) == [name] != game.leaders(number - 1)

    def for_good(names):
        return game.took_the_lead_for_good(number, listed(names))

    return {
        "Round #": says(scored_in, only_if=fortune[0] != fortune[1]),
        "Saving pays off": verb == "market" and rose,
        "A timely card": verb == "draw" and own and rose,
        "A full set!": now.sets(seat) > was.sets(seat),
        "A Bad Apple bites": verb == "discard" and own and not is_bust(move),
        "Bust!": is_bust(move) and own,
        "Prices go up": verb == "inflate",
        "A telling Swap": verb == "swap",
        "A telling Rotate": verb == "give",
        "Stopped!": verb == "stop",
        "Off to market": sold and own,
        "A player leaves": verb == "leave",
        "Ended early": verb == "end" and now.rules == 1,
        "A correction": verb.startswith("fix") and verb not in ("fix_rule", "fix_seats"),
        "A new house rule": verb == "fix_rule",
        "@ went bust with a hand worth # coin(s).": says(
            name, was.sale(seat), only_if=is_bust(move)
        ),
        "@ could have sold for #, but took # coin(s).": says(
            name, was.sale(seat), totals[1] - totals[0], only_if=sold
        ),
        "@ took # coin(s) in round #.": says(
            name, now.players[seat].scores.get(scored_in), scored_in
        ),
        "The worth of @'s hand went from # to # coin(s).": says(
            name, was.sale(seat), now.sale(seat), only_if=seat in now.still_in and not now.ending
        ),
        "@ got nothing for a hand worth # coin(s).": says(
            name, was.sale(seat), only_if=not (sold or hand[1])
        ),
        "Counting the cards in hand, @ went from # to # coin(s).": says(name, *fortune),
        "@'s total went from # to # coin(s).": says(name, *totals),
        "That put @ in front.": in_front,
        "That put @ in front for good.": for_good,
        "From then on, @ shared the lead.": for_good,
    }


def about_a_choice(game, decision):
    move = game.moves[decision["move"] - 1]
    table, seat = move.was, move.seat
    player, name, sale = table.players[seat], game.names[seat], table.sale(seat)
    draw, sell, drew = decision["draw"], decision["sell"], move.verb == "draw"
    rivals = {other: table.players[other].total for other in game.seats if other != seat}
    racing, mine = table.round == 3 and not table.solo, player.total + sale
    near_bust = player.apples == 1 and not player.protection and table.cards(seat) >= 2
    too_soon, bold = not drew and draw - sell >= 3, drew and draw > sell
    behind = racing and mine < max(rivals.values())
    chased = racing and any(total + table.sale(other) > mine for other, total in rivals.items())

    def is_risk(percent, coins=sale):
        return abs(percent - 100 * table.risk(seat)) <= 0.5 and coins == sale

    def turned_down(*said):
        return drew and said == (name, sale)

    return {
        "Round #": lambda number: number == table.round and number not in game.dropped,
        "@ has the choice: draw, or sell for # coin(s)?": lambda *said: said == (name, sale),
        "Nerves of steel": bold and near_bust,
        "A bold call": bold and sale >= 25,
        "Tempting fate": drew and sell - draw >= 3,
        "Worth a gamble": too_soon and (behind or chased),
        "Early to market": too_soon,
        "A shield to spare": too_soon and player.protection,
        "Room for one more": too_soon,
        "@ sold for # coin(s).": lambda *said: (
            not drew and said == (name, move.now.players[seat].scores[table.round])
        ),
        "One Bad Apple from going bust, @ turned down # coin(s) and drew.": lambda *said: (
            near_bust and turned_down(*said)
        ),
        "@ turned down # coin(s) and drew.": turned_down,
        "The estimate favours drawing.": draw > sell and decision["advice"] == "draw",
        "The estimate favours selling.": sell >= draw and decision["advice"] == "sell",
        "The estimate finds drawing and selling equally good.": draw == sell,
        "Under two cards, a Bad Apple does no harm.": table.cards(seat) < 2,
        "Selling would not be enough to catch the leader.": behind,
        "Someone who is still in the round could sell and finish ahead.": chased and not behind,
        "The hand is one fruit short of a set.": sum(not player.hand[f] for f in FRUITS) == 1,
        "One Bad Apple would cost cards, but would not mean going bust.": not player.apples,
        "Protection could send the next Bad Apple back.": player.protection,
        "More cards are worth the #% risk of going bust.": lambda n: near_bust and is_risk(n),
        "Selling would win the game.": (
            racing and table.still_in == [seat] and mine > max(rivals.values())
        ),
        "Selling would save cards for the next round.": table.round < 3
        and any(card not in table.prices for card in player.hand),
        "The risk of going bust is #%, with # coin(s) at stake.": lambda *said: (
            near_bust and is_risk(*said)
        ),
        "The risk of a Bad Apple is #%, with # coin(s) at stake.": is_risk,
    }


def about_the_highlights(game):
    players = zip(game.names, game.tables[-1].players, strict=True)
    sales = [(name, coins, n) for name, each in players for n, coins in each.scores.items()]
    losses, runs = game.apple_losses(), list(game.runs())

    def is_most(said, among, place):
        return said in among and said[place] == max(each[place] for each in among)

    return {
        "@ took # coin(s) in round #.": lambda *said: is_most(said, sales, 1),
        "@ went bust in round #, with a hand worth # coin(s).": lambda *said: (
            game.tracked and is_most((*said, True), losses, 2)
        ),
        "It took # coin(s) off @'s hand in round #.": lambda coins, name, number: (
            game.tracked and is_most((name, number, coins, False), losses, 2)
        ),
        "@ drew # cards in a row with no Bad Apple.": lambda *said: (
            game.tracked and is_most(said, runs, 1)
        ),
    }


def check_remark(remark, claims):
    for text in (f"Round {remark.round}", remark.title, remark.text, remark.note, remark.question):
        check(text, claims)


@pytest.mark.parametrize("seed", range(GAMES))
def test_all_that_a_review_says_is_true_of_the_record(seed):
    position = untidy_furruits(random.Random(seed), STARTING_MODES[seed % len(STARTING_MODES)])
    found, game = review(position), Game(write_record(position))
    data = found.as_json()
    decisions = {each["move"]: each for each in data["decisions"]}

    assert list(map(list, zip(*found.fortunes, strict=True))) == game.chart
    assert [(n, each["seat"] - 1, each["did"]) for n, each in decisions.items()] == [
        (move.number, move.seat, move.verb) for move in game.choices
    ]
    assert [(each["apples_drawn"], each["apples_expected"]) for each in data["players"]] == [
        (luck.drawn, pytest.approx(float(luck.usual))) for luck in map(game.luck, game.seats)
    ]
    for text in (found.headline, found.caveat, found.measure):
        check(text, about_the_game(game))
    for seat, each in enumerate(found.portraits):
        for text in (each.title, each.text, each.choices):
            check(text, about_a_player(game, seat, data["decisions"]))
    for point in found.turning_points:
        check_remark(point, about_a_turning_point(game, point.move, point.seat))
    *_, second, first = sorted(game.chart[-1])
    if found.margin:
        assert found.margin.endswith(f": {first} to {second}.")
        assert [game.chart[-1][seat] for seat in game.winners] == [first]
    if game.winners and any(map(any, game.chart)) and first - second <= 6:
        assert game.took_the_lead_for_good(found.turning_points[-1].move, game.named(game.winners))
    for call in found.calls:
        assert call.seat == game.moves[call.move - 1].seat
        check_remark(call, about_a_choice(game, decisions[call.move]))
    # What a tap on the odds would have said, at every choice.
    for each in found.found.decisions:
        check(advice_text(each.advice), about_a_choice(game, decisions[each.move]))
    for moment in position.story if position.outcome.finished else ():
        check(moment.text, about_the_highlights(game))
