"""A hand, drawn as cards."""

from companion.engine.setup import Face
from companion.engine.values import Value, replace
from companion.ui.keys import Key


class HeldCard(Value):
    """All the cards of one kind. With a count of 0, it only keeps their place."""

    face: Face
    count: int
    key: Key | None = None


def also_in_hand(key: Key) -> Key:
    """Where a screen asks for a card from a hand, that card must do the same as its key."""
    return replace(key, id=f"held {key.id}")
