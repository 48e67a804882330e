"""Ways to say no. Each carries a sentence that a player can act on."""


class Refusal(Exception):
    """Something a person entered cannot be accepted."""

    def __init__(self, reason: str, fix: str = "") -> None:
        super().__init__(reason)
        #: The draft of the correction that would fit, should the real cards disagree.
        self.fix = fix


class MalformedMove(Refusal):
    """The line is not a move of this game at all."""


class IllegalMove(Refusal):
    """The move is well formed, but the rules do not allow it now."""


class BadSetup(Refusal):
    """The players or options do not make a game."""
