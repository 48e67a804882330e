"""Which question to ask now."""

from collections.abc import Callable

from companion.engine.moves import Move
from companion.engine.roles import Role
from companion.engine.seats import FixTurn
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, line
from companion.games.furruits.options import TRACKING
from companion.games.furruits.rules import RULES, moves
from companion.games.furruits.rules.cards import DISCARDED, FRUITS, KEPT
from companion.games.furruits.rules.moves import Track
from companion.games.furruits.rules.state import AGAIN, State
from companion.games.furruits.screens import drawing, effects, hints
from companion.games.furruits.screens.corrections import confirmation_screen, correction_screen
from companion.games.furruits.screens.deck import deck_panel
from companion.games.furruits.screens.keypad import MOVES
from companion.games.furruits.screens.market import as_entered, at_changed_card, market_screen
from companion.games.furruits.screens.quick import quick_screen
from companion.games.furruits.screens.quick_sale import sold_draft
from companion.games.furruits.screens.selling import sale_screen
from companion.games.furruits.screens.sheet import sheet_screen
from companion.games.furruits.screens.watching import MarketToCome, watching_screen
from companion.language import _
from companion.ui.buttons import back_button
from companion.ui.corrections import every_count, player_draft, table_draft
from companion.ui.modes import MODES, modes_menu
from companion.ui.pad import was
from companion.ui.screens import Screen
from companion.ui.views import shared_draft_of


class Over(Screen, kw_only=True):
    """A finished game asks nothing: the scoreboard takes the board's place."""


def question(state: State, draft: Line | None, role: Role) -> Screen:
    """A draft that does not belong to the present question is ignored, or raises a Refusal."""

    def begun(verb: str) -> Line | None:
        return draft if draft and draft.verb == verb else None

    fix = begun(FIX)
    if state.finished:
        return correction_screen(state, fix) if fix else Over()
    if begun(MODES):
        kept = _("The scores so far are kept")
        return modes_menu(TRACKING, state.mode, lambda mode: MOVES.key(state, Track(mode)), kept)
    if state.confirming:
        return confirmation_screen(state, draft)
    if fix:
        return correction_screen(state, fix)
    if state.scores_only:
        return sheet_screen(state, draft)
    if not state.market:
        return _market(state, begun("market"), role)
    if state.quick:
        return quick_screen(state, draft, role)
    if (deck := begun(hints.DECK)) and state.setup.hints:
        return deck_panel(state, deck.seat)
    if begun(effects.STOPS) and (stops := effects.stop_buttons(state, role)):
        return effects.stop_screen(stops)
    if state.effect and state.effect.card == "rotate":
        return effects.rotate_screen(state, begun("give"), role)
    screen = _next_thing(state, begun, role)
    if screen.seat is None or role.enters_for(screen.seat):
        return screen
    # Whoever played a Draw can still give its next card to someone else.
    choices = screen.seat_keys if RULES.chooser(state) is not None else {}
    return watching_screen(state, role, screen.seat, screen.ask, choices)


def _market(state: State, draft: Line | None, role: Role) -> Screen:
    if role.keeps_score:
        return market_screen(state, draft.args if draft else ())
    if not draft:
        return MarketToCome(title=_("The market"), ask=_("Waiting for these cards"))
    screen = market_screen(state, draft.args)
    return replace(screen, draft=str(draft), back=screen.back or back_button())


def _next_thing(state: State, begun: Callable[[str], Line | None], role: Role) -> Screen:
    if not (effect := state.effect):
        sale = begun("sell")
        return sale_screen(state, sale) if sale else drawing.turn_screen(state)
    if effect.card == AGAIN:
        return drawing.draw_again_screen(state, effect.seat)
    match effect.card:
        case "apple":
            return drawing.discard_screen(state, effect.seat, begun("discard"))
        case "inflate":
            return effects.inflate_screen(state, effect.seat)
        case "swap":
            return effects.swap_screen(state, effect.seat, begun("swap"))
    return drawing.forced_draw_screen(state, effect, begun("draw"), role)


def draft_for(state: State, seat: int) -> str:
    verb = {"rotate": "give", "draw": "draw"}.get(state.effect.card) if state.effect else None
    return line(seat, verb) if verb else ""


def draft_of(state: State, move: Move) -> str:
    match move:
        case moves.OpenMarket(prices):
            return as_entered(prices)
        case moves.Sell(seat, terms) if state.quick:
            return sold_draft(seat, terms)
        case moves.Score(seat, number, coins):
            return line(seat, "score", number, was(coins))
        case moves.SellForTotal(seat, coins) if state.scores_only:
            return line(seat, "score", state.round, was(coins))
        case moves.SellForTotal(seat, coins):
            return f"{sold_draft(seat, moves.Terms())} total {was(coins)}"
        case moves.EmptyScore(seat, number):
            return player_draft(seat, "score", number)
        case moves.FixScore(seat, number, coins):
            return player_draft(seat, "score", number, was(coins))
        case moves.FixHand(seat, hand) | moves.FixHeld(seat, hand):
            return player_draft(seat, "hand", *every_count(hand, KEPT))
        case moves.FixDiscards(cards):
            return table_draft("discards", *every_count(cards, DISCARDED))
        case moves.FixSold(cards):
            return table_draft("sold", *every_count(cards, FRUITS))
        case moves.FixMarket(prices):
            return at_changed_card(state, prices)
        case FixTurn() if not state.quick:
            return table_draft("turn")
    return shared_draft_of(move)
