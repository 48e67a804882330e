"""Which question the nine big fruit pictures are answering."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from companion.engine.errors import IllegalMove, Refusal
from companion.engine.move import Move, line
from companion.engine.taps import Action, Tap, back
from companion.games.fruity import turns
from companion.games.fruity.baskets import read_basket
from companion.games.fruity.cards import DEAL, FRUITS, SLOTS, read_fruit
from companion.games.fruity.state import State

# The draft of a phone that is at the baskets while others are still entering theirs.
AT_BASKETS = "lay"


@dataclass(frozen=True, kw_only=True)
class Prompt:
    seat: int
    ask: str
    keys: Mapping[str, Tap]
    draft: str = ""
    #: The basket or the deal so far: three places, each with none, one or two fruits.
    picked: tuple[tuple[str, ...], ...] = ()
    seat_taps: Mapping[int, Tap] = field(default_factory=dict)
    step: str = ""
    reshuffle: bool = False
    back: Action | None = None
    aside: Action | None = None
    main: Action | None = None


def ask(state: State, draft: Move | None) -> Prompt | None:
    """None where the baskets themselves are the buttons."""
    if state.by_card and state.step != "setup":
        return _turn(state, draft)
    owed = state.owed
    if not owed or (not state.by_card and draft and draft.verb == AT_BASKETS):
        return None
    if not (draft and draft.seat in owed and owed[draft.seat] == draft.verb):
        draft = None
    begun = draft or Move(*next(iter(owed.items())))
    seat = begun.seat or 0
    prompt = (_deal if begun.verb == "deal" else pick_basket)(state, seat, begun.args)
    anyone_ready = not state.by_card and len(owed) < len(state.players)
    return replace(
        prompt,
        draft=str(draft or ""),
        seat_taps={each: Tap(f"seat{each}", draft=line(each, verb)) for each, verb in owed.items()},
        main=Action("Baskets", Tap("baskets", draft=AT_BASKETS), "basket")
        if anyone_ready
        else None,
    )


def pick_basket(state: State, seat: int, args: tuple[str, ...], verb: str = "basket") -> Prompt:
    """In the draft, a slot that begins with `~` is the misprinted one, half entered."""
    begun = args[-1] if args and args[-1].startswith("~") else ""
    done = args[:-1] if begun else args
    first = read_fruit(begun[1:]) if begun[1:] else ""
    slots = [slot.fruits for slot in read_basket(state, seat, done)]
    if len(done) >= SLOTS:
        raise IllegalMove("A basket has three fruits.")

    def tap(fruit: str) -> Tap:
        key = line(seat, "basket", fruit)
        if begun and not first:
            return Tap(key, draft=line(seat, verb, *done, f"~{fruit}"))
        more = (*done, f"{first}|{fruit}" if first else fruit)
        try:
            read_basket(state, seat, more)
        except Refusal as refusal:
            return Tap(key, dim=True, why=str(refusal))
        move = line(seat, verb, *more)
        return Tap(key, move) if len(more) == SLOTS else Tap(key, draft=move)

    taken = [
        slot.fruits
        for other in state.seats
        if other != seat
        for slot in state.players[other].basket
    ] + slots
    misprint = Action("Misprint?", Tap("misprint", draft=line(seat, verb, *done, "~")))
    question = "Tap the three fruits on your basket"
    if begun:
        question = "Now tap its picture" if first else "Misprinted fruit: tap its word"
    return Prompt(
        seat=seat,
        ask=question,
        keys=_keys(tap),
        picked=_places([*slots, *([(first,)] if first else [])]),
        aside=None if begun or any(len(fruits) > 1 for fruits in taken) else misprint,
        back=back(line(seat, verb, *args[:-1])) if args else None,
    )


def _deal(state: State, seat: int, args: tuple[str, ...]) -> Prompt:
    fruits = [read_fruit(word) for word in args]
    turns.check_unseen(state.unseen, fruits)
    if len(fruits) >= DEAL:
        raise IllegalMove("A deal is three cards.")
    unseen = state.unseen.minus(*fruits)

    def tap(fruit: str) -> Tap:
        key, move = line(seat, "deal", fruit), line(seat, "deal", *fruits, fruit)
        if not unseen[fruit]:
            return Tap(key, dim=True, why="All four of those are already dealt.")
        return Tap(key, move) if len(fruits) == DEAL - 1 else Tap(key, draft=move)

    return Prompt(
        seat=seat,
        ask="Tap the three cards you were dealt",
        keys=_keys(tap),
        picked=_places([(fruit,) for fruit in fruits]),
        back=back(line(seat, "deal", *fruits[:-1])) if fruits else None,
    )


def _turn(state: State, draft: Move | None) -> Prompt:
    seat, player = state.turn, state.players[state.turn]
    step = {"flip": "draw", "discard": "pass" if player.full else "discard"}.get(
        state.step, state.step
    )
    # The optional way: entering the first discard, or a finisher's last discard and draw.
    other = {"flip": "flip", "discard": "discard" if player.full else ""}.get(state.step, "")
    chosen = bool(other and draft and draft.verb == other)
    step = other if chosen else step
    possible = turns.reshuffled(state).unseen if step in ("flip", "draw") else player.hand
    taker = turns.next_player(state, seat)
    reshuffle = step == "draw" and not state.draw_pile
    questions = {
        "flip": "Which card began the discards?",
        "discard": "Discard a card",
        "draw": "Shuffle the discards, then draw" if reshuffle else "Draw a card: what is it?",
        "pass": f"Pass a card to {state.who(taker or 0)}",
    }
    label = "Enter first discard" if other == "flip" else "Discard and draw first"
    mover = None if step == "flip" else seat
    return Prompt(
        seat=seat,
        ask=questions[step],
        keys=_keys(lambda fruit: Tap(fruit, line(mover, step, fruit), dim=not possible[fruit])),
        draft=other if chosen else "",
        step=step,
        reshuffle=reshuffle,
        back=back() if chosen else None,
        aside=Action(label, Tap("optional", draft=other)) if other and not chosen else None,
    )


def _keys(tap: Callable[[str], Tap]) -> dict[str, Tap]:
    return {fruit: tap(fruit) for fruit in FRUITS}


def _places(filled: list[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
    return (*filled, *[()] * (SLOTS - len(filled)))
