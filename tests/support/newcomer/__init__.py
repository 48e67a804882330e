"""Someone who has never seen Companion keeps the score of a real game, by the words on the keys."""
