"""Telling a group's tables, in their logs, that someone has another name."""

from collections.abc import Mapping

from companion.storage import people
from companion.storage.database import Transaction
from companion.tables.entries import tell
from companion.tables.notes import Renamed

#: An import can rename any number of people, and this is one line.
MOST_TOLD = 24


def tell_of_names(
    tx: Transaction, asking: int, old: Mapping[int, str], new: Mapping[int, str]
) -> None:
    """The asking table's log tells of each new name, and another's only of those who are there."""
    for table_id, there in people.at_each_table(tx, asking).items():
        concerned = [each for each in new if table_id == asking or each in there][:MOST_TOLD]
        if names := tuple((old[each], new[each]) for each in concerned):
            tell(tx, table_id, Renamed(names))
