"""Whole screens that need no template of their own: menus, steppers and a number pad."""

from collections.abc import Callable, Mapping

from companion.engine.setup import Face
from companion.engine.values import Value
from companion.formats.lines import Line, line, read_counts, read_number, write_counts
from companion.language import N_, _
from companion.ui.buttons import Button, back_button
from companion.ui.keys import Digit, Dim, Enter, Key, Open, Refused, Step
from companion.ui.prompts import Prompt

#: The key of the button that enters what a panel shows.
DONE = "done"
#: The field that a number pad fills.
NUMBER = "number"
MOST_DIGITS = 3


class Stepper(Value):
    face: Face
    field: str
    count: int
    less: Key
    more: Key


class Panel(Prompt, kw_only=True):
    note: str = ""
    choices: tuple[Button, ...] = ()
    pictures: tuple[Button, ...] = ()
    steppers: tuple[Stepper, ...] = ()
    #: What has been typed, if there is a number pad.
    number: str = ""
    digits: tuple[Button, ...] = ()
    facts: tuple[tuple[Face, str], ...] = ()


def steppers(
    draft: Line,
    now: Mapping[str, int],
    face: Callable[[str], Face],
    *,
    limits: tuple[int, int],
    done: Callable[[Mapping[str, int]], Key],
    ask: str,
    title: str = "",
    back_to: str,
) -> Panel:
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

    return Panel(
        seat=draft.seat,
        title=title,
        ask=ask,
        draft=str(draft),
        steppers=tuple(Stepper(face(k), k, n, step(k, -1), step(k, 1)) for k, n in counts.items()),
        back=back_button(back_to),
        main=Button(_("Done"), done(counts)),
    )


def number_pad(
    draft: Line,
    fixed_words: int,
    *,
    now: int = 0,
    most: int,
    done: Callable[[int], Key],
    ask: str,
    back_to: str,
) -> Panel:
    """Shows `now` until a number is typed, which follows `fixed_words` arguments of the draft."""
    head, rest = line(draft.seat, draft.verb, *draft.args[:fixed_words]), draft.args[fixed_words:]
    complaint = N_("The number must be from {least} to {most}, not {word}.")
    typed = str(read_number(rest[0], 0, 10**MOST_DIGITS - 1, complaint)) if rest else ""

    def key(name: str, label: str, number: str) -> Button:
        to = int(number[:MOST_DIGITS])
        change = Digit(NUMBER, to, name.lower(), MOST_DIGITS)
        return Button(label, Open(f"digit{name}", f"{head} {to}", number=change))

    *digits, zero = (key(digit, digit, typed + digit) for digit in "1234567890")
    clear = key("Clear", _("Clear"), "0")
    delete = key("Delete", _("Delete"), (typed or str(now))[:-1] or "0")
    number = int(typed or now)
    enter = done(number)
    if number > most and isinstance(enter, Enter):
        enter = Refused(enter.id, enter.move)
    return Panel(
        seat=draft.seat,
        ask=ask,
        draft=f"{head} {typed}".strip(),
        number=str(number),
        digits=(*digits, clear, zero, delete),
        back=back_button(back_to),
        main=Button(_("Done"), enter),
    )
