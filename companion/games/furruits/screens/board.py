"""The board around each screen. Its parts are hashable, for memo()."""

from companion.engine.roles import Role
from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import Line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules.cards import FRUITS, ROUNDS, SEATS
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import Player, State
from companion.games.furruits.screens import sheet
from companion.games.furruits.screens.effects import STOPS, stop_buttons
from companion.games.furruits.screens.keypad import beside_hand
from companion.games.furruits.screens.lead import Lead, lead, welcome
from companion.games.furruits.screens.market import Market, stall_to_correct, stalls
from companion.games.furruits.screens.new_fruit import key_faces, unmet_fruits
from companion.games.furruits.screens.question import question
from companion.games.furruits.screens.quick import late_shield
from companion.language import _
from companion.ui.buttons import Button
from companion.ui.hand import HeldCard
from companion.ui.keys import Open
from companion.ui.panels import Panel
from companion.ui.screens import Screen
from companion.ui.short_names import KEY, for_strip
from companion.ui.strip import seats_shown


class ShownPlayer(Value):
    index: int
    name: str
    #: For the strip of seats.
    short: str
    player: Player
    #: "out", "bust" or "gone", if the player is not in the round.
    left: str
    #: Each kind of card held, and how many.
    hand: tuple[tuple[Face, int], ...]
    #: What selling now would bring, where that is known and shown.
    at_stake: int | None

    @property
    def cards(self) -> tuple[HeldCard, ...]:
        return tuple(HeldCard(face, count) for face, count in self.hand)

    @property
    def beside(self) -> tuple[HeldCard, ...]:
        return beside_hand(self.player)


class Board(Value):
    screen: Screen
    round: str
    mode: str
    faces: dict[str, Face]
    #: In the keypad's order.
    key_faces: tuple[Face, ...]
    seats: list[ShownPlayer]
    #: The seats that have a place on the screen, in playing order.
    order: list[int]
    names: tuple[str, ...]
    #: Each stall leads to its correction.
    market: Market
    sheet: tuple[sheet.Row, ...]
    stop: Button | None
    late_shield: Button | None
    sold: tuple[tuple[Face, int], ...]
    in_deck: int
    lead: Lead | None
    #: What to give someone who has just joined.
    welcome: str

    @property
    def shown(self) -> list[ShownPlayer]:
        return [self.seats[seat] for seat in self.order]

    @property
    def seat(self) -> int | None:
        return self.screen.seat

    @property
    def keys_for(self) -> int | None:
        return self.screen.keys_for

    @property
    def draft(self) -> str:
        return self.screen.draft


def board(state: State, draft: Line | None, role: Role) -> Board | Panel:
    screen = question(state, draft, role)
    if isinstance(screen, Panel):
        return screen
    names = Names(state.setup)
    faces = names.faces()
    return Board(
        screen=screen,
        round=_("Round {number} of {all}", number=state.round, all=ROUNDS),
        mode=state.mode,
        faces=faces,
        key_faces=tuple(key_faces(state, unmet_fruits(state)).values()),
        seats=[_seat(state, names, faces, seat) for seat in state.seats],
        order=seats_shown(state, SEATS[-1]),
        names=names.seats,
        market=stalls(state, state.market, stall_to_correct),
        sheet=sheet.rows(state, state.order),
        stop=None if screen.draft == STOPS else _stop(state, role),
        late_shield=None if screen.draft else late_shield(state, role),
        sold=tuple((faces[fruit], state.sold[fruit]) for fruit in FRUITS),
        in_deck=len(state.deck),
        lead=None if screen.draft else lead(state),
        welcome=welcome(state),
    )


def _seat(state: State, names: Names, faces: dict[str, Face], seat: int) -> ShownPlayer:
    player = state.players[seat]
    hand = tuple((faces[card], count) for card, count in player.hand.items())
    known = state.market and state.is_in(seat) and state.setup.hints and not state.quick
    at_stake = best_sale(state, seat).coins if known else None
    short = for_strip(names.seats)[seat]
    return ShownPlayer(
        seat, names.short(seat, KEY), short, player, _left(state, seat), hand, at_stake
    )


def _left(state: State, seat: int) -> str:
    if state.is_in(seat):
        return ""
    if state.players[seat].gone:
        return "gone"
    return "bust" if state.is_bust(seat) else "out"


def _stop(state: State, role: Role) -> Button | None:
    buttons = stop_buttons(state, role)
    if len(buttons) > 1:
        return Button(_("Play a Stop"), Open("stop-who", STOPS), "stop")
    return buttons[0] if buttons else None
