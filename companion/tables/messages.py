"""The words for a table's log, and for its refusals."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from companion.engine.game import Game
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.setup import Choice
from companion.language import _, all_of, in_figures, ngettext
from companion.storage.nights import NightFull
from companion.storage.phones import Duty
from companion.storage.rows import Garbled
from companion.tables import notes, refusals
from companion.tables.log import LET_IN, REDO, RESUME, SEATED, START, UNDO, Edited, Log
from companion.tables.taps import Disagrees, EnteredElsewhere, Stale
from companion.ui import messages
from companion.ui.short_names import HEADING, shortened

MISSED_SHOWN = 3
#: So that no line of the log grows with the size of an edit.
MOVES_TOLD = 4
CHANGES_TOLD = 3


def describe(log: Log) -> str:
    """The log's last entry."""
    kind, title = log.entry.kind, log.position.game.title
    if log.move:
        return log.position.sentence
    if kind == LET_IN:
        return f"{describe(log.cause)} {_sat_down(log.cause.position, log.position)}"
    if kind == SEATED and log.before:
        return _sat_down(log.before.position, log.position)
    if log.edited and log.before:
        return " ".join([*setup_changes(log.before.position, log.position), *_edit(log.edited)])
    if kind == UNDO and log.before and log.before.undoable:
        return _("Undone: {entry}", entry=describe(log.before.undoable))
    if kind == REDO and log.undoable:
        return _("Redone: {entry}", entry=describe(log.undoable))
    if kind == START:
        return _("A new game of {game} began.", game=title)
    if kind == RESUME:
        return _("{game} was resumed.", game=title)
    return _note(log)


def _sat_down(before: Position, after: Position) -> str:
    names = shortened(tuple(name for name in after.lineup if name not in before.lineup), HEADING)
    return ngettext("{names} has joined.", "{names} have joined.", len(names), names=all_of(names))


def _note(log: Log) -> str:
    match notes.read_note(text := log.entry.text):
        case notes.Arrived(name=name, next_game=True):
            return _("{name} is waiting for the next game.", name=name)
        case notes.Arrived(name=name):
            return _("{name} is waiting for a seat.", name=name)
        case notes.NotWaiting(name=name):
            return _("{name} is no longer waiting.", name=name)
        case notes.SitsOut(name=name):
            return _("{name} will sit out the next game.", name=name)
        case notes.Chosen(seat):
            return _("{name} was chosen.", name=log.position.outcome.players[seat].name)
        case notes.DutyTaken() as taken:
            return _duty(taken)
        case notes.GameDeleted():
            return _("A game was deleted from the history.")
        case notes.PastGameChanged():
            return _("A game in the history was corrected.")
        case notes.FacesChanged():
            return _("Cards were given new names or pictures.")
        case notes.HintsSwitched(on):
            return _("Hints were switched on.") if on else _("Hints were switched off.")
        case notes.Renamed(names):
            return " ".join(_("{old} is now {new}.", old=old, new=new) for old, new in names)
    return text


def _duty(taken: notes.DutyTaken) -> str:
    name = taken.name
    if taken.also_for:
        return _("The scorekeeper enters for {name} again.", name=taken.also_for)
    if not taken.duty:
        return _("A phone is {name}'s now.", name=name) if name else _("A phone is everyone's now.")
    if taken.duty == Duty.OWN_CARDS and name:
        return _("{name}'s own phone enters their cards.", name=name)
    if taken.duty == Duty.KEEPS_SCORE and name:
        return _("{name}'s phone keeps score.", name=name)
    if taken.duty == Duty.KEEPS_SCORE:
        return _("A phone has taken over the score.")
    return _("{name}'s phone is watching.", name=name) if name else _("A phone is watching.")


def _edit(edited: Edited) -> Iterator[str]:
    changes = [change for change in edited.changes if change.removed or change.inserted]
    for change in changes[:CHANGES_TOLD]:
        old, new = summarise(change.removed), summarise(change.inserted)
        if old and new:
            yield _("Changed “{old}” to “{new}”", old=old, new=new)
        else:
            yield _("Removed “{old}”", old=old) if old else _("Inserted “{new}”", new=new)
    if more := len(changes[CHANGES_TOLD:]):
        yield ngettext("Made {count} more change.", "Made {count} more changes.", more)
    if edited.reseated:
        yield ngettext(
            "Moved {count} entry to other seats.",
            "Moved {count} entries to other seats.",
            edited.reseated,
        )
    if edited.dropped is not None:
        yield ngettext(
            "Dropped the last {count} entry.", "Dropped the last {count} entries.", edited.dropped
        )


def summarise(positions: Sequence[Position]) -> str:
    told = [position.sentence for position in positions[:MOVES_TOLD]]
    if more := len(positions) - len(told):
        told.append(ngettext("And {count} more entry.", "And {count} more entries.", more))
    return " ".join(told)


def setup_changes(before: Position, after: Position) -> Iterator[str]:
    """What an edit did to the start of a game, or to the changes made during it."""
    old, new = before.setup, after.setup
    if old is new:
        return
    for who in (who for who in new.people if who not in old.people):
        yield _("{name} was added to the game.", name=new.name(who))
    reordered = new.people != old.people or after.order != before.order
    options = {
        key: value
        for key, value in new.options.items()
        if value != old.options[key] or after.options[key] != before.options[key]
    }
    yield from order_and_rules(after.game, new.players if reordered else (), options)


def order_and_rules(
    game: Game[Any], order: Sequence[str], options: Mapping[str, str]
) -> Iterator[str]:
    if order:
        yield _("The playing order is {names}.", names=all_of(order))
    for option in game.options:
        if value := options.get(option.key):
            label = _(option.values[value]) if isinstance(option, Choice) else value
            yield _("House rule changed. {rule}: {value}.", rule=_(option.title), value=label)


def explain(refusal: Refusal) -> str:
    """Any refusal at all."""
    match refusal:
        case Stale([]):
            return _("Your board was out of date, so your tap was not counted.")
        case Stale(missed):
            news = [describe(each) for each in missed[-MISSED_SHOWN:]]
            if len(missed) > MISSED_SHOWN:
                news.insert(0, "…")
            return " ".join([_("Someone was quicker, so your tap was not counted."), *news])
        case Disagrees(other):
            return _("Another phone has it differently: {entry}", entry=describe(other))
        case EnteredElsewhere(""):
            return _("Another phone keeps score, so your tap was not counted.")
        case EnteredElsewhere(name):
            return _("Another phone enters for {name}, so your tap was not counted.", name=name)
        case refusals.UnknownPhone():
            return _("Companion tells phones apart by a cookie. Allow cookies, and reload.")
        case refusals.NobodyToChoose():
            return _("That player cannot be chosen now.")
        case refusals.LinkEnded():
            return _("This link no longer leads to a table.")
        case refusals.TableDeleted():
            return _("This table was deleted. Put it back, or play at another.")
        case refusals.GameForked():
            return _(
                "The club has one of this table's games too, and it was changed on both sides. "
                "Import the table's history at the club first, and choose a version there."
            )
        case refusals.SitsElsewhere(name):
            return _("{name} has a seat at another table in this round. Tell the host.", name=name)
        case NightFull(most):
            return _("A tournament takes {most} people at most.", most=most)
        case refusals.TournamentGameFirst():
            return _("This table's tournament game comes first. Finish it, or end it early.")
        case refusals.NeedsAnswers():
            return _("Answer the questions first. Nothing has been imported yet.")
        case refusals.NoSuchGame():
            return _("This table has no such game. Someone may have deleted it.")
        case refusals.PlayedElsewhere():
            return _("This game was played at another table. It can be changed only there.")
        case refusals.NoGameYet():
            return _("No game is being played here.")
        case refusals.NotTwoPeople():
            return _("Choose two different people of this table.")
        case refusals.SatTogether(one, other):
            return _(
                "{one} and {other} sat in the same game, so they are two people.",
                one=one,
                other=other,
            )
        case refusals.HasGames(name):
            return _("{name} is in a game. Merge them with someone, or delete it first.", name=name)
        case refusals.PeopleChanged():
            return _("The people have changed since this page was opened. Check them again.")
        case refusals.NotOverYet():
            return _("This game is not over yet.")
        case refusals.TooFewLeft():
            return _("Too few players are left to play again. Add someone under Players.")
        case refusals.TooManyWaiting():
            return _("No more people can wait at this table.")
        case refusals.AlreadyHere(name):
            return _("{name} is here already. If this is someone else, add a letter.", name=name)
        case refusals.WhoIsThis(name=name):
            return _("Is this {name}?", name=name)
        case refusals.Namesake(name):
            return _("The club has a {name} already. Add a letter to tell them apart.", name=name)
        case refusals.ResultSettled():
            return _('This result is from an earlier day. To change it, tap "Correct it".')
        case refusals.NothingToUndo():
            return _("There is nothing to undo: the game is at its start.")
        case refusals.NothingToRedo():
            return _("There is nothing to redo.")
        case refusals.TooManyMoves(most):
            return _(
                "A game holds {most} moves at most. It can still be undone, edited or ended.",
                most=in_figures(most),
            )
        case refusals.TooManyEntries(most):
            return _(
                "A game holds {most} entries at most. "
                "End it, or download its record and import that, which leaves out the undos.",
                most=in_figures(most),
            )
        case refusals.EmptyEdit():
            return _("That edit changes nothing.")
        case refusals.EditOvertaken():
            return _("The log was changed meanwhile, so this edit was not made. Begin it again.")
        case refusals.TooManyEdits():
            return _(
                "This game has been edited as often as it can be. Correct the present instead."
            )
        case refusals.UnreadableGame(cause):
            sentence = _("That game cannot be read, and has been left as it is.")
            return f"{sentence} {explain(cause)}"
        case refusals.UnknownGame():
            return _("It is a game that this version of Companion does not know.")
        case refusals.UnknownEntry():
            return _("It has an entry that this version of Companion does not know.")
        case Garbled():
            return _("What is stored is garbled.")
    return messages.explain(refusal)


def table_called(number: int) -> str:
    return _("Table {number}", number=number)
