"""What a game tells the engine, so that a correction can reach the entry that was wrong."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from companion.engine.moves import Move
from companion.engine.values import Value

S = TypeVar("S")


class Played(Value, Generic[S]):
    """A move, and the state that it met."""

    state: S
    move: Move


class Slip(Value):
    """What may really have happened at an entry."""

    moves: tuple[Move, ...]
    #: They were missed, and so come before that entry and not in its place.
    missed: bool = False


class Suspicion(Value, Generic[S]):
    """What a correction says about the past. "She has a Lime, not a Pear" doubts each Pear."""

    slips_at: Callable[[Played[S]], Iterable[Slip]]
    #: Whether a state is as the correction says.
    is_met: Callable[[S], bool]
    #: For a later entry that only repeats the slip: what it would then have been.
    repeated: Callable[[Played[S]], Move | None] = lambda entry: None
    #: A score may rest on what was wrong, so the table is asked even if no one entry explains it.
    bears_on_scores: bool = False


class SecondChance(Value):
    """A choice that is offered again, because an edit has changed what there was to choose."""

    why: str
    #: It opens on the choice that is now the best.
    draft: str
