"""Comparing two copies of a game by what they say. Who played is compared elsewhere."""

from companion.storage.copies import GameCopy


def is_same(theirs: GameCopy, ours: GameCopy) -> bool:
    return theirs.moves == ours.moves and _agree(theirs, ours) and _same_date(theirs, ours)


def same_but_for_the_time(one: GameCopy, other: GameCopy) -> bool:
    """As when the last moves were entered on both copies, one after the other."""
    mine, yours = (each.origin.date and each.origin.date.evening for each in (one, other))
    return one.moves == other.moves and _agree(one, other) and mine == yours


def continues(theirs: GameCopy, ours: GameCopy) -> bool:
    """It has all of our moves, and more. A game is dated anew when it finishes."""
    # Its further moves may be the very ones that were taken out of ours.
    if ours.was_longer:
        return False
    has_more = theirs.moves.startswith(ours.moves + "\n") or bool(theirs.moves and not ours.moves)
    return has_more and _agree(theirs, ours) and (not ours.ending or _same_date(theirs, ours))


def _agree(one: GameCopy, other: GameCopy) -> bool:
    mine, yours = (
        (each.kind, each.setup.rules, each.setup.options, each.origin.note) for each in (one, other)
    )
    return mine == yours


def _same_date(theirs: GameCopy, ours: GameCopy) -> bool:
    """What a record leaves out is no difference."""
    given, known = theirs.origin.date, ours.origin.date
    if not (given and known):
        return not given
    return str(given) == str(known) and given.evening in (None, known.evening)
