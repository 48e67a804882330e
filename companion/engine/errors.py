"""Ways to say no. Each carries a sentence that a player can act on."""


class Refusal(Exception):
    """Something a person entered cannot be accepted."""


class MalformedMove(Refusal):
    """The line is not a move of this game at all."""


class IllegalMove(Refusal):
    """The move is well formed, but the rules do not allow it now."""


class BadSetup(Refusal):
    """The players or options do not make a game."""
