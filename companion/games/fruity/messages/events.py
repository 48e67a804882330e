"""Each event as a sentence of the log."""

from companion.engine.moves import Event
from companion.engine.setup import Setup
from companion.games.fruity.messages.names import face, name, names
from companion.games.fruity.options import OPTIONS, TRACKING
from companion.games.fruity.rules import events
from companion.games.fruity.rules.moves import Wanted
from companion.language import _, all_of, ngettext, one_of, ordinal
from companion.ui import seat_messages
from companion.ui.modes import mode_changed


def describe(setup: Setup, event: Event) -> str:
    who = setup.players
    match event:
        case events.BasketEntered(seat, slots):
            return _("{name}'s basket needs {fruits}.", name=who[seat], fruits=_wanted(slots))
        case events.Laid(seat, fruit):
            return _("{name} laid {fruit}.", name=who[seat], fruit=name(fruit))
        case events.TookBack(seat, fruit):
            return _("{name} took {fruit} back.", name=who[seat], fruit=name(fruit))
        case events.Dealt(seat, fruits):
            return _("{name} was dealt {fruits}.", name=who[seat], fruits=names(fruits))
        case events.Flipped(fruit):
            return _("{fruit} began the discards.", fruit=name(fruit))
        case events.Discarded(seat, fruit):
            return _("{name} discarded {fruit}.", name=who[seat], fruit=name(fruit))
        case events.Drew(seat, fruit, reshuffled=True):
            return _("{name} reshuffled and drew {fruit}.", name=who[seat], fruit=name(fruit))
        case events.Drew(seat, fruit):
            return _("{name} drew {fruit}.", name=who[seat], fruit=name(fruit))
        case events.Passed(seat, fruit, taker):
            return _(
                "{name} passed {fruit} to {other}.",
                name=who[seat],
                fruit=name(fruit),
                other=who[taker],
            )
        case events.LaidFromHand(seat, fruits):
            return _("{name} lays {fruits} down.", name=who[seat], fruits=names(fruits))
        case events.Finished(seat, rank):
            return _("{name} finished {place}!", name=who[seat], place=ordinal(rank))
        case events.CameLast(seat, rank):
            return _("That makes {name} {place}.", name=who[seat], place=ordinal(rank))
        case events.PlaceTakenBack(seat):
            return _("Corrected: {name} is still playing.", name=who[seat])
        case events.BasketFilled(rank=rank):
            return _("Basket full: {place}!", place=ordinal(rank))
        case events.ModeChanged(mode):
            return mode_changed(TRACKING, mode)
        case events.BasketCorrected(seat, slots):
            return _(
                "Corrected: {name}'s basket needs {fruits}.", name=who[seat], fruits=_wanted(slots)
            )
        case events.HandCorrected(seat, hand) if hand:
            return _("Corrected: {name} holds {cards}.", name=who[seat], cards=names(hand))
        case events.HandCorrected(seat):
            return _("Corrected: {name} holds no cards.", name=who[seat])
        case events.LaidCorrected(seat, fruit, was):
            return _(
                "Corrected: {name} laid {fruit}, not {was}.",
                name=who[seat],
                fruit=name(fruit),
                was=name(was),
            )
        case events.DiscardsCorrected(cards):
            return ngettext(
                "Corrected: the discard pile has {count} card.",
                "Corrected: the discard pile has {count} cards.",
                len(cards),
            )
        case events.Reshuffled():
            return _("Corrected: the discards were shuffled into the draw pile.")
        case events.OrderCorrected(seats):
            return _(
                "Corrected: the finishing order is {names}.",
                names=all_of(who[seat] for seat in seats),
            )
    return seat_messages.describe(who, OPTIONS, event)


def card_taken(setup: Setup, event: Event) -> tuple[int, str] | None:
    match event:
        case events.Drew(seat, fruit) | events.Passed(taker=seat, fruit=fruit):
            return seat, face(setup, fruit).icon
    return None


def _wanted(slots: Wanted) -> str:
    return all_of(one_of(map(name, fruits)) for fruits in slots)
