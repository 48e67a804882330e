"""The board: what the templates show, already decided."""

from collections.abc import Iterable

from companion.engine.moves import Event
from companion.engine.roles import Role
from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import FIX, Line
from companion.games.fruity.messages.names import face, names
from companion.games.fruity.options import TRACKING
from companion.games.fruity.rules.baskets import out_of_reach
from companion.games.fruity.rules.cards import DEAL, FRUITS, SEATS
from companion.games.fruity.rules.events import BasketFilled
from companion.games.fruity.rules.moves import Track
from companion.games.fruity.rules.state import State, first_draw_pile
from companion.games.fruity.screens.baskets import (
    Basket,
    BasketsScreen,
    basket,
    basket_of_keys,
    baskets_screen,
)
from companion.games.fruity.screens.corrections import correction_screen
from companion.games.fruity.screens.finishers import finishers_screen
from companion.games.fruity.screens.keys import MOVES
from companion.games.fruity.screens.opening import opening_screen
from companion.games.fruity.screens.turns import turn_screen
from companion.language import _
from companion.ui.buttons import Button
from companion.ui.corrections import fix_key, table_draft
from companion.ui.deal import DealStep
from companion.ui.ending import end_button
from companion.ui.keys import Key
from companion.ui.modes import MODES, modes_menu
from companion.ui.panels import Panel
from companion.ui.screens import Screen
from companion.ui.strip import seats_shown


class Board(Value):
    #: None once the game is over.
    screen: Screen | None
    faces: dict[str, Face]
    baskets: list[Basket]
    #: The seats that have a place on the screen, in playing order.
    order: list[int]
    #: The baskets' fruits are not entered.
    just_result: bool
    #: Card by card, once all are dealt.
    taking_turns: bool
    warnings: list[str]
    end: Button
    #: How to set out the cards, until the first tap.
    deal: tuple[DealStep, ...]
    fix_discards: Key = fix_key(table_draft("discards"))

    @property
    def draft(self) -> str:
        return self.screen.draft if self.screen else ""

    @property
    def seat(self) -> int | None:
        return self.screen.seat if self.screen else None

    @property
    def keys_for(self) -> int | None:
        return self.screen.keys_for if self.screen else None

    @property
    def shown(self) -> list[Basket]:
        return [self.baskets[seat] for seat in self.order]

    def filled_by(self, events: Iterable[Event]) -> list[Basket]:
        return [self.baskets[event.seat] for event in events if isinstance(event, BasketFilled)]


def board(state: State, draft: Line | None, role: Role) -> Board | Panel:
    screen = _screen(state, draft, role)
    if isinstance(screen, Panel):
        return screen
    if isinstance(screen, BasketsScreen):
        baskets = [basket_of_keys(state, seat) for seat in state.seats]
    else:
        baskets = [basket(state, seat) for seat in state.seats]
    begun = (screen and screen.draft) or state.begun
    return Board(
        screen=screen,
        faces={fruit: face(state.setup, fruit) for fruit in FRUITS},
        baskets=baskets,
        order=seats_shown(state, SEATS[-1]),
        just_result=state.just_result,
        taking_turns=state.phase != "setup",
        warnings=[
            _(
                "{name}'s basket cannot be filled: every {fruits} card is face up.",
                name=name,
                fruits=names(lacking),
            )
            for seat, name in enumerate(state.setup.players)
            if (lacking := out_of_reach(state, seat))
        ],
        end=end_button(),
        deal=() if begun else _deal(state),
    )


def _screen(state: State, draft: Line | None, role: Role) -> Screen | None:
    if draft and draft.verb == FIX:
        return correction_screen(state, draft)
    if state.finished:
        return None
    if draft and draft.verb == MODES:
        kept = _("Whoever has finished keeps their place")
        return modes_menu(TRACKING, state.mode, lambda mode: MOVES.key(state, Track(mode)), kept)
    if state.just_result:
        return finishers_screen(state, draft)
    if state.phase != "setup":
        return turn_screen(state, draft, role)
    return opening_screen(state, draft, role) or baskets_screen(state, draft)


def _deal(state: State) -> tuple[DealStep, ...]:
    pile = first_draw_pile(len(state.playing))
    return (
        DealStep("basket", _("{count} basket each", count=1), 1),
        DealStep(
            face(state.setup, FRUITS[0]).icon, _("{count} fruit cards each", count=DEAL), DEAL
        ),
        DealStep("back", _("{count} face down, and one up", count=pile), pile),
    )
