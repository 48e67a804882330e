"""The board: what the templates show, already decided."""

from companion.engine.seats import End
from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import FIX, Line, line
from companion.games.fruity.messages.names import face, names
from companion.games.fruity.rules import moves
from companion.games.fruity.rules.baskets import out_of_reach
from companion.games.fruity.rules.cards import BOX, DEAL, FRUITS
from companion.games.fruity.rules.state import Slot, State
from companion.games.fruity.screens.corrections import correction_screen
from companion.games.fruity.screens.opening import AT_BASKETS, opening_prompt
from companion.games.fruity.screens.prompt import MOVES, Prompt
from companion.games.fruity.screens.turns import turn_prompt
from companion.language import _, ordinal
from companion.ui.buttons import Button, seat_key
from companion.ui.deal import Step
from companion.ui.keys import Key
from companion.ui.panels import Panel
from companion.ui.short_names import shortened


class Fruit(Value):
    face: Face
    laid: bool
    key: Key | None


class Basket(Value):
    name: str
    short: str
    #: A slot shows one fruit, or both while the misprinted slot is empty.
    slots: list[list[Fruit]]
    laid: int
    #: "1st" and so on, once it is full.
    place: str
    hand: list[Face]
    enter: Key | None
    gone: bool


class Board(Value):
    prompt: Prompt | None
    draft: str
    faces: dict[str, Face]
    baskets: list[Basket]
    warnings: list[str]
    end: Button
    #: Card by card: the sizes of the draw pile and the discards.
    piles: tuple[int, int] | None
    #: How to set out the cards, until the first fruit is tapped.
    deal: tuple[Step, ...]

    @property
    def seat(self) -> int | None:
        return self.prompt.seat if self.prompt else None


def board(state: State, draft: Line | None) -> Board | Panel:
    prompt = _question(state, draft)
    if isinstance(prompt, Panel):
        return prompt
    waiting = bool(state.owed) and not state.finished
    kept = prompt.draft if prompt else AT_BASKETS if waiting else ""
    tappable = not (prompt or state.finished)
    discards = len(state.discards) + len(state.unseen) - state.draw_pile
    return Board(
        prompt=prompt,
        draft=kept,
        faces={fruit: face(state.setup, fruit) for fruit in FRUITS},
        baskets=[_basket(state, seat, tappable, kept) for seat in state.seats],
        warnings=[
            _(
                "{name}'s basket cannot be filled: every {fruits} card is face up.",
                name=name,
                fruits=names(lacking),
            )
            for seat, name in enumerate(state.setup.players)
            if (lacking := out_of_reach(state, seat))
        ],
        end=MOVES.button(state, _("End the game here"), End()),
        piles=None if state.phase == "setup" else (state.draw_pile, discards),
        deal=() if kept or any(player.basket for player in state.players) else _deal(state),
    )


def draft_for(state: State, seat: int) -> str:
    return line(seat, state.owed[seat]) if seat in state.owed else ""


def _deal(state: State) -> tuple[Step, ...]:
    pile = len(BOX) - DEAL * len(state.players) - 1
    return (
        Step("basket", "1", _("basket each")),
        Step(face(state.setup, FRUITS[0]).icon, str(DEAL), _("fruit cards each")),
        Step("back", str(pile), _("face down, and one up")),
    )


def _question(state: State, draft: Line | None) -> Prompt | Panel | None:
    if draft and draft.verb == FIX:
        return correction_screen(state, draft)
    if state.finished:
        return None
    return opening_prompt(state, draft) if state.phase == "setup" else turn_prompt(state, draft)


def _basket(state: State, seat: int, tappable: bool, then: str) -> Basket:
    player = state.players[seat]
    shown: set[str] = set()

    def fruit(slot: Slot, each: str) -> Fruit:
        # The same fruit can be in the misprinted slot and a plain one.
        id = f"{seat + 1} {each}" + (" again" if each in shown else "")
        shown.add(each)
        move = (moves.Unlay if slot.laid else moves.Lay)(seat, each)
        key = MOVES.key(state, move, id, then) if tappable else None
        return Fruit(face(state.setup, each), bool(slot.laid), key)

    return Basket(
        name=state.setup.players[seat],
        short=shortened(state.setup.players, 8)[seat],
        slots=[[fruit(s, f) for f in ([s.laid] if s.laid else s.fruits)] for s in player.basket],
        laid=len(player.laid),
        place=ordinal(state.rank(seat) or 0) if player.full else "",
        hand=[face(state.setup, card) for card in player.hand],
        enter=seat_key(seat, line(seat, "basket")) if tappable and seat in state.owed else None,
        gone=player.gone,
    )
