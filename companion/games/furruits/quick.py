"""Quick mode: no draws, no hands and no turns. Only what decides the scores is entered."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove, MalformedMove, Refusal
from companion.engine.move import read_number, read_word
from companion.engine.panels import read_counts
from companion.games.furruits import selling
from companion.games.furruits.cards import BOX, FRUITS, KEPT, MOST_SCORE, NO_CARDS, read_fruit
from companion.games.furruits.corrections import tidied
from companion.games.furruits.flow import check_in, check_protection
from companion.games.furruits.market import check_on_market, inflated
from companion.games.furruits.state import Sale, State


def track(state: State, _: int, args: Sequence[str]) -> State:
    quick = read_word(args[0], ("cards", "quick"), "a way of tracking") == "quick"
    if quick == state.quick:
        raise IllegalMove(f"This game is already {'in quick mode' if quick else 'card by card'}.")
    return _to_quick(state) if quick else _to_cards(state)


def inflate(state: State, _: int, args: Sequence[str]) -> State:
    fruit = read_fruit(args[0])
    if state.inflation >= state.most_inflation:
        raise IllegalMove(f"The market can be inflated {state.most_inflation} times in a round.")
    return inflated(state, fruit)


def apple(state: State, seat: int, _: Sequence[str]) -> State:
    check_in(state, seat)
    state = state.with_player(seat, apples=state.players[seat].apples + 1, last_seen=NO_CARDS)
    return tidied(replace(state, deck=state.deck.minus("apple")))


def protect(state: State, seat: int, _: Sequence[str]) -> State:
    check_in(state, seat)
    check_protection(state, seat)
    return state.with_player(seat, protection=False)


def sell(state: State, seat: int, args: Sequence[str]) -> State:
    if any(arg.startswith("total=") for arg in args):
        if len(args) > 1:
            raise MalformedMove('A total stands alone, as in "1 sell total=16".')
        coins = read_number(args[0].partition("=")[2], 0, MOST_SCORE, "A sale")
        check_in(state, seat)
        return replace(state.leaving(seat, coins), sold_known=state.sold_known and not coins)
    handed, rest = _with_hand_for(state, seat, args)
    return replace(selling.sell(handed, seat, rest), sale=None, turn=state.turn)


def read_sale(state: State, seat: int, args: Sequence[str]) -> Sale:
    state, rest = _with_hand_for(state, seat, args)
    return selling.read_sale(state, seat, rest)


def allows(state: State, seat: int, args: Sequence[str]) -> bool:
    try:
        read_sale(state, seat, args)
    except Refusal:
        return False
    return True


def _with_hand_for(state: State, seat: int, args: Sequence[str]) -> tuple[State, list[str]]:
    """Hand the seller just the cards named, out of the box, so that the usual sale applies."""
    rest = [arg for arg in args if arg.startswith(("sets=", "double="))]
    counts = read_counts([arg for arg in args if arg not in rest], FRUITS, BOX[FRUITS[0]])
    sets, doubles = selling.read_terms(rest)
    check_in(state, seat)
    for fruit in counts:
        check_on_market(state, fruit, "sold outside a set")
    needed = {fruit: counts.get(fruit, 0) + sets for fruit in FRUITS} | {"double": len(doubles)}
    for card, count in needed.items():
        if count > state.deck[card]:
            gone = "used this round" if card == "double" else "sold"
            raise IllegalMove(
                f"The box has {state.amount(BOX[card], card)} and {BOX[card] - state.deck[card]} "
                f"have been {gone}, so {state.who(seat)} cannot have {count}.",
                fix="" if card == "double" else "fix sold",
            )
    cards = [card for card, count in needed.items() for _ in range(count)]
    state = replace(state, deck=state.deck.minus(*cards), turn=seat)
    return state.with_player(seat, hand=NO_CARDS.plus(*cards)), rest


def _to_quick(state: State) -> State:
    """From here on, the deck stands for every card that is not known to be elsewhere."""
    held = [card for player in state.players for card in player.hand]
    lost = [card for card in state.discards if card in KEPT]
    state = replace(
        state,
        quick=True,
        players=tuple(replace(p, hand=NO_CARDS, last_seen=p.hand) for p in state.players),
        deck=state.deck.plus(*held, *lost),
        discards=state.discards.minus(*lost),
        effects=(),
        has_drawn=False,
        unconfirmed=(),
    )
    return tidied(state)


def _to_cards(state: State) -> State:
    if not state.round_is_fresh:
        raise IllegalMove("Every card can be tracked again from the start of a round.")
    return replace(state, quick=False, unconfirmed=tuple(state.still_in))
