"""Real browsers, and what they are pointed at."""
