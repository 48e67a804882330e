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


def buttons(board):
    """Those that enter a move or carry on a draft."""
    found = []
    for tag in re.findall(r"<button [^>]*data-key[^>]*>", board):
        data = {k: html.unescape(v) for k, v in re.findall(r'data-(\w+)="([^"]*)"', tag)}
        if "post" not in data:
            dim = "aria-disabled" in tag
            found.append(Button(data["key"], data.get("move"), data.get("draft"), dim))
    return found
