"""The screens of "The table says otherwise"."""

from companion.engine import panels
from companion.engine.move import Move, line, read_seat
from companion.engine.panels import FIX, Panel, does, opens
from companion.engine.taps import Action, back
from companion.games.guju_guju.asking_result import count_tops
from companion.games.guju_guju.referee import read_pile
from companion.games.guju_guju.state import FRUITS, State


def ask_fix(state: State, draft: Move) -> Panel:
    what, args = (draft.args[0], draft.args[1:]) if draft.args else ("", ())
    if draft.seat is not None:
        return _for_player(state, read_seat(str(draft.seat + 1), len(state.players)), what, args)
    if what == "table":
        return count_tops(state, f"{FIX} table", args, FIX)
    if what == "pile" and state.piles:
        return _pile(state, args)
    choices = [opens("A pile's top card", f"{FIX} pile", "lemon")] * bool(state.piles)
    choices += [opens("The table's fruit", f"{FIX} table", "lemon")] * bool(
        state.counted or state.most
    )
    choices += [does("End the game now", "end", "stop")] * (not state.finished)
    return panels.corrections([(seat, state.who(seat)) for seat in state.playing], *choices)


def _fruits(head: str) -> tuple[Action, ...]:
    return tuple(does(fruit.capitalize(), f"{head} {fruit}", fruit) for fruit in FRUITS)


def _for_player(state: State, seat: int, what: str, args: tuple[str, ...]) -> Panel:
    menu, player = line(seat, FIX), state.players[seat]
    head = f"{menu} {what}"
    if what == "cards":
        return panels.typing(head, args, ask="Cards in hand", enters=head + " {}", back_to=menu)
    if what == "identity":
        return Panel(
            seat=seat, ask="Which fruit?", draft=head, choices=_fruits(head), back=back(menu)
        )
    choices = [opens("Their fruit", f"{menu} identity", player.identity)] if player.identity else []
    if state.piles or (state.advanced and not state.by_card):
        choices.append(opens("Cards in hand", f"{menu} cards", "draw"))
    if state.piles:
        choices.append(does("Make it their turn", f"{menu} turn", "rotate"))
    return panels.player_corrections(
        seat, *choices, does("Remove from the game", line(seat, "leave"), "stop")
    )


def _pile(state: State, args: tuple[str, ...]) -> Panel:
    menu = f"{FIX} pile"
    if not args:
        piles = (
            opens(f"Pile {n}", f"{menu} {n}", pile[-1]) for n, pile in enumerate(state.piles, 1)
        )
        return Panel(
            title="The piles", ask="Which one?", draft=menu, choices=tuple(piles), back=back(FIX)
        )
    number = read_pile(state, args[0]) + 1
    head = f"{menu} {number}"
    return Panel(
        title=f"Pile {number}",
        ask="What is on top?",
        draft=head,
        choices=_fruits(head),
        back=back(menu),
    )
