"""A game to look round in: Mia is one tap from a full basket."""

SAMPLE = """
game: fruity
rules: 2
player: Leo
player: Mia
player: Zoë

1 basket kindness goodness patience
2 basket love joy peace
3 basket faithfulness gentleness self-control
2 lay joy
1 lay goodness
3 lay gentleness
2 lay love
"""
