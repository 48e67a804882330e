"""Choosing a card's picture in one tap."""

from collections.abc import Mapping
from urllib.parse import urlencode

from companion.engine.setup import Face, Unnamed
from companion.formats.lines import Line, line
from companion.formats.setup import shown_face
from companion.language import _
from companion.ui.buttons import Button, back_button, draft_button
from companion.ui.keys import Open, Post
from companion.ui.panels import Menu, Panel
from companion.ui.screens import DraftDoesNotFit

#: As a draft: alone it lists the cards, and with a card it asks. Then comes the draft to go on to.
PICTURE = "picture"


class Pictures(Panel, kw_only=True):
    template = "panels/pictures.html"

    pictures: tuple[Button, ...]


class PicturedCards(Menu, kw_only=True):
    """The cards whose picture can be changed."""

    template = "panels/pictured_cards.html"

    #: Whether a table can type their names too.
    named: bool


def after_the_answer(faces: Mapping[str, Face], draft: Line) -> Line | None:
    """If the draft asks for a picture that another phone has chosen, the one that it leads to."""
    if draft.verb != PICTURE or not draft.args:
        return draft
    card, then = draft.args[0], " ".join(draft.args[1:])
    if card not in faces or then == PICTURE:
        return draft
    return Line.parse(then) if then else None


def pictures_panel(unnamed: Unnamed, faces: Mapping[str, Face], draft: Line) -> Panel:
    shown = {card: shown_face(unnamed, faces, card) for card in unnamed.placeholders}
    if not draft.args:
        return _cards(unnamed, shown)
    card, then = draft.args[0], " ".join(draft.args[1:])
    listed = then == PICTURE
    if card not in shown:
        raise DraftDoesNotFit()
    now = shown[card]
    # Two cards can change pictures with each other, but a placeholder stays with its own.
    taken = () if now.icon in unnamed.pictures else [face.icon for face in shown.values()]

    def choice(icon: str) -> Button:
        post = f"{PICTURE}?{urlencode({'card': card, 'icon': icon, 'was': now.icon})}"
        key = Post(f"picture-{icon}", post, then)
        return Button(_(unnamed.pictures[icon]), key, icon, current=icon == now.icon)

    leave = Button(_("Not now"), Open("skip-picture", then))
    return Pictures(
        title=now.name if listed else _("A new fruit!"),
        ask=_("Which picture is most like the card?"),
        draft=str(draft),
        pictures=tuple(choice(icon) for icon in unnamed.pictures if icon not in taken),
        back=back_button(PICTURE) if listed else None,
        aside=None if listed else leave,
    )


def _cards(unnamed: Unnamed, shown: Mapping[str, Face]) -> Panel:
    return PicturedCards(
        named=not unnamed.names_fixed,
        title=_("Pictures"),
        ask=_("Which card looks different in your box?"),
        draft=PICTURE,
        choices=tuple(
            draft_button(face.name, line(None, PICTURE, card, PICTURE), face.icon)
            for card, face in shown.items()
        ),
        back=back_button(),
    )
