"""Screens that every game shares. Each takes the whole board's place."""

from collections.abc import Callable, Mapping

from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import Line, line, read_counts, write_counts
from companion.language import _
from companion.ui.buttons import Button, back_button
from companion.ui.keys import Dim, Key, NumberStep, Open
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
    #: Offered while the number is refused.
    way_on: Button | None = None


class Stepper(Value):
    face: Face
    field: str
    count: int
    less: Key
    more: Key


class Steppers(Panel, kw_only=True):
    template = "panels/steppers.html"

    steppers: tuple[Stepper, ...]


def stepper(
    face: Face, field: str, count: int, limits: tuple[int, int], draft: Callable[[int], str]
) -> Stepper:
    """`draft` gives the draft that holds another count. At a limit, the count stays."""
    least, most = limits

    def step(by: int) -> Key:
        id, to = f"{field}{by:+}", count + by
        if not least <= to <= most:
            why = _("It goes from {least} to {most}.", least=least, most=most)
            return Dim(id, why, NumberStep(field, count, by, least, most))
        return Open(id, draft(to), number=NumberStep(field, to, by, least, most))

    return Stepper(face, field, count, step(-1), step(1))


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
    # The draft holds only what was changed, so the rest follows other phones' entries.
    changed = read_counts(draft.details, now, limits[1])
    counts = {**now, **changed}

    def stepper_for(card: str) -> Stepper:
        def with_count(count: int) -> str:
            return line(draft.seat, draft.topic, *write_counts(changed | {card: count}))

        return stepper(face(card), card, counts[card], limits, with_count)

    return Steppers(
        seat=draft.seat,
        title=title,
        ask=ask,
        draft=str(draft),
        steppers=tuple(map(stepper_for, counts)),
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
    way_on: Button | None = None,
) -> Number:
    """The number follows `fixed_words` arguments of the draft."""
    head = line(draft.seat, draft.verb, *draft.args[:fixed_words])
    typing = pad(head, draft.args[fixed_words:], done=done, most=most, now=now)
    return Number(
        seat=draft.seat,
        ask=ask,
        draft=typing.draft,
        pad=typing,
        back=back_button(back_to),
        way_on=way_on,
    )
