"""The review of a game: each player's luck, the turning points, and the calls worth a word."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.engine.game import Turn
from companion.engine.review import Remark
from companion.engine.values import Value
from companion.games.furruits.analysis.decisions import Decision, decision, remarkable
from companion.games.furruits.analysis.estimate import Estimate
from companion.games.furruits.analysis.luck import Luck
from companion.games.furruits.analysis.swings import Swing, fortunes, turning_points
from companion.games.furruits.messages import review as words
from companion.games.furruits.messages.calls import call
from companion.games.furruits.messages.turning_points import turning_point
from companion.games.furruits.rules.state import State, seat_names
from companion.language import _


class Portrait(Value):
    name: str
    luck: Luck
    title: str
    text: str
    choices: str


class Call(Value):
    remark: Remark
    drew: bool
    estimate: Estimate
    note: str


class Review(Value):
    headline: str
    #: Says what is left out, if anything is.
    caveat: str
    portraits: Sequence[Portrait]
    fortunes: Sequence[Sequence[int]]
    turning_points: Sequence[Remark]
    calls: Sequence[Call]
    decisions: Sequence[Decision]

    def as_json(self) -> dict[str, Any]:
        players = [
            {"name": p.name, "apples_drawn": p.luck.drawn, "apples_expected": p.luck.expected}
            for p in self.portraits
        ]
        decisions = [
            {
                "move": each.move,
                "seat": each.seat + 1,
                "did": "draw" if each.drew else "sell",
                "advice": "draw" if each.estimate.favours_drawing else "sell",
                "draw": each.estimate.draw,
                "sell": each.estimate.sell,
            }
            for each in self.decisions
        ]
        return {"players": players, "decisions": decisions}

    def as_text(self) -> str:
        sections = {
            _("Luck"): [f"{p.text} {p.choices}" for p in self.portraits if self.decisions],
            _("Turning points"): [_line(point) for point in self.turning_points],
            _("Nerve"): [f"{_line(c.remark)} {words.figures(c.estimate)}" for c in self.calls],
        }
        parts = ("\n  ".join((title, *lines)) for title, lines in sections.items() if lines)
        return "\n\n".join(filter(None, (self.headline, self.caveat, *parts)))


def review(start: State, turns: Iterable[Turn[State]]) -> Review:
    state, names, any_quick = start, seat_names(start.setup), False
    lucks, history = [Luck() for _name in names], [fortunes(start)]
    decisions, swings = [], []
    for move, turn in enumerate(turns, 1):
        state, any_quick = turn.after, any_quick or turn.before.quick
        lucks = [luck.after(turn, seat) for seat, luck in enumerate(lucks)]
        history.append(fortunes(state))
        swings.append(Swing(move, turn, *history[-2:]))
        if chosen := decision(move, turn):
            decisions.append(chosen)
    return Review(
        headline=words.headline(state, lucks),
        caveat=_("Luck and choices are known only while every card is tracked.")
        if any_quick
        else "",
        portraits=[
            _portrait(name, lucks[seat], [each for each in decisions if each.seat == seat])
            for seat, name in enumerate(names)
        ],
        fortunes=list(zip(*history, strict=True)),
        turning_points=[turning_point(swing) for swing in turning_points(swings, history[-1])],
        calls=[
            Call(call(each), each.drew, each.estimate, words.last_round_note(each.state))
            for each in remarkable(decisions)
        ],
        decisions=decisions,
    )


def _portrait(name: str, luck: Luck, decisions: Sequence[Decision]) -> Portrait:
    title, text = words.luck_title(luck), words.luck_text(name, luck)
    return Portrait(name, luck, title, text, words.choices_text(decisions))


def _line(remark: Remark) -> str:
    place = _("Round {round}, move {move}", round=remark.round, move=remark.move)
    return f"{place}: {remark.text}"
