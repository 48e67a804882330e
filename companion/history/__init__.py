"""A group's people and past games: statistics, dates, import and export."""
