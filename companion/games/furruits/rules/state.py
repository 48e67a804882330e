"""Everything that is known about a game of Furruits, and questions to ask of it."""

from companion.engine.moves import Move
from companion.engine.pile import Pile
from companion.engine.seats import SeatedPlayer, SeatedState
from companion.engine.setup import Setup
from companion.engine.values import Leaf, replace
from companion.games.furruits.rules.cards import (
    BOX,
    BUST,
    INFLATION_CARDS,
    NO_CARDS,
    ROUNDS,
    SET_COINS,
)
from companion.games.furruits.rules.moves import Target
from companion.games.furruits.rules.versions import VERSIONS, Version

#: In place of an effect's card: a Bad Apple went back, and its player has to draw again.
AGAIN = "again"


class Player(SeatedPlayer):
    hand: Pile = NO_CARDS
    apples: int = 0
    protection: bool = True
    #: One for each round that the player has left.
    scores: tuple[int, ...] = ()
    #: Scores on the sheet for rounds that have not begun: each round, with its coins.
    ahead: tuple[tuple[int, int], ...] = ()
    #: The rounds whose score is a 0 for not being in the game.
    missed: tuple[int, ...] = ()
    #: Those of them that have been given a score all the same.
    filled_in: tuple[int, ...] = ()
    #: Earlier rounds whose cell on the sheet has been emptied, and is awaited again. They count 0.
    emptied: tuple[int, ...] = ()
    #: The cards that went in this round's sale.
    spent: Pile = NO_CARDS
    #: The same for the round before.
    last_spent: Pile = NO_CARDS
    #: The rounds that are over and ended in a bust, and those that the sheet says did.
    busts: tuple[int, ...] = ()
    #: The hand as it was when the table switched to quick mode this round.
    last_seen: Pile = NO_CARDS
    #: In quick mode: Protection was entered this round, and no Bad Apple since.
    just_protected: bool = False

    @property
    def total(self) -> int:
        return sum(self.scores) + sum(coins for _, coins in self.ahead)

    @property
    def by_round(self) -> tuple[int | None, ...]:
        """None where there is no score yet."""
        later = range(len(self.scores) + 1, ROUNDS + 1)
        cells = (*self.scores, *map(dict(self.ahead).get, later))
        if not self.emptied:
            return cells
        return tuple(None if n in self.emptied else coins for n, coins in enumerate(cells, 1))

    @property
    def as_played(self) -> tuple[int | None, ...]:
        """None also for a round that was missed, unless it has been filled in."""
        if not self.missed:
            return self.by_round
        blank = set(self.missed) - set(self.filled_in)
        return tuple(None if n in blank else coins for n, coins in enumerate(self.by_round, 1))

    @property
    def rounds_played(self) -> int:
        return len(self.scores) - len(self.missed)


class MarketCard(Leaf):
    fruit: str
    coins: int
    inflation: int = 0

    @property
    def price(self) -> int:
        return self.coins + self.inflation


class Effect(Leaf):
    """A drawn card that is not finished."""

    card: str
    seat: int
    # Of a Draw:
    draws_left: int = 0
    last_target: int | None = None
    saw_bust: bool = False
    # Of a Rotate:
    gifts: tuple[tuple[int, str], ...] = ()


class SaleLine(Leaf):
    fruit: str
    count: int
    price: int
    doubled: bool

    @property
    def coins(self) -> int:
        return self.count * self.price * (2 if self.doubled else 1)


class Sale(Leaf):
    seat: int
    sets: int
    lines: tuple[SaleLine, ...]

    @property
    def doubles(self) -> tuple[str, ...]:
        return tuple(line.fruit for line in self.lines if line.doubled)

    @property
    def coins(self) -> int:
        return self.sets * SET_COINS + sum(line.coins for line in self.lines)


class Dispute(Leaf):
    """A run of Stops, each answering the last. An odd number of them cancels the target."""

    before: "State"
    target: Target
    stoppers: tuple[int, ...]


class State(SeatedState[Player]):
    deck: Pile = BOX
    discards: Pile = NO_CARDS
    sold: Pile = NO_CARDS
    round: int = 1
    market: tuple[MarketCard, ...] = ()
    has_drawn: bool = False
    #: Anyone has, in this round.
    any_drawn: bool = False
    #: Who has left this round, in order.
    leavers: tuple[int, ...] = ()
    #: No draws, hands or turns are tracked. That goes for the score sheet too.
    quick: bool = False
    #: The game is on the score sheet, which has no market either.
    scores_only: bool = False
    #: It has been, so a score of 0 may or may not stand for a bust.
    sheet_used: bool = False
    # Coming back from quick mode, these have to be confirmed:
    unconfirmed: tuple[int, ...] = ()
    sold_known: bool = True
    # In quick mode:
    #: The last move, which says what a tap on the shield or the apple most likely means.
    last_move: Move | None = None
    #: The round that has only just ended, as it stood: a bust in it can still be taken back.
    last_round: "State | None" = None
    #: Innermost last.
    effects: tuple[Effect, ...] = ()
    # What has only just happened, and so can still be stopped:
    looked: bool = False
    sale: Sale | None = None
    dispute: Dispute | None = None

    @property
    def version(self) -> Version:
        return VERSIONS[self.setup.rules]

    @property
    def begun(self) -> bool:
        return bool(self.market) or self.round > 1

    @property
    def solo(self) -> bool:
        return len(self.setup.people) == 1

    @property
    def mode(self) -> str:
        return "scores" if self.scores_only else "quick" if self.quick else "cards"

    @property
    def finished(self) -> bool:
        if self.ended or self.round < ROUNDS:
            return self.ended
        return not (self.still_in or any(player.emptied for player in self.players))

    @property
    def confirming(self) -> bool:
        return not self.quick and bool(self.unconfirmed or not self.sold_known)

    @property
    def round_is_fresh(self) -> bool:
        return not (
            self.leavers
            or self.inflation
            or any(p.apples or p.ahead or p.emptied for p in self.players)
        )

    @property
    def inflation(self) -> int:
        return sum(card.inflation for card in self.market)

    @property
    def most_inflation(self) -> int:
        return INFLATION_CARDS if self.has_option("inflation", "four") else BOX["inflate"]

    @property
    def saved_cards_are_safe(self) -> bool:
        return self.has_option("saved-cards", "safe")

    @property
    def effect(self) -> Effect | None:
        return self.effects[-1] if self.effects else None

    @property
    def still_in(self) -> list[int]:
        """In playing order."""
        return [seat for seat in self.order if len(self.players[seat].scores) < self.round]

    def is_in(self, seat: int) -> bool:
        return len(self.players[seat].scores) < self.round

    def is_bust(self, seat: int) -> bool:
        return not self.is_in(seat) and self.players[seat].apples >= BUST

    def price(self, fruit: str) -> int | None:
        return next((card.price for card in self.market if card.fruit == fruit), None)

    def cards(self, seat: int) -> Pile:
        """The cards that a Bad Apple counts, and that can be discarded, swapped or given."""
        hand = self.players[seat].hand
        if self.saved_cards_are_safe:
            return hand.minus(*["double"] * hand["double"], *["stop"] * hand["stop"])
        return hand

    def start_effect(self, effect: Effect) -> "State":
        return replace(self, effects=(*self.effects, effect))

    def update_effect(self, effect: Effect) -> "State":
        return replace(self, effects=(*self.effects[:-1], effect))

    def end_effect(self) -> "State":
        return replace(self, effects=self.effects[:-1])

    def discard(self, seat: int, *cards: str) -> "State":
        state = self.with_player(seat, hand=self.players[seat].hand.minus(*cards))
        return replace(state, discards=self.discards.plus(*cards))

    def hand_over(self, giver: int, card: str, taker: int) -> "State":
        state = self.with_player(giver, hand=self.players[giver].hand.minus(card))
        return state.with_player(taker, hand=state.players[taker].hand.plus(card))

    def leave_round(self, seat: int, coins: int) -> "State":
        state = self.with_player(seat, scores=(*self.players[seat].scores, coins))
        return replace(state, leavers=(*self.leavers, seat))

    def rejoin_round(self, seat: int) -> "State":
        player = self.players[seat]
        busts = tuple(number for number in player.busts if number != self.round)
        state = self.with_player(seat, scores=player.scores[:-1], busts=busts)
        return replace(state, leavers=tuple(each for each in self.leavers if each != seat))


def seat_names(setup: Setup) -> tuple[str, ...]:
    """A solo player takes two seats."""
    names = setup.players
    return names if len(names) > 1 else (f"{names[0]} (1)", f"{names[0]} (2)")


def start(setup: Setup) -> State:
    players = tuple(Player() for _ in seat_names(setup))
    mode = setup.options["tracking"]
    sheet = mode == "scores"
    return State(setup, players, quick=mode != "cards", scores_only=sheet, sheet_used=sheet)
