"""Which language a browser gets. Each is one file in companion/translations."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache
from gettext import GNUTranslations

from babel import Locale
from flask import Blueprint, Response, g, request, url_for

from companion.language import ENGLISH, Language, current
from companion.platform import folders

routes = Blueprint("languages", __name__)

#: The cookie, and the argument that sets it on any page.
CHOICE = "lang"


@routes.app_template_global()
@cache
def languages() -> dict[str, Language]:
    """By their tags, such as pt-BR."""
    found = [ENGLISH]
    for path in sorted(folders.TRANSLATIONS.glob("*.mo")):
        with path.open("rb") as file:
            found.append(Language(Locale.parse(path.stem), GNUTranslations(file)))
    return {each.tag: each for each in found}


@routes.app_template_global()
def other_languages() -> str:
    """Marks the way to the languages for someone who cannot read the page."""
    names = [each.name for each in languages().values() if each is not current.get()]
    return " · ".join(names[:2] + names[2:][-1:])


def _wanted() -> Language:
    known = languages()
    chosen = (request.args.get(CHOICE, ""), request.cookies.get(CHOICE, ""))
    for tag in filter(None, chosen):
        if tag in known:
            return known[tag]
    for tag, quality in request.accept_languages:
        kin = [each for each in known.values() if each.locale.language == tag.split("-")[0].lower()]
        if kin and quality:
            return next((each for each in kin if each.tag.lower() == tag.lower()), kin[0])
    return ENGLISH


@routes.before_app_request
def choose() -> None:
    g.language_before = current.set(_wanted())


@routes.after_app_request
def remember(response: Response) -> Response:
    if (tag := request.args.get(CHOICE)) in languages():
        path, age = url_for("home.front_page"), timedelta(days=400)
        response.set_cookie(CHOICE, tag or "", max_age=age, path=path, samesite="Lax")
    return response


@routes.teardown_app_request
def forget(error: BaseException | None) -> None:
    if before := g.pop("language_before", None):
        current.reset(before)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For a stream, which goes on after its request."""
    before = current.set(language)
    try:
        yield
    finally:
        current.reset(before)
