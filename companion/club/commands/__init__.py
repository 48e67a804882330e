"""Changes to a tournament night."""
