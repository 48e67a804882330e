"""Friendly pages for what went wrong; to htmx, a notice that leaves the board in place."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, HTTPException, MethodNotAllowed

from companion.engine.refusals import Refusal
from companion.storage import reads
from companion.storage.database import StorageError
from companion.tables.messages import explain
from companion.web.site import htmx, site

routes = Blueprint("errors", __name__)

_MESSAGES = {
    403: ("Not from here", "That was sent from another website, so nothing was changed."),
    404: (
        "Nothing at this link",
        "It may be mistyped, or belong to a table on another laptop. "
        "Scan the table's QR code again, or join with its short code.",
    ),
    413: ("That is too big", "A request is 16 KB at most, and a record 1 MB. Nothing was changed."),
    500: ("Something went wrong", "That is a fault in Companion. All that was saved is safe."),
}
_REPLACED = (
    "This link was replaced",
    "Someone at the table made a new link. Scan the QR code on their phone. No game was lost.",
)


@routes.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    title, message = _MESSAGES.get(status, ("That did not work", error.description or ""))
    if status == 403 and error.description != Forbidden.description:
        title, message = "Not for guests", error.description or ""
    if status == 404 and _link_was_replaced():
        title, message = _REPLACED
    allowed = error.valid_methods if isinstance(error, MethodNotAllowed) else None
    return _explained(title, message), status, {"Allow": ", ".join(allowed)} if allowed else {}


@routes.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> ResponseReturnValue:
    return _explained("That did not work", explain(refusal)), 422


@routes.app_errorhandler(StorageError)
def storage_error(error: StorageError) -> ResponseReturnValue:
    return _explained("Not saved", f"Not saved. {error}"), 503


def _link_was_replaced() -> bool:
    parts = request.view_args or {}
    return reads.was_replaced(site().tables.db, parts.get("token") or parts.get("watch", ""))


def _explained(title: str, message: str) -> str:
    return render_template("notice.html" if htmx else "error.html", title=title, notice=message)
