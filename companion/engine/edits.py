"""Editing the past: moves or the setup are changed, and all that follows is checked again."""

from collections.abc import Iterable, Mapping, Sequence

from companion.engine.moves import Move, SeatMove
from companion.engine.pace import Pace
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.seats import FixRule, FixSeats, Late
from companion.engine.setup import Who
from companion.engine.values import Value, replace


class Splice(Value, array_like=True):
    """Takes `remove` moves out at a place, and puts these lines in."""

    at: int
    remove: int = 0
    insert: tuple[str, ...] = ()

    @property
    def end(self) -> int:
        return self.at + self.remove


class NewSetup(Value):
    """The people in playing order, perhaps with a newcomer. Each move stays with its player.

    It holds from the start of the game, so any move that changed one of these options is dropped.
    """

    people: tuple[Who, ...]
    options: Mapping[str, str]
    #: The order is new too, so any move that changed the order is dropped.
    reorders: bool = False

    def leaves_of(self, move: Move) -> Move | None:
        if isinstance(move, FixRule):
            rules = tuple(rule for rule in move.rules if rule[0] not in self.options)
            return FixRule(rules) if rules else None
        return None if self.reorders and isinstance(move, FixSeats) else move


class Edit(Value):
    """Places count from 0 in the moves as they were; seats are those after the edit."""

    #: In the order of their places.
    splices: tuple[Splice, ...] = ()
    #: Later moves that go to another seat, as (place, seat).
    reseats: tuple[tuple[int, int], ...] = ()
    #: The place from which later moves are dropped.
    cut: int | None = None
    setup: NewSetup | None = None


class NoSuchEntry(Refusal):
    pass


class TakenForAnAnswer(Refusal):
    """A move that was a turn of its own would now count as part of the card before it."""


class EditBreaksEntry(Refusal):
    entry: Position
    reason: Refusal


class Change(Value):
    """What a splice did."""

    removed: tuple[Position, ...]
    inserted: tuple[Position, ...]
    #: The game just after it.
    after: Position


class Trial(Value):
    """An edit tried out."""

    edit: Edit
    #: As far as it got.
    position: Position
    changes: tuple[Change, ...]
    #: Each move that was checked again, as it was and as it is now.
    kept: tuple[tuple[Position, Position], ...]
    #: The first that no longer works, and why.
    broken: EditBreaksEntry | None = None

    def result(self) -> Position:
        if self.broken:
            raise self.broken
        return self.position


def try_edit(
    position: Position, edit: Edit, *, shift: bool = False, stored: bool = False, pace: Pace = iter
) -> Trial:
    """With `shift`, a move that is now out of turn goes to whoever is up instead.

    The edit's own reseats are taken as they are. One that is `stored` was accepted once, and
    only has to be legal.
    """
    bounds = [0, *(n for splice in edit.splices for n in (splice.at, splice.end)), position.length]
    if bounds != sorted(bounds):
        raise NoSuchEntry()
    start = 0 if edit.setup else bounds[1]
    new, seats = _restart(position, edit.setup) if edit.setup else (position.at(start), None)
    olds, todo, resume = position.since(start), list(edit.splices), start
    given, reseats, changes, kept, broken = dict(edit.reseats), [], [], [], None
    for place in pace(range(start, position.length + 1)):
        while todo and todo[0].at == place:
            splice = todo.pop(0)
            changes.append(_splice(new, olds[place - start : splice.end - start], splice.insert))
            new, resume = changes[-1].after, splice.end
        if place < resume:
            continue
        if place in (position.length, edit.cut):
            break
        old = olds[place - start]
        assert old.move
        if not (move := edit.setup.leaves_of(old.move) if edit.setup else old.move):
            continue
        move = move.renumbered(seats) if seats else move
        try:
            if isinstance(move, SeatMove):
                settled = stored or place in given
                seat = given.get(place, move.seat) if settled else _seat(old, new, move, shift)
                if seat != move.seat:
                    move = replace(move, seat=seat)
                    reseats.append((place, seat))
            new = new.then(move, old.line if move == old.move else "", old.entry_version)
        except Refusal as refusal:
            broken = EditBreaksEntry(old, refusal)
            break
        kept.append((old, new))
    edit = replace(edit, reseats=tuple(reseats))
    return Trial(edit, new, tuple(changes), tuple(kept), broken)


def with_seat_for(position: Position, newcomer: Who, pace: Pace = iter) -> Position:
    """The same game with one more seat. As in a record, its owner was late at the start."""
    people = position.setup.people
    late = Splice(0, 0, (position.game.notation.write(Late(len(people))),))
    edit = Edit((late,), setup=NewSetup((*people, newcomer), {}))
    return try_edit(position, edit, stored=True, pace=pace).result()


def leaves_unfinished(old: Position, new: Position) -> bool:
    """Whether more is waiting for an answer at the new position than was at the old one."""
    count = old.game.rules.unfinished
    return count(new.state) > count(old.state)


def could_answer(entry: Position, new: Position) -> list[int]:
    """The seats for which this entry could be the answer to the card that led to `new`."""
    move = entry.move
    if not (entry.before and new.before and isinstance(move, SeatMove)):
        return []
    waiting = leaves_unfinished(new.before, new) and leaves_unfinished(entry.before, new)
    return able_seats(new, move) if waiting and isinstance(move, new.game.rules.turn_moves) else []


def able_seats(position: Position, move: SeatMove) -> list[int]:
    """Those that could make this move, whoever it names."""
    return [seat for seat in position.state.seats if position.allows(replace(move, seat=seat))]


def _restart(position: Position, change: NewSetup) -> tuple[Position, list[int] | None]:
    """The start under the new setup, and each old seat's new number."""
    old = position.setup
    options = {**old.options, **change.options}
    start = Position.gather(position.game, replace(old, people=change.people, options=options))
    moved = change.people[: len(old.people)] != old.people
    return start, [change.people.index(who) for who in old.people] if moved else None


def _splice(new: Position, removed: Sequence[Position], lines: Iterable[str]) -> Change:
    inserted = []
    for line in lines:
        new = new.enter(line, new.entry_version)
        inserted.append(new)
    return Change(tuple(removed), tuple(inserted), new)


def _seat(old: Position, new: Position, move: SeatMove, shift: bool) -> int:
    """Whose move this is, now that it follows `new`."""
    rules = new.game.rules
    if not (old.before and isinstance(move, rules.turn_moves)):
        return move.seat
    if new.allows(move):
        if not leaves_unfinished(old.before, new):
            return move.seat
        if not shift:
            raise TakenForAnAnswer()
        if rules.unfinished(old.before.state):
            # It was an answer already, and so its player was named.
            return move.seat
    if not shift:
        return move.seat
    able = able_seats(new, move)
    likely = able[0] if len(able) == 1 else rules.likely_seat(new.state)
    return likely if likely is not None and likely in able else move.seat
