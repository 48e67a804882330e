"""What the games' screens and messages share."""
