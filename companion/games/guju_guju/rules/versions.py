"""The editions of these rules."""

from companion.engine import ruleset

Version = ruleset.Version

_DEFAULTS = {
    "rule": "basic",
    "tracking": "result",
    "piles": "13",
    "hand": "20",
    "tie": "all",
    "unowned": "nobody",
}
VERSIONS = {1: Version(_DEFAULTS)}
