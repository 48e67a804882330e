"""Who is waiting for a seat, and who will sit out the next game.

It is folded from a game's notes, so Undo takes nobody off the list. Whether they are still waiting
is asked of the position, so Undo puts back on the list whoever it unseats.
"""

from collections.abc import Iterable, Mapping
from itertools import takewhile

from companion.engine.edits import Edit, NewSetup, Splice
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.seats import Join, Leave
from companion.engine.values import Value, replace
from companion.tables.notes import Arrived, Note, NotWaiting, SitsOut

#: The present name of each of a group's people, by id. No two have the same.
People = Mapping[int, str]


class NextGame(Value):
    #: In playing order.
    players: tuple[int, ...]
    #: It has no seat for them either.
    waiting: tuple[int, ...]
    #: Fewer are left than the game needs. Nobody is put into a solo game unasked.
    too_few: bool


class Comings(Value):
    #: In order of arrival, each with the version of its note.
    arrivals: tuple[tuple[Arrived, int], ...] = ()
    sitting_out: frozenset[int] = frozenset()

    def then(self, note: Note | None, version: int) -> "Comings":
        match note:
            case Arrived(person):
                return Comings((*self._but(person), (note, version)), self.sitting_out - {person})
            case NotWaiting(person):
                return Comings(self._but(person), self.sitting_out)
            case SitsOut(person):
                return Comings(self._but(person), self.sitting_out | {person})
        return self

    def waiting(self, position: Position, people: People) -> list[Arrived]:
        """Under their present names. Someone who was removed from the group waits no more."""
        return [
            replace(note, name=people[note.person])
            for note, since in self.arrivals
            if note.person in people and not _has_sat(position, people[note.person], since)
        ]

    def expected(self, position: Position, people: People) -> list[int]:
        """Everyone who wants to play the next game, in playing order."""
        waiting = self.waiting(position, people)
        order = ids_of(names_in_order(position), people)
        for each in waiting:
            if each.person not in order:
                place = order.index(each.after) + 1 if each.after in order else len(order)
                order.insert(place, each.person)
        here = {*ids_of(position.lineup, people), *(each.person for each in waiting)}
        return [person for person in order if person in here - self.sitting_out]

    def next_game(self, position: Position, people: People) -> NextGame:
        """A rematch seats those who are waiting, first come first served."""
        expected = self.expected(position, people)
        waiting = [each.person for each in self.waiting(position, people)]
        least, unseated = min(2, len(position.setup.players)), list[int]()
        while waiting and len(expected) > least and not _has_room(position, expected, people):
            unseated.insert(0, waiting.pop())
            expected.remove(unseated[0])
        return NextGame(tuple(expected), tuple(unseated), len(expected) < least)

    def _but(self, person: int) -> tuple[tuple[Arrived, int], ...]:
        return tuple(each for each in self.arrivals if each[0].person != person)


NOBODY = Comings()


def ids_of(players: Iterable[str], people: People) -> list[int]:
    """The rules know no ids. They are given each player's present name, which is theirs alone."""
    ids = {name: person for person, name in people.items()}
    return [ids[name] for name in players]


def names_in_order(position: Position) -> tuple[str, ...]:
    """Those who are away too."""
    return tuple(position.setup.players[seat] for seat in position.order)


def seating(position: Position, arrived: Arrived, people: People) -> Edit | None:
    """The edit that seats them, if they can sit down now. Whoever had a seat gets it back."""
    players, write = position.setup.players, position.game.notation.write
    seat, after = _seat(position, arrived.name), _seat(position, people.get(arrived.after))
    too_soon = position.game.round and position.game.round(position.state) <= arrived.after_round
    if arrived.next_game or too_soon or not position.can_seat(seat):
        return None
    if seat is not None:
        return Edit((Splice(position.length, 0, (write(Join(seat)),)),))
    first, now = (tuple(map(write, moves)) for moves in position.arrival(after))
    splices = Splice(0, 0, first), Splice(position.length, 0, now)
    return Edit(splices, setup=NewSetup((*players, arrived.name), {}))


def _seat(position: Position, name: str | None) -> int | None:
    players = position.setup.players
    return players.index(name) if name in players else None


def _has_sat(position: Position, name: str, since: int) -> bool:
    """They are playing; or they have played since that version, and left again."""
    if (seat := _seat(position, name)) is None:
        return False
    later = takewhile(lambda each: each.entry_version > since, position.history())
    return seat not in position.absent or any(each.move == Leave(seat) for each in later)


def _has_room(position: Position, players: list[int], people: People) -> bool:
    try:
        position.rematch(players=[people[each] for each in players])
    except Refusal:
        return False
    return True
