"""What a tap knew of the table, and whether it still counts.

A tap is judged by the entries that its sender had not seen. No clock has a say.
"""

from collections.abc import Sequence

from companion.engine.moves import Move, seat_of
from companion.engine.refusals import Refusal
from companion.engine.values import Value
from companion.tables.log import NOTE, Log, with_taps
from companion.tables.pacing import paced
from companion.tables.table import Table


class Stale(Refusal):
    """The table moved on before the tap arrived."""

    missed: Sequence[Log]


class DoneByAnother(Refusal):
    """Another tap has done that very thing. To the person, that is a success."""

    #: That tap's id.
    by: str


class Disagrees(Refusal):
    """Another tap has reported the same fact, with another value."""

    other: Log
    #: That tap's id.
    by: str
    move: Move


class EnteredElsewhere(Refusal):
    """It is for another phone to enter."""

    #: The player's name, or nothing if the move is the scorekeeper's.
    name: str


class TapStamp(Value):
    """The id that a phone made for a tap, and what the person knew when they made it."""

    id: str | None = None
    seen: int | None = None
    #: That version's `Entry.mark`.
    mark: str | None = None
    #: The ids of this phone's taps that the board did not show yet.
    follows: frozenset[str] = frozenset()
    #: The game that it was made on, if that was opened on its own. Otherwise, the one in play.
    game: int | None = None
    #: Of a tap on Companion's own page, where a table can have several phones.
    phone: str | None = None
    #: If the board chose the player: their seat's number, from 1; or 0 for nobody in particular.
    keys_for: int | None = None
    #: It was made on a board. Another program's says no more than its id, `seen` and game.
    on_a_board: bool = False


class Hindsight:
    """What has happened at a table that a tap's sender did not know of."""

    def __init__(self, table: Table, tap: TapStamp) -> None:
        self._table, self._tap, self._rules = table, tap, table.position.game.rules
        seen = table.version if tap.seen is None else tap.seen
        if not (saw := table.log_at(seen)):
            raise Stale(table.since(seen))
        # After a backup is restored, the same version can be another entry.
        if tap.mark not in (None, saw.entry.mark):
            raise Stale([])
        since = list(with_taps(reversed(table.since(seen))))[::-1]
        self._saw = saw
        self._own = [log for log, by in since if by in tap.follows]
        #: Oldest first, each with the id of its tap.
        self._unseen = [(log, by) for log, by in since if by not in tap.follows]

    def check_command(self, same: tuple[str, str] | None = None) -> None:
        """For a tap that is no move. `same` is the kind and text of an entry that would do it."""
        if not self._tap.on_a_board and self._unseen:
            raise self._stale()
        for log, by in self._unseen:
            if (log.entry.kind, log.entry.text) == same and _stands(self._table, log):
                raise DoneByAnother(by)
            if log.entry.kind != NOTE:
                raise self._stale()

    def check_move(self, move: Move) -> None:
        if not self._tap.on_a_board:
            if self._unseen and not self._is_independent(move, [log for log, _ in self._unseen]):
                raise self._stale()
            return
        self._check_other_reports(move)
        clash = next(((log, by) for log, by in self._unseen if self._clashes(move, log)), None)
        if clash and _is_second_report(self._table, move, clash[0]):
            raise DoneByAnother(clash[1])
        if isinstance(move, self._rules.next_things):
            check_role(self._table, self._tap, _owner(self._table.log, move))
        if clash:
            raise self._stale()
        self.check_player()

    def check_player(self) -> None:
        """That no other phone's entry has brought the tap to another player.

        A scorekeeper taps Ana's gift and then Ben's, offline. If Ben's is entered meanwhile, the
        second tap meets a board that asks Cy.
        """
        if self._tap.keys_for is None or not self._unseen:
            return
        expected, role = self._expected(), self._table.viewer(self._tap.phone).role
        seat = expected.position.view(expected.opening(role), role).keys_for
        if self._tap.keys_for != (0 if seat is None else seat + 1):
            raise self._stale()

    def _expected(self) -> Log:
        """The game as the person saw it, after their own taps and no others."""
        expected = self._saw
        for own in paced(self._own):
            try:
                expected = expected.then(own.entry)
            except Refusal:
                # It had waited for its turn, so the other players' moves belong before it.
                expected = own
        return expected

    def _check_other_reports(self, move: Move) -> None:
        """Of a named fact, the same twice counts once, and two values are put to the person."""
        if not (fact := self._rules.fact(move)):
            return
        for log, by in reversed(self._unseen):
            other = log.move and self._rules.fact(log.move)
            if not (other and other.about == fact.about):
                continue
            if _stands(self._table, log):
                raise DoneByAnother(by) if other.agrees_with(fact) else Disagrees(log, by, move)
            return

    def _clashes(self, move: Move, log: Log) -> bool:
        state = self._table.position.state
        if log.entry.kind == NOTE or (log.move and self._rules.unaffected(state, move, log.move)):
            return False
        return not self._is_independent(move, [log])

    def _is_independent(self, move: Move, missed: Sequence[Log]) -> bool:
        now = self._table.position
        # With a new setup, the move's seat may be someone else's.
        if now.setup is not self._saw.position.setup:
            return False
        return self._rules.independent(now.state, move, [log.move for log in missed])

    def _stale(self) -> Stale:
        missed = [log for log, _ in self._unseen]
        return Stale([log for log in missed if log.entry.kind != NOTE] or missed)


def check_role(table: Table, tap: TapStamp, seat: int | None) -> None:
    """That the tap's phone enters for this seat; or, with none, that it keeps score."""
    if not table.viewer(tap.phone).role.enters_for(seat):
        name = "" if seat is None else table.position.outcome.players[seat].name
        raise EnteredElsewhere(name)


def _is_second_report(table: Table, move: Move, log: Log) -> bool:
    """Where nobody is up, as in quick mode, the same next thing may well be another card."""
    rules, before = table.position.game.rules, log.position.before
    if log.move != move or not before or not _stands(table, log):
        return False
    return bool(rules.up(before.state)) or not isinstance(move, rules.next_things)


def _owner(log: Log, move: Move) -> int | None:
    """A move with no seat belongs to whoever is asked for it, or else to the scorekeeper."""
    up = log.position.game.rules.up(log.position.state)
    return next((each for each in (seat_of(move), log.chosen, *up) if each is not None), None)


def _stands(table: Table, log: Log) -> bool:
    """It has not been undone or edited away, so the game still goes through its position."""
    later = table.since(log.entry.version - 1)
    # Seating whoever its move let in has put another position in the place of its own.
    positions = [each.position for each in later if each.cause is log]
    return any(table.position.at(position.length) is position for position in positions)
