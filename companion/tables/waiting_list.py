"""Who is waiting for a seat, and who will play the next game."""

from itertools import takewhile

from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.seats import Leave
from companion.engine.values import Value
from companion.storage.waiting import Arrival


class NextGame(Value):
    #: In playing order.
    players: tuple[int, ...]
    #: Those who go on waiting, as the next game has no seat for them either.
    waiting: tuple[int, ...]
    #: Fewer are left than the game needs. Nobody is put into a solo game unasked.
    too_few: bool


class WaitingList(Value):
    """Someone who is seated stays on it, so that they wait again if Undo unseats them."""

    #: The first to come is first.
    arrivals: tuple[Arrival, ...] = ()
    sitting_out: frozenset[int] = frozenset()

    def waiting(self, position: Position) -> list[Arrival]:
        return [each for each in self.arrivals if not _has_sat(position, each)]

    def expected(self, position: Position) -> list[int]:
        """Everyone who wants to play the next game, in playing order."""
        waiting = self.waiting(position)
        order = [int(person) for person in position.people_in_order]
        for each in waiting:
            if each.person not in order:
                place = order.index(each.after) + 1 if each.after in order else len(order)
                order.insert(place, each.person)
        here = {*position.present, *(each.person for each in waiting)} - self.sitting_out
        return [person for person in order if person in here]

    def next_game(self, position: Position) -> NextGame:
        """A rematch seats those who are waiting, first come first served."""
        expected = self.expected(position)
        waiting = [each.person for each in self.waiting(position)]
        least, unseated = min(2, len(position.setup.people)), list[int]()
        while waiting and len(expected) > least and not _has_room(position, expected):
            unseated.insert(0, waiting.pop())
            expected.remove(unseated[0])
        return NextGame(tuple(expected), tuple(unseated), len(expected) < least)


def _has_sat(position: Position, arrival: Arrival) -> bool:
    """They are playing; or they have played since they came, and left again."""
    if (seat := position.seat_of(arrival.person)) is None:
        return False
    later = takewhile(lambda each: each.entry_version > arrival.since, position.history())
    return seat not in position.absent or any(each.move == Leave(seat) for each in later)


def _has_room(position: Position, people: list[int]) -> bool:
    try:
        position.rematch(people=people)
    except Refusal:
        return False
    return True
