"""What only a club has: the view of its whole room, and its tournaments."""
