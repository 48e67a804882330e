"""A person keeps their colour from game to game, whichever seat they have."""

from functools import lru_cache

#: seat-colours.css has --colour0 and so on, and classes s0 and so on for the seats.
COLOURS, SEATS = 8, 6


def stylesheet() -> bytes:
    pairs = ((seat, colour) for seat in range(SEATS) for colour in range(COLOURS))
    return "".join(f".s{s}c{c}{{--s{s}:var(--colour{c})}}" for s, c in pairs).encode()


@lru_cache(maxsize=1024)
def seat_colours(own: tuple[int, ...]) -> str:
    """Classes for a board. Of two people with one colour, the later to come gets a spare."""
    # A solo player's second seat needs one too.
    wanted = dict(enumerate(own if len(own) > 1 else own * 2))
    spare = (colour for colour in range(COLOURS) if colour not in {c % COLOURS for c in own})
    given: dict[int, int] = {}
    for seat in sorted(wanted, key=wanted.__getitem__):
        colour = wanted[seat] % COLOURS
        given[seat] = next(spare) if colour in given.values() else colour
    return " ".join(f"s{seat}c{colour}" for seat, colour in sorted(given.items()))
