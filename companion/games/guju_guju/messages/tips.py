"""For a table's first game: one line on whatever has just come up."""

from companion.engine.moves import Event
from companion.games.guju_guju.rules.cards import BONUS
from companion.games.guju_guju.rules.state import State
from companion.language import _


def tip(state: State, events: tuple[Event, ...]) -> str:
    if state.finished:
        return ""
    if state.without_identity:
        return _("It scores {bonus} if it ends on top of the most piles.", bonus=BONUS)
    if not state.by_card:
        return (
            _("Each card left costs a point.")
            if state.out
            else _("Play as usual. No cards are tapped in.")
        )
    if not state.piles:
        return _("Go row by row, as they lie on the table.")
    if state.penalty:
        return _("Tap the fruit that was put back.")
    if state.frenzy:
        return _("A match! Everyone races to cover that fruit.")
    return "" if state.have_played else _("Then tap the fruit that is turned up on it.")
