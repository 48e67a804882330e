"""Changes to a group's people and to its past games."""
