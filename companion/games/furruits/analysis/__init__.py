"""Luck, and the choice between drawing and selling. docs/review.md gives the method."""
