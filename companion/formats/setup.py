"""Options and faces as people type them, in a form or a record."""

from collections.abc import Mapping
from typing import Any

from companion.engine.game import Game
from companion.engine.names import clean_name
from companion.engine.setup import Choice, Face, Option, Unnamed
from companion.formats.lines import Malformed, read_number, read_word
from companion.language import N_, _, one_of, quoted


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


def with_face(
    unnamed: Unnamed, faces: Mapping[str, Face], card: str, icon: str, name: str
) -> dict[str, Face]:
    """Checks one more face against those chosen so far. Blanks fall back to something."""
    read_word(card, unnamed.placeholders, N_("{word} is not an unnamed card. Use {known}."))
    placeholder = unnamed.placeholders[card]
    others = [face for key, face in {**unnamed.placeholders, **faces}.items() if key != card]
    icon = icon or placeholder.icon
    if icon not in (*unnamed.icons, placeholder.icon):
        complaint = N_("{word} is not a picture. Use {known}.")
        raise Malformed(_(complaint, word=quoted(icon), known=one_of(unnamed.icons)))
    if any(face.icon == icon for face in others):
        raise Malformed(_("Two cards have the {icon} picture. Give each its own.", icon=icon))
    name = name.strip() or (icon.capitalize() if icon in unnamed.icons else placeholder.name)
    face = Face(icon, clean_name(name, [*unnamed.other_names, *(f.name for f in others)]))
    return {**faces, card: face} if face != placeholder else dict(faces)
