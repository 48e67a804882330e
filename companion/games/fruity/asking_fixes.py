"""The screens of "The table says otherwise"."""

from dataclasses import replace

from companion.engine import panels
from companion.engine.move import Move, line, read_seat
from companion.engine.panels import FIX, Panel, does, opens
from companion.engine.taps import Action, Tap, back
from companion.engine.words import ordinal
from companion.games.fruity.asking import Prompt, pick_basket
from companion.games.fruity.cards import COPIES, FACES, FRUITS
from companion.games.fruity.state import State


def ask_fix(state: State, draft: Move) -> Panel | Prompt:
    what, args = (draft.args[0], draft.args[1:]) if draft.args else ("", ())
    if draft.seat is None:
        return _order(state, args) if what == "order" else _menu(state)
    seat = read_seat(str(draft.seat + 1), len(state.players))
    player, menu = state.players[seat], line(seat, FIX)
    if what == "basket" and player.basket and not state.finished:
        prompt = pick_basket(state, seat, args, f"{FIX} basket")
        return replace(prompt, draft=str(draft), back=prompt.back or back(menu))
    if what == "hand":
        return _hand(state, seat, args)
    choices = [opens("Basket", f"{menu} basket", "basket")] if player.basket else []
    if state.step != "setup":
        choices += [
            opens("Hand", f"{menu} hand", "plum"),
            does("Make it their turn", f"{menu} turn"),
        ]
    if not state.by_card:
        choices += [
            does(f"Take back {FACES[f].name}", line(seat, "unlay", f), FACES[f].icon)
            for f in dict.fromkeys(player.laid)
        ]
    if state.finished:
        choices = [choice for choice in choices if choice.tap.move]
    return panels.player_corrections(
        seat, *choices, does("Remove from the game", line(seat, "leave"), "stop")
    )


def _menu(state: State) -> Panel:
    choices = [opens("Finishing order", f"{FIX} order", "crown")] * (len(state.finishers) > 1)
    choices += [does("End the game now", "end", "stop")] * (not state.finished)
    players = [(seat, player.name) for seat, player in enumerate(state.players) if not player.gone]
    return panels.corrections(players, *choices)


def _order(state: State, args: tuple[str, ...]) -> Panel:
    placed = [read_seat(word, len(state.players)) for word in args]
    rest = [seat for seat in state.finishers if seat not in placed]

    def choice(seat: int) -> Action:
        # The last place follows from the others.
        last = [each for each in rest if each != seat] if len(rest) <= 2 else []
        move = line(None, FIX, "order", *(each + 1 for each in (*placed, seat, *last)))
        tap = Tap(f"seat{seat}", move) if len(rest) <= 2 else Tap(f"seat{seat}", draft=move)
        return Action(state.who(seat), tap, seat=seat)

    return Panel(
        title="Finishing order",
        ask=f"Who finished {ordinal(len(placed) + 1)}?",
        draft=line(None, FIX, "order", *args),
        choices=tuple(map(choice, rest)),
        back=back(FIX),
    )


def _hand(state: State, seat: int, args: tuple[str, ...]) -> Panel:
    hand = state.players[seat].hand
    return panels.counting(
        line(seat, FIX, "hand"),
        args,
        {fruit: hand[fruit] for fruit in FRUITS},
        FACES.__getitem__,
        ask="The cards in this hand, not those laid down",
        limits=(0, COPIES),
        back_to=line(seat, FIX),
        drop_zeros=True,
    )
