"""The tables that a browser has been to."""

from flask import session

from companion.storage import reads
from companion.storage.rows import TableSummary
from companion.web.http.site import site

REMEMBERED_TABLES = 30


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
    return [reads.summary(db, row) for row in dict.fromkeys(rows) if row]
