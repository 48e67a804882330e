"""What all games share: moves, setups, the fold of moves into a state, and the record format."""
