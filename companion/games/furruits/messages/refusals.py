"""Each refusal as a sentence that a player can act on."""

from companion.engine.refusals import Refusal
from companion.engine.setup import Setup
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules import moves, refusals
from companion.games.furruits.rules.cards import BOX
from companion.language import _, all_of, ngettext, one_of
from companion.ui import seat_messages


def explain(setup: Setup, refusal: Refusal) -> str:
    names = Names(setup)
    for topic in (_waiting, _drawing, _cards, _stops, _market, _selling, _quick, _corrections):
        if sentence := topic(names, refusal):
            return sentence
    return seat_messages.explain(names.seats, refusal)


def _waiting(names: Names, refusal: Refusal) -> str | None:
    who = names.seats
    match refusal:
        case refusals.HandUnconfirmed(seat):
            return _("Confirm {name}'s hand first.", name=who[seat])
        case refusals.SoldUnconfirmed():
            return _("Confirm the sold fruit first.")
        case refusals.MarketFirst(number):
            return _(
                "Round {round} needs its market first: four fruits and their coins.", round=number
            )
        case refusals.TurnFirst(seat):
            return _("It is {name}'s turn to draw or sell.", name=who[seat])
        case refusals.DrawAgainFirst(seat):
            return _(
                "{name} has under two cards, so the Bad Apple went back and {name} draws again.",
                name=who[seat],
            )
        case refusals.DiscardFirst(seat, owed):
            return ngettext(
                "{name}'s Bad Apple comes first: it takes {count} card.",
                "{name}'s Bad Apple comes first: it takes {count} cards.",
                owed,
                name=who[seat],
            )
        case refusals.InflateFirst(seat):
            return _("{name}'s Inflate comes first: choose a fruit on the market.", name=who[seat])
        case refusals.SwapFirst(seat):
            return _("{name}'s Swap comes first: choose the two cards.", name=who[seat])
        case refusals.RotateFirst(givers):
            return _(
                "The Rotate comes first: {names} must still give a card.",
                names=all_of(who[seat] for seat in givers),
            )
        case refusals.ForcedDrawsFirst(seat, left):
            return ngettext(
                "{name}'s Draw comes first: {count} more card to draw.",
                "{name}'s Draw comes first: {count} more cards to draw.",
                left,
                name=who[seat],
            )
    return None


def _drawing(names: Names, refusal: Refusal) -> str | None:
    who = names.seats
    match refusal:
        case refusals.OutOfRound(seat):
            return _("{name} has left this round.", name=who[seat])
        case refusals.DrawOutOfTurn(seat, turn):
            return _("It is {other}'s turn, not {name}'s.", other=who[turn], name=who[seat])
        case refusals.NoneInDeck(card):
            return _(
                "No {card} is left in the deck: all {copies} have been drawn.",
                card=names.card(card),
                copies=BOX[card],
            )
        case refusals.NoSuchEffect(card, waiting):
            sentence = _("There is no {card} to resolve now.", card=names.card(card))
            return f"{sentence} {_waiting(names, waiting)}"
        case refusals.OthersEffect(seat, card, owner):
            return _(
                "{other} drew the {card}, not {name}.",
                other=who[owner],
                card=names.card(card),
                name=who[seat],
            )
        case refusals.WrongDiscardCount(seat, held, owed, fruit_only=True):
            return ngettext(
                "{name} has {count} fruit card, so the Bad Apple takes {owed}.",
                "{name} has {count} fruit cards, so the Bad Apple takes {owed}.",
                held,
                name=who[seat],
                owed=owed,
            )
        case refusals.WrongDiscardCount(seat, held, owed):
            return ngettext(
                "{name} has {count} card, so the Bad Apple takes {owed}.",
                "{name} has {count} cards, so the Bad Apple takes {owed}.",
                held,
                name=who[seat],
                owed=owed,
            )
        case refusals.ProtectionUsed(seat):
            return _("{name} has used their Protection, and it works once a game.", name=who[seat])
        case refusals.NoBustToSkip(owner):
            return _(
                "Nobody has gone bust during {name}'s Draw, so all three cards must be drawn.",
                name=who[owner],
            )
    return None


def _cards(names: Names, refusal: Refusal) -> str | None:
    who = names.seats
    match refusal:
        case refusals.TooFewCards(seat, card, held=0):
            return _("{name} has no {card}.", name=who[seat], card=names.card(card))
        case refusals.TooFewCards(seat, card, held):
            return _("{name} has only {cards}.", name=who[seat], cards=names.amount(held, card))
        case refusals.AppleStays():
            return _("A Bad Apple cannot be discarded, swapped or given away.")
        case refusals.CardIsSafe(seat, card):
            return _(
                "{name}'s {card} is safe under your house rule.",
                name=who[seat],
                card=names.card(card),
            )
        case refusals.SwapWithSelf(seat):
            return _("{name} has to swap with another player.", name=who[seat])
        case refusals.PassedOver(seat, card):
            return _(
                "{name} has left the round, and under your house rule {card} passes over them.",
                name=who[seat],
                card=names.card(card),
            )
        case refusals.AlreadyGiving(seat, card):
            return _("{name} is already giving {card}.", name=who[seat], card=names.card(card))
    return None


def _stops(names: Names, refusal: Refusal) -> str | None:
    who = names.seats
    match refusal:
        case refusals.Unstoppable("apple"):
            return _("A Stop never cancels a Bad Apple.")
        case refusals.Unstoppable():
            return _("A Stop cancels a card's effect, and a fruit has none.")
        case refusals.StopMustWait(seat, waiting):
            sentence = _("{name}'s Stop has to wait.", name=who[seat])
            return f"{sentence} {_waiting(names, waiting)}"
        case refusals.NoStopHeld(seat):
            return _("{name} has no Stop to play.", name=who[seat])
        case refusals.StopperIsOut(seat):
            return _("{name} has left the round, and so cannot play a Stop.", name=who[seat])
        case refusals.NothingToStop(seat, target, others) if others:
            return _(
                "There is no {card} for {name} to stop now. A Stop can cancel the {others}.",
                card=names.target(target),
                name=who[seat],
                others=one_of(map(names.target, others)),
            )
        case refusals.NothingToStop(seat, target):
            return _(
                "There is no {card} for {name} to stop now.",
                card=names.target(target),
                name=who[seat],
            )
    return None


def _market(names: Names, refusal: Refusal) -> str | None:
    match refusal:
        case refusals.MarketIsOpen(number, waiting):
            sentence = _("Round {round} has its market.", round=number)
            return f"{sentence} {_waiting(names, waiting)}"
        case refusals.CannotInflate(fruit):
            return _(
                "{fruit} is not on the market, so it cannot be inflated.", fruit=names.card(fruit)
            )
        case refusals.CannotDouble(fruit):
            return _(
                "{fruit} is not on the market, so it cannot be doubled.", fruit=names.card(fruit)
            )
        case refusals.CannotReprice(fruit):
            return _(
                "{fruit} is not on the market, so it cannot be repriced.", fruit=names.card(fruit)
            )
        case refusals.CannotSellSingly(fruit):
            return _(
                "{fruit} is not on the market, so it cannot be sold outside a set.",
                fruit=names.card(fruit),
            )
        case refusals.TooMuchInflation(most):
            return _("The market can be inflated {most} times in a round.", most=most)
    return None


def _selling(names: Names, refusal: Refusal) -> str | None:
    who = names.seats
    match refusal:
        case refusals.SaleOutOfTurn(seat, turn):
            return _(
                "It is {other}'s turn, so {name} cannot sell yet.", other=who[turn], name=who[seat]
            )
        case refusals.OneSetOnly(seat):
            return _("Your house rule allows {name} one set in a sale.", name=who[seat])
        case refusals.SetIncomplete(seat, sets, missing):
            return ngettext(
                "A set is one of each of the eight fruits. "
                "For {count} set, {name} is short of {fruits}.",
                "A set is one of each of the eight fruits. "
                "For {count} sets, {name} is short of {fruits}.",
                sets,
                name=who[seat],
                fruits=all_of(map(names.card, missing)),
            )
        case refusals.DoubledTwice(seat, fruit):
            return _(
                "{name} can put only one Double on {fruit}.",
                name=who[seat],
                fruit=names.card(fruit),
            )
        case refusals.NothingToDouble(seat, fruit, sets=0):
            return _(
                "{name} sells no {fruit}, so it cannot be doubled.",
                name=who[seat],
                fruit=names.card(fruit),
            )
        case refusals.NothingToDouble(seat, fruit):
            return _(
                "{name} sells no {fruit} outside a set, so it cannot be doubled.",
                name=who[seat],
                fruit=names.card(fruit),
            )
        case refusals.TooFewDoubles(seat, held, needed):
            return ngettext(
                "{name} has {count} Double, and this sale needs {needed}.",
                "{name} has {count} Doubles, and this sale needs {needed}.",
                held,
                name=who[seat],
                needed=needed,
            )
    return None


def _quick(names: Names, refusal: Refusal) -> str | None:
    match refusal:
        case refusals.NotInQuickMode(moves.Inflate):
            return _('Write "inflate" like this: "inflate purrear".')
        case refusals.OnlyInQuickMode(moves.QuickInflate):
            return _('Write "inflate" like this: "1 inflate purrear".')
        case refusals.NotInQuickMode():
            return _("Quick mode has no draws: enter only inflation, Bad Apples and sales.")
        case refusals.OnlyInQuickMode():
            return _("That is how quick mode writes it, and this game tracks every card.")
        case refusals.ScoresOnly():
            return _('This game keeps only the scores. Write each like this: "1 score 2 16".')
        case refusals.CardsNotTracked():
            return _("Quick mode does not follow the cards in hands or discarded.")
        case refusals.NotOnTheSheet():
            return _("That is how the score sheet writes it, and this game tracks more.")
        case refusals.AlreadyScored(seat, number, coins):
            return _(
                "{name} has {coins} for round {round} already.",
                name=names.seats[seat],
                coins=coins,
                round=number,
            )
        case refusals.AlreadyInMode("scores"):
            return _("This game is already on the score sheet.")
        case refusals.AlreadyInMode("quick"):
            return _("This game is already in quick mode.")
        case refusals.AlreadyInMode():
            return _("This game is already card by card.")
        case refusals.RoundUnderWay():
            return _("More can be tracked again from the start of a round.")
        case refusals.NoAppleToTakeBack(seat):
            return _("{name} has no Bad Apple to take back.", name=names.seats[seat])
        case refusals.TooFewInBox(seat, card, gone, wanted):
            facts = {
                "cards": names.amount(BOX[card], card),
                "name": names.seats[seat],
                "gone": gone,
                "wanted": wanted,
            }
            if card == "double":
                return _(
                    "The box has {cards} and {gone} have been used this round, "
                    "so {name} cannot have {wanted}.",
                    **facts,
                )
            return _(
                "The box has {cards} and {gone} have been sold, so {name} cannot have {wanted}.",
                **facts,
            )
    return None


def _corrections(names: Names, refusal: Refusal) -> str | None:
    who = names.seats
    match refusal:
        case refusals.CardsAccountedFor(card, free):
            return _(
                "The box has {cards}, and all but {free} are sold or in hands.",
                cards=names.amount(BOX[card], card),
                free=free,
            )
        case refusals.NoAppleWentBack(seat):
            return _("No Bad Apple of {name}'s has just gone back.", name=who[seat])
        case refusals.SellerCannotBeBust(seat, coins):
            return _(
                "{name} sold for {coins}, but a second Bad Apple means 0.",
                name=who[seat],
                coins=coins,
            )
        case refusals.JoinAtRoundStart():
            return _("A player can only join at the start of a round.")
        case refusals.AlreadyIn(seat):
            return _("{name} is already in this round.", name=who[seat])
        case refusals.NoScoreYet(seat, number):
            return _(
                "{name} has not left round {round}, so it has no score yet.",
                name=who[seat],
                round=number,
            )
    return None
