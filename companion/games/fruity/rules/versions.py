"""The editions of these rules."""

from companion.engine import ruleset

Version = ruleset.Version

VERSIONS = {1: Version(defaults={"tracking": "baskets", "end": "all"})}
