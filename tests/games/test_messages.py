"""Every event and refusal has a sentence, and all of it comes from the reader's catalogue."""

import re
from gettext import NullTranslations
from pathlib import Path
from typing import get_type_hints

import pytest
from babel import Locale
from babel.messages.extract import extract_from_dir

import companion
from companion import language
from companion.engine.moves import Event
from companion.engine.refusals import Refusal
from companion.engine.setup import Setup
from companion.games import GAMES
from companion.games.fruity.rules import cards as fruity_cards
from companion.games.fruity.rules.refusals import Awaited
from companion.games.furruits.rules import cards as furruits_cards
from companion.games.furruits.rules.moves import Draw, Target
from companion.games.furruits.rules.refusals import NotOnMarket, TurnFirst, Waiting
from companion.games.furruits.rules.state import MarketCard, Sale
from companion.language import Language, all_of, one_of, ordinal

BOXES = {"furruits": furruits_cards.BOX, "fruity": fruity_cards.BOX}
CARDS = {"furruits": "double", "fruity": "love", "guju-guju": "pear"}
#: These only group others.
NEVER_RAISED = (Waiting, NotOnMarket)


class Marking(NullTranslations):
    """Translates each message into itself between marks, and remembers it."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"«{message}»"

    def ngettext(self, one, many, count):
        self.asked.add((one, many))
        return f"«{many}»"


@pytest.fixture
def catalogue():
    token = language.current.set(Language(Locale("de"), Marking()))
    yield language.current.get().catalogue
    language.current.reset(token)


@pytest.fixture(scope="module")
def extracted():
    return {message for _, _, message, *_ in extract_from_dir(Path(companion.__file__).parent)}


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def example(kind, game):
    card = CARDS[game.id]
    pile = BOXES[game.id].holding({card: 2}) if game.id in BOXES else None
    by_name = {
        "due": "draw",
        "mode": "cards",
        "option": (rule := game.house_rules[0]).key,
        "value": game.rules.versions[1].defaults[rule.key],
        "tops": (1, 2, 0, 0),
        "slots": ((card,),),
        "market": (MarketCard("purrear", 2),),
        "sale": Sale(0, 1, ()),
        "target": Target("look"),
        "others": [Target("draw")],
        "waiting": TurnFirst(0),
        "awaited": Awaited(None, 0, "draw"),
        "kind": Draw,
    }
    by_type = {"Pile": pile, "[str": (card,), "[int": (0, 1), "str": card, "bool": True, "int": 1}
    return kind(
        *(
            by_name.get(name) or next(v for t, v in by_type.items() if t in str(annotation))
            for name, annotation in get_type_hints(kind).items()
        )
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_event_and_refusal_is_told_in_whole_marked_sentences(game, catalogue, extracted):
    homes = (f"companion.games.{game.id.replace('-', '_')}.", "companion.engine.seats")
    told = [
        tell(Setup(("Ana", "Ben"), {}), example(kind, game))
        for base, tell in ((Event, game.describe), (Refusal, game.explain))
        for kind in kinds_of(base)
        if kind.__module__.startswith(homes) and kind not in NEVER_RAISED
    ]
    assert len(told) > 40
    assert [sentence for sentence in told if not re.fullmatch(r"«.*[.!]»", sentence)] == []
    assert catalogue.asked <= extracted


def test_lists_follow_the_language(catalogue):
    assert (all_of("abc"), one_of("ab")) == ("a, b und c", "a oder b")


def test_english_lists_and_ordinals():
    assert (all_of("abc"), one_of("abc"), all_of("")) == ("a, b and c", "a, b or c", "")
    assert list(map(ordinal, (1, 2, 3, 4, 11, 22))) == ["1st", "2nd", "3rd", "4th", "11th", "22nd"]
