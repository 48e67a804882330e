"""From a correction to the entries that may have been wrong, and on to the choices they swayed."""

from collections.abc import Iterator
from typing import Any

from companion.engine.edits import Edit, Splice, Trial, try_edit
from companion.engine.moves import Move
from companion.engine.pace import Pace
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.slips import Played, SecondChance, Suspicion
from companion.engine.values import Value


class Offer(Value):
    """An entry that is to be chosen again."""

    place: int
    chance: SecondChance
    #: What comes of it as it was entered, unless it no longer works.
    as_it_is: Position | None


def explanations(position: Position, correction: Move, pace: Pace = iter) -> Iterator[Trial]:
    """Each change to one entry that would make this correction needless, the latest first.

    Of those that come to the same, only one is given. Those that break a later entry are given
    only if there is no other.
    """
    suspicion = position.game.suspect(position.state, correction)
    ends, breaking = [], []
    for trial in _trials(position, suspicion, pace) if suspicion else ():
        if trial.broken:
            breaking.append(trial)
        elif trial.position.state not in ends:
            ends.append(trial.position.state)
            yield trial
    if not ends:
        yield from breaking


def _trials(position: Position, suspicion: Suspicion[Any], pace: Pace) -> Iterator[Trial]:
    write = position.game.notation.write
    repeats: tuple[Splice, ...] = ()
    for entry in reversed(position.since(0)):
        for slip in suspicion.slips_at(_played(entry)):
            splice = Splice(entry.length - 1, int(not slip.missed), tuple(map(write, slip.moves)))
            try:
                trial = try_edit(position, Edit((splice, *repeats)), pace=pace)
            except Refusal:
                continue
            if suspicion.is_met(trial.position.state):
                yield trial
        if repeated := suspicion.repeated(_played(entry)):
            repeats = (Splice(entry.length - 1, 1, (write(repeated),)), *repeats)


def is_worth_asking(position: Position, correction: Move, pace: Pace = iter) -> bool:
    """Whether the table should say if this correction is really about an earlier entry."""
    suspicion = position.game.suspect(position.state, correction)
    if suspicion and suspicion.bears_on_scores:
        return True
    return any(explanations(position, correction, pace))


def next_offer(trial: Trial) -> Offer | None:
    """The first entry after an edit's last change that is to be chosen again."""
    offer_again, start = trial.position.game.offer_again, trial.edit.splices[-1].end
    for was, now in trial.kept:
        if was.length > start and (chance := offer_again(_played(was), _played(now))):
            return Offer(was.length - 1, chance, now)
    if trial.broken and (entry := trial.broken.entry).length > start:
        played = _played(entry)
        if chance := offer_again(played, Played(trial.position.state, played.move)):
            return Offer(entry.length - 1, chance, None)
    return None


def _played(entry: Position) -> Played[Any]:
    assert entry.before and entry.move
    return Played(entry.before.state, entry.move)
