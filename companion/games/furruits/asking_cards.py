"""The questions that the keypad answers: a draw, and what its effect needs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from companion.engine.errors import IllegalMove
from companion.engine.move import Move, line, read_seat
from companion.engine.panels import FIX, opens
from companion.engine.taps import Action, Tap, back
from companion.engine.words import counted
from companion.games.furruits import flow, hints
from companion.games.furruits.cards import BUST, FORCED_DRAWS, FRUITS, KEPT, read_card
from companion.games.furruits.prompt import Prompt, keypad
from companion.games.furruits.state import Effect, State


@lru_cache(maxsize=1024)
def _draw_keys(seat: int, possible: tuple[str, ...]) -> Mapping[str, Tap]:
    return keypad(lambda card: Tap(card, line(seat, "draw", card), dim=card not in possible))


def ask_draw(state: State, seat: int, question: str) -> Prompt:
    return Prompt(
        seat=seat,
        ask=question,
        hand=state.players[seat].hand,
        keys=_draw_keys(seat, tuple(state.deck.kinds())),
        hints=hints.for_drawing(state, seat),
    )


def _seat_taps(seats: list[int], verb: str) -> dict[int, Tap]:
    return {seat: Tap(f"seat{seat}", draft=line(seat, verb)) for seat in seats}


def _names(state: State, taps: dict[int, Tap]) -> tuple[Action, ...]:
    return tuple(
        Action(f"{state.who(seat)}, {counted(len(state.cards(seat)), 'card')}", tap, seat=seat)
        for seat, tap in taps.items()
    )


def ask_forced_draw(state: State, effect: Effect, draft: Move | None) -> Prompt:
    seats = state.still_in
    picked = draft.seat if draft and draft.seat in seats else None
    # All three cards usually go to one player, so the last choice stands.
    seat = effect.last_target if picked is None else picked
    seat = seats[0] if len(seats) == 1 else seat
    taps = _seat_taps(seats, "draw")
    number = f"{FORCED_DRAWS - effect.draws_left + 1} of {FORCED_DRAWS}"
    if seat is not None and seat in seats:
        prompt = ask_draw(state, seat, f"Forced draw {number}")
        if len(seats) > 1:
            prompt = replace(prompt, ask=f"{prompt.ask}, or tap another name", seat_taps=taps)
    else:
        prompt = Prompt(
            seat=effect.seat,
            ask=f"Who has to draw card {number}?",
            hand=state.players[effect.seat].hand,
            choices=_names(state, taps),
        )
    return replace(
        prompt,
        draft="" if picked is None else line(picked, "draw"),
        main=Action("Skip the rest", Tap("skip", "skip")) if effect.saw_bust else None,
    )


def ask_discard(state: State, seat: int, draft: Move | None) -> Prompt:
    picked = [read_card(word) for word in draft.args] if draft and draft.seat == seat else []
    flow.check_holds(state, seat, picked)
    owed = flow.apple_takes(state, seat) - len(picked)
    if owed < 1:
        raise IllegalMove(flow.waiting_for(state))
    rest = state.cards(seat).minus(*picked)

    def tap(card: str) -> Tap | None:
        if not rest[card]:
            return Tap(card, line(seat, "discard", *picked, card), dim=True)
        if owed == 1 or len(rest.kinds()) == 1:
            return Tap(card, line(seat, "discard", *picked, *[card] * owed))
        return Tap(card, draft=line(seat, "discard", *picked, card))

    player = state.players[seat]
    title = "Second Bad Apple!" if player.apples >= BUST else "Bad Apple!"
    protect = Action("Use Protection", Tap("protect", line(seat, "protect")), "shield")
    return Prompt(
        seat=seat,
        ask=f"{title} Discard {f'{owed} more' if picked else counted(owed, 'card')}",
        draft=line(seat, "discard", *picked) if picked else "",
        hand=player.hand.minus(*picked),
        keys=keypad(tap),
        main=protect if player.protection else None,
        aside=opens("Other cards?", line(seat, FIX, "hand")),
        back=back(line(seat, "discard", *picked[:-1])) if picked else None,
    )


def ask_inflate(state: State, seat: int) -> Prompt:
    listed = [card.fruit for card in state.market]

    def tap(card: str) -> Tap | None:
        move = line(seat, "inflate", card)
        return Tap(card, move, dim=card not in listed) if card in FRUITS else None

    return Prompt(
        seat=seat,
        ask="Inflate: which fruit goes up?",
        hand=state.players[seat].hand,
        keys=keypad(tap),
        otherwise=flow.waiting_for(state),
    )


def ask_swap(state: State, seat: int, draft: Move | None) -> Prompt:
    args = draft.args[:2] if draft and draft.seat == seat else ()
    own, partners = state.cards(seat), flow.swap_partners(state, seat)
    kinds = own.kinds()
    if not args and len(kinds) > 1:
        return Prompt(
            seat=seat,
            ask="Swap: which card do you give?",
            hand=state.players[seat].hand,
            keys=keypad(lambda c: Tap(c, draft=line(seat, "swap", c)) if own[c] else None),
            otherwise=f"Choose one of the cards that {state.who(seat)} can swap.",
        )
    mine = read_card(args[0]) if args else kinds[0]
    flow.check_holds(state, seat, [mine])
    other = read_seat(args[1], len(state.players)) if args[1:] else None
    other = partners[0] if len(partners) == 1 else other
    taps = {each: Tap(f"seat{each}", draft=line(seat, "swap", mine, each + 1)) for each in partners}
    prompt = Prompt(
        seat=seat,
        ask=f"Swap {state.name(mine)} with whom?",
        draft=line(seat, "swap", *args) if args else "",
        hand=state.players[seat].hand,
        back=back() if args else None,
    )
    if other is None or other not in partners:
        return replace(prompt, choices=_names(state, taps))
    theirs = state.cards(other)
    return replace(
        prompt,
        ask=f"Swap {state.name(mine)} for which card?",
        hand=state.players[other].hand,
        hand_label=f"{state.who(other)} has",
        seat_taps=taps if len(partners) > 1 else {},
        keys=keypad(lambda c: Tap(c, line(seat, "swap", mine, other + 1, c), dim=not theirs[c])),
    )


def ask_rotate(state: State, draft: Move | None) -> Prompt:
    seats = flow.givers(state)
    picked = draft.seat if draft and draft.seat in seats else None
    seat = seats[0] if picked is None else picked
    cards = state.cards(seat)

    def tap(card: str) -> Tap | None:
        return Tap(card, line(seat, "give", card), dim=not cards[card]) if card in KEPT else None

    return Prompt(
        seat=seat,
        ask=f"Rotate: give a card to {state.who(flow.receiver(state, seat))}",
        draft="" if picked is None else line(seat, "give"),
        hand=state.players[seat].hand,
        keys=keypad(tap),
        otherwise=flow.waiting_for(state),
        seat_taps=_seat_taps(seats, "give") if len(seats) > 1 else {},
    )
