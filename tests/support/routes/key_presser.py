"""Presses the buttons of rendered boards, as the page's script does but with no browser."""

from urllib.parse import urlencode

from tests.support.routes.buttons import buttons, data_in, facts
from tests.support.routes.client import HTMX, TableClient, words


def new_phone(table):
    """Another phone, which has opened the table's page."""
    phone = TableClient(table.client.application.test_client(), table.path)
    phone.get()
    return KeyPresser(phone)


def own_phone(table, seat):
    """One that enters this seat's cards. Seats count from 0."""
    return new_phone(table).go("view=own").tap(f"me{seat}")


class KeyPresser:
    def __init__(self, table, query=""):
        self.table = table
        self.go(query)

    def go(self, query):
        self._show(self.table.get(f"?{query}", headers=HTMX))
        return self

    def _show(self, response):
        assert response.status_code in (200, 409, 422), words(response)
        [self.remark] = data_in(response.text, "remark") or [{}]
        self.text, self.notice = words(response), self.remark.get("reason", "")
        self.board, self.buttons = facts(response.text), buttons(response.text)

    def find(self, name):
        """By its id, or else by the start of its label."""
        keyed = (each for each in self.buttons if each["id"] == name)
        labelled = (each for each in self.buttons if each["label"].startswith(name))
        return next(keyed, None) or next(labelled, None)

    def tap(self, *names):
        for name in names:
            assert self.find(name), f"No {name} in: {self.text}"
            self.press(self.find(name))
        return self

    def fix(self):
        """Takes the correction that the last refusal offered."""
        assert self.remark["fix"]
        return self.go(self.remark["fix"])

    def press(self, key):
        past, then = self.board.get("past"), key.get("then", "")
        match key:
            case {"kind": "go"}:
                self.go(key["query"])
            case {"kind": "open"}:
                self._look(draft=key["draft"])
            case {"move": move} if past:
                self._look(add=move)
            case {"chooses": True} if past:
                self._look(draft=then)
            case {"move": move}:
                self._post("moves", next=then, move=move)
            case {"kind": "post" | "rewind"}:
                self._post(key["path"], next=then)
        return self

    def _look(self, **step):
        self.go("&".join(filter(None, [self.board.get("past"), urlencode(step)])))

    def _post(self, path, **form):
        stamp = {"seen": self.board["version"], "mark": self.board["mark"]}
        path += ("&" if "?" in path else "?") + self.board["query"]
        self._show(self.table.post(path, **stamp, **form))
