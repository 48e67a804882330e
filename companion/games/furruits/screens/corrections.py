"""The screens that correct the present, and which of them answers which refusal."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.engine.moves import Move
from companion.engine.pile import Pile
from companion.engine.refusals import Refusal
from companion.engine.seats import FixTurn
from companion.engine.values import replace
from companion.formats.lines import FIX, Line
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules import moves, refusals
from companion.games.furruits.rules.cards import (
    BOX,
    BUST,
    DISCARDED,
    FRUITS,
    KEPT,
    MOST_COINS,
    SEATS,
)
from companion.games.furruits.rules.state import AGAIN, Effect, State
from companion.games.furruits.screens.keypad import MOVES
from companion.games.furruits.screens.market import market_correction
from companion.games.furruits.screens.sheet import sheet_screen
from companion.language import _, ngettext
from companion.ui import panels
from companion.ui.buttons import Button, back_button, draft_button
from companion.ui.corrections import CorrectionMenus, player_draft, route, table_draft
from companion.ui.keys import DONE, Enter, Key, unchanged
from companion.ui.panels import Menu, Panel
from companion.ui.screens import Screen
from companion.ui.strip import seats_shown

MENUS = CorrectionMenus(MOVES)


def correction_for(refusal: Refusal) -> str:
    """The draft of the correction that would fit, should the real cards disagree."""
    match refusal:
        case (
            refusals.TooFewCards(seat)
            | refusals.WrongDiscardCount(seat)
            | refusals.NoStopHeld(seat)
            | refusals.SetIncomplete(seat)
            | refusals.TooFewDoubles(seat)
        ):
            return player_draft(seat, "hand")
        case (
            refusals.OutOfRound(seat)
            | refusals.DrawOutOfTurn(seat)
            | refusals.SaleOutOfTurn(seat)
            | refusals.ProtectionUsed(seat)
            | refusals.SellerCannotBeBust(seat)
        ):
            return player_draft(seat)
        case refusals.AlreadyScored(seat, number):
            return player_draft(seat, "score", number)
        case refusals.MarketIsOpen() | refusals.NotOnMarket():
            return table_draft("market")
        case refusals.NoneInDeck(card):
            return FIX if card in KEPT else table_draft("discards")
        case refusals.TooFewInBox(card=card) if card != "double":
            return table_draft("sold")
        case refusals.CardsAccountedFor():
            return FIX
    return ""


def correction_screen(state: State, draft: Line) -> Screen:
    return route(state, draft, _for_table, _for_player)


def confirmation_screen(state: State, draft: Line | None) -> Screen:
    """Coming back from quick mode: each hand, and what was sold if only totals were entered."""
    seat = state.unconfirmed[0] if state.unconfirmed else None
    asked = Line(seat, FIX, ("sold" if seat is None else "hand",))
    begun = draft if draft and (draft.seat, draft.topic) == (seat, asked.topic) else None
    if draft and draft.verb == FIX and not begun:
        return correction_screen(state, draft)
    panel = correction_screen(state, begun or asked)
    return replace(
        panel,
        ask=_("Confirm the sold piles") if seat is None else _("Confirm the cards in your hand"),
        draft=panel.draft if begun else "",
        back=None,
        aside=MOVES.button(state, _("Stay in quick mode"), moves.Track("quick")),
    )


def _for_table(state: State, draft: Line) -> Screen:
    match "" if state.finished else draft.topic:
        case "fix market" if state.market:
            return market_correction(state, draft.details)
        case "fix turn" if not state.quick:
            return _whose_turn(state)
        case "fix price" if state.market:
            # Only for changing such an entry in the log. The board leads to "fix market".
            coins = {card.fruit: card.coins for card in state.market}
            ask = _("The coins on each Market Card")
            return _market(state, draft, coins, moves.FixPrices, (1, MOST_COINS), ask)
        case "fix inflation" if state.market:
            added = {card.fruit: card.inflation for card in state.market}
            ask = _("How often each was inflated")
            return _market(state, draft, added, moves.FixInflation, (0, BOX["inflate"]), ask)
        case "fix sold":
            ask = _("Fruit sold in this game")
            return _pile(state, draft, state.sold, FRUITS, moves.FixSold, ask)
        case "fix discards":
            ask = _("Discarded this round")
            return _pile(state, draft, state.discards, DISCARDED, moves.FixDiscards, ask)
    return _fix_menu(state, draft)


def _fix_menu(state: State, draft: Line) -> Panel:
    """Only what the board has no place for. In quick mode, its keys are all taken by play."""
    names, playing, choices = Names(state.setup).seats, state.market and not state.finished, []
    if playing and (state.quick or state.confirming):
        choices.append(draft_button(_("The market"), table_draft("market"), "market"))
        return MENUS.for_table(
            state, draft, names, _player_choices, choices, more_on_the_board=False
        )
    if playing and (len(state.still_in) > 1 or state.effects):
        choices.append(draft_button(_("Whose turn it is"), table_draft("turn"), "turn"))
    if playing:
        choices.append(draft_button(_("Discard pile"), table_draft("discards"), "discards"))
    return MENUS.for_table(state, draft, names, _off_the_board, choices)


def _off_the_board(state: State, seat: int) -> list[Button]:
    """Someone who has left is shown only until their room is needed."""
    is_shown = state.finished or seat in seats_shown(state, SEATS[-1])
    return [] if is_shown else _player_choices(state, seat)


def _whose_turn(state: State) -> Panel:
    def choice(seat: int) -> Button:
        name, now = Names(state.setup).short(seat), seat == state.turn and not state.effects
        return replace(MENUS.choice(state, name, FixTurn(seat), "player", current=now), seat=seat)

    return Menu(
        title=_("Whose turn it is"),
        ask=_("Tap who is really up"),
        draft=table_draft("turn"),
        choices=tuple(map(choice, state.still_in)),
        back=back_button(FIX),
    )


def _for_player(state: State, seat: int, draft: Line) -> Screen:
    player = state.players[seat]
    match draft.topic:
        case "fix hand":
            hand = player.last_seen if seat in state.unconfirmed else player.hand
            ask = _("The cards in this hand")
            move = moves.FixHeld if state.effect == Effect(AGAIN, seat) else moves.FixHand
            return _pile(state, draft, hand, KEPT, partial(move, seat), ask)
        case "fix apples" if state.market:
            return _apples(state, seat)
        case "fix protection":
            return _protection(state, seat)
        case "fix in" if not state.is_in(seat):
            return _back_in(state, seat)
        case "fix score" if draft.details:
            return sheet_screen(state, draft)
    return MENUS.for_player(seat, _player_choices(state, seat))


def _player_choices(state: State, seat: int) -> list[Button]:
    player = state.players[seat]
    choices = [
        draft_button(
            _("Round {round}: {coins}", round=number, coins="–" if coins is None else coins),
            player_draft(seat, "score", number),
            "sheet",
        )
        for number, coins in enumerate(player.as_played[: len(player.scores)], 1)
    ]
    if not (state.finished or player.gone or state.scores_only):
        choices += _while_playing(state, seat)
    return choices


def _while_playing(state: State, seat: int) -> list[Button]:
    choices = (
        [] if state.quick else [draft_button(_("Hand"), player_draft(seat, "hand"), "every-card")]
    )
    if state.is_in(seat) and not state.quick:
        choices.append(MENUS.turn_button(state, seat))
    if state.market:
        choices.append(draft_button(_("Bad Apples"), player_draft(seat, "apples"), "bad-apple"))
        choices.append(
            MOVES.button(state, _("Take out of the round"), moves.FixOut(seat), "out")
            if state.is_in(seat)
            else MOVES.button(state, _("Put back in the round"), moves.FixIn(seat), "in")
        )
    return [*choices, draft_button(_("Protection"), player_draft(seat, "protection"), "shield")]


def _protection(state: State, seat: int) -> Panel:
    def choice(label: str, unused: bool) -> Button:
        now = unused == state.players[seat].protection
        return MENUS.choice(state, label, moves.FixProtection(seat, unused), current=now)

    return Menu(
        seat=seat,
        ask=_("Has the Protection been used?"),
        draft=player_draft(seat, "protection"),
        choices=(choice(_("Not yet"), True), choice(_("Protection used"), False)),
        back=back_button(),
    )


def _apples(state: State, seat: int) -> Panel:
    def choice(count: int) -> Button:
        label = ngettext("{count} Bad Apple", "{count} Bad Apples", count)
        now = state.players[seat].apples
        button = MENUS.choice(state, label, moves.FixApples(seat, count), current=count == now)
        if state.is_bust(seat) and count < BUST and isinstance(button.key, Enter):
            return replace(button, key=replace(button.key, then=player_draft(seat, "in")))
        return button

    return Menu(
        seat=seat,
        ask=_("How many Bad Apples this round?"),
        draft=player_draft(seat, "apples"),
        choices=tuple(map(choice, range(BUST + 1))),
        back=back_button(),
    )


def _back_in(state: State, seat: int) -> Panel:
    return Menu(
        seat=seat,
        ask=_("Are you still in this round?"),
        draft=player_draft(seat, "in"),
        choices=(
            MOVES.button(state, _("Put back in the round"), moves.FixIn(seat), "in"),
            Button(_("No, stay out"), unchanged("stay-out"), "out"),
        ),
    )


def _market(
    state: State,
    draft: Line,
    now: Mapping[str, int],
    move: Callable[[moves.Amounts], Move],
    limits: tuple[int, int],
    ask: str,
) -> Panel:
    def done(counts: Mapping[str, int]) -> Key:
        return unchanged() if counts == now else MOVES.key(state, move(tuple(counts.items())), DONE)

    return panels.steppers(
        draft,
        now,
        Names(state.setup).face,
        limits=limits,
        done=done,
        title=_("The market"),
        ask=ask,
    )


def _pile(
    state: State,
    draft: Line,
    now: Pile,
    kinds: Sequence[str],
    move: Callable[[Pile], Move],
    ask: str,
) -> Panel:
    def done(counts: Mapping[str, int]) -> Key:
        cards = BOX.holding(counts)
        if cards == now and not state.confirming:
            return unchanged()
        return MOVES.key(state, move(cards), DONE)

    return panels.steppers(
        draft,
        {card: now[card] for card in kinds},
        Names(state.setup).face,
        limits=(0, max(BOX[card] for card in kinds)),
        done=done,
        title=_("The cards"),
        ask=ask,
    )
