"""For a table's first game: one line on whatever has just come up."""

from companion.engine.moves import Event
from companion.games.fruity.rules.events import Finished, Laid, LaidFromHand
from companion.games.fruity.rules.state import State
from companion.language import _


def tip(state: State, events: tuple[Event, ...]) -> str:
    happened = set(map(type, events))
    if state.finished:
        return ""
    if state.just_result:
        if Finished in happened:
            return _("Wrong child? Tap the name again.")
        return _("Play as usual. No cards are tapped in.")
    if state.by_card:
        return _by_card(state, happened)
    if state.owed:
        return _("After this, you tap only the fruit that is laid down.")
    if Laid in happened:
        return _("Laid by mistake? Tap it again.")
    return _("Wrong basket? Tap its name.")


def _by_card(state: State, happened: set[type[Event]]) -> str:
    if state.phase == "flip":
        return _("The first turn is only a draw and a pass.")
    if state.phase != "setup" and state.players[state.turn].full:
        return _("A finisher passes on their last card.")
    if LaidFromHand in happened:
        return _("Fruit that a basket needs goes down by itself.")
    if state.phase == "setup":
        return _("After the deal, this screen leads every turn.")
    if len(state.filling) == 1:
        return _("The last player only discards and draws.")
    return ""
