"""The words for the events and refusals that all games share. A game's messages end in these."""

from collections.abc import Sequence

from companion.engine import seats
from companion.engine.moves import Event
from companion.engine.refusals import Refusal
from companion.language import _, ngettext


def describe(names: Sequence[str], event: Event) -> str:
    match event:
        case seats.LeftGame(seat):
            return _("{name} left the game.", name=names[seat])
        case seats.EndedEarly():
            return _("The game was ended early.")
        case seats.TurnCorrected(seat):
            return _("Corrected: it is {name}'s turn.", name=names[seat])
    raise NotImplementedError(event)


def explain(names: Sequence[str], refusal: Refusal) -> str:
    match refusal:
        case seats.NoSuchSeat(seat, count):
            return ngettext(
                'There is no seat "{seat}": there is {count} seat.',
                'There is no seat "{seat}": there are {count} seats.',
                count,
                seat=seat + 1,
            )
        case seats.HasLeftGame(seat):
            return _("{name} has left the game.", name=names[seat])
        case seats.OnlyPlayerLeft(seat):
            return _("{name} is the only player left. End the game instead.", name=names[seat])
        case seats.NoLatecomers():
            return _("Nobody can join this game now. Add them when the next one is set up.")
        case seats.GameOver():
            return _("The game is over. Undo to change how it ended.")
    raise NotImplementedError(refusal)


def whose_turn(name: str) -> str:
    return _("Your turn, {name}.", name=name)
