"""Screens that every game shares. Each takes the whole board's place."""

from collections.abc import Callable, Mapping

from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import Line, line, read_counts, write_counts
from companion.language import _
from companion.ui.buttons import Button, back_button
from companion.ui.keys import Dim, Key, Open, Step
from companion.ui.pad import Pad, pad
from companion.ui.screens import Screen


class Panel(Screen, kw_only=True):
    pass


class Menu(Panel, kw_only=True):
    template = "panels/menu.html"

    choices: tuple[Button, ...]
    note: str = ""


class Counts(Panel, kw_only=True):
    """How many there are of each card."""

    template = "panels/counts.html"

    counts: tuple[tuple[Face, int], ...]
    note: str = ""


class Number(Panel, kw_only=True):
    template = "panels/number.html"

    pad: Pad


class Stepper(Value):
    face: Face
    field: str
    count: int
    less: Key
    more: Key


class Steppers(Panel, kw_only=True):
    template = "panels/steppers.html"

    steppers: tuple[Stepper, ...]


def steppers(
    draft: Line,
    now: Mapping[str, int],
    face: Callable[[str], Face],
    *,
    limits: tuple[int, int],
    done: Callable[[Mapping[str, int]], Key],
    ask: str,
    title: str,
) -> Steppers:
    """Counts that start at `now`. `done` gives the tap that enters them."""
    least, most = limits
    # The draft holds only what was changed, so the rest follows other phones' entries.
    changed = read_counts(draft.details, now, most)
    counts = {**now, **changed}

    def step(card: str, by: int) -> Key:
        id, to = f"{card}{by:+}", counts[card] + by
        if not least <= to <= most:
            why = _("It goes from {least} to {most}.", least=least, most=most)
            return Dim(id, why, Step(card, counts[card], by, least, most))
        stepped = line(draft.seat, draft.topic, *write_counts(changed | {card: to}))
        return Open(id, stepped, number=Step(card, to, by, least, most))

    return Steppers(
        seat=draft.seat,
        title=title,
        ask=ask,
        draft=str(draft),
        steppers=tuple(Stepper(face(k), k, n, step(k, -1), step(k, 1)) for k, n in counts.items()),
        back=back_button(),
        main=Button(_("Done"), done(counts), "done"),
    )


def number(
    draft: Line,
    fixed_words: int,
    *,
    now: int | None = None,
    most: int,
    done: Callable[[int], Key],
    ask: str,
    back_to: str = "",
) -> Number:
    """The number follows `fixed_words` arguments of the draft."""
    head = line(draft.seat, draft.verb, *draft.args[:fixed_words])
    typing = pad(head, draft.args[fixed_words:], done, most, now)
    return Number(
        seat=draft.seat, ask=ask, draft=typing.draft, pad=typing, back=back_button(back_to)
    )
