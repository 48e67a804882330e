"""The field for one person's name, with its question "Is this Ana?"."""

from collections.abc import Mapping

from companion.tables.typed import Typed


def name_in(form: Mapping[str, str]) -> Typed:
    """Someone who was picked, or else a name that was typed."""
    text = form.get("name", "")
    # The answer to a doubt holds only for the name that raised it.
    answer = form.get("person", "") if form.get("asked", text) == text else ""
    return Typed.sent(text, form.get("pick", answer), form.get("member"))
