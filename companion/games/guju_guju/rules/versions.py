"""The editions of these rules."""

from companion.engine import ruleset
from companion.engine.values import replace


class Version(ruleset.Version):
    #: Whether the best owned fruit can earn the bonus although it tops no pile.
    bonus_without_a_pile: bool
    #: Whether a game that is ended early can go to someone whose hand has not shrunk.
    win_with_a_full_hand: bool
    #: Whether the game goes on when all but one have left.
    play_on_alone: bool


_DEFAULTS = {
    "rule": "basic",
    "tracking": "result",
    "piles": "13",
    "hand": "20",
    "tie": "all",
    "unowned": "nobody",
}
_FIRST = Version(
    _DEFAULTS,
    turns_count=False,
    bonus_without_a_pile=True,
    win_with_a_full_hand=True,
    play_on_alone=True,
)
_SECOND = replace(_FIRST, bonus_without_a_pile=False)
_THIRD = replace(_SECOND, win_with_a_full_hand=False)
_FOURTH = replace(_THIRD, turns_count=True, play_on_alone=False)
VERSIONS = {1: _FIRST, 2: _SECOND, 3: _THIRD, 4: _FOURTH}
