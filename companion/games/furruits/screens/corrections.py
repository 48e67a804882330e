"""The screens of "Fix a mistake", and which of them cures which refusal."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.engine.moves import Move
from companion.engine.pile import Pile
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.formats.lines import FIX, Line, line, write_counts
from companion.games.furruits.messages.names import Names
from companion.games.furruits.notation import ROUND
from companion.games.furruits.rules import moves, refusals
from companion.games.furruits.rules.cards import (
    BOX,
    BUST,
    DISCARDED,
    FRUITS,
    KEPT,
    MOST_COINS,
    MOST_SCORE,
)
from companion.games.furruits.rules.state import AGAIN, Effect, MarketCard, State
from companion.games.furruits.screens.market import market_prompt
from companion.games.furruits.screens.prompt import MOVES, Prompt
from companion.language import _, ngettext
from companion.ui import panels
from companion.ui.buttons import Button, back_button, draft_button
from companion.ui.corrections import CorrectionMenus, player_draft, route, table_draft
from companion.ui.keys import DONE, Enter, Open
from companion.ui.panels import Menu, Panel
from companion.ui.screens import DraftDoesNotFit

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
        case refusals.BustScoresNothing(seat):
            return player_draft(seat, "apples")
        case refusals.MarketIsOpen() | refusals.NotOnMarket():
            return table_draft("market")
        case refusals.NoneInDeck(card):
            return FIX if card in KEPT else table_draft("discards")
        case refusals.TooFewInBox(card=card) if card != "double":
            return table_draft("sold")
        case refusals.CardsAccountedFor():
            return FIX
    return ""


def correction_screen(state: State, draft: Line) -> Panel | Prompt:
    return route(state, draft, _for_table, _for_player)


def confirmation_screen(state: State, draft: Line | None) -> Panel | Prompt:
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


def _for_table(state: State, draft: Line) -> Panel | Prompt:
    match "" if state.finished else draft.topic:
        case "fix market" if state.market:
            return market_prompt(state, draft.details) if draft.details else _which_stall(state)
        case "fix price" if state.market:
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
    choices = []
    if state.market and not state.finished:
        choices += [
            draft_button(_("Prices"), table_draft("price"), "coin"),
            draft_button(_("Inflation"), table_draft("inflation"), "inflate"),
            draft_button(_("Market fruits"), table_draft("market"), "pear"),
        ]
        if not state.quick:
            choices.append(draft_button(_("Discard pile"), table_draft("discards"), "draw"))
    if not (state.finished or state.scores_only):
        choices.append(draft_button(_("Sold fruit"), table_draft("sold"), "basket"))
    return MENUS.for_table(state, draft, Names(state.setup).seats, _player_choices, choices)


def _for_player(state: State, seat: int, draft: Line) -> Panel | Prompt:
    player = state.players[seat]
    match draft.topic:
        case "fix hand" | "fix held":
            hand = player.last_seen if seat in state.unconfirmed else player.hand
            ask = _("The cards in this hand")
            move = moves.FixHeld if state.effect == Effect(AGAIN, seat) else moves.FixHand
            return _pile(state, draft, hand, KEPT, partial(move, seat), ask)
        case "fix apples":
            return _apples(state, seat)
        case "fix in" if not state.is_in(seat):
            return _back_in(state, seat)
        case "fix score" if draft.details:
            number = ROUND.read(draft.details[0])
            if number > len(player.scores):
                raise DraftDoesNotFit()
            return panels.number(
                draft,
                2,
                now=player.scores[number - 1],
                most=MOST_SCORE,
                done=lambda coins: MOVES.key(state, moves.FixScore(seat, number, coins), DONE),
                ask=_("The score for round {round}", round=number),
                back_to=player_draft(seat),
            )
    return MENUS.for_player(seat, _player_choices(state, seat))


def _player_choices(state: State, seat: int) -> list[Button]:
    player = state.players[seat]
    choices = [
        draft_button(
            _("Round {round}: {coins}", round=number, coins=coins),
            player_draft(seat, "score", number),
            "coin",
        )
        for number, coins in enumerate(player.scores, 1)
    ]
    if not (state.finished or player.gone):
        choices += _while_playing(state, seat)
    return choices


def _while_playing(state: State, seat: int) -> list[Button]:
    choices = [] if state.quick else [draft_button(_("Hand"), player_draft(seat, "hand"), "pear")]
    if state.is_in(seat) and not state.quick:
        choices.append(MENUS.turn_button(state, seat))
    if state.market:
        choices.append(draft_button(_("Bad Apples"), player_draft(seat, "apples"), "bad-apple"))
        choices.append(
            MOVES.button(state, _("Take out of the round"), moves.FixOut(seat), "swap")
            if state.is_in(seat)
            else MOVES.button(state, _("Put back in the round"), moves.FixIn(seat), "swap")
        )
    unused = state.players[seat].protection
    label = _("Take away Protection") if unused else _("Give back Protection")
    protection = MOVES.button(state, label, moves.FixProtection(seat, not unused), "shield")
    return [*choices, protection]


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
        back=back_button(player_draft(seat)),
    )


def _back_in(state: State, seat: int) -> Panel:
    return Menu(
        seat=seat,
        ask=_("Are you still in this round?"),
        draft=player_draft(seat, "in"),
        choices=(
            MOVES.button(state, _("Put back in the round"), moves.FixIn(seat), "swap"),
            Button(_("No, stay out"), Open("stay-out", ""), "stop"),
        ),
    )


def _which_stall(state: State) -> Panel:
    """The other three stay as they are."""
    names = Names(state.setup)

    def choice(wrong: MarketCard) -> Button:
        others = write_counts({c.fruit: c.coins for c in state.market if c is not wrong})
        label = names.prices([replace(wrong, inflation=0)])
        return draft_button(label, table_draft("market", *others), names.face(wrong.fruit).icon)

    return Menu(
        title=_("The market"),
        ask=_("Which Market Card is wrong?"),
        draft=table_draft("market"),
        choices=tuple(map(choice, state.market)),
        back=back_button(FIX),
    )


def _market(
    state: State,
    draft: Line,
    now: Mapping[str, int],
    move: Callable[[moves.Amounts], Move],
    limits: tuple[int, int],
    ask: str,
) -> Panel:
    return panels.steppers(
        draft,
        now,
        Names(state.setup).face,
        limits=limits,
        done=lambda counts: MOVES.key(state, move(tuple(counts.items())), DONE),
        title=_("The market"),
        ask=ask,
        back_to=FIX,
    )


def _pile(
    state: State,
    draft: Line,
    now: Pile,
    kinds: Sequence[str],
    move: Callable[[Pile], Move],
    ask: str,
) -> Panel:
    return panels.steppers(
        draft,
        {card: now[card] for card in kinds},
        Names(state.setup).face,
        limits=(0, max(BOX[card] for card in kinds)),
        done=lambda counts: MOVES.key(state, move(BOX.holding(counts)), DONE),
        title=_("The cards"),
        ask=ask,
        back_to=line(draft.seat, FIX),
    )
