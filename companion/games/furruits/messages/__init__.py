"""Furruits in words: its names, events, refusals and highlights."""
