"""The referee's questions: which pile, who, and which fruit."""

from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.move import Move, line
from companion.engine.taps import Tap, back
from companion.games.guju_guju.prompt import PileOnTable, Prompt, fruit_keys
from companion.games.guju_guju.referee import read_pile, within_box
from companion.games.guju_guju.state import COPIES, Penalty, State, read_fruit


def ask_card(state: State, draft: Move | None) -> Prompt:
    if not state.piles:
        return _layout(state, draft.args if draft and draft.verb == "layout" else ())
    if state.penalty:
        return _penalty(state, state.penalty)
    default = Move(state.last_played, "cover") if state.frenzy else Move(state.turn, "flip")
    covers = draft and draft.verb == "cover" and draft.seat in state.playing
    if not (covers or (draft and (draft.seat, draft.verb) == (default.seat, default.verb))):
        draft = None
    return replace(
        _play(state, draft or default), draft=str(draft or ""), back=back() if draft else None
    )


def _layout(state: State, args: tuple[str, ...]) -> Prompt:
    laid = within_box(replace(state, piles=tuple((read_fruit(word),) for word in args)))
    owed = state.pile_count - len(args)
    if owed < 1:
        raise IllegalMove("That is too many piles.")

    def tap(fruit: str) -> Tap:
        if laid.on_table(fruit) == COPIES:
            return Tap(fruit, dim=True, why=f"The box has only {COPIES} of those.")
        move = line(None, "layout", *args, fruit)
        return Tap(fruit, move, repeats=True) if owed == 1 else Tap(fruit, draft=move, repeats=True)

    return Prompt(
        title=f"Pile {len(args) + 1} of {state.pile_count}",
        ask=f"Deal {state.hand_size} each, then tap in the piles",
        draft=line(None, "layout", *args) if args else "",
        piles=(
            *map(PileOnTable, args),
            *(PileOnTable(None, chosen=not place) for place in range(owed)),
        ),
        fruits=fruit_keys(tap),
        back=back(line(None, "layout", *args[:-1])) if args else None,
    )


def _penalty(state: State, penalty: Penalty) -> Prompt:
    taken = state.piles[penalty.pile]

    def tap(fruit: str) -> Tap:
        none_left = state.on_table(fruit) - taken.count(fruit) == COPIES
        return Tap(fruit, line(penalty.seat, "replace", fruit), dim=none_left)

    return Prompt(
        seat=penalty.seat,
        ask=f"Wrong pile! Take its {len(taken)} cards, put one back",
        piles=tuple(
            PileOnTable(pile[-1], len(pile), chosen=place == penalty.pile)
            for place, pile in enumerate(state.piles)
        ),
        fruits=fruit_keys(tap),
    )


def _play(state: State, move: Move) -> Prompt:
    chosen = read_pile(state, move.args[0]) if move.args else None

    def tap(fruit: str) -> Tap:
        if chosen is None:
            return Tap(fruit, dim=True, why="First tap the pile that the card went on.")
        played = line(move.seat, move.verb, chosen + 1, fruit)
        return Tap(fruit, played, dim=state.on_table(fruit) == COPIES)

    if chosen is not None:
        called = f"“{state.piles[chosen][-1].capitalize()}!” " if move.verb == "flip" else ""
        question = f"{called}Which fruit went on top?"
    elif state.frenzy:
        question = f"Frenzy: {state.tops[state.frenzy]} to cover. Tap who, and where"
    else:
        question = "Call a pile: tap it" if move.verb == "flip" else "No frenzy is on. Which pile?"
    piles = (
        PileOnTable(
            pile[-1],
            len(pile),
            Tap(f"pile{place + 1}", draft=line(move.seat, move.verb, place + 1)),
            chosen=place == chosen,
            to_cover=pile[-1] == state.frenzy,
        )
        for place, pile in enumerate(state.piles)
    )
    return Prompt(
        seat=move.seat,
        ask=question,
        seat_taps={
            seat: Tap(f"seat{seat}", draft=line(seat, "cover", *move.args[:1]))
            for seat in state.playing
        },
        piles=tuple(piles),
        fruits=fruit_keys(tap),
    )
