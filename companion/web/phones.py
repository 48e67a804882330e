"""Telling one phone from another. All tabs of a browser are one phone, as they share a cookie."""

import secrets

from flask import session

from companion.tables.live import Live


def name_phone() -> None:
    if "phone" not in session:
        session.permanent, session["phone"] = True, secrets.token_urlsafe(6)


def join(live: Live) -> None:
    """For the stream of a table's own page. A program that keeps no cookies is no phone."""
    if "phone" in session:
        live.join(session["phone"])


def leave(live: Live) -> None:
    """A laptop goes by the table's page on its way to being the big screen."""
    live.leave(session.get("phone", ""))
