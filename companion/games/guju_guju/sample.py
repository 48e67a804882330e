"""A game to look round in: an advanced one, dealt and ready for its result."""

SAMPLE = """
game: guju-guju
rules: 2
player: Ana
player: Ben
player: Cy
option: rule=advanced

1 identity strawberry
2 identity lemon
3 identity pear
"""
