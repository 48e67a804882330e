"""A game to look round in: the last round, with something at stake."""

SAMPLE = """
game: furruits
player: Ana
player: Ben
player: Cy
face: fruit4 banana
face: fruit5 orange
face: fruit6 watermelon
face: fruit7 cherry
face: fruit8 pineapple

market purrear=5 fruit4=3 pawberry=2 grrrape=1
1 draw purrear
2 draw fruit4
3 draw pawberry
1 draw purrear
2 draw double
3 draw fruit6
1 draw fruit5
2 draw fruit4
3 draw inflate
3 inflate pawberry
1 sell
2 sell double=fruit4
3 draw pawberry
3 sell

market fruit6=4 fruit5=3 grrrape=2 fruit7=1
1 draw fruit5
2 draw grrrape
3 draw fruit6
1 draw fruit8
2 draw grrrape
3 sell
1 sell
2 draw apple
2 discard grrrape
2 sell

market pawberry=4 fruit8=3 fruit7=2 purrear=2
3 draw fruit7
1 draw pawberry
2 draw stop
3 draw pawberry
1 draw grrrape
2 draw fruit8
3 draw apple
3 discard fruit7
1 draw double
2 draw inflate
2 inflate fruit8
3 draw fruit4
"""
