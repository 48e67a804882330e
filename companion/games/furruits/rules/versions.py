"""The editions of these rules."""

from companion.engine import ruleset
from companion.engine.values import replace


class Version(ruleset.Version):
    #: Whether a game that is ended early counts the sales of a round that was not finished.
    part_rounds_count: bool


_DEFAULTS = {
    "tracking": "cards",
    "saved-cards": "count",
    "left-players": "included",
    "sets": "many",
    "inflation": "unlimited",
}
_FIRST = Version(_DEFAULTS, part_rounds_count=True)
VERSIONS = {1: _FIRST, 2: replace(_FIRST, part_rounds_count=False)}
