"""Screens that every game can put together from the same parts: menus, steppers, a number pad."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from companion.engine.move import Move, line, read_number, read_pairs, read_word
from companion.engine.setup import Face
from companion.engine.taps import Action, Tap, back

#: The verb of every correction, and the draft that opens their menu.
FIX = "fix"


@dataclass(frozen=True)
class Stepper:
    face: Face
    count: int
    less: Tap
    more: Tap


@dataclass(frozen=True, kw_only=True)
class Panel:
    """A view in its own right. Choices that the rules would refuse are dimmed for it."""

    ask: str
    draft: str
    title: str = ""
    seat: int | None = None
    note: str = ""
    choices: tuple[Action, ...] = ()
    steppers: tuple[Stepper, ...] = ()
    #: What has been typed, if there is a number pad.
    number: str = ""
    digits: tuple[Action, ...] = ()
    facts: tuple[tuple[Face, str], ...] = ()
    back: Action | None = None
    aside: Action | None = None
    main: Action | None = None


def does(label: str, move: str, icon: str = "", seat: int | None = None) -> Action:
    return Action(label, Tap(move, move), icon, seat)


def opens(label: str, draft: str, icon: str = "", seat: int | None = None) -> Action:
    return Action(label, Tap(f"open {draft}", draft=draft), icon, seat)


def corrections(players: Iterable[tuple[int, str]], *choices: Action) -> Panel:
    """The menu of corrections: each player, and then what belongs to no one of them."""
    names = (opens(name, line(seat, FIX), seat=seat) for seat, name in players)
    return Panel(
        title="The table says otherwise",
        ask="What needs putting right?",
        draft=FIX,
        choices=(*names, *choices),
        back=back(),
    )


def player_corrections(seat: int, *choices: Action) -> Panel:
    ask = "What needs putting right?"
    return Panel(seat=seat, ask=ask, draft=line(seat, FIX), choices=choices, back=back(FIX))


def read_counts(args: Sequence[str], known: Iterable[str], most: int) -> dict[str, int]:
    """Arguments such as `pear=2`. What is not named is left out."""
    kinds = tuple(known)
    return {
        read_word(key, kinds, "a card that belongs here"): read_number(value, 0, most, "A count")
        for key, value in read_pairs(args, f"{kinds[0]}=2")
    }


def written(counts: Mapping[str, int]) -> list[str]:
    return [f"{key}={count}" for key, count in counts.items()]


def counting(
    head: str,
    args: Sequence[str],
    now: Mapping[str, int],
    face: Callable[[str], Face],
    *,
    ask: str,
    title: str = "",
    limits: tuple[int, int],
    back_to: str | None,
    drop_zeros: bool = False,
) -> Panel:
    """Steppers that start at `now`, and enter `head` followed by the counts."""
    least, most = limits
    # The draft holds only what was changed, so the rest follows other phones' entries.
    changed = read_counts(args, now, most)
    counts = {**now, **changed}

    def step(key: str, by: int) -> Tap:
        if not least <= counts[key] + by <= most:
            return Tap(f"{key}{by:+}", dim=True, why=f"It goes from {least} to {most}.")
        draft = " ".join([head, *written(changed | {key: counts[key] + by})])
        return Tap(f"{key}{by:+}", draft=draft, repeats=True)

    entered = {key: count for key, count in counts.items() if count or not drop_zeros}
    return Panel(
        seat=Move.parse(head).seat,
        title=title,
        ask=ask,
        draft=" ".join([head, *args]),
        steppers=tuple(Stepper(face(k), n, step(k, -1), step(k, 1)) for k, n in counts.items()),
        back=None if back_to is None else back(back_to),
        main=Action("Done", Tap("done", " ".join([head, *written(entered)]))),
    )


def typing(head: str, args: Sequence[str], *, ask: str, enters: str, back_to: str) -> Panel:
    """A number pad. The number goes in place of `{}` in `enters`."""
    typed = str(read_number(args[0], 0, 999, "The number")) if args else ""

    def key(label: str, number: str) -> Action:
        draft = f"{head} {number}".strip()
        return Action(label, Tap(f"digit{label}", draft=draft, repeats=True))

    digits = [key(digit, (typed + digit)[:3]) for digit in "123456789"]
    return Panel(
        seat=Move.parse(head).seat,
        ask=ask,
        draft=f"{head} {typed}".strip(),
        number=typed or "0",
        digits=(*digits, key("Clear", ""), key("0", (typed + "0")[:3]), key("Delete", typed[:-1])),
        back=back(back_to),
        main=Action("Done", Tap("done", enters.format(typed or 0))),
    )
