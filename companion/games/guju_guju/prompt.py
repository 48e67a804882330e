"""The parts of the screen that change with the question being asked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from companion.engine.taps import Action, Tap
from companion.games.guju_guju.state import FRUITS


@dataclass(frozen=True)
class PileOnTable:
    top: str | None
    size: int = 1
    tap: Tap | None = None
    chosen: bool = False
    to_cover: bool = False


@dataclass(frozen=True)
class Fact:
    """A line of the checklist that ends an advanced game."""

    subject: str
    seat: int | None
    known: str
    action: Action | None


@dataclass(frozen=True, kw_only=True)
class Prompt:
    seat: int | None = None
    title: str = ""
    ask: str = ""
    draft: str = ""
    show_deal: bool = False
    seat_taps: Mapping[int, Tap] = field(default_factory=dict)
    piles: tuple[PileOnTable, ...] = ()
    fruits: Mapping[str, Tap] = field(default_factory=dict)
    names: tuple[Action, ...] = ()
    numbers: tuple[Action, ...] = ()
    facts: tuple[Fact, ...] = ()
    back: Action | None = None
    aside: Action | None = None
    main: Action | None = None


def fruit_keys(tap: Callable[[str], Tap]) -> dict[str, Tap]:
    return {fruit: tap(fruit) for fruit in FRUITS}
