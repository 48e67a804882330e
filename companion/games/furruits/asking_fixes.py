"""The screens of "The table says otherwise"."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine import panels
from companion.engine.move import Move, line, read_number, read_seat
from companion.engine.panels import FIX, Panel, does, opens
from companion.engine.pile import Pile
from companion.engine.taps import Action, back
from companion.engine.words import counted
from companion.games.furruits.cards import BOX, BUST, DISCARDED, FRUITS, KEPT, MOST_COINS, ROUNDS
from companion.games.furruits.state import State


def ask_fix(state: State, draft: Move) -> Panel:
    what, args = (draft.args[0], draft.args[1:]) if draft.args else ("", ())
    if draft.seat is None:
        return _for_table(state, what, args)
    return _for_player(state, read_seat(str(draft.seat + 1), len(state.players)), what, args)


def ask_confirmation(state: State, draft: Move | None) -> Panel:
    """Coming back from quick mode: each hand, and what was sold if only totals were entered."""
    seat = state.unconfirmed[0] if state.unconfirmed else None
    what = "sold" if seat is None else "hand"
    begun = draft and (draft.seat, draft.topic) == (seat, f"{FIX} {what}")
    if draft and draft.verb == FIX and not begun:
        return ask_fix(state, draft)
    panel = ask_fix(state, draft if draft and begun else Move(seat, FIX, (what,)))
    return replace(
        panel,
        ask="Confirm the sold piles" if seat is None else "Confirm the cards in your hand",
        draft=panel.draft if begun else "",
        back=None,
        aside=does("Stay in quick mode", "track quick"),
    )


def _for_table(state: State, what: str, args: Sequence[str]) -> Panel:
    if what in ("price", "inflation") and state.market:
        coins = what == "price"
        return panels.counting(
            f"{FIX} {what}",
            args,
            {card.fruit: card.coins if coins else card.inflation for card in state.market},
            state.face,
            title="The market",
            ask="The coins on each Market Card" if coins else "How often each was inflated",
            limits=(1, MOST_COINS) if coins else (0, BOX["inflate"]),
            back_to=FIX,
        )
    if what == "sold":
        return _pile(state, f"{FIX} sold", args, state.sold, FRUITS, "Fruit sold in this game")
    if what == "discards":
        return _pile(
            state, f"{FIX} discards", args, state.discards, DISCARDED, "Discarded this round"
        )
    choices = []
    if state.market and not state.finished:
        choices += [
            opens("Prices", f"{FIX} price", "coin"),
            opens("Inflation", f"{FIX} inflation", "inflate"),
            opens("Market fruits", f"{FIX} market", "pear"),
            *([] if state.quick else [opens("Discard pile", f"{FIX} discards", "draw")]),
        ]
    if not state.finished:
        choices += [
            opens("Sold fruit", f"{FIX} sold", "basket"),
            does("End the game now", "end", "stop"),
        ]
    return panels.corrections(enumerate(player.name for player in state.players), *choices)


def _for_player(state: State, seat: int, what: str, args: Sequence[str]) -> Panel:
    player, menu = state.players[seat], line(seat, FIX)
    if what == "hand":
        hand = player.last_seen if seat in state.unconfirmed else player.hand
        return _pile(state, f"{menu} hand", args, hand, KEPT, "The cards in this hand")
    if what == "apples":
        choices = (does(counted(n, "Bad Apple"), f"{menu} apples {n}") for n in range(BUST + 1))
        ask = "How many Bad Apples this round?"
        return Panel(
            seat=seat, ask=ask, draft=f"{menu} apples", choices=tuple(choices), back=back(menu)
        )
    if what == "score" and args:
        number = read_number(args[0], 1, ROUNDS, "The round")
        head = f"{menu} score {number}"
        ask = f"The score for round {number}"
        return panels.typing(head, args[1:], ask=ask, enters=head + " {}", back_to=menu)
    scores = [
        opens(f"Round {number}: {score}", f"{menu} score {number}", "coin")
        for number, score in enumerate(player.scores, 1)
    ]
    playing = [] if state.finished or player.gone else _while_playing(state, seat)
    return panels.player_corrections(seat, *scores, *playing)


def _while_playing(state: State, seat: int) -> list[Action]:
    player, menu = state.players[seat], line(seat, FIX)
    choices = [] if state.quick else [opens("Hand", f"{menu} hand", "pear")]
    if state.is_in(seat) and not state.quick:
        choices.append(does("Make it their turn", f"{menu} turn", "rotate"))
    if state.market:
        choices.append(opens("Bad Apples", f"{menu} apples", "bad-apple"))
        label, word = (
            ("Take out of the round", "out")
            if state.is_in(seat)
            else ("Put back in the round", "in")
        )
        choices.append(does(label, f"{menu} {word}", "swap"))
    label, word = (
        ("Take away Protection", "no") if player.protection else ("Give back Protection", "yes")
    )
    return [
        *choices,
        does(label, f"{menu} protection {word}", "shield"),
        does("Remove from the game", line(seat, "leave"), "stop"),
    ]


def _pile(
    state: State, head: str, args: Sequence[str], now: Pile, kinds: Sequence[str], ask: str
) -> Panel:
    return panels.counting(
        head,
        args,
        {card: now[card] for card in kinds},
        state.face,
        title="The cards",
        ask=ask,
        limits=(0, max(BOX[card] for card in kinds)),
        back_to=line(Move.parse(head).seat, FIX),
        drop_zeros=True,
    )
