"""Keeps score beside real card games. The public surface is in docs/interfaces.md."""
