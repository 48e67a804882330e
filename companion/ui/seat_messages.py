"""The words for the events and refusals that all games share. A game's messages end in these."""

from collections.abc import Iterable, Sequence

from companion.engine import seats
from companion.engine.moves import Event
from companion.engine.refusals import Refusal
from companion.engine.setup import Choice, Option
from companion.language import _, all_of, ngettext


def describe(names: Sequence[str], options: Iterable[Option], event: Event) -> str:
    match event:
        case seats.LeftGame(seat):
            return _("{name} left the game.", name=names[seat])
        case seats.Absent(seat):
            return _("{name} was not there at the start.", name=names[seat])
        case seats.Joined(seat):
            return _("{name} joined the game.", name=names[seat])
        case seats.OrderChanged(order):
            return _(
                "From now on, the playing order is {names}.",
                names=all_of(names[seat] for seat in order),
            )
        case seats.RuleChanged(key, value):
            option = next(option for option in options if option.key == key)
            label = _(option.values[value]) if isinstance(option, Choice) else value
            return _(
                "A house rule from now on. {rule}: {value}.", rule=_(option.title), value=label
            )
        case seats.Abandoned():
            return _("The game was stopped with no result.")
        case seats.EndedEarly():
            return _("The game was ended early.")
        case seats.HadNoTurn(waiting):
            return ngettext(
                "{names} has had no turn.",
                "{names} have had no turn.",
                len(waiting),
                names=all_of(names[seat] for seat in waiting),
            )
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
        case seats.HasNotJoined(seat):
            return _("{name} has not joined the game yet.", name=names[seat])
        case seats.OnlyPlayerLeft(seat):
            return _("{name} is the only player left. End the game instead.", name=names[seat])
        case seats.NoLatecomers():
            return _("Nobody can join this game now. They can play in the next one.")
        case seats.TooLateToBeLate():
            return _("Who is late is said before play begins, and not in a solo game.")
        case seats.AlreadyPlaying(seat):
            return _("{name} is in the game already.", name=names[seat])
        case seats.NoFreeSeat(most):
            return ngettext(
                "This game has room for {count} player, and is full.",
                "This game has room for {count} players, and is full.",
                most,
            )
        case seats.NotEveryoneOnce(playing):
            return _(
                "The playing order needs each of {names} once.",
                names=all_of(names[seat] for seat in playing),
            )
        case seats.GameOver():
            return _("The game is over. Undo to change how it ended.")
    raise NotImplementedError(refusal)


def whose_turn(name: str) -> str:
    return _("Your turn, {name}.", name=name)
