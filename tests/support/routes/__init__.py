"""Using the app through its routes, with no browser."""
