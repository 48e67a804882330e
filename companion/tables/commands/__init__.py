"""The one write path: check, commit, and only then answer and broadcast."""
