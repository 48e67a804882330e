"""All SQL. Knows nothing of any game's rules."""
