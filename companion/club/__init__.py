"""What only a club has, such as the view of its whole room."""
