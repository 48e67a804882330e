"""Guju Guju in words: its names, events and refusals."""
