"""A real game: its cards, and the order in which they were played."""

from companion.engine.moves import Move, seat_of
from companion.engine.values import Value


class Card(Value):
    """A card, or anything else that happens at the table and makes one move."""

    move: Move
    #: The ids of the keys that enter it, once a screen asks for it.
    keys: list[str]
    #: A key that brings up its question, such as the player's name.
    via: str = ""
    #: Whether the screen comes to it unprompted, so that it can be tapped ahead of the answers.
    is_expected: bool = True
    #: Whether it is no one phone's to enter, like a market or a cell of the sheet.
    is_for_anyone: bool = False
    #: A draw or a sale on the player's own turn, which is what the offline keys are for.
    begins_turn: bool = False
    #: How its question's drafts begin, if not with the move's seat and verb.
    topic: str = ""
    #: Whose it is, if the move does not say.
    seat: int | None = None


class RealGame:
    def __init__(self, start, chance):
        self.start, self.position, self.chance = start, start, chance
        #: As tests/js/seeded/ reads them.
        self.cards = []

    @property
    def state(self):
        return self.position.state

    def legal(self, kind):
        return list(self.position.game.rules.legal(self.state, kind))

    def one_in(self, n):
        return self.chance.randrange(n) == 0

    def play(self, *cards):
        """Cards that are played together have no order, except among those of one player."""
        after = len(self.cards)
        for card in cards:
            line = self.position.game.notation.write(card.move)
            self.position = self.position.enter(line)
            seat, words = seat_of(card.move), line.split()
            self.cards.append(
                {
                    "line": line,
                    "after": after,
                    "seat": card.seat if seat is None else seat,
                    "topic": card.topic or " ".join(words[: 1 if seat is None else 2]),
                    "keys": card.keys,
                    "via": card.via,
                    "isNextThing": isinstance(card.move, self.position.game.rules.next_things),
                    "isExpected": card.is_expected,
                    "isForAnyone": card.is_for_anyone,
                    "beginsTurn": card.begins_turn,
                }
            )


def typed(number):
    """Its keys on the pad."""
    return [*(f"digit{digit}" for digit in str(number)), "done"]
