"""The board: what the templates show, already decided."""

from dataclasses import dataclass

from companion.engine.move import Move, line
from companion.engine.panels import FIX, Panel
from companion.engine.setup import Face
from companion.engine.taps import Action, Tap
from companion.engine.words import listing, ordinal
from companion.games.fruity.asking import AT_BASKETS, Prompt, ask
from companion.games.fruity.asking_fixes import ask_fix
from companion.games.fruity.baskets import out_of_reach
from companion.games.fruity.cards import COPIES, FACES, name
from companion.games.fruity.state import Slot, State


@dataclass(frozen=True)
class Fruit:
    face: Face
    laid: bool
    tap: Tap | None


@dataclass(frozen=True)
class Basket:
    name: str
    #: A slot shows one fruit, or both while the misprinted slot is empty.
    slots: list[list[Fruit]]
    laid: int
    #: "1st" and so on, once it is full.
    place: str
    hand: list[Face]
    enter: Tap | None
    gone: bool


@dataclass(frozen=True)
class Board:
    prompt: Prompt | None
    draft: str
    faces: dict[str, Face]
    baskets: list[Basket]
    warnings: list[str]
    end: Action
    #: Card by card: the sizes of the draw pile and the discards.
    piles: tuple[int, int] | None


def build(state: State, draft: Move | None) -> Board | Panel:
    if draft and draft.verb == FIX:
        asked: Panel | Prompt | None = ask_fix(state, draft)
    else:
        asked = None if state.finished else ask(state, draft)
    if isinstance(asked, Panel):
        return asked
    prompt, waiting = asked, bool(state.owed) and not state.finished
    kept = prompt.draft if prompt else AT_BASKETS if waiting else ""
    tappable = not (prompt or state.finished)
    discards = len(state.discards) + len(state.unseen) - state.draw_pile
    return Board(
        prompt=prompt,
        draft=kept,
        faces=FACES,
        baskets=[_basket(state, seat, tappable, kept or None) for seat in state.seats],
        warnings=[
            f"{state.who(seat)}'s basket cannot be filled: "
            f"every {listing(map(name, gone))} card is face up."
            for seat in state.seats
            if (gone := out_of_reach(state, seat))
        ],
        end=Action("End the game here", Tap("end", "end")),
        piles=(state.draw_pile, discards) if state.by_card and state.step != "setup" else None,
    )


def _basket(state: State, seat: int, tappable: bool, then: str | None) -> Basket:
    player = state.players[seat]
    taken: set[str] = set()

    def fruit(slot: Slot, each: str) -> Fruit:
        # The same fruit can be in the misprinted slot and a plain one.
        key = f"{seat + 1} {each}" + (" again" if each in taken else "")
        taken.add(each)
        dim = not slot.laid and state.face_up(each) >= COPIES
        tap = Tap(key, line(seat, "unlay" if slot.laid else "lay", each), then, dim)
        return Fruit(FACES[each], bool(slot.laid), tap if tappable else None)

    enter = Tap(f"seat{seat}", draft=line(seat, "basket"))
    return Basket(
        name=player.name,
        slots=[[fruit(s, f) for f in ([s.laid] if s.laid else s.fruits)] for s in player.basket],
        laid=len(player.laid),
        place=ordinal(state.rank(seat) or 0) if player.full else "",
        hand=[FACES[card] for card in player.hand],
        enter=enter if tappable and seat in state.owed else None,
        gone=player.gone,
    )
