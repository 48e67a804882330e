"""Carrying a history out as one file, and in again."""
