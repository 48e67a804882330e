"""Each refusal as a sentence that a player can act on."""

from collections.abc import Sequence

from companion.engine.refusals import Refusal
from companion.engine.setup import Setup
from companion.games.guju_guju.messages.names import name
from companion.games.guju_guju.rules import refusals
from companion.games.guju_guju.rules.cards import BOX, COPIES
from companion.language import _, all_of, ngettext
from companion.ui import seat_messages


def explain(setup: Setup, refusal: Refusal) -> str:
    for topic in (_setup, _hands, _tops, _referee, _corrections):
        if sentence := topic(setup.players, refusal):
            return sentence
    return seat_messages.explain(setup.players, refusal)


def _setup(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.TooManyForAdvanced(players):
            return _(
                "The advanced rule is for four players at most, one for each fruit, not {players}.",
                players=players,
            )
        case refusals.DealTooLarge(piles, players, hand) | refusals.NewDealTooLarge(
            piles, players, hand
        ):
            return _(
                "{piles} piles and {players} hands of {hand} need {needed} cards, "
                "and the box has {box}.",
                piles=piles,
                players=players,
                hand=hand,
                needed=piles + players * hand,
                box=BOX,
            )
        case refusals.OnlyWithResults():
            return _("Every card is tracked in this game, so the result follows by itself.")
        case refusals.OnlyCardByCard():
            return _("This game tracks only the result: enter who went out.")
        case refusals.AlreadyInMode():
            return _("This game is already in that mode.")
        case refusals.TooLateToTrackMore():
            return _("More can be tapped in from the start of the next game.")
        case refusals.OnlyAdvanced():
            return _("That belongs to the advanced rule, and this is a basic game.")
        case refusals.IdentitiesFirst(seats):
            return _("First choose a fruit for {names}.", names=all_of(who[seat] for seat in seats))
        case refusals.HasIdentity(seat, fruit):
            return _("{name} has chosen the {fruit} already.", name=who[seat], fruit=name(fruit))
        case refusals.IdentityTaken(holder, fruit):
            return _(
                "{name} has chosen the {fruit}, and no two players have the same fruit.",
                name=who[holder],
                fruit=name(fruit),
            )
    return None


def _hands(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.AlreadyOut(seats):
            return ngettext(
                "Already entered: {names} went out.",
                "Already entered: {names} went out.",
                len(seats),
                names=all_of(who[seat] for seat in seats),
            )
        case refusals.StillHoldsCards(seat, cards):
            return ngettext(
                "{name} has {count} card left, so is not out.",
                "{name} has {count} cards left, so is not out.",
                cards,
                name=who[seat],
            )
        case refusals.OthersHoldTooMany():
            return _("That leaves the others more cards than were dealt.")
        case refusals.HandIsEmpty(seat):
            return _("{name} went out, and so has no cards left.", name=who[seat])
        case refusals.AlreadyCounted(seat, cards):
            return ngettext(
                "Already entered: {name} has {count} card.",
                "Already entered: {name} has {count} cards.",
                cards,
                name=who[seat],
            )
        case refusals.MustHaveGoneOut(seat):
            return _("Everyone else has cards left, so {name} must have gone out.", name=who[seat])
        case refusals.MoreThanDealt(seat, dealt, most):
            return _(
                "Only {dealt} cards were dealt into hands, so {name} can have {most} at most.",
                dealt=dealt,
                name=who[seat],
                most=most,
            )
    return None


def _tops(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.TopsAlreadyEntered():
            return _("Already entered: the fruit on the table.")
        case refusals.TopsDoNotAddUp(total, piles):
            return ngettext(
                "Those top cards add up to {total}, but the table has {count} pile.",
                "Those top cards add up to {total}, but the table has {count} piles.",
                piles,
                total=total,
            )
        case refusals.WholeCountNeeded():
            return _("Your house rule looks past the leader, so count every fruit's piles.")
        case refusals.ImpossibleLead(1, piles):
            return ngettext(
                "With {count} pile, 1 fruit cannot lead alone.",
                "With {count} piles, 1 fruit cannot lead alone.",
                piles,
            )
        case refusals.ImpossibleLead(leaders, piles):
            return ngettext(
                "With {count} pile, {leaders} fruits cannot tie for the lead.",
                "With {count} piles, {leaders} fruits cannot tie for the lead.",
                piles,
                leaders=leaders,
            )
    return None


def _referee(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.AlreadyLaidOut():
            return _("The piles are already laid out.")
        case refusals.WrongPileCount(given, piles):
            return ngettext(
                "This game has {count} pile, not {given}.",
                "This game has {count} piles, not {given}.",
                piles,
                given=given,
            )
        case refusals.LayoutFirst():
            return _("Enter the opening piles first.")
        case refusals.NoSuchPile(pile, piles):
            return _(
                'A pile must be a number from 1 to {most}, not "{pile}".', most=piles, pile=pile + 1
            )
        case refusals.FrenzyFirst(fruit):
            return _("The frenzy comes first: every {fruit} has to be covered.", fruit=name(fruit))
        case refusals.CallOutOfTurn(seat, turn):
            return _("It is {other}'s turn to call, not {name}'s.", other=who[turn], name=who[seat])
        case refusals.PenaltyFirst(seat, pile):
            return _(
                "First {name} takes pile {pile} and puts one card back.",
                name=who[seat],
                pile=pile + 1,
            )
        case refusals.NoPenalty():
            return _("No pile needs replacing: nobody has covered a wrong card.")
        case refusals.AllOnTable(fruit):
            return _(
                "The box has only {copies} {fruit} cards, and all are on the table.",
                copies=COPIES,
                fruit=name(fruit),
            )
    return None


def _corrections(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.NoIdentityToCorrect(seat):
            return _("{name} has no fruit to correct.", name=who[seat])
        case refusals.NoCardsCounted():
            return _("A basic game counts no cards. Correct who went out instead.")
        case refusals.CardsAccountedFor(seat, most):
            return _(
                "The other cards are accounted for, so {name} can have {most} at most.",
                name=who[seat],
                most=most,
            )
        case refusals.SomeoneWentOut(seat):
            return _(
                "Someone went out. If it was not {name}, first correct who did.",
                name=who[seat],
            )
        case refusals.NoTopsToCorrect():
            return _("The table's fruit is entered only as the result of an advanced game.")
        case refusals.MoveUnsettled(seat):
            return _("{name}'s last move has to be settled first.", name=who[seat])
        case refusals.NotLaidOut():
            return _("Piles and turns are followed only card by card, once they are laid out.")
    return None
