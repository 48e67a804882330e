"""What happens by itself between moves, and whom the effects reach."""

from collections.abc import Collection

from companion.engine.values import replace
from companion.games.furruits.rules.cards import NO_CARDS, ROUNDS
from companion.games.furruits.rules.state import Effect, State


def run_on(state: State) -> State:
    """Ends effects with nothing left to do, then passes the turn or ends the round."""
    while effect := state.effect:
        if has_work(state):
            return state
        for giver, card in effect.gifts:
            state = state.hand_over(giver, card, receiver(state, giver))
        state = state.end_effect()
    still_in = state.still_in
    if not still_in:
        is_last = state.ended or state.round == ROUNDS
        return state if is_last else run_on(_take_scores_ahead(_next_round(state)))
    if state.has_drawn or state.turn not in still_in:
        return replace(state, turn=state.first_after(state.turn, still_in), has_drawn=False)
    return state


def has_work(state: State) -> bool:
    """Whether the innermost effect still needs an answer."""
    effect = state.effects[-1]
    match effect.card:
        case "inflate":
            return state.inflation < state.most_inflation
        case "swap":
            return bool(state.cards(effect.seat) and swap_partners(state, effect.seat))
        case "rotate":
            return bool(givers(state))
        case "draw":
            return bool(effect.draws_left and state.still_in)
    return True


def ring(state: State) -> list[int]:
    """The seats that Swap and Rotate reach."""
    return state.still_in if state.has_option("left-players", "skipped") else state.playing


def swap_partners(state: State, seat: int) -> list[int]:
    return [other for other in ring(state) if other != seat and state.cards(other)]


def givers(state: State) -> list[int]:
    """Who has yet to choose a card for the Rotate in hand."""
    seats, given = ring(state), dict(state.effects[-1].gifts)
    return [seat for seat in seats if len(seats) > 1 and seat not in given and state.cards(seat)]


def receiver(state: State, seat: int) -> int:
    """The player to the right, who comes before in the playing order."""
    seats = ring(state)
    return seats[seats.index(seat) - 1]


def drop_invalid_gifts(state: State, effect: Effect, seats: Collection[int]) -> Effect:
    """Keeps the gifts of these seats, as far as they still hold the card."""
    gifts = (
        (seat, card) for seat, card in effect.gifts if seat in seats and state.cards(seat)[card]
    )
    return replace(effect, gifts=tuple(gifts))


def apple_takes(state: State, seat: int) -> int:
    """Half the cards, rounded up."""
    return (len(state.cards(seat)) + 1) // 2


def _next_round(state: State) -> State:
    apples = ["apple"] * sum(player.apples for player in state.players)
    players = (
        replace(
            player,
            apples=0,
            busts=(*player.busts, state.round) if state.is_bust(seat) else player.busts,
            last_seen=NO_CARDS,
            just_protected=False,
            spent=NO_CARDS,
            last_spent=player.spent,
        )
        for seat, player in enumerate(state.players)
    )
    return replace(
        state,
        players=tuple(players),
        deck=state.deck.plus(*state.discards, *apples),
        discards=NO_CARDS,
        round=state.round + 1,
        market=(),
        turn=next((seat for seat in state.leavers if not state.players[seat].gone), state.order[0]),
        has_drawn=False,
        any_drawn=False,
        leavers=(),
        sale=None,
        last_round=state if state.quick else None,
    )


def _take_scores_ahead(state: State) -> State:
    """Whoever is on the sheet for the new round already has left it. Whoever is away misses it."""
    for seat in state.still_in:
        player = state.players[seat]
        ahead = dict(player.ahead)
        if (coins := ahead.pop(state.round, None)) is not None:
            state = state.with_player(seat, ahead=tuple(ahead.items())).leave_round(seat, coins)
        elif player.gone:
            missed = (*player.missed, state.round)
            state = state.with_player(seat, scores=(*player.scores, 0), missed=missed)
    return state
