"""Options and faces as people type them, in a form or a record."""

from collections.abc import Iterable, Mapping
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
    icon = icon or blank.icon
    if icon != blank.icon:
        read_word(icon, unnamed.pictures, N_("{word} is not a picture. Use {known}."))
    _check_unused(icon, (face for other, face in faces.items() if other != card))
    default = unnamed.default_name(card, icon)
    name = clean_name(("" if unnamed.names_fixed else name.strip()) or default)
    face = Face(icon, "" if name == default else name)
    return dict(faces) if face == blank else {**faces, card: face}


def check_against_the_rest(unnamed: Unnamed, faces: Mapping[str, Face], card: str) -> None:
    """Once all faces are known, for until then two cards may be half-way through an exchange."""
    if card in faces:
        unchanged = (face for other, face in unnamed.placeholders.items() if other not in faces)
        _check_unused(faces[card].icon, unchanged)


def check_new_name(
    unnamed: Unnamed, faces: Mapping[str, Face], card: str, was: Face | None
) -> None:
    """For a name as it is typed. One that is stored, or in a record, may be like any other.

    It is compared with the untranslated names, so that every language gives the same answer.
    """
    if card in faces and (name := faces[card].name) and not (was and was.name == name):
        others = {**unnamed.placeholders, **faces}
        del others[card]
        names = (face.name or unnamed.default_name(key, face.icon) for key, face in others.items())
        clean_name(name, [*unnamed.other_names, *names])


def _check_unused(icon: str, others: Iterable[Face]) -> None:
    if any(face.icon == icon for face in others):
        raise Malformed(_("Two cards have the {icon} picture. Give each its own.", icon=icon))
