"""What is in the box."""

FRUITS = ("strawberry", "lemon", "pear", "banana")
COPIES = 30
BOX = COPIES * len(FRUITS)
BONUS = 10
#: How many can play at once.
SEATS = range(2, 6)
