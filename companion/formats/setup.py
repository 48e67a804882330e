"""Options and faces as people type them, in a form or a record."""

from collections.abc import Mapping
from typing import Any

from companion.engine.game import Game
from companion.engine.names import clean_name
from companion.engine.setup import Choice, Face, Option, Unnamed
from companion.formats.lines import Malformed, read_number, read_word
from companion.language import N_, _


def find_option(game: Game[Any], key: str) -> Option:
    options = {option.key: option for option in game.options}
    complaint = N_("{word} is not an option of {game}. Use {known}.")
    return options[read_word(key, options, complaint, game=game.title)]


def read_option(option: Option, typed: str) -> str:
    typed = typed.strip().lower()
    if isinstance(option, Choice):
        complaint = N_("{word} is not a value of {option}. Use {known}.")
        return read_word(typed, option.values, complaint, option=option.key)
    complaint = N_("{option} must be a number from {least} to {most}, not {word}.")
    return str(read_number(typed, option.least, option.most, complaint, option=_(option.title)))


def shown_face(unnamed: Unnamed, faces: Mapping[str, Face], card: str) -> Face:
    icon, name = faces.get(card) or Face(unnamed.placeholders[card].icon, "")
    return Face(icon, name or _(unnamed.default_name(card, icon)))


def with_face(
    unnamed: Unnamed, faces: Mapping[str, Face], card: str, icon: str, name: str
) -> dict[str, Face]:
    """Checks one more face against those chosen so far. Only a name of the table's own is kept."""
    read_word(card, unnamed.placeholders, N_("{word} is not an unnamed card. Use {known}."))
    blank = Face(unnamed.placeholders[card].icon, "")
    others = [shown_face(unnamed, faces, other) for other in unnamed.placeholders if other != card]
    icon = icon or blank.icon
    if icon != blank.icon:
        read_word(icon, unnamed.pictures, N_("{word} is not a picture. Use {known}."))
    if any(face.icon == icon for face in others):
        raise Malformed(_("Two cards have the {icon} picture. Give each its own.", icon=icon))
    default = unnamed.default_name(card, icon)
    taken = [*map(_, unnamed.other_names), *(face.name for face in others)]
    name = clean_name(name.strip() or _(default), taken)
    face = Face(icon, "" if name in (default, _(default)) else name)
    return dict(faces) if face == blank else {**faces, card: face}
