"""The buttons of a rendered board."""

import html
import re
from dataclasses import dataclass


@dataclass
class Button:
    key: str
    move: str | None
    draft: str | None
    dim: bool
    #: The board marks it as the thing to do.
    urged: bool


def buttons(board):
    """Those that enter a move or carry on a draft."""
    found = []
    for tag in re.findall(r"<button [^>]*data-key[^>]*>", board):
        data = {k: html.unescape(v) for k, v in re.findall(r'data-(\w+)="([^"]*)"', tag)}
        if "post" not in data and "go" not in data:
            marks = "aria-disabled" in tag, 'hot"' in tag
            found.append(Button(data["key"], data.get("move"), data.get("draft"), *marks))
    return found
