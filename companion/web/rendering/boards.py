"""Rendering the board: the part of a table's page that is replaced after every entry."""

import secrets
from collections.abc import Callable, Hashable, Mapping
from weakref import WeakKeyDictionary

from jinja2 import Environment
from markupsafe import Markup
from msgspec.structs import asdict

from companion.engine.refusals import Refusal
from companion.engine.values import replace
from companion.history.statistics import Standings, standings
from companion.language import current
from companion.storage import evenings, results
from companion.storage.database import Database
from companion.tables.arrangement import ALONE, Viewer
from companion.tables.pacing import paced
from companion.tables.table import AnyTable, EmptyTable, Table, UnreadableTable
from companion.web.rendering import phone_pages, top_bar
from companion.web.rendering.board_facts import BoardFacts, on_one_line, recent_taps
from companion.web.rendering.page import (
    LONG_PAGE,
    BigScreen,
    Page,
    PastGame,
    Play,
    ReplayStep,
    log_page,
)


class Boards:
    def __init__(self, templates: Environment, build: str, db: Database) -> None:
        self._templates, self._build, self._db = templates, build, db
        self._kept: WeakKeyDictionary[Table, dict[Hashable, Markup]] = WeakKeyDictionary()
        self._run = secrets.token_hex(3)

    def version_of(self, table: AnyTable) -> str:
        return f"{self._run}.{table.version}"

    def shared(self, table: AnyTable, phone: str | None = None) -> Markup:
        """The board of a phone with no draft. Phones with the same duty share it."""
        if not isinstance(table, Table):
            return self._without_game(table)
        viewer = table.viewer(phone)
        return self._once(table, viewer, lambda: self._for_phone(table, viewer))

    def screen(self, table: AnyTable) -> Markup:
        """The board for the big screen. It has no controls and no links."""
        if not isinstance(table, Table):
            return self._without_game(table, BigScreen.read_only)

        def render() -> Markup:
            position, tonight = table.position, self._between_games(table)
            return self._watched(table, BigScreen(position.view(), position.outcome, tonight))

        return self._once(table, BigScreen, render)

    def _once(self, table: Table, kind: Hashable, render: Callable[[], Markup]) -> Markup:
        """For each language in use; and again when its evening is over, which no entry marks."""
        kept, key = self._kept.setdefault(table, {}), (kind, table.settled, current.get())
        if key not in kept:
            kept[key] = render()
        return kept[key]

    def _between_games(self, table: Table) -> Standings | None:
        if table.position.length and not table.position.outcome.finished:
            return None
        tonight = {table.row.id: evenings.tonight(self._db, table.row.id)}
        return standings(list(paced(results.of_evening(self._db, tonight))))

    def replayed(self, table: Table) -> Markup:
        """One step of a replay: the big screen's board, with nothing about the present."""
        return self._watched(table, ReplayStep(table.position.view(), table.position.outcome))

    def archived(self, table: AnyTable, skip: int) -> Markup:
        if not isinstance(table, Table):
            return self._without_game(table, PastGame.read_only)
        position, log = table.position, log_page(table.log, skip, LONG_PAGE)
        return self._watched(table, PastGame(position.view(), position.outcome, *log))

    def deleted(self, table: AnyTable) -> Markup:
        """For a phone that had a game open on its own, until that was deleted."""
        return self._bare("boards/deleted.html", table)

    def _without_game(self, table: EmptyTable | UnreadableTable, read_only: str = "") -> Markup:
        name = "empty" if isinstance(table, EmptyTable) else "unreadable"
        return self._bare(f"boards/{name}.html", table, read_only)

    def _bare(self, name: str, table: AnyTable, read_only: str = "") -> Markup:
        facts = BoardFacts.without_game(self._run, table.version, self._page(""))
        return self._one_line(name, table=table, facts=facts, read_only=read_only)

    def _watched(self, table: Table, page: Page) -> Markup:
        # Whoever only watches is not told the ids of taps.
        return self._render(table, ALONE, page, replace(self._facts(table, ALONE, page), recent=()))

    def own(
        self, table: AnyTable, query: Mapping[str, str], phone: str | None = None
    ) -> tuple[Markup, Refusal | None]:
        """One phone's own board; and the reason, if that is not the one it asked for."""
        if not isinstance(table, Table):
            return self._without_game(table), None
        viewer = table.viewer(phone)
        page, refusal = phone_pages.page_at(table, viewer, query)
        return self._for_phone(table, viewer, page) if page else self.shared(table, phone), refusal

    def after_tap(
        self, table: AnyTable, query: Mapping[str, str], then: str, phone: str | None
    ) -> Markup:
        if not isinstance(table, Table):
            return self._without_game(table)
        return self.own(table, phone_pages.query_after_tap(table, query, then), phone)[0]

    def _for_phone(self, table: Table, viewer: Viewer, page: Page | None = None) -> Markup:
        page = page or phone_pages.playing(table, viewer)
        return self._render(table, viewer, page, self._facts(table, viewer, page))

    def _facts(self, table: Table, viewer: Viewer, page: Page) -> BoardFacts:
        facts = BoardFacts(
            run=self._run,
            version=table.version,
            mark=table.log.entry.mark,
            # Each round of a tournament loads the page again, which leads phones to their tables.
            page=self._page(table.game.uid if table.game.in_tournament else table.game.kind),
            opened=table.opened,
            query=page.query,
            recent=tuple(recent_taps(table.log)),
            seat=viewer.seat,
            elsewhere=tuple(sorted(viewer.role.elsewhere)),
            duty=viewer.duty or "",
            duty_words=top_bar.duty_words(table, viewer),
            latecomers=top_bar.who_is_waiting(table),
            aside=True,
        )
        if not isinstance(page, Play):
            return facts
        return replace(
            facts,
            keys_for=0 if page.keys_for is None else page.keys_for + 1,
            past=page.editing.query("pick") if page.editing else "",
            aside=page.aside,
            half_entered=page.half_entered,
            overtaken=page.overtaken,
        )

    def _render(self, table: Table, viewer: Viewer, page: Page, facts: BoardFacts) -> Markup:
        # Whoever edits the past enters for everyone there.
        past = page.editing if isinstance(page, Play) else None
        around = {"viewer": ALONE if past else viewer, "past": past, "read_only": page.read_only}
        template = page.template(table.game.kind)
        return self._one_line(template, table=table, facts=facts, **around, **asdict(page))

    def _page(self, game: str) -> str:
        return f"{self._build}.{current.get().tag}.{game}"

    def _one_line(self, name: str, **values: object) -> Markup:
        return on_one_line(self._templates.get_template(name).render(values))
