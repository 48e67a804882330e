"""Tables: the one write path, and live updates."""
