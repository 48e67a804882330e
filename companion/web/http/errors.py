"""Friendly pages for what went wrong; to htmx, a notice that leaves the board in place."""

import re

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from companion.engine.refusals import Refusal
from companion.language import N_, _
from companion.storage import dead_links
from companion.storage.database import DiskFull, StorageError
from companion.storage.dead_links import Fate
from companion.tables.messages import explain
from companion.tables.refusals import LinkEnded, NoSuchGame
from companion.web.http.site import htmx, site

routes = Blueprint("errors", __name__)

_MESSAGES = {
    403: (N_("Not from here"), N_("That was sent from another website, so nothing was changed.")),
    404: (
        N_("Nothing at this link"),
        N_(
            "It may be mistyped, or belong to a table on another laptop. "
            "Scan the table's QR code again, or join with its short code."
        ),
    ),
    413: (
        N_("That is too big"),
        N_("A request is 16 KB at most, a record 1 MB, and a history 100 MB. Nothing was changed."),
    ),
    500: (
        N_("Something went wrong"),
        N_("That is a fault in Companion. All that was saved is safe."),
    ),
}
_OTHERWISE = (N_("That did not work"), N_("Companion could not make sense of that request."))
_DEAD_LINKS = {
    Fate.REPLACED: (
        N_("This link was replaced"),
        N_(
            "Someone at the table made a new link. "
            "Scan the QR code on their phone. No game was lost."
        ),
    ),
    Fate.DELETED: (
        N_("This table was deleted"),
        N_(
            "Someone deleted it. For 30 days it can be put back, "
            "from the front page of a phone that has been at it, or by the host."
        ),
    ),
}


@routes.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    # A description that is not Werkzeug's own is a sentence of ours, in the reader's language.
    own = error.description != type(error).description and status in (403, 429)
    title, message = map(_, _MESSAGES.get(status, _OTHERWISE))
    if own:
        title, message = _(_OTHERWISE[0]), error.description or ""
    if status == 404 and not site().edition.has_server:
        title, message = _("This page is not here"), _("Its table or game may have been deleted.")
    elif status == 404 and (fate := _fate_of_link()):
        title, message = map(_, _DEAD_LINKS[fate])
    allowed = error.valid_methods if isinstance(error, MethodNotAllowed) else None
    return explained(title, message), status, {"Allow": ", ".join(allowed)} if allowed else {}


@routes.app_errorhandler(MethodNotAllowed)
def reloaded(error: MethodNotAllowed) -> ResponseReturnValue:
    """A browser that reloads the answer to a refused form asks for the form's action as a page."""
    if request.method != "GET" or "text/html" not in request.headers.get("Accept", ""):
        return http_error(error)
    owner = re.match(r"/(t|host)/[\w-]+|/", request.path)
    return redirect(site().edition.prefix + (owner[0] if owner else "/"), 303)


@routes.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> ResponseReturnValue:
    return explained(_("That did not work"), explain(refusal)), 422


@routes.app_errorhandler(LinkEnded)
def link_ended(refusal: LinkEnded) -> ResponseReturnValue:
    return http_error(NotFound())


@routes.app_errorhandler(NoSuchGame)
def no_such_game(refusal: NoSuchGame) -> ResponseReturnValue:
    return explained(_("This game is not here"), explain(refusal)), 404


@routes.app_errorhandler(StorageError)
def storage_error(error: StorageError) -> ResponseReturnValue:
    reason = error.translated
    if isinstance(error, DiskFull) and not site().edition.has_server:
        reason = _("This phone has no room left. Free some space, then try again.")
    return explained(_("Not saved"), _("Not saved. {reason}", reason=reason)), 503


def _fate_of_link() -> Fate | None:
    parts = request.view_args or {}
    return dead_links.fate(site().tables.db, parts.get("token") or parts.get("watch", ""))


def explained(title: str, message: str) -> str:
    return render_template(
        "parts/notice.html" if htmx else "error.html", title=title, notice=message
    )
