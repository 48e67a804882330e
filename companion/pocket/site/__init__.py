"""`companion pocket DIR`: builds the static site that a phone installs. Runs on a computer."""
