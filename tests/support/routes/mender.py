"""Someone who keeps the score of a real game of Furruits, with nothing but the screens."""

from urllib.parse import parse_qsl

from companion.formats.lines import Line
from companion.web.forms.editing import Editing


def tap_in(thumb, text):
    """Taps the keys for a real move on whatever screen is showing. False if it will not go in."""
    line = Line.parse(text)
    for key, needed in _keys(thumb, line):
        button = next((b for b in thumb.buttons if b["id"] == key and not b["dim"]), None)
        if button:
            thumb.press(button)
            # A missed Draw's cards are tapped in one by one, whatever the log has after it.
            for question in ("skip-picture", "not entered"):
                if thumb.find(question):
                    thumb.tap(question)
            if "move" in button:
                return True
        elif needed:
            return False
    return False


def _keys(thumb, line):
    match line.verb, line.args:
        case "market", cards:
            return [(key, True) for card in cards for key in card.replace("=", " coins").split()]
        case "draw" | "give", [card]:
            return [(f"seat{line.seat}", False), (card, True)]
        case "swap", [mine, other, theirs]:
            own = [(mine, True)] if "which card do you give" in thumb.text else []
            return [*own, (f"seat{int(other) - 1}", False), (theirs, True)]
        case "sell", _:
            return [("sell", True), ("take", True)]
        case "stop", _:
            return [("stop-who", False), (str(line), True)]
    return [(key, True) for key in line.args or [line.verb]]


def _card(text):
    """What a person remembers of an entry: the card, not whose name the app put on it."""
    return text.lstrip("12345 ")


def _opens_entry(key, place):
    query = dict(parse_qsl(key.get("query", "")))
    return (query.get("view"), query.get("at")) == ("edit", str(place)) and key["label"] != "Back"


class Mender:
    """Compares the log with what really happened, and puts it right in one edit."""

    def __init__(self, thumb, live, real):
        self.thumb, self.live, self.real = thumb, live, real
        self.entered = live.table.position.lines

    def mend(self):
        self.thumb.go("").tap("log")
        for _ in range(60):
            right, place, broken = self._first_difference()
            if place is None:
                break
            self._mend_entry(right, place, broken)
        if self.thumb.find("edit"):
            self.thumb.tap("edit")
        # What the app refused at the time is still to be entered.
        for text in self.real[self.live.table.position.length :]:
            assert tap_in(self.thumb.go(""), text), text

    def _trial(self, shifted=False):
        editing = Editing.read(dict(parse_qsl(self.thumb.board["query"])), self.live.table.position)
        return (editing.shifted() if shifted else editing).try_on(self.live.table)

    def _first_difference(self):
        """How many entries are right, where the next is in the log, and if it is refused."""
        if self.thumb.board["query"] == "view=log":
            kept, broken = [(each, each) for each in self.live.table.position.since(0)], None
        else:
            kept, broken = (trial := self._trial()).kept, trial.broken
        for was, now in kept:
            if self.real[now.length - 1 : now.length] != [now.line]:
                return now.length - 1, was.length - 1, False
        return (
            (trial.position.length, broken.entry.length - 1, True) if broken else (0, None, False)
        )

    def _mend_entry(self, right, place, broken):
        thumb, wanted = self.thumb, self.real[right:]
        if (
            broken
            and thumb.find("Shift")
            and self._trial(True).position.lines[right:][:1] == wanted[:1]
        ):
            thumb.tap("Shift")
            return
        here, following = _card(self.entered[place]), map(_card, self.entered[place + 1 :][:1])
        if not wanted or (here != _card(wanted[0]) and _card(wanted[0]) in following):
            choice = "Remove"
        elif here != _card(wanted[0]) and here in map(_card, wanted[1:5]):
            choice = "Add" if broken else "Insert something before"
        else:
            choice = "Change"
        if not broken:
            if thumb.board["query"] != "view=log":
                thumb.tap("Mend another entry too")
            thumb.press(next(key for key in thumb.buttons if _opens_entry(key, place)))
        thumb.tap(choice)
        for text in wanted:
            if "past" not in thumb.board:
                return
            assert tap_in(thumb, text), text
        if "past" in thumb.board:
            thumb.tap("preview")
