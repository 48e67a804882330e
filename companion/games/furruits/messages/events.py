"""Each event as a sentence of the log."""

from companion.engine.moves import Event
from companion.engine.setup import Setup
from companion.games.furruits.messages.names import Names
from companion.games.furruits.options import OPTIONS
from companion.games.furruits.rules import events
from companion.games.furruits.rules.state import Sale
from companion.language import _, ngettext
from companion.ui import seat_messages


def describe(setup: Setup, event: Event) -> str:
    names = Names(setup)
    return (
        _draw(names, event)
        or _play(names, event)
        or _correction(names, event)
        or seat_messages.describe(names.seats, OPTIONS, event)
    )


def card_taken(setup: Setup, event: Event) -> tuple[int, str] | None:
    match event:
        case events.Drew(seat, card) | events.Gave(card=card, receiver=seat):
            return seat, Names(setup).face(card).icon
        case events.DrewApple(seat):
            return seat, Names(setup).face("apple").icon
    return None


def sold_for(name: str, coins: int) -> str:
    return ngettext(
        "{name} sold for {count} coin.", "{name} sold for {count} coins.", coins, name=name
    )


def round_dropped(number: int) -> str:
    return _("Round {round} was not finished, so it does not count.", round=number)


def _draw(names: Names, event: Event) -> str | None:
    who = names.seats
    match event:
        case events.Drew(seat, card, forced=False):
            return _("{name} drew {card}.", name=who[seat], card=names.card(card))
        case events.Drew(seat, card):
            return _("{name} had to draw {card}.", name=who[seat], card=names.card(card))
        case events.DrewInVain(seat, card, forced=False):
            return _(
                "{name} drew {card}, which had nothing to do.",
                name=who[seat],
                card=names.card(card),
            )
        case events.DrewInVain(seat, card):
            return _(
                "{name} had to draw {card}, which had nothing to do.",
                name=who[seat],
                card=names.card(card),
            )
        case events.DrewApple(seat, second=False, forced=False):
            return _("{name} drew a Bad Apple.", name=who[seat])
        case events.DrewApple(seat, second=False):
            return _("{name} had to draw a Bad Apple.", name=who[seat])
        case events.DrewApple(seat, forced=False):
            return _("{name} drew a second Bad Apple.", name=who[seat])
        case events.DrewApple(seat):
            return _("{name} had to draw a second Bad Apple.", name=who[seat])
        case events.AppleWentBack(seat, forced=False):
            return _("{name} drew a Bad Apple with under two cards: it went back.", name=who[seat])
        case events.AppleWentBack(seat):
            return _(
                "{name} had to draw a Bad Apple with under two cards: it went back.", name=who[seat]
            )
        case events.WentBust(seat):
            return _("{name} drew a second Bad Apple and went bust.", name=who[seat])
    return None


def _play(names: Names, event: Event) -> str | None:
    who = names.seats
    match event:
        case events.MarketOpened(number, market):
            return _("Round {round} market: {prices}.", round=number, prices=names.prices(market))
        case events.Discarded(seat, cards, bust=False):
            return _("{name} discarded {cards}.", name=who[seat], cards=names.amounts(cards))
        case events.Discarded(seat, cards):
            return _(
                "{name} discarded {cards} and went bust.",
                name=who[seat],
                cards=names.amounts(cards),
            )
        case events.Protected(seat):
            return _("{name} used Protection: the Bad Apple went back.", name=who[seat])
        case events.BustTakenBack(seat):
            return _("{name} is still in the round.", name=who[seat])
        case events.Skipped():
            return _("The rest of the Draw was skipped.")
        case events.Inflated(None, fruit, price):
            return _("{fruit} went up to {price}.", fruit=names.card(fruit), price=price)
        case events.Inflated(int(seat), fruit, price):
            return _(
                "{name} inflated {fruit} to {price}.",
                name=who[seat],
                fruit=names.card(fruit),
                price=price,
            )
        case events.Swapped(seat, mine, other, theirs):
            return _(
                "{name} swapped {mine} for {other}'s {theirs}.",
                name=who[seat],
                mine=names.card(mine),
                other=who[other],
                theirs=names.card(theirs),
            )
        case events.Gave(seat, card, receiver):
            return _(
                "{name} gave {card} to {other}.",
                name=who[seat],
                card=names.card(card),
                other=who[receiver],
            )
        case events.Stopped():
            return _stop(names, event)
        case events.Sold(sale):
            return _sale(names, sale)
        case events.Scored(seat, coins, number):
            return _(
                "{name} scored {coins} in round {round}.", name=who[seat], coins=coins, round=number
            )
        case events.SoldForTotal(seat, coins):
            return sold_for(who[seat], coins)
        case events.RoundDropped(number):
            return round_dropped(number)
        case events.JoinedRound(seat, number):
            return _("{name} joined for round {round}.", name=who[seat], round=number)
        case events.ModeChanged("cards"):
            return _("Every card is tracked again.")
        case events.ModeChanged("quick"):
            return _("Switched to quick mode.")
        case events.ModeChanged():
            return _("Switched to the score sheet.")
    return None


def _stop(names: Names, event: events.Stopped) -> str:
    facts: dict[str, object] = {"name": names.seats[event.seat], "card": names.target(event.target)}
    first, off = event.stops == 1, event.stops % 2
    if not event.sale:
        if first:
            return _("{name} stopped the {card}.", **facts)
        if off:
            return _("{name} stopped the Stop: the {card} is off again.", **facts)
        return _("{name} stopped the Stop: the {card} is on again.", **facts)
    facts |= {"seller": names.seats[event.sale.seat], "coins": event.sale.coins}
    if first:
        return _("{name} stopped the {card}, so {seller} gets {coins}.", **facts)
    if off:
        return _(
            "{name} stopped the Stop: the {card} is off again, so {seller} gets {coins}.", **facts
        )
    return _("{name} stopped the Stop: the {card} is on again, so {seller} gets {coins}.", **facts)


def _sale(names: Names, sale: Sale) -> str:
    name = names.seats[sale.seat]
    if not sale.coins:
        return _("{name} left the round with nothing to sell.", name=name)
    return ngettext(
        "{name} sold for {count} coin ({items}).",
        "{name} sold for {count} coins ({items}).",
        sale.coins,
        name=name,
        items=names.sold(sale),
    )


def _correction(names: Names, event: Event) -> str | None:
    who = names.seats
    match event:
        case events.HandCorrected(seat, hand) if hand:
            return _("Corrected: {name} holds {cards}.", name=who[seat], cards=names.amounts(hand))
        case events.HandCorrected(seat):
            return _("Corrected: {name} holds no cards.", name=who[seat])
        case events.AppleStands():
            return _("So the Bad Apple counts.")
        case events.ApplesCorrected(seat, count):
            return ngettext(
                "Corrected: {name} has {count} Bad Apple.",
                "Corrected: {name} has {count} Bad Apples.",
                count,
                name=who[seat],
            )
        case events.ProtectionCorrected(seat, unused=True):
            return _("Corrected: {name} still has Protection.", name=who[seat])
        case events.ProtectionCorrected(seat):
            return _("Corrected: {name} has used Protection.", name=who[seat])
        case events.PutBackIn(seat):
            return _("Corrected: {name} is still in the round.", name=who[seat])
        case events.TakenOut(seat):
            return _("Corrected: {name} has left the round.", name=who[seat])
        case events.ScoreCorrected(seat, number, coins, was):
            return _(
                "Corrected: {name} scored {coins} in round {round}, not {was}.",
                name=who[seat],
                coins=coins,
                round=number,
                was=was,
            )
        case events.ScoreEmptied(seat, number, was):
            return _(
                "Corrected: {name}'s {was} for round {round} is rubbed out.",
                name=who[seat],
                was=was,
                round=number,
            )
        case events.MarketCorrected(market):
            return _("Corrected: the market is {prices}.", prices=names.prices(market))
        case events.DiscardsCorrected(cards) if cards:
            return _("Corrected: the discard pile is {cards}.", cards=names.amounts(cards))
        case events.DiscardsCorrected():
            return _("Corrected: the discard pile is empty.")
        case events.SoldCorrected(cards) if cards:
            return _("Corrected: sold so far, {cards}.", cards=names.amounts(cards))
        case events.SoldCorrected():
            return _("Corrected: sold so far, nothing.")
    return None
