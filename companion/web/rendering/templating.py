"""Jinja, set up for boards that are rendered after every tap."""

import re
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import templating
from flask.sansio.app import App
from jinja2 import StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from companion.formats.exports import bg_stats_link
from companion.formats.lines import FIX, line
from companion.games import GAMES
from companion.language import (
    Language,
    all_of,
    current,
    gettext,
    in_figures,
    listed,
    ngettext,
    ordinal,
    pgettext,
)
from companion.platform import folders
from companion.tables.messages import describe, explain, setup_changes, summarise
from companion.tables.table import Table
from companion.ui import keys
from companion.ui.corrections import fix_key
from companion.ui.messages import headline, spoken
from companion.ui.short_names import HEADING, KEY, ROW, for_strip, shortened, with_short_names
from companion.web.forms.resending import new_form_id
from companion.web.rendering.assets import signs
from companion.web.rendering.board_facts import as_attribute
from companion.web.rendering.charts import bars, race
from companion.web.rendering.colours import seat_colours
from companion.web.rendering.rewinding import redo_key, undo_key


def memo(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Renders a macro once for its arguments. Most of a board is the same as the one before."""
    return _rendered(current.get(), macro, arguments)


@lru_cache(maxsize=4096)
def _rendered(
    language: Language, macro: Callable[..., str], arguments: tuple[Hashable, ...]
) -> str:
    return macro(*arguments)


@lru_cache(maxsize=4096)
def does(key: keys.Key) -> Markup:
    """The attributes that make a button a key."""
    dim = ' aria-disabled="true"' if key.dim else ""
    return Markup(f'data-key="{escape(key.id)}" data-does={as_attribute(key)}{dim}')


def fix(seat: int | None, *what: str, id: str = "") -> keys.Open:
    """The key to a correction. `id` tells it from another on the same board that leads there."""
    draft = line(seat, FIX, *what)
    return fix_key(draft, f"{id} {draft}".strip())


@lru_cache(maxsize=512)
def icon(name: str) -> Markup:
    """An interface sign, or else card art. Not a macro, which is much slower to call."""
    if shapes := signs(folders.BUILT).get(name):
        return Markup(f'<svg class="sign" viewBox="0 0 24 24">{shapes}</svg>')
    return Markup('<svg><use href="#i-{}"/></svg>').format(name)


class _Unindented(Extension):
    """Drops the templates' indentation, which would otherwise go to every phone."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n\s+", "\n", source)


class Templates(templating.Environment):
    def __init__(self, app: App, **options: Any) -> None:
        super().__init__(
            app,
            **options,
            trim_blocks=True,
            undefined=StrictUndefined,
            extensions=[_Unindented],
            # Keeps every template, in a plain dict.
            cache_size=-1,
        )
        self.globals.update(
            games=GAMES,
            KEY=KEY,
            ROW=ROW,
            language=current.get,
            spoken=spoken,
            memo=memo,
            Go=keys.Go,
            Post=keys.Post,
            Dim=keys.Dim,
            Open=keys.Open,
            does=does,
            fix=fix,
            undo_key=undo_key,
            redo_key=redo_key,
            icon=icon,
            race=race,
            bars=bars,
            bg_stats_link=bg_stats_link,
            _=gettext,
            ngettext=ngettext,
            pgettext=pgettext,
            describe=describe,
            explain=explain,
            headline=headline,
            setup_changes=setup_changes,
            summarise=summarise,
            new_form_id=new_form_id,
        )
        self.tests.update(with_game=lambda table: isinstance(table, Table))
        self.filters.update(
            in_figures=in_figures,
            all_of=all_of,
            as_attribute=as_attribute,
            listed=listed,
            ordinal=ordinal,
            seat_colours=seat_colours,
            for_strip=for_strip,
            with_short_names=with_short_names,
            shortened=lambda names, most=HEADING: shortened(tuple(names), most),
        )

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is slow to copy, and every render and import copies it.
        return {**self.globals, **(d or {})}
