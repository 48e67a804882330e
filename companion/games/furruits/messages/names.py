"""What the players and the cards are called at one table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from companion.engine.setup import Face, Setup, Unnamed
from companion.formats.setup import shown_face
from companion.games.furruits.rules.cards import CARDS
from companion.games.furruits.rules.moves import Target
from companion.games.furruits.rules.state import MarketCard, Sale, seat_names
from companion.language import N_, Language, _, all_of, current, listed, ngettext
from companion.ui.fruit_pictures import FRUIT_PICTURES
from companion.ui.short_names import HEADING, KEY, shortened

_NAMED = {
    "purrear": Face("pear", N_("Purrear")),
    "pawberry": Face("strawberry", N_("Pawberry")),
    "grrrape": Face("grapes", N_("Grrrape")),
    "inflate": Face("inflate", N_("Inflate")),
    "draw": Face("draw", N_("Draw")),
    "swap": Face("swap", N_("Swap")),
    "rotate": Face("rotate", N_("Rotate")),
    "look": Face("look", N_("Look Ahead")),
    "double": Face("double", N_("Double")),
    "stop": Face("stop", N_("Stop")),
    "apple": Face("bad-apple", N_("Bad Apple")),
}
# The rulebook names only three of the eight Furruits.
UNNAMED = Unnamed(
    title=N_("The other five fruits"),
    placeholders={
        "fruit4": Face("shape4", N_("Fruit 4")),
        "fruit5": Face("shape5", N_("Fruit 5")),
        "fruit6": Face("shape6", N_("Fruit 6")),
        "fruit7": Face("shape7", N_("Fruit 7")),
        "fruit8": Face("shape8", N_("Fruit 8")),
    },
    pictures={
        icon: name
        for icon, name in FRUIT_PICTURES.items()
        if icon not in (face.icon for face in _NAMED.values())
    },
    other_names=tuple(face.name for face in _NAMED.values()),
)


def _face(faces: Mapping[str, Face], card: str) -> Face:
    if card in _NAMED:
        return Face(_NAMED[card].icon, _(_NAMED[card].name))
    return shown_face(UNNAMED, faces, card)


@lru_cache(maxsize=512)
def _on_keys(language: Language, chosen: tuple[tuple[str, Face], ...]) -> dict[str, Face]:
    faces = [_face(dict(chosen), card) for card in CARDS]
    # A key has one line, so a translation's soft hyphens would only count against it.
    names = shortened(tuple(face.name.replace("\N{SOFT HYPHEN}", "") for face in faces), KEY)
    return {c: Face(face.icon, name) for c, face, name in zip(CARDS, faces, names, strict=True)}


class Names:
    def __init__(self, setup: Setup) -> None:
        self.seats, self._faces = seat_names(setup), setup.faces

    def face(self, card: str) -> Face:
        return _face(self._faces, card)

    def short(self, seat: int, most: int = HEADING) -> str:
        return shortened(self.seats, most)[seat]

    def short_card(self, card: str) -> str:
        return self.faces()[card].name

    def faces(self) -> dict[str, Face]:
        """With names that fit on a key."""
        return _on_keys(current.get(), tuple(self._faces.items()))

    def card(self, card: str) -> str:
        return self.face(card).name

    def amount(self, count: int, card: str) -> str:
        """With a times sign: a table names some cards itself, so plurals cannot be known."""
        return _("{count} × {card}", count=count, card=self.card(card))

    def amounts(self, cards: Iterable[str]) -> str:
        return all_of(self.amount(count, card) for card, count in Counter(cards).items())

    def prices(self, market: Iterable[MarketCard]) -> str:
        return listed(
            _("{fruit} at {price}", fruit=self.card(card.fruit), price=card.price)
            for card in market
        )

    def sold(self, sale: Sale) -> str:
        items = [ngettext("{count} set", "{count} sets", sale.sets)] if sale.sets else []
        for line in sale.lines:
            cards = self.amount(line.count, line.fruit)
            items.append(_("{cards} doubled", cards=cards) if line.doubled else cards)
        return all_of(items)

    def target(self, target: Target) -> str:
        if target.fruit:
            return _("Double on {fruit}", fruit=self.card(target.fruit))
        return self.card(target.card)


def card_names(setup: Setup) -> Iterator[tuple[str, str]]:
    yield from ((card, face.name) for card, face in {**_NAMED, **UNNAMED.placeholders}.items())
    for card, (icon, name) in setup.faces.items():
        yield card, name or UNNAMED.default_name(card, icon)
