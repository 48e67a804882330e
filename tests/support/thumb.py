"""Presses the buttons of rendered boards, as the page's script does but with no browser."""

import html
import re
from urllib.parse import urlencode

from tests.support.client import HTMX, words


class Thumb:
    def __init__(self, table, query=""):
        self.table = table
        self.go(query)

    def go(self, query):
        self._show(self.table.get(f"?{query}", headers=HTMX))
        return self

    def _show(self, response):
        assert response.status_code in (200, 409, 422), words(response)
        board, _, notice = response.text.partition("<hx-partial")
        self.text, self.notice = words(response), notice and _text(notice.partition(">")[2])
        self.board = _data(re.search(r"<main [^>]*>", board)[0])
        self.buttons = [
            _data(tag) | {"label": _text(inside), "dim": "aria-disabled" in tag, "tag": tag}
            for tag, inside in re.findall(
                r"(<button [^>]*data-key[^>]*>)(.*?)</button>", response.text, re.DOTALL
            )
        ]

    def find(self, name):
        """By its key, or else by the start of its label."""
        keyed = (each for each in self.buttons if each["key"] == name)
        labelled = (each for each in self.buttons if each["label"].startswith(name))
        return next(keyed, None) or next(labelled, None)

    def tap(self, *names):
        for name in names:
            assert self.find(name), f"No {name} in: {self.text}"
            self.press(self.find(name))
        return self

    def press(self, button):
        past, query, move = self.board.get("past"), self.board["query"], button.get("move")
        if "post" in button or (move and not past):
            path = button.get("post", "moves")
            form = {"next": button.get("draft", "")} | ({"move": move} if move else {})
            path += ("&" if "?" in path else "?") + query
            self._show(self.table.post(path, seen=self.board["version"], **form))
        elif "go" in button:
            self.go(button["go"])
        elif move or "draft" in button:
            step = urlencode({"add": move} if move else {"draft": button["draft"]})
            self.go(f"{past}&{step}" if past else step)
        return self


def _data(tag):
    return {key: html.unescape(value) for key, value in re.findall(r'data-(\w+)="([^"]*)"', tag)}


def _text(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
