"""The editions of these rules."""

from companion.engine import ruleset
from companion.engine.values import replace


class Version(ruleset.Version):
    #: Whether a game that is ended early counts the sales of a round that was not finished.
    part_rounds_count: bool
    #: Whether someone who leaves keeps what the score sheet has for them in later rounds.
    later_scores_stay: bool


_DEFAULTS = {
    "tracking": "cards",
    "saved-cards": "count",
    "left-players": "included",
    "sets": "many",
    "inflation": "unlimited",
}
_FIRST = Version(_DEFAULTS, turns_count=False, part_rounds_count=True, later_scores_stay=False)
_SECOND = replace(_FIRST, part_rounds_count=False)
VERSIONS = {1: _FIRST, 2: _SECOND, 3: replace(_SECOND, turns_count=True, later_scores_stay=True)}
