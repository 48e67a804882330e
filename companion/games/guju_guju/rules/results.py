"""Identities before play, and the facts that are entered after it."""

from companion.engine.moves import Step
from companion.engine.seats import check_playing
from companion.engine.values import replace
from companion.games.guju_guju.rules import events, refusals
from companion.games.guju_guju.rules.cards import COPIES, FRUITS
from companion.games.guju_guju.rules.moves import CardsLeft, CountTops, Identity, Most, Out, Tops
from companion.games.guju_guju.rules.state import State


def identity(state: State, move: Identity) -> Step[State]:
    if own := state.players[move.seat].identity:
        raise refusals.HasIdentity(move.seat, own)
    for other, player in enumerate(state.players):
        if player.identity == move.fruit and player.gone:
            state = state.with_player(other, identity=None)
        elif player.identity == move.fruit:
            raise refusals.IdentityTaken(other, move.fruit)
    state = state.with_player(move.seat, identity=move.fruit)
    return Step(state, events.IdentityChosen(move.seat, move.fruit))


def out(state: State, move: Out) -> Step[State]:
    if state.out:
        raise refusals.AlreadyOut(state.out)
    for seat in move.seats:
        check_playing(state, seat)
        if cards := state.players[seat].cards:
            raise refusals.StillHoldsCards(seat, cards)
        state = state.with_player(seat, cards=0)
    # Everyone who is still to be counted holds at least a card.
    if state.in_play + len(state.uncounted) > state.dealt:
        raise refusals.OthersHoldTooMany()
    return Step(state.with_turn_had(*state.playing), events.WentOut(tuple(sorted(move.seats))))


def cards_left(state: State, move: CardsLeft) -> Step[State]:
    seat, known = move.seat, state.players[move.seat].cards
    if known is not None:
        raise refusals.AlreadyCounted(seat, known) if known else refusals.HandIsEmpty(seat)
    if not state.out and state.uncounted == [seat]:
        raise refusals.MustHaveGoneOut(seat)
    if move.cards > most_left(state, seat):
        raise refusals.MoreThanDealt(seat, state.dealt, most_left(state, seat))
    state = state.with_turn_had(*state.playing).with_player(seat, cards=move.cards)
    return Step(state, events.CardsCounted(seat, move.cards))


def most_left(state: State, seat: int) -> int:
    """Hands that are still to be counted hold at least a card each, unless they are out."""
    least = 1 if state.out else 0
    others = [state.players[other].cards for other in state.playing if other != seat]
    return state.dealt - sum(least if cards is None else cards for cards in others)


def count_tops(state: State, move: CountTops) -> Step[State]:
    _check_tops_are_new(state)
    return Step(with_tops(state, move.tops), events.TopsKnown(move.tops))


def with_tops(state: State, tops: Tops) -> State:
    if sum(tops) != state.pile_count:
        raise refusals.TopsDoNotAddUp(sum(tops), state.pile_count)
    return replace(state, counted=tops, most=())


def most(state: State, move: Most) -> Step[State]:
    _check_tops_are_new(state)
    if state.has_option("unowned", "best"):
        raise refusals.WholeCountNeeded()
    if not _can_lead(state, len(move.fruits)):
        raise refusals.ImpossibleLead(len(move.fruits), state.pile_count)
    return Step(replace(state, most=move.fruits), events.LeadersNamed(move.fruits))


def _can_lead(state: State, leaders: int) -> bool:
    piles, rest = state.pile_count, len(FRUITS) - leaders
    return any(
        leaders * top <= piles <= leaders * top + rest * (top - 1) for top in range(1, COPIES + 1)
    )


def _check_tops_are_new(state: State) -> None:
    if state.counted or state.most:
        raise refusals.TopsAlreadyEntered()
