"""Each event as a sentence of the log."""

from collections.abc import Sequence

from companion.engine.moves import Event
from companion.engine.setup import Setup
from companion.games.guju_guju.messages.names import amount, name
from companion.games.guju_guju.options import OPTIONS, TRACKING
from companion.games.guju_guju.rules import events
from companion.games.guju_guju.rules.cards import FRUITS
from companion.games.guju_guju.rules.moves import Tops
from companion.language import _, all_of, ngettext
from companion.ui import seat_messages
from companion.ui.modes import mode_changed


def describe(setup: Setup, event: Event) -> str:
    for topic in (_result, _card, _correction):
        if sentence := topic(setup.players, event):
            return sentence
    return seat_messages.describe(setup.players, OPTIONS, event)


def _result(who: Sequence[str], event: Event) -> str | None:
    match event:
        case events.ModeChanged(mode):
            return mode_changed(TRACKING, mode)
        case events.IdentityChosen(seat, fruit):
            return _("{name} chose the {fruit}.", name=who[seat], fruit=name(fruit))
        case events.WentOut(seats):
            return went_out([who[seat] for seat in seats])
        case events.LeftAlone(seat):
            return _("Only {name} is left, so the game is over.", name=who[seat])
        case events.CardsCounted(seat, cards):
            return ngettext(
                "{name} has {count} card left.",
                "{name} has {count} cards left.",
                cards,
                name=who[seat],
            )
        case events.LeadersNamed(fruits):
            return _("The most piles went to {fruits}.", fruits=all_of(map(name, fruits)))
        case events.TopsKnown(tops):
            return _("On top: {fruits}.", fruits=_tops(tops))
    return None


def _card(who: Sequence[str], event: Event) -> str | None:
    match event:
        case events.Called(seat, pile, under, fruit):
            return _(
                "{name} called {under} on pile {pile} and turned up a {fruit}.",
                name=who[seat],
                under=name(under),
                pile=pile + 1,
                fruit=name(fruit),
            )
        case events.Covered(seat, pile, under, fruit):
            return _(
                "{name} covered the {under} on pile {pile} with a {fruit}.",
                name=who[seat],
                under=name(under),
                pile=pile + 1,
                fruit=name(fruit),
            )
        case events.FrenzyBegan():
            return _("Frenzy!")
        case events.FrenzyEnded():
            return _("The frenzy is over.")
        case events.WrongCover():
            return _("Wrong pile!")
        case events.LastCardPlayed():
            return _("That was the last card!")
        case events.PileTaken(seat, cards, fruit=fruit):
            return ngettext(
                "{name} took {count} card and put back a {fruit}.",
                "{name} took {count} cards and put back a {fruit}.",
                cards,
                name=who[seat],
                fruit=name(fruit),
            )
    return None


def _correction(who: Sequence[str], event: Event) -> str | None:
    match event:
        case events.IdentityCorrected(seat, fruit):
            return _("Corrected: {name} chose the {fruit}.", name=who[seat], fruit=name(fruit))
        case events.OutCorrected(seats):
            return ngettext(
                "Corrected: {names} went out.",
                "Corrected: {names} went out.",
                len(seats),
                names=all_of(who[seat] for seat in seats),
            )
        case events.LeadersCorrected(fruits):
            return _(
                "Corrected: the most piles went to {fruits}.", fruits=all_of(map(name, fruits))
            )
        case events.CardsCorrected(seat, cards):
            return ngettext(
                "Corrected: {name} has {count} card.",
                "Corrected: {name} has {count} cards.",
                cards,
                name=who[seat],
            )
        case events.DealStands():
            return _("The cards are dealt already, so the new deal begins with the next game.")
        case events.TopsCorrected(tops):
            return _("Corrected: on top are {fruits}.", fruits=_tops(tops))
        case events.PileCorrected(pile, fruit):
            return _("Corrected: pile {pile} shows a {fruit}.", pile=pile + 1, fruit=name(fruit))
    return None


def card_taken(setup: Setup, event: Event) -> tuple[int, str] | None:
    match event:
        case events.IdentityChosen(seat, fruit) | events.PileTaken(seat, top=fruit):
            return seat, fruit
    return None


def went_out(names: Sequence[str]) -> str:
    return ngettext("{names} went out.", "{names} went out.", len(names), names=all_of(names))


def _tops(tops: Tops) -> str:
    pairs = zip(FRUITS, tops, strict=True)
    return all_of(amount(count, fruit) for fruit, count in pairs if count)
