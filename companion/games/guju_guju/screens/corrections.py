"""The screens that put things right, and which of them cures which refusal."""

from collections.abc import Callable
from functools import partial

from companion.engine.moves import Move
from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.formats.lines import FIX, Line
from companion.games.guju_guju.messages.names import face
from companion.games.guju_guju.notation import PILE
from companion.games.guju_guju.rules import RULES, moves, refusals
from companion.games.guju_guju.rules.cards import BOX, FRUITS
from companion.games.guju_guju.rules.referee import check_pile
from companion.games.guju_guju.rules.state import State
from companion.games.guju_guju.screens.keys import MOVES, count_key, other_counts
from companion.games.guju_guju.screens.results import (
    leaders_panel,
    name_toggles,
    read_seats,
    tops_panel,
)
from companion.language import _
from companion.ui import panels
from companion.ui.buttons import Button, back_button, draft_button
from companion.ui.corrections import CorrectionMenus, player_draft, route, table_draft
from companion.ui.keys import DONE, Key, unchanged
from companion.ui.panels import Menu, Panel

MENUS = CorrectionMenus(MOVES)


def correction_for(refusal: Refusal) -> str:
    """The draft of the correction that would fit, should the real cards disagree."""
    match refusal:
        case refusals.HasIdentity(seat):
            return player_draft(seat, "identity")
        case refusals.AlreadyCounted(seat):
            return player_draft(seat, "cards")
        case refusals.CallOutOfTurn(seat):
            return player_draft(seat)
        case refusals.AlreadyOut() | refusals.SomeoneWentOut():
            return table_draft("out")
        case refusals.TopsAlreadyEntered():
            return table_draft("table")
        case refusals.FrenzyFirst() | refusals.AllOnTable():
            return table_draft("pile")
        case refusals.OthersHoldTooMany() | refusals.MoreThanDealt():
            return table_draft("cards")
    return ""


def correction_panel(state: State, draft: Line) -> Panel:
    return route(state, draft, _for_table, _for_player)


def _for_table(state: State, draft: Line) -> Panel:
    match draft.topic:
        case "fix table" if not state.most or draft.details:
            return tops_panel(state, draft, moves.FixTops)
        case "fix table":
            return _leaders(state, Line(None, FIX, ("most", *state.most)))
        case "fix most":
            return _leaders(state, draft)
        case "fix out" if state.out and not state.by_card:
            return _who_went_out(state)
        case "fix heat" if state.out and not state.by_card:
            return _dead_heat(state, draft)
        case "fix pile" if state.piles:
            return _top_card(state, PILE.read(draft.details[0])) if draft.details else _piles(state)
        case "fix cards":
            players = MENUS.for_table(state, draft, state.setup.players, _player_choices, ())
            return replace(players, draft=draft.topic)
    # Until someone is out, a tap on a name says who, so the board leads to no player's fruit.
    choices = _off_the_board if state.by_card or state.out else _player_choices
    return MENUS.for_table(state, draft, state.setup.players, choices, ())


def _off_the_board(state: State, seat: int) -> list[Button]:
    """While the referee plays, a tap on a player chooses them, and cannot correct them."""
    return _player_choices(state, seat) if state.piles and not state.finished else []


def _for_player(state: State, seat: int, draft: Line) -> Panel:
    player = state.players[seat]
    if draft.topic == "fix cards":

        def done(cards: int) -> Key:
            move = moves.FixCards(seat, cards)
            return unchanged() if cards == player.cards else count_key(state, move)

        return panels.number(
            draft,
            1,
            now=player.cards or 0,
            most=BOX,
            done=done,
            ask=_("Cards in hand"),
            way_on=other_counts(),
        )
    if draft.topic == "fix identity":
        return Menu(
            seat=seat,
            ask=_("Which fruit?"),
            draft=player_draft(seat, "identity"),
            choices=_fruits(state, partial(moves.FixIdentity, seat), player.identity),
            back=back_button(),
        )
    return MENUS.for_player(seat, _player_choices(state, seat))


def _player_choices(state: State, seat: int) -> list[Button]:
    player, choices = state.players[seat], []
    if player.identity and not player.gone:
        draft = player_draft(seat, "identity")
        choices.append(draft_button(_("Their fruit"), draft, "pictures"))
    if player.cards is not None and RULES.allows(state, moves.FixCards(seat, player.cards)):
        choices.append(draft_button(_("Cards in hand"), player_draft(seat, "cards"), "hand"))
    return [*choices, MENUS.turn_button(state, seat)]


def _who_went_out(state: State) -> Panel:
    def choice(seat: int) -> Button:
        name, move = state.setup.players[seat], moves.FixOut((seat,))
        icon = "medal" if seat in state.out else "player"
        button = MENUS.choice(state, name, move, icon, current=tuple(state.out) == (seat,))
        return replace(button, seat=seat)

    together = table_draft("heat", *(seat + 1 for seat in state.out))
    return Menu(
        title=_("Who went out"),
        ask=_("Tap who really emptied their hand"),
        draft=table_draft("out"),
        choices=tuple(map(choice, state.playing)),
        back=back_button(),
        aside=draft_button(_("A dead heat?"), together),
    )


def _dead_heat(state: State, draft: Line) -> Panel:
    named = read_seats(draft.details, state.playing)
    done = (
        unchanged() if set(named) == set(state.out) else MOVES.key(state, moves.FixOut(named), DONE)
    )
    return Menu(
        title=_("A dead heat"),
        ask=_("Tap all who went out together"),
        draft=str(draft),
        choices=name_toggles(state, draft.topic, state.playing, named),
        back=back_button(table_draft("out")),
        main=Button(_("Done"), done) if named else None,
    )


def _leaders(state: State, draft: Line) -> Panel:
    count = draft_button(_("Count them"), table_draft("table", f"{FRUITS[0]}=0"))
    return replace(leaders_panel(state, draft, moves.FixMost, ""), aside=count)


def _piles(state: State) -> Panel:
    piles = (
        draft_button(_("Pile {number}", number=number), table_draft("pile", number), pile[-1])
        for number, pile in enumerate(state.piles, 1)
    )
    return Menu(
        title=_("The piles"),
        ask=_("Which one?"),
        draft=table_draft("pile"),
        choices=tuple(piles),
        back=back_button(),
    )


def _top_card(state: State, pile: int) -> Panel:
    check_pile(state, pile)
    return Menu(
        title=_("Pile {number}", number=pile + 1),
        ask=_("What is on top?"),
        draft=table_draft("pile", pile + 1),
        choices=_fruits(state, partial(moves.FixPile, pile), state.piles[pile][-1]),
        back=back_button(),
    )


def _fruits(state: State, move: Callable[[str], Move], now: str | None) -> tuple[Button, ...]:
    return tuple(
        MENUS.choice(state, face(fruit).name, move(fruit), fruit, current=fruit == now)
        for fruit in FRUITS
    )
