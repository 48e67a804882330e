"""From tables to HTML. Nothing here reads a request."""
