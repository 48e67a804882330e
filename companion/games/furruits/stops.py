"""Stop, and Stop on Stop."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import IllegalMove, MalformedMove
from companion.engine.words import listing
from companion.games.furruits.cards import FRUITS, read_card, read_fruit
from companion.games.furruits.flow import waiting_for
from companion.games.furruits.selling import coins
from companion.games.furruits.state import Dispute, State

Target = tuple[str, ...]


def stop(state: State, seat: int, args: Sequence[str]) -> State:
    target = _read_target(args)
    who = state.who(seat)
    if _must_wait(state):
        raise IllegalMove(f"{who}'s Stop has to wait. {waiting_for(state)}")
    if not _holds_stop(state, seat, target):
        raise IllegalMove(f"{who} has no Stop to play.", fix=f"{seat + 1} fix hand")
    if not _counts_as_in(state, seat):
        raise IllegalMove(f"{who} has left the round, and so cannot play a Stop.")
    if target not in targets(state):
        others = listing((target_name(state, other) for other in targets(state)), "or")
        raise IllegalMove(
            f"There is no {target_name(state, target)} for {who} to stop now."
            + (f" A Stop can cancel the {others}." if others else "")
        )
    if target == ("stop",) and state.dispute:
        dispute = replace(state.dispute, stoppers=(*state.dispute.stoppers, seat))
    else:
        dispute = Dispute(state, target, (seat,))
    return _settled(dispute)


def playable(state: State) -> list[tuple[int, Target]]:
    """Every Stop that can be played now: by whom, and on what."""
    return [
        (seat, target)
        for target in targets(state)
        for seat in state.seats
        if _holds_stop(state, seat, target) and _counts_as_in(state, seat)
    ]


def targets(state: State) -> list[Target]:
    if _must_wait(state):
        return []
    found: list[Target] = [("stop",)] if state.dispute else []
    if state.looked:
        found.append(("look",))
    if state.effect:
        found.append((state.effect.card,))
    if state.sale:
        found += [("double", fruit) for fruit in state.sale.doubles]
    return found


def target_name(state: State, target: Target) -> str:
    return " on ".join(map(state.name, target))


def _read_target(args: Sequence[str]) -> Target:
    card = read_card(args[0])
    if card == "apple":
        raise IllegalMove("A Stop never cancels a Bad Apple.")
    if card in FRUITS:
        raise IllegalMove("A Stop cancels a card's effect, and a fruit has none.")
    if (card == "double") != (len(args) == 2):
        raise MalformedMove('Write "stop" like this: "1 stop swap" or "1 stop double purrear".')
    return (card, *map(read_fruit, args[1:]))


def _must_wait(state: State) -> bool:
    return bool(state.effect and state.effect.card in ("apple", "again"))


def _holds_stop(state: State, seat: int, target: Target) -> bool:
    if target == ("stop",) and state.dispute:
        # A Rotate that was brought back may have moved cards; an answer comes before that.
        held = state.dispute.before.players[seat].hand["stop"]
        return held > state.dispute.stoppers.count(seat)
    return state.players[seat].hand["stop"] > 0


def _counts_as_in(state: State, seat: int) -> bool:
    return state.is_in(seat) or bool(state.dispute and state.sale and state.sale.seat == seat)


def _settled(dispute: Dispute) -> State:
    """Go back to before the first Stop, spend them all, and cancel the target or leave it be."""
    state = replace(dispute.before, dispute=dispute)
    for seat in dispute.stoppers:
        state = state.discarding(seat, "stop")
    if len(dispute.stoppers) % 2:
        return _cancelled(replace(state, looked=False), dispute.target)
    if rotate := state.effect:
        # A Stop that was promised to a neighbour has been played instead.
        return state.with_effect(state.honouring(rotate, state.seats))
    return state


def _cancelled(state: State, target: Target) -> State:
    if target == ("look",):
        return state
    if not state.sale:
        return state.with_effect(None)
    lines = tuple(
        replace(line, doubled=False) if line.fruit == target[1] else line
        for line in state.sale.lines
    )
    sale = replace(state.sale, lines=lines)
    scores = (*state.players[sale.seat].scores[:-1], coins(sale))
    return replace(state.with_player(sale.seat, scores=scores), sale=sale)
