"""The editions of these rules."""

from companion.engine import ruleset
from companion.engine.values import replace


class Version(ruleset.Version):
    #: Whether a game that is ended early counts the sales of a round that was not finished.
    part_rounds_count: bool
    #: Whether a player's cells on the score sheet stay as they are when they leave or join.
    sheet_outlasts_absence: bool


_DEFAULTS = {
    "tracking": "cards",
    "saved-cards": "count",
    "left-players": "included",
    "sets": "many",
    "inflation": "unlimited",
}
_FIRST = Version(_DEFAULTS, turns_count=False, part_rounds_count=True, sheet_outlasts_absence=False)
_SECOND = replace(_FIRST, part_rounds_count=False)
VERSIONS = {
    1: _FIRST,
    2: _SECOND,
    3: replace(_SECOND, turns_count=True, sheet_outlasts_absence=True),
}
