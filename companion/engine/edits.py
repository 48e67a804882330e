"""Editing the past: some moves are taken out, others put in, and all after them checked again."""

from companion.engine.moves import Move, SeatMove, seat_of
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.values import Value, replace


class Edit(Value, array_like=True):
    """Places count from 0, in the moves as they were before the edit. It is stored as JSON."""

    at: int
    remove: int = 0
    insert: tuple[str, ...] = ()
    #: Later moves that go to another seat, as (place, seat).
    reseats: tuple[tuple[int, int], ...] = ()
    #: The place from which later moves are dropped.
    cut: int | None = None


class NoSuchEntry(Refusal):
    pass


class EditBreaksEntry(Refusal):
    entry: Position
    reason: Refusal


class Trial(Value):
    """An edit tried out."""

    edit: Edit
    #: As far as it got.
    position: Position
    removed: tuple[Position, ...]
    inserted: tuple[Position, ...]
    #: Each later move as it was, and as it is now.
    later: tuple[tuple[Position, Position], ...]
    #: The first later move that no longer works, and why.
    broken: EditBreaksEntry | None = None

    def result(self) -> Position:
        if self.broken:
            raise self.broken
        return self.position


def try_edit(position: Position, edit: Edit, shift: bool = False) -> Trial:
    """With `shift`, a later move that is out of turn goes to whoever is up instead."""
    if not 0 <= edit.at <= edit.at + edit.remove <= position.length:
        raise NoSuchEntry()
    tail, new, inserted = position.since(edit.at), position.at(edit.at), []
    for line in edit.insert:
        new = new.enter(line, new.mark)
        inserted.append(new)
    reseats, later, broken = dict(edit.reseats), [], None
    for place, old in enumerate(tail[edit.remove :], edit.at + edit.remove):
        assert old.move
        if place == edit.cut:
            break
        if shift and (seat := _right_seat(new, old.move)) != old.seat:
            reseats[place] = seat or 0
        try:
            if place in reseats and isinstance(old.move, SeatMove):
                new = new.then(replace(old.move, seat=reseats[place]), mark=old.mark)
            else:
                new = new.then(old.move, old.line, old.mark)
        except Refusal as refusal:
            broken = EditBreaksEntry(old, refusal)
            break
        later.append((old, new))
    edit = replace(edit, insert=tuple(p.line for p in inserted), reseats=tuple(reseats.items()))
    return Trial(edit, new, tuple(tail[: edit.remove]), tuple(inserted), tuple(later), broken)


def _right_seat(position: Position, move: Move) -> int | None:
    """The one seat that could make this move, if the move's own cannot."""
    in_turn = isinstance(move, position.game.rules.turn_moves)
    if not (isinstance(move, SeatMove) and in_turn) or position.allows(move):
        return seat_of(move)
    able = [seat for seat in position.state.seats if position.allows(replace(move, seat=seat))]
    return able[0] if len(able) == 1 else move.seat
