"""What all games' rules share, and the fold of moves into a state. It holds no words or text."""
