"""Forms that are safe to send twice, or late."""

import hashlib
import json
import secrets
from collections.abc import Mapping

from flask import request


def new_form_id() -> str:
    return secrets.token_hex(12)


def form_id(upload: str = "") -> str | None:
    """The same when a form is sent again as it was. Changed after Back, it is another form."""
    if not request.form.get("id"):
        return None
    sent = json.dumps([request.path, sorted(request.form.items()), upload])
    return hashlib.sha256(sent.encode()).hexdigest()[:32]


def changed_fields(form: Mapping[str, str]) -> dict[str, str]:
    """Leaves out each field that still has the value of its hidden `was-` copy."""
    return {name: value for name, value in form.items() if form.get(f"was-{name}") != value}
