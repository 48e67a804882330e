"""The words for outcomes, and for refusals that belong to no one game."""

from companion.engine import edits, game, names
from companion.engine.moves import Correction
from companion.engine.outcome import Outcome
from companion.engine.position import Position, RefusedByRules
from companion.engine.refusals import Refusal
from companion.formats.lines import BadRecord, Malformed
from companion.language import _, all_of, ngettext, quoted


def headline(outcome: Outcome) -> str:
    if outcome.solo:
        return outcome.solo.title
    if outcome.undecided:
        return _("Ended early") if outcome.ended_early else _("Nobody wins")
    winners = outcome.winners
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=all_of(winners))


def spoken(position: Position) -> str:
    """What the caller says of the move that led here. A correction is no news to the table."""
    if isinstance(position.move, Correction):
        return ""
    turn = position.turn
    said = position.game.call(turn)
    just_ended = turn.after.finished and not turn.before.finished
    return " ".join([*said, *([headline(position.outcome)] if just_ended else [])])


def explain(refusal: Refusal) -> str:
    match refusal:
        case RefusedByRules(played, setup, reason):
            return played.explain(setup, reason)
        case Malformed(sentence):
            return sentence
        case BadRecord(line, reason):
            return _("line {line}: {reason}", line=line, reason=explain(reason))
        case edits.NoSuchEntry():
            return _("The log has no such entry.")
        case edits.TakenForAnAnswer():
            return _("It would count as part of the card before it.")
        case edits.EditBreaksEntry(entry, reason):
            sentence = _('With that edit, "{entry}" no longer works.', entry=entry.sentence)
            return f"{sentence} {explain(reason)}"
        case game.WrongPlayerCount(played, players):
            seats = played.rules.seats
            return _(
                "{game} is for {least} to {most} players, not {players}.",
                game=played.title,
                least=seats[0],
                most=seats[-1],
                players=players,
            )
        case game.UnknownRules(played, version):
            return _(
                "This game was played under version {version} of the {game} rules, "
                "which needs a newer Companion.",
                version=version,
                game=played.title,
            )
        case names.UnprintableName(name):
            return _("{name} has a character that cannot be shown.", name=quoted(name))
        case names.EmptyName():
            return _("A name needs at least one character.")
        case names.NameTooLong(length):
            return _(
                "A name has at most {most} characters; this one has {length}.",
                most=names.LONGEST,
                length=length,
            )
        case names.NameTaken(name):
            return _(
                "The name {name} is taken. Add an initial to tell them apart.", name=quoted(name)
            )
    raise NotImplementedError(refusal)


def correction_for(refusal: Refusal) -> str:
    """The draft of the correction that would let a refused move in, if there is one."""
    if not isinstance(refusal, RefusedByRules):
        return ""
    return refusal.game.correction_for(refusal.reason)
