"""The board: what the templates show, already decided. Its parts are hashable, for memo()."""

from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import Line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import FRUITS, ROUNDS, STALLS
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import MarketCard, Player, State
from companion.games.furruits.screens.effects import STOPS, stop_buttons
from companion.games.furruits.screens.lead import Lead, lead
from companion.games.furruits.screens.prompt import MOVES, Prompt
from companion.games.furruits.screens.question import question
from companion.games.furruits.screens.quick import late_shields
from companion.language import _
from companion.ui.buttons import Button
from companion.ui.keys import Key, Open
from companion.ui.panels import Panel
from companion.ui.short_names import for_strip


class Seat(Value):
    index: int
    name: str
    #: For the strip of seats.
    short: str
    player: Player
    #: "out", "bust" or "gone" once the player has left the round.
    left: str
    #: A dash for each round not yet left.
    rounds: tuple[int | str, ...]
    #: Each kind of card held, how many, and that in words.
    hand: tuple[tuple[Face, int, str], ...]
    #: What selling now would bring, where that is known and shown.
    at_stake: int | None


class Stall(Value):
    card: MarketCard
    face: Face
    key: Key | None


class Board(Value):
    prompt: Prompt
    draft: str
    round: str
    faces: dict[str, Face]
    seats: list[Seat]
    names: tuple[str, ...]
    scores: tuple[tuple[str, tuple[int | str, ...], int], ...]
    market: tuple[Stall | None, ...]
    keys: tuple[tuple[Key, Face], ...]
    stop: Button | None
    #: For a bust that ended the round or the game, and can still be taken back.
    shields: tuple[Button, ...]
    sold: tuple[tuple[Face, int], ...]
    in_deck: int
    lead: Lead | None
    quick: bool
    hints_on: bool
    track: Button | None

    @property
    def seat(self) -> int | None:
        return self.prompt.seat


def board(state: State, draft: Line | None) -> Board | Panel:
    prompt = question(state, draft)
    if isinstance(prompt, Panel):
        return prompt
    names = Names(state.setup)
    faces, seats = names.faces(), [_seat(state, names, seat) for seat in state.seats]
    market = state.market if prompt.market is None else prompt.market
    stalls = (Stall(card, faces[card.fruit], prompt.stalls.get(card.fruit)) for card in market)
    return Board(
        prompt=prompt,
        draft=prompt.draft,
        round=_("Round {number} of {all}", number=state.round, all=ROUNDS),
        faces=faces,
        seats=seats,
        names=names.seats,
        scores=tuple((names.short(seat.index), seat.rounds, seat.player.total) for seat in seats),
        market=(*stalls, *[None] * (STALLS - len(market))),
        keys=tuple((key, faces[card]) for card, key in prompt.keys.items()),
        stop=None if prompt.draft == STOPS else _stop(state),
        shields=() if prompt.draft else late_shields(state),
        sold=tuple((faces[fruit], state.sold[fruit]) for fruit in FRUITS),
        in_deck=len(state.deck),
        lead=None if prompt.market else lead(state),
        quick=state.quick,
        hints_on=state.setup.hints,
        track=None if state.scores_only else _track(state),
    )


def _seat(state: State, names: Names, seat: int) -> Seat:
    player = state.players[seat]
    hand = tuple((names.face(card), n, names.amount(n, card)) for card, n in player.hand.items())
    rounds: tuple[int | str, ...] = (*player.scores, *["–"] * (ROUNDS - len(player.scores)))
    known = state.market and state.is_in(seat) and state.setup.hints and not state.quick
    at_stake = best_sale(state, seat).coins if known else None
    short = for_strip(names.seats)[seat]
    return Seat(seat, names.seats[seat], short, player, _left(state, seat), rounds, hand, at_stake)


def _left(state: State, seat: int) -> str:
    if state.is_in(seat):
        return ""
    if state.players[seat].gone:
        return "gone"
    return "bust" if state.is_bust(seat) else "out"


def _stop(state: State) -> Button | None:
    buttons = stop_buttons(state)
    if len(buttons) > 1:
        return Button(_("Play a Stop"), Open("stop-who", STOPS), "stop")
    return buttons[0] if buttons else None


def _track(state: State) -> Button:
    if state.quick:
        return MOVES.button(state, _("Track every card again"), moves.Track("cards"))
    return MOVES.button(state, _("Fallen behind? Switch to quick mode"), moves.Track("quick"))
