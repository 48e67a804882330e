"""Each refusal as a sentence that a player can act on."""

from collections.abc import Sequence

from companion.engine.refusals import Refusal
from companion.engine.setup import Setup
from companion.games.fruity.messages.names import name
from companion.games.fruity.rules import refusals
from companion.language import N_, _, all_of
from companion.ui import seat_messages

_DUE = {
    "basket": N_("Enter {name}'s basket first."),
    "deal": N_("Enter {name}'s three cards first."),
    "discard": N_("It is {name}'s turn to discard a card."),
    "draw": N_("It is {name}'s turn to draw a card."),
    "pass": N_("It is {name}'s turn to pass a card."),
}


def explain(setup: Setup, refusal: Refusal) -> str:
    for topic in (_result, _baskets, _turns, _corrections):
        if sentence := topic(setup.players, refusal):
            return sentence
    return seat_messages.explain(setup.players, refusal)


def _result(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.OnlyWithResults():
            return _("In this game, a child finishes when their third fruit is entered.")
        case refusals.NoFruitEntered():
            return _("This game tracks only the result: enter who has finished.")
        case refusals.AlreadyInMode():
            return _("This game is already in that mode.")
        case refusals.TooLateToTrackMore():
            return _("More can be tapped in from the start of the next game.")
        case refusals.AlreadyFinished(seat):
            return _("{name} has already finished.", name=who[seat])
        case refusals.NoPlaceToTakeBack(seat):
            return _("{name} has not finished.", name=who[seat])
        case refusals.LastAnyway(seat):
            return _("{name} is last, because all the others have finished.", name=who[seat])
    return None


def _baskets(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.OnlyWithBaskets():
            return _("Every card is tracked in this game, so fruit is laid down by itself.")
        case refusals.BasketAlreadyEntered(seat):
            return _("{name}'s basket is already entered.", name=who[seat])
        case refusals.TwoMisprints():
            return _("Only one slot of the misprinted basket has two fruits.")
        case refusals.RepeatedFruit(seat):
            return _("{name}'s basket needs three different fruits.", name=who[seat])
        case refusals.MisprintTaken(holder):
            return _("There is only one misprinted basket, and {name} has it.", name=who[holder])
        case refusals.BasketTaken(holder):
            return _("{name} has that basket, and no two baskets are the same.", name=who[holder])
        case refusals.NoBasketYet(seat):
            return _(_DUE["basket"], name=who[seat])
        case refusals.NotInBasket(seat, fruit):
            return _("{fruit} is not in {name}'s basket.", fruit=name(fruit), name=who[seat])
        case refusals.SlotFilled(seat, fruit):
            return _(
                "{name} has already filled the place for {fruit}.",
                name=who[seat],
                fruit=name(fruit),
            )
        case refusals.LaidAlready(seat, fruit):
            return _(
                "{name} has already laid {fruit}, and a basket takes only one of each fruit.",
                name=who[seat],
                fruit=name(fruit),
            )
        case refusals.AllFourLaid(fruit, holders):
            return _(
                "There are only four {fruit} cards, and {names} have laid them.",
                fruit=name(fruit),
                names=all_of(who[seat] for seat in holders),
            )
        case refusals.NotLaid(seat, fruit):
            return _("{name} has not laid {fruit}.", name=who[seat], fruit=name(fruit))
    return None


def _turns(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.OnlyCardByCard():
            return _("This game tracks only the baskets: enter the fruit that is laid down.")
        case refusals.Awaited(up=up, due=due):
            return _(_DUE[due], name=who[up])
        case refusals.TooLateToFlip(awaited):
            sentence = _("The first discard is turned up just after the deal.")
            return f"{sentence} {_turns(who, awaited)}"
        case refusals.AlreadyDealt(seat):
            return _("{name}'s three cards are already entered.", name=who[seat])
        case refusals.FifthCopy(fruit):
            return _(
                "That would be a fifth {fruit}: "
                "all four are in hands, face up or among the discards.",
                fruit=name(fruit),
            )
        case refusals.NotInHand(seat, fruit):
            return _("{name} is not holding {fruit}.", name=who[seat], fruit=name(fruit))
        case refusals.NobodyToPassTo(seat):
            return _("{name} is the last player, and passes to nobody.", name=who[seat])
    return None


def _corrections(who: Sequence[str], refusal: Refusal) -> str | None:
    match refusal:
        case refusals.NoBasketToCorrect(seat):
            return _("{name} has no basket to correct yet.", name=who[seat])
        case refusals.NotTheFinishers([]):
            return _("The order must name each player with a full basket once: nobody.")
        case refusals.NotTheFinishers(finishers):
            return _(
                "The order must name each player with a full basket once: {names}.",
                names=all_of(who[seat] for seat in finishers),
            )
        case refusals.HandTooLarge(most):
            return _("Nobody holds more than {most} cards, counting those laid down.", most=most)
        case refusals.TooManyCopies(fruit):
            return _("That would be a fifth {fruit}.", fruit=name(fruit))
        case refusals.NoChoiceOfFruit(seat, fruit):
            return _(
                "{name} holds no {fruit} that could fill the misprinted slot instead.",
                name=who[seat],
                fruit=name(fruit),
            )
        case refusals.FinisherHasNoTurn(seat):
            return _("{name} has finished, and takes no more turns.", name=who[seat])
        case refusals.NotUnderWay():
            return _("Hands and turns are followed only card by card, once all are dealt.")
    return None
