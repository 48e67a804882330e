"""What an upgrade cannot do in SQL, as it needs the rules. It runs before any table is open."""

from collections.abc import Sequence

from companion.formats.marks import first_lineage
from companion.formats.record import write_record
from companion.storage import copies, deleted, hosting, lineages, reads, results
from companion.storage.database import Database, Transaction, in_batches
from companion.tables.entries import save_result
from companion.tables.loading import load_game
from companion.tables.table import Table, UnreadableTable


def finish_upgrade(db: Database) -> None:
    """If it is killed, the next start goes on with it."""
    if not hosting.keys(db):
        with db.transaction() as tx:
            hosting.make_keys(tx, replace=False)
    outdated = results.outdated(db)
    for some in in_batches(outdated):
        games = [load_game(db, reads.table_by_id(db, table_id), id) for table_id, id in some]
        with db.transaction() as tx:
            _work_out_again(tx, games)
            # Releases let a club have a game twice, and hid one.
            if some[-1] == outdated[-1] and (club := reads.club_tables(db)):
                deleted.fold_doubles(tx, club[0].id)


def _work_out_again(tx: Transaction, games: Sequence[Table | UnreadableTable]) -> None:
    for table in games:
        if isinstance(table, Table):
            game, position = table.game, table.position
            if game.finished:
                save_result(tx, game.id, position, table.log.entry.at)
            copies.set_emptied(tx, game.id, not position.length)
            lineages.begin_for_game(tx, game.id, first_lineage(write_record(position, game.origin)))
        results.mark_current(tx, table.game_id)
