"""Someone who keeps the score of a real game of Furruits, with nothing but the screens."""

from urllib.parse import parse_qsl

from companion.formats.lines import Line
from companion.web.forms.editing import Editing


def tap_in(presser, text):
    """Taps the keys for a real move on whatever screen is showing. False if it will not go in."""
    line = Line.parse(text)
    for key, needed in _keys(presser, line):
        button = next((b for b in presser.buttons if b["id"] == key and not b["dim"]), None)
        if button:
            presser.press(button)
            # A missed Draw's cards are tapped in one by one, whatever the log has after it.
            for question in ("skip-picture", "not entered"):
                if presser.find(question):
                    presser.tap(question)
            if "move" in button:
                return True
        elif needed:
            return False
    return False


def _keys(presser, line):
    match line.verb, line.args:
        case "market", cards:
            return [(key, True) for card in cards for key in card.replace("=", " coins").split()]
        case "draw" | "give", [card]:
            return [(f"seat{line.seat}", False), (card, True)]
        case "swap", [mine, other, theirs]:
            own = [(mine, True)] if "which card do you give" in presser.text else []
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
    return (query.get("view"), query.get("at")) == ("edit", str(place)) and bool(key["label"])


class Mender:
    """Compares the log with what really happened, and puts it right in one edit."""

    def __init__(self, presser, live, real):
        self.presser, self.live, self.real = presser, live, real
        self.entered = live.table.position.lines

    def mend(self):
        self.presser.go("").tap("log")
        for _ in range(60):
            right, place, broken = self._first_difference()
            if place is None:
                break
            if self.presser.find("Something else"):
                self.presser.tap("Something else")
            self._mend_entry(right, place, broken)
        while self.presser.find("as it is"):
            self.presser.tap("as it is")
        if self.presser.find("edit"):
            self.presser.tap("edit")
        # What the app refused at the time is still to be entered.
        for text in self.real[self.live.table.position.length :]:
            assert tap_in(self.presser.go(""), text), text

    def _trial(self, shifted=False):
        editing = Editing.read(
            dict(parse_qsl(self.presser.board["query"])), self.live.table.position
        )
        return (editing.shifted() if shifted else editing).try_on(self.live.table)

    def _first_difference(self):
        """How many entries are right, where the next is in the log, and if it is refused."""
        if self.presser.board["query"] == "view=log":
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
        presser, wanted = self.presser, self.real[right:]
        if (
            broken
            and presser.find("Shift")
            and self._trial(True).position.lines[right:][:1] == wanted[:1]
        ):
            presser.tap("Shift")
            return
        here, following = _card(self.entered[place]), map(_card, self.entered[place + 1 :][:1])
        if not wanted or (here != _card(wanted[0]) and _card(wanted[0]) in following):
            choice = "Remove"
        elif here != _card(wanted[0]) and here in map(_card, wanted[1:5]):
            choice = "Add" if broken else "Insert something before"
        else:
            choice = "Change"
        if not broken:
            if presser.board["query"] != "view=log":
                presser.tap("Mend another entry too")
            presser.press(next(key for key in presser.buttons if _opens_entry(key, place)))
        presser.tap(choice)
        for text in wanted:
            if "past" not in presser.board:
                return
            assert tap_in(presser, text), text
        if "past" in presser.board:
            presser.tap("preview")
