"""The pictures that show a table how to set out its cards."""

from companion.engine.values import Value


class DealStep(Value):
    #: A symbol of the sprite, shown on a card; or "back" for a face-down stack, or "box".
    icon: str
    text: str
    #: The number in the text that stands out.
    number: int | None = None
