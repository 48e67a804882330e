"""The pocket edition: the same app, running in one phone's browser."""
