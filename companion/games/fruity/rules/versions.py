"""The editions of these rules."""

from companion.engine import ruleset
from companion.engine.values import replace


class Version(ruleset.Version):
    #: Whether the misprinted slot can take a fruit that the player has laid already.
    same_fruit_twice: bool


_FIRST = Version({"tracking": "baskets", "end": "all"}, turns_count=False, same_fruit_twice=True)
_SECOND = replace(_FIRST, same_fruit_twice=False)
VERSIONS = {1: _FIRST, 2: _SECOND, 3: replace(_SECOND, turns_count=True)}
