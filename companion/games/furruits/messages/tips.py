"""A line on each card and mode, for a table's first game."""

from companion.engine.moves import Event
from companion.games.furruits.rules import events
from companion.games.furruits.rules.state import State
from companion.language import N_, _

_ON_CARDS = {
    "inflate": N_("Inflate puts one market price up by 1."),
    "draw": N_("Draw: share out three cards that must be drawn."),
    "swap": N_("Swap: trade a card, but no Bad Apple or Protection."),
    "rotate": N_("Rotate: everyone gives a card to the right."),
    "look": N_("Look Ahead: peek at the next three cards. Nothing to tap."),
    "double": N_("Keep a Double: it doubles one fruit in a sale."),
    "stop": N_("Keep a Stop: it cancels an effect, but no Bad Apple."),
}


def tip(state: State, happened: tuple[Event, ...]) -> str:
    if state.scores_only:
        return ""
    if state.quick and state.market:
        return _("No draws to tap in: only Inflates, Bad Apples and sales.")
    match happened:
        case [events.Drew(card=card), *_rest] if card in _ON_CARDS:
            return _(_ON_CARDS[card])
        case [events.DrewApple(), *_rest]:
            return _("It costs half the hand. A second in one round is a bust.")
    return ""
