"""Checks on every request, and headers on every response."""

import gzip
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, g, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from companion.formats.history import MOST_HISTORY_BYTES
from companion.formats.record import MOST_BYTES
from companion.language import current
from companion.tables.pacing import PacedStream
from companion.web.http.gzip_stream import LEVEL, PAGE_LEVEL, accepts_gzip
from companion.web.http.hosting import host_key
from companion.web.http.site import htmx, see_other, site
from companion.web.rendering.assets import for_a_page

routes = Blueprint("guards", __name__)

MOST_REQUEST_BYTES = 16 * 1024
_POLICY = (
    "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)


@routes.before_app_request
def refuse_other_origins() -> None:
    """Browsers always send Origin with a POST. Other programs need not."""
    origin = request.headers.get("Origin")
    if request.method in ("GET", "HEAD") or origin is None:
        return
    if origin.lower() not in (request.host_url.rstrip("/").lower(), site().edition.address.url):
        abort(403)


@routes.before_app_request
def refuse_broken_hosts() -> None:
    try:
        urlsplit(request.host_url)
    except ValueError:
        abort(400)


@routes.before_app_request
def refuse_large_bodies() -> None:
    if request.method != "POST":
        return
    most = MOST_REQUEST_BYTES
    if request.endpoint in ("importing.import_record", "importing.merge_history"):
        # A form that is not multipart is parsed with no pause, so it may hold only one record.
        is_file = request.mimetype == "multipart/form-data" or request.path.endswith(".txt")
        most += MOST_HISTORY_BYTES if is_file else MOST_BYTES
        request.environ["wsgi.input"] = PacedStream(request.environ["wsgi.input"])
    request.max_content_length = request.max_form_memory_size = most + 1
    # A body of no stated length has to be read to be measured.
    if (request.content_length or len(request.get_data())) > most:
        abort(413)


@routes.before_app_request
def hide_deleted_tables() -> ResponseReturnValue | None:
    """A deleted table of the club still has its games, which only the host can reach."""
    token = (request.view_args or {}).get("token")
    live = token and site().tables.open(token)
    if not (live and live.table.row.deleted):
        return None
    if not host_key():
        abort(404)
    return see_other("history.overview", token=token) if request.endpoint == "table.show" else None


@routes.after_app_request
def finish(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if request.endpoint == "static.serve" and response.status_code == 200:
        return response
    sources = " ".join(["'self'", *g.get("inlined", ())])
    inline = f"; style-src {sources}; script-src {sources}" if "inlined" in g else ""
    # The pocket edition is shown in a frame of the page that runs it.
    framing = "; frame-ancestors " + ("'none'" if site().edition.has_server else "'self'")
    response.headers["Content-Security-Policy"] = _POLICY + framing + inline
    # Not no-referrer: with that, browsers send "Origin: null".
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cache-Control"] = "no-store"
    if not response.is_streamed and len(response.get_data()) > 1024 and accepts_gzip():
        response.set_data(gzip.compress(response.get_data(), LEVEL if htmx else PAGE_LEVEL))
        response.headers["Content-Encoding"] = "gzip"
    return response


@routes.app_template_global()
def inlined(name: str) -> Markup:
    """A static file's text, which the policy then allows in this one page."""
    text, source = for_a_page(site().assets.files[name], current.get())
    g.setdefault("inlined", []).append(source)
    return Markup(text)
