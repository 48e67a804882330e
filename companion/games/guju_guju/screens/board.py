"""The board: what the templates show, already decided."""

from companion.engine.roles import Role
from companion.engine.values import Value
from companion.formats.lines import FIX, Line
from companion.games.guju_guju.messages.events import went_out
from companion.games.guju_guju.messages.names import face, name
from companion.games.guju_guju.options import TRACKING
from companion.games.guju_guju.rules.cards import BOX, FRUITS, SEATS
from companion.games.guju_guju.rules.moves import Track
from companion.games.guju_guju.rules.scoring import bonus_fruits, leaders, outcome
from companion.games.guju_guju.rules.state import State
from companion.games.guju_guju.screens.corrections import correction_panel
from companion.games.guju_guju.screens.keys import MOVES
from companion.games.guju_guju.screens.referee import referee_screen
from companion.games.guju_guju.screens.results import fix_hand, identity_screen, result_screen
from companion.language import _, all_of, ngettext
from companion.ui.corrections import fix_key, player_draft, table_draft
from companion.ui.deal import DealStep
from companion.ui.keys import Key
from companion.ui.modes import MODES, modes_menu
from companion.ui.panels import Panel
from companion.ui.screens import Screen
from companion.ui.strip import seats_shown


class ShownPlayer(Value):
    identity: str | None
    cards: int | None
    gone: bool
    to_come: bool
    #: The corrections of their fruit and of their cards, where there is one to make.
    fix_fruit: Key | None
    fix_hand: Key | None
    #: The correction of whatever decided their bonus.
    fix_bonus: Key


class Board(Value):
    #: None once the game is over.
    screen: Screen | None
    names: tuple[str, ...]
    players: tuple[ShownPlayer, ...]
    #: The seats that have a place on the screen, in playing order.
    order: list[int]
    #: Every seat, as the result lists them.
    result_order: list[int]
    fruit_names: dict[str, str]
    by_card: bool
    frenzy: bool
    laid_out: bool
    deal: tuple[DealStep, ...]
    #: Where the game stands, for someone who only watches; at the end, how it was decided.
    headline: str

    @property
    def draft(self) -> str:
        return self.screen.draft if self.screen else ""

    @property
    def seat(self) -> int | None:
        return self.screen.seat if self.screen else None

    @property
    def keys_for(self) -> int | None:
        return self.screen.keys_for if self.screen else None


def board(state: State, draft: Line | None, role: Role) -> Board | Panel:
    screen = _screen(state, draft, role)
    if isinstance(screen, Panel):
        return screen
    return Board(
        screen=screen,
        names=state.setup.players,
        players=tuple(_seat(state, seat) for seat in state.seats),
        order=seats_shown(state, SEATS[-1]),
        result_order=_result_order(state) if state.finished else [],
        fruit_names={fruit: face(fruit).name for fruit in FRUITS},
        by_card=state.by_card,
        frenzy=bool(state.frenzy),
        laid_out=bool(state.piles),
        deal=_deal(state),
        headline=_verdict(state) if state.finished else _headline(state),
    )


def _screen(state: State, draft: Line | None, role: Role) -> Screen | None:
    if draft and draft.verb == FIX:
        return correction_panel(state, draft)
    if state.finished:
        return None
    if draft and draft.verb == MODES:
        kept = _("Play on with the cards as they lie")
        return modes_menu(TRACKING, state.mode, lambda mode: MOVES.key(state, Track(mode)), kept)
    if state.without_identity:
        return identity_screen(state, draft, role)
    return (referee_screen if state.by_card else result_screen)(state, draft, role)


def _result_order(state: State) -> list[int]:
    """Of those who share a rank, the smaller hand comes first."""
    ranks = {seat: each.rank for seat, each in outcome(state).ranked}
    ranked = [seat for seat, rank in ranks.items() if rank]
    ranked.sort(key=lambda seat: (ranks[seat], state.players[seat].cards or 0, seat))
    return [*ranked, *(seat for seat, rank in ranks.items() if not rank)]


def _deal(state: State) -> tuple[DealStep, ...]:
    if state.laid_out:
        return (DealStep("lemon", _("Play on with the cards as they lie")),)
    piles, hand, players = state.pile_count, state.hand_size, len(state.playing)
    rest = max(0, BOX - piles - players * hand)
    return (
        DealStep("lemon", _("{count} face up on the table", count=piles), piles),
        DealStep(
            "back", _("{count} face down to each of {players}", count=hand, players=players), hand
        ),
        DealStep("box", _("{count} back in the box", count=rest), rest),
    )


def _seat(state: State, seat: int) -> ShownPlayer:
    player = state.players[seat]
    counted = player.cards is not None and (state.piles or not state.by_card)
    has_fruit = player.identity and not player.gone
    return ShownPlayer(
        identity=None if player.gone else player.identity,
        cards=player.cards,
        gone=player.gone,
        to_come=player.to_come,
        fix_fruit=fix_key(player_draft(seat, "identity"), f"fruit {seat + 1}")
        if has_fruit
        else None,
        fix_hand=fix_hand(state, seat) if counted else None,
        fix_bonus=fix_key(table_draft("pile" if state.by_card else "table"), f"bonus {seat + 1}"),
    )


def _verdict(state: State) -> str:
    if state.ended:
        return ""
    if not state.advanced:
        return _("First to an empty hand.")
    who, earning, (first, *tied) = state.setup.players, bonus_fruits(state), leaders(state)
    earners = [who[seat] for seat in state.playing if state.players[seat].identity in earning]
    sentences = (
        went_out([who[seat] for seat in state.out]),
        ngettext(
            "{fruits} topped the most piles.",
            "{fruits} topped the most piles.",
            1 + len(tied),
            fruits=all_of([face(first).name, *map(name, tied)]),
        ),
        _("Bonus: {names}.", names=all_of(earners)) if earners else _("Bonus: nobody."),
    )
    return " ".join(sentences)


def _headline(state: State) -> str:
    if state.without_identity:
        return _("Everyone picks a fruit")
    if state.out:
        return _("Counting up")
    if state.penalty:
        return _("Wrong pile, {name}!", name=state.setup.players[state.penalty.seat])
    if state.frenzy:
        return _("Frenzy! Cover every {fruit}", fruit=name(state.frenzy))
    if state.piles:
        return _("{name} calls", name=state.setup.players[state.turn])
    return _("Deal, and go!")
