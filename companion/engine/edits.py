"""Editing the past: some moves are taken out, others put in, and all after them checked again."""

import json
from dataclasses import dataclass, replace

from companion.engine.errors import Refusal
from companion.engine.move import Move
from companion.engine.play import Play


@dataclass(frozen=True)
class Edit:
    """Places count from 0, in the moves as they were before the edit."""

    at: int
    remove: int = 0
    insert: tuple[Move, ...] = ()
    #: Later moves that go to another seat, as (place, seat).
    reseats: tuple[tuple[int, int], ...] = ()
    #: The place from which later moves are dropped.
    cut: int | None = None

    def stored(self) -> str:
        return json.dumps(
            [self.at, self.remove, list(map(str, self.insert)), self.reseats, self.cut]
        )

    @classmethod
    def from_stored(cls, text: str) -> "Edit":
        at, remove, insert, reseats, cut = json.loads(text)
        return cls(at, remove, tuple(map(Move.parse, insert)), tuple(map(tuple, reseats)), cut)


@dataclass(frozen=True)
class Trial:
    """An edit tried out."""

    edit: Edit
    #: As far as it got.
    play: Play
    removed: tuple[Play, ...]
    inserted: tuple[Play, ...]
    #: Each later move as it was, and as it is now.
    later: tuple[tuple[Play, Play], ...]
    #: The first later move that no longer works, and why.
    broken: Play | None = None
    reason: Refusal | None = None

    def result(self) -> Play:
        if self.broken:
            raise Refusal(
                f'With that edit, "{self.broken.sentence}" no longer works. {self.reason}'
            )
        return self.play


def try_edit(play: Play, edit: Edit, shift: bool = False) -> Trial:
    """With `shift`, a later move that is out of turn goes to whoever is up instead."""
    if not 0 <= edit.at <= edit.at + edit.remove <= play.length:
        raise Refusal("The log has no such entry.")
    tail = play.since(edit.at)
    new = play.at(edit.at)
    inserted = []
    for move in edit.insert:
        new = new.then(move, new.mark)
        inserted.append(new)
    reseats, later = dict(edit.reseats), []
    broken = reason = None
    for place, old in enumerate(tail[edit.remove :], edit.at + edit.remove):
        assert old.move
        if place == edit.cut:
            break
        if shift and (seat := _right_seat(new, old.move)) != old.move.seat:
            reseats[place] = seat or 0
        try:
            new = new.then(replace(old.move, seat=reseats.get(place, old.move.seat)), old.mark)
        except Refusal as refusal:
            broken, reason = old, refusal
            break
        later.append((old, new))
    edit = replace(edit, reseats=tuple(reseats.items()))
    return Trial(
        edit, new, tuple(tail[: edit.remove]), tuple(inserted), tuple(later), broken, reason
    )


def _right_seat(play: Play, move: Move) -> int | None:
    """The one seat that could make this move, if the move's own cannot."""
    if move.seat is None or move.verb not in play.game.turn_verbs or play.allows(move):
        return move.seat
    seats = range(len(play.outcome.players))
    able = [seat for seat in seats if play.allows(replace(move, seat=seat))]
    return able[0] if len(able) == 1 else move.seat
