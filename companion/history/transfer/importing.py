"""Carrying out an import's plan, in one transaction: all of it or none."""

from collections.abc import Mapping, Sequence
from zoneinfo import ZoneInfo

from companion.engine.setup import Face
from companion.formats.lineage import changes_since
from companion.history.commands.telling import tell_of_names
from companion.history.transfer.answers import Answers
from companion.history.transfer.judging import Decision, Verdict
from companion.history.transfer.matching import PersonMatch
from companion.history.transfer.planning import Plan, plan, plan_new_table
from companion.history.transfer.questions import questions_on_people
from companion.history.transfer.reading import HistoryFile
from companion.storage import copies, deleted, evenings, lineages, people, reads, writes
from companion.storage.copies import Person
from companion.storage.database import Transaction
from companion.tables.commands.command import group_command, server_command
from companion.tables.commands.runner import NOTHING, Writes
from companion.tables.refusals import NeedsAnswers
from companion.tables.store import Tables
from companion.tables.table import AnyTable, Table
from companion.tables.taps import TapStamp

#: How many of the file's games got each verdict.
Counts = dict[str, int]


@server_command
def as_new_table(tables: Tables, file: HistoryFile, zone: ZoneInfo | None = None) -> Writes[str]:
    """The last game is the one on it. The answer is its token."""
    planned = plan_new_table(file)

    def write(tx: Transaction) -> str:
        table_id = writes.add_table(tx)
        writes.raise_versions(tx, [table_id])
        if zone:
            evenings.set_zone(tx, table_id, zone)
        ids = _store_people(tx, table_id, planned.people, {})
        added = _store_games(tx, table_id, planned, ids, zone)
        for kind, faces in _faces(planned).items():
            writes.set_faces(tx, table_id, kind, faces)
        for game_id, decision in added[-1:]:
            game, matches = decision.theirs, planned.matching.matches
            seats = dict(zip(game.copy.setup.people, game.people, strict=True))
            clockwise = game.checked.clockwise if game.checked else ()
            writes.seat_people(tx, table_id, [ids[matches[seats[who]]] for who in clockwise])
            writes.put_in_play(tx, table_id, game_id)
        return writes.token_of(tx, table_id)

    return Writes(write)


@group_command
def into_table(
    tables: Tables, table: AnyTable, tap: TapStamp, file: HistoryFile, answers: Answers
) -> Writes[Counts | None]:
    """Games that are new go to this table. The answer is None if there was nothing to do."""
    db, row = tables.db, table.row
    # Planned again, now that no table of the group can change.
    planned = plan(db, row, file, answers)
    if planned.has_forks or any(each.open for each in questions_on_people(planned, row, answers)):
        raise NeedsAnswers()
    if not planned.changes_anything:
        return NOTHING
    zone = evenings.zone(db, row.id)
    games = people.games_of(db, row.id) if any(each.ours[1:] for each in planned.people) else {}
    # The table keeps the faces that it has chosen, and those of the game in play.
    playing = table.game.kind if isinstance(table, Table) and not table.game.finished else None
    new_faces = {
        kind: faces
        for kind, faces in _faces(planned).items()
        if kind != playing and not reads.faces(db, row.id, kind)
    }

    def write(tx: Transaction) -> Counts:
        ids = _store_people(tx, row.id, planned.people, games)
        _store_games(tx, row.id, planned, ids, zone)
        for kind, faces in new_faces.items():
            writes.set_faces(tx, row.id, kind, faces)
        return planned.counts

    return Writes(write)


def _store_people(
    tx: Transaction,
    table_id: int,
    matches: Sequence[PersonMatch],
    games: Mapping[int, people.Games],
) -> dict[PersonMatch, int]:
    """Gives the ids of those who were added."""
    known = [(person, match) for match in matches for person in match.ours]
    new_names = {person.id: match.name for person, match in known if person.name != match.name}
    tell_of_names(tx, table_id, {person.id: person.name for person, _ in known}, new_names)
    added = {}
    for match in matches:
        if match.ours:
            id = match.ours[0].id
            for gone in match.ours[1:]:
                writes.drop_games(tx, games[gone.id].unplayed)
                people.merge(tx, gone.id, id)
        else:
            id = added[match] = writes.add_person(tx, table_id, match.name)
        if match.uids:
            copies.set_person(tx, Person(id, match.name, match.uids, match.renames))
        if match.named_here:
            lineages.name_changed(tx, id)
    return added


def _store_games(
    tx: Transaction,
    table_id: int,
    planned: Plan,
    ids: Mapping[PersonMatch, int],
    zone: ZoneInfo | None,
) -> list[tuple[int, Decision]]:
    """Gives those that were added or updated, each with its id."""
    stored = []
    for decision in planned.decisions:
        theirs, ours = decision.theirs, decision.ours
        if not decision.lineage:
            continue
        game_id = ours.id if ours and not ours.erased else 0
        if ours and ours.erased:
            copies.remove_erased(tx, ours.id)
        if decision.verdict in (Verdict.ADDED, Verdict.UPDATED):
            if game_id:
                deleted.set_aside(tx, game_id)
            else:
                game_id = copies.add_blank_game(tx, table_id, theirs.uid)
                if theirs.copy.ending:
                    writes.mark_brought_in(tx, game_id)
            matches = (planned.matching.matches[each] for each in theirs.people)
            seated = [each.ours[0].id if each.ours else ids[each] for each in matches]
            copies.fill_game(tx, game_id, theirs.copy, seated, zone)
            stored.append((game_id, decision))
        elif decision.verdict is Verdict.DELETED:
            deleted.delete_game(tx, game_id)
        _store_lineage(tx, table_id, game_id, decision)
    copies.catch_up_versions(tx, table_id)
    return stored


def _store_lineage(tx: Transaction, table_id: int, game_id: int, decision: Decision) -> None:
    assert decision.lineage
    if not game_id:
        copies.add_erased(
            tx, table_id, decision.theirs.uid or "", decision.lineage, decision.chosen
        )
        return
    # A deletion is one change. Of any others, this copy has only heard.
    is_deletion = decision.verdict in (Verdict.DELETED, Verdict.UNSEEN)
    if is_deletion and decision.ours and changes_since(decision.ours.lineage, decision.lineage) > 1:
        deleted.note_version_here(tx, game_id, decision.ours.lineage)
    lineages.set_for_game(tx, game_id, decision.lineage)
    if checked := decision.theirs.checked:
        copies.learn_of_game(tx, game_id, checked.copy.longest, checked.copy.fixture)
    if decision.chosen:
        lineages.game_changed(tx, game_id)


def _faces(planned: Plan) -> dict[str, Mapping[str, Face]]:
    """Of each kind of game, the last that were given."""
    added = (decision.theirs.copy for decision in planned.having(Verdict.ADDED))
    return {game.kind: game.setup.faces for game in added if game.setup.faces}
