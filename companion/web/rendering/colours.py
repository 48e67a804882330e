"""A person keeps their colour from game to game, whichever seat they have."""

from functools import lru_cache

from companion.engine.seats import MOST_PEOPLE

#: seat-colours.css has --colour0 and so on, and classes s0 and so on for the first seats.
COLOURS, SEATS = 8, 6


def stylesheet() -> bytes:
    """Further seats, for those who replace leavers, have fixed colours, to keep this short."""
    pairs = ((seat, colour) for seat in range(SEATS) for colour in range(COLOURS))
    rules = [f".s{s}c{c}{{--s{s}:var(--colour{c})}}" for s, c in pairs]
    rules += [f".s{s}{{--seat:var(--colour{s % COLOURS})}}" for s in range(SEATS, MOST_PEOPLE)]
    return "".join(rules).encode()


@lru_cache(maxsize=1024)
def seat_colours(own: tuple[int, ...]) -> str:
    """Classes for a board."""
    return " ".join(f"s{seat}c{colour}" for seat, colour in enumerate(worn(own)))


def worn(own: tuple[int, ...]) -> list[int]:
    """The colour of each of the first SEATS seats. If two clash, the newer person gets a spare."""
    # A solo player's second seat needs one too.
    wanted = dict(enumerate(own[:SEATS] if len(own) > 1 else own * 2))
    fixed = set(range(SEATS, min(len(own), COLOURS)))
    taken = fixed | {colour % COLOURS for colour in wanted.values()}
    spare = (colour for colour in range(COLOURS) if colour not in taken)
    given: dict[int, int] = {}
    for seat in sorted(wanted, key=wanted.__getitem__):
        colour = wanted[seat] % COLOURS
        given[seat] = next(spare) if colour in {*fixed, *given.values()} else colour
    return [given[seat] for seat in sorted(given)]
