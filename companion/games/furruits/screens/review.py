"""The review of a game: each player's luck, the turning points, and the calls worth a word."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.engine.game import Turn
from companion.engine.review import Remark
from companion.engine.setup import Setup
from companion.engine.values import Value
from companion.games.furruits.analysis.findings import Findings, analyse
from companion.games.furruits.analysis.luck import Luck
from companion.games.furruits.messages import review as words
from companion.games.furruits.messages.calls import call
from companion.games.furruits.messages.names import Names
from companion.games.furruits.messages.turning_points import turning_point
from companion.games.furruits.rules.state import State
from companion.language import _


class Portrait(Value):
    name: str
    luck: Luck
    title: str
    text: str
    choices: str


class Review(Value):
    """Puts the findings into words as they are asked for, and so in the reader's language."""

    found: Findings
    names: Names

    def relabelled(self, setup: Setup) -> "Review":
        return Review(self.found, Names(setup))

    @property
    def headline(self) -> str:
        return words.headline(self.found, self.names.seats)

    @property
    def margin(self) -> str:
        return words.margin(self.found)

    @property
    def caveat(self) -> str:
        return words.caveat(self.found)

    @property
    def measure(self) -> str:
        return words.measure(self.found)

    @property
    def fortunes(self) -> Sequence[Sequence[int]]:
        return self.found.fortunes

    @property
    def turning_points(self) -> list[Remark]:
        return [turning_point(each, self.names) for each in self.found.turning_points]

    @property
    def calls(self) -> list[Remark]:
        return [call(each, self.names.seats[each.seat]) for each in self.found.calls]

    @property
    def portraits(self) -> list[Portrait]:
        """There are none for a game in which no choice was tracked."""
        players = zip(self.names.seats, self.found.lucks, self.found.choices, strict=True)
        return [
            Portrait(
                name,
                luck,
                words.luck_title(luck),
                words.luck_text(name, luck),
                words.choices_text(choices),
            )
            for name, luck, choices in players
            if self.found.decisions
        ]

    def as_json(self) -> dict[str, Any]:
        players = [
            {"name": name, "apples_drawn": luck.drawn, "apples_expected": float(luck.expected)}
            for name, luck in zip(self.names.seats, self.found.lucks, strict=True)
        ]
        decisions = [
            {
                "move": each.move,
                "seat": each.seat + 1,
                "did": "draw" if each.drew else "sell",
                "advice": "draw" if each.advice.estimate.favours_drawing else "sell",
                "draw": each.advice.estimate.draw,
                "sell": each.advice.estimate.sell,
            }
            for each in self.found.decisions
        ]
        return {"players": players, "decisions": decisions}

    def as_text(self) -> str:
        sections = {
            _("Luck"): [f"{each.text} {each.choices}".strip() for each in self.portraits],
            _("Turning points"): list(map(_line, self.turning_points)),
            _("Nerve"): list(map(_line, self.calls)),
        }
        parts = ("\n  ".join((title, *lines)) for title, lines in sections.items() if lines)
        return "\n\n".join(filter(None, (self.headline, self.caveat, *parts)))


def review(start: State, turns: Iterable[Turn[State]]) -> Review:
    return Review(analyse(start, turns), Names(start.setup))


def _line(remark: Remark) -> str:
    place = _("Round {round}, move {move}", round=remark.round, move=remark.move)
    return f"{place} ({remark.title}): {remark.text} {remark.note}".strip()
