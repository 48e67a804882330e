"""The tables that a browser has been to, or may go to."""

from flask import session

from companion.storage import reads
from companion.storage.rows import TableSummary
from companion.web.http.hosting import host_key
from companion.web.http.site import site

REMEMBERED_TABLES = 30
RECENT_TABLES = 5


def remember(token: str) -> None:
    tokens = session.get("tables", [])
    if tokens[:1] != [token]:
        session.permanent = True
        session["tables"] = list(dict.fromkeys([token, *tokens]))[:REMEMBERED_TABLES]


def remembered() -> list[TableSummary]:
    """The latest first. A server shows a browser only the tables that are in its cookie."""
    db = site().tables.db
    rows = [reads.table_by_token(db, token) for token in session.get("tables", [])]
    if not site().edition.has_server:
        rows += reversed(reads.real_tables(db))
    return [reads.summary(db, row) for row in dict.fromkeys(rows) if row and not row.deleted]


def played_at_lately() -> list[TableSummary]:
    """For the host, who has every link. The latest first."""
    db = site().tables.db
    played = [(at, row) for row, _, at in reads.versions(db) if at] if host_key() else []
    played.sort(key=lambda pair: pair[0], reverse=True)
    return [reads.summary(db, row) for _, row in played[:RECENT_TABLES]]
