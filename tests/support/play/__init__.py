"""Games to test with: written down, simulated, or worked out by pencil."""
