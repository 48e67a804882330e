"""The check on every page whose address has the host's key."""

from flask import request
from flask.typing import ResponseReturnValue

from companion.language import _
from companion.web.http.errors import explained
from companion.web.http.hosting import matches
from companion.web.http.site import site


def refuse_all_but_the_host() -> ResponseReturnValue | None:
    if matches((request.view_args or {})["key"], site().tables.keys().host):
        return None
    advice = _("It may have been replaced. Companion prints the host's link each time it starts.")
    return explained(_("This is not the host's link"), advice), 404
