"""Telling one phone from another. All tabs of a browser are one phone, as they share a cookie."""

import secrets

from flask import session

from companion.web.http.site import site


def name_phone() -> None:
    if "phone" not in session:
        session.permanent, session["phone"] = True, secrets.token_urlsafe(6)


def this_phone() -> str | None:
    """Empty without a cookie. None in the pocket edition, where there is no other phone."""
    return session.get("phone", "") if site().edition.has_server else None
