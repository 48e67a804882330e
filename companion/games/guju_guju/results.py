"""Identities before play, and the facts that are entered after it."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove, MalformedMove
from companion.engine.move import read_number, read_seat
from companion.engine.panels import read_counts
from companion.engine.words import counted, listing
from companion.games.guju_guju.state import BOX, COPIES, FRUITS, State, read_fruit


def identity(state: State, seat: int, args: Sequence[str]) -> State:
    fruit, player = read_fruit(args[0]), state.players[seat]
    if player.identity:
        raise IllegalMove(
            f"{player.name} is already the {player.identity}.", fix=f"{seat + 1} fix identity"
        )
    for other in state.players:
        if other.identity == fruit:
            raise IllegalMove(f"{other.name} is the {fruit}, and each player is a different fruit.")
    return state.with_player(seat, identity=fruit)


def out(state: State, _: int, args: Sequence[str]) -> State:
    seats = [read_seat(word, len(state.players)) for word in args]
    _check_different(seats, "seat")
    if state.out:
        raise IllegalMove(f"Already entered: {listing(map(state.who, state.out))} went out.")
    for seat in seats:
        check_playing(state, seat)
        if cards := state.players[seat].cards:
            raise IllegalMove(
                f"{state.who(seat)} has {counted(cards, 'card')} left, so is not out."
            )
    if not may_be_out(state, seats):
        raise IllegalMove("That leaves the others more cards than were dealt.", fix="fix")
    for seat in seats:
        state = state.with_player(seat, cards=0)
    return state


def may_be_out(state: State, seats: Sequence[int]) -> bool:
    """Everyone else who is still to be counted then holds at least a card."""
    rest = len(set(state.uncounted) - set(seats))
    return state.in_play + rest <= len(state.players) * state.hand_size


def left(state: State, seat: int, args: Sequence[str]) -> State:
    cards, player = read_number(args[0], 1, BOX, "Cards left"), state.players[seat]
    if player.cards == 0:
        raise IllegalMove(f"{player.name} went out, and so has no cards left.")
    if player.cards:
        raise IllegalMove(
            f"Already entered: {player.name} has {counted(player.cards, 'card')}.",
            fix=f"{seat + 1} fix cards",
        )
    if not state.out and state.uncounted == [seat]:
        raise IllegalMove(f"Everyone else has cards left, so {player.name} must have gone out.")
    if cards > most_left(state, seat):
        raise IllegalMove(
            f"Only {len(state.players) * state.hand_size} cards were dealt into hands, "
            f"so {player.name} can have {most_left(state, seat)} at most.",
            fix="fix",
        )
    return state.with_player(seat, cards=cards)


def most_left(state: State, seat: int) -> int:
    """Hands that are still to be counted hold at least a card each, unless they are out."""
    others = [state.players[other].cards for other in state.playing if other != seat]
    held = sum((1 if state.out else 0) if cards is None else cards for cards in others)
    return len(state.players) * state.hand_size - held


def table(state: State, _: int, args: Sequence[str]) -> State:
    typed = read_counts(args, FRUITS, COPIES)
    counts = tuple(typed.get(fruit, 0) for fruit in FRUITS)
    _check_table_is_new(state)
    if sum(counts) != state.pile_count:
        raise IllegalMove(
            f"Those top cards add up to {sum(counts)}, "
            f"but the table has {counted(state.pile_count, 'pile')}."
        )
    return replace(state, counted=counts)


def most(state: State, _: int, args: Sequence[str]) -> State:
    fruits = tuple(map(read_fruit, args))
    _check_different(fruits, "fruit")
    _check_table_is_new(state)
    if state.setup.options["unowned"] == "best":
        raise IllegalMove("Your house rule looks past the leader, so count every fruit's piles.")
    if not can_lead(state, len(fruits)):
        lead = "lead alone" if len(fruits) == 1 else "tie for the lead"
        piles = counted(state.pile_count, "pile")
        raise IllegalMove(f"With {piles}, {counted(len(fruits), 'fruit')} cannot {lead}.")
    return replace(state, most=fruits)


def can_lead(state: State, leaders: int) -> bool:
    rest = len(FRUITS) - leaders
    return any(
        leaders * top <= state.pile_count <= leaders * top + rest * (top - 1)
        for top in range(1, COPIES + 1)
    )


def check_playing(state: State, seat: int) -> None:
    if state.players[seat].gone:
        raise IllegalMove(f"{state.who(seat)} has left the game.")


def _check_table_is_new(state: State) -> None:
    if state.counted or state.most:
        raise IllegalMove("Already entered: the fruit on the table.", fix="fix table")


def _check_different(items: Sequence[object], what: str) -> None:
    if len(set(items)) < len(items):
        raise MalformedMove(f"Name each {what} only once.")
