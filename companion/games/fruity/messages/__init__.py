"""Fruity in words: its names, events and refusals."""
