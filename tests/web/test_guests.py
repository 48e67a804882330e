"""A club's guest changes their own table's games, and nothing else.

Every route is in one of the classes below, and a new one fails here until it is.
"""

import html
import re

import pytest

from companion.storage import reads
from tests.support.play.games import game
from tests.support.routes.client import TableClient, words
from tests.support.running.tables import new_table


def routes(**by_blueprint):
    return {f"{name}.{each}" for name, views in by_blueprint.items() for each in views.split()}


TAPS = "enter choose undo redo edit from_now_on hints picture events"
#: Reached by a table's link, and refused to a guest.
THE_HOSTS = routes(
    admin="change_zone confirm_replace_link replace_link",
    by_hand="choose_game result players",
    deleted="delete_game delete_table page put_back_game erase_games",
    history="date",
    importing="import_record preview merge_history",
    people="name_table rename choose_double merge remove",
)
#: They change the table's own games, or how its phones play them.
OWN_GAMES = routes(
    by_hand="note",
    latecomers="add",
    past=TAPS,
    playing=TAPS,
    setup="new_game faces",
    table="duty gone rematch resume",
)
LOOKING = routes(
    admin="settings",
    history="overview results_csv results_json game record share",
    importing="history_file",
    invite="invite qr watch_qr",
    learn="before_new_game during_a_game",
    people="everyone person",
    review="replay review",
    screen="watch watch_events watch_lesson own_screen own_events own_lesson",
    setup="choose_game",
    sharing="evening",
    table="show correct record",
    tournaments="result share",
)
#: They take no link or key. At most they make a table that is not the club's.
OUTSIDE_THE_CLUB = routes(
    deleted="tables put_back_table erase_table",
    home="front_page join manifest health",
    importing="import_record preview sample",
    learn="before_first_game",
    setup="choose_first_game first_game",
    static="serve",
)
#: Enough for any route that did not refuse a guest to go on and change something.
FORM = {
    "name": "Stolen",
    "table": "Stolen",
    "name0": "Quentin",
    "name1": "Xavier",
    "cell0-0": "on",
    "date": "2020-01-01",
    "note": "Stolen",
    "zone": "Pacific/Auckland",
    "text": "game: guju-guju\nplayer: Kim\nplayer: Lou\n\nout 1",
    "game": 1,
    "move": "out 2",
    "once": 1,
}
OTHERS_GAME, OWN_GAME = 1, 2


@pytest.fixture
def own(tables):
    """The guest's table. Sam won at the club's other one, and Ana at this."""
    new_table(tables, game("guju-guju", "out 1", "Sam Di"), club=True)
    return new_table(tables, game("guju-guju", "out 1"), club=True)


def class_of(rule):
    if rule.arguments & {"key", "code"}:
        return "needs a key"
    if not rule.arguments & {"token", "watch"}:
        return "outside" if rule.endpoint in OUTSIDE_THE_CLUB else None
    classes = {"the host's": THE_HOSTS, "own games": OWN_GAMES, "looking": LOOKING}
    return next((name for name, each in classes.items() if rule.endpoint in each), None)


def requests(app, row, kind, game_id=OWN_GAME):
    """Each method and path of the routes of a class."""
    values = {"token": row.token, "watch": row.watch, "kind": "guju-guju", "key": row.token}
    values |= {"game_id": game_id, "past": game_id, "other": 3, "code": row.token}
    for rule in app.url_map.iter_rules():
        if class_of(rule) == kind:
            path = app.url_for(rule.endpoint, **{n: values.get(n, 1) for n in rule.arguments})
            yield from ((method, path) for method in sorted(rule.methods & {"GET", "POST"}))


def statuses(client, asked):
    found = {}
    for method, path in asked:
        with client.open(path, method=method, data=FORM, query_string={"once": 1}) as reply:
            found[method, path] = reply.status_code
    return found


def stored(tables):
    names = tables.db.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: tables.db.read(f"SELECT * FROM {name}") for (name,) in names}


def the_clubs(tables):
    """What a guest has to leave as it is."""
    return [
        reads.club_tables(tables.db),
        tables.db.read("SELECT * FROM people WHERE id <= 4"),
        tables.db.read("SELECT id, table_id, evening FROM games WHERE id <= 2"),
        tables.db.read("SELECT * FROM games WHERE id = ?", OTHERS_GAME),
        tables.db.read("SELECT * FROM seats WHERE game_id = ?", OTHERS_GAME),
        tables.db.read("SELECT * FROM entries WHERE game_id = ?", OTHERS_GAME),
    ]


def test_every_route_has_a_class(app):
    rules = list(app.url_map.iter_rules())
    assert [rule.endpoint for rule in rules if not class_of(rule)] == []
    assert {r.endpoint for r in rules} >= (THE_HOSTS | OWN_GAMES | LOOKING | OUTSIDE_THE_CLUB)


@pytest.mark.parametrize(
    ("kind", "answers"),
    [
        ("the host's", {403}),
        ("needs a key", {404}),
        ("looking", {200, 303, 404}),
    ],
)
def test_a_guest_is_refused_or_only_looks(app, client, tables, own, kind, answers):
    before = stored(tables)
    found = statuses(client, requests(app, own, kind))
    assert (
        found and {asked: status for asked, status in found.items() if status not in answers} == {}
    )
    assert stored(tables) == before


def test_the_host_is_refused_nothing(app, client, tables, own):
    client.get(f"/host/{tables.keys().host}")
    pages = [asked for asked in requests(app, own, "the host's") if asked[0] == "GET"]
    # No game has been deleted, so none can be erased.
    assert {*statuses(client, pages).values()} == {200, 404}


@pytest.mark.parametrize("game_id", [OTHERS_GAME, OWN_GAME])
@pytest.mark.parametrize("kind", ["own games", "outside"])
def test_what_a_guest_may_do_leaves_the_club_alone(app, client, tables, own, kind, game_id):
    before = the_clubs(tables)
    assert max(statuses(client, requests(app, own, kind, game_id)).values()) < 500
    assert the_clubs(tables) == before


def test_a_guest_is_offered_nothing_that_is_refused(client, own):
    table = TableClient(client, f"/t/{own.token}")
    waiting, seen, refused = [table.path, f"{table.path}?view=players", "/"], set(), []
    while waiting:
        if (address := waiting.pop()) in seen:
            continue
        seen.add(address)
        with client.get(address) as page:
            if page.status_code == 403:
                refused.append(address)
            links = re.findall(r'<(?:a|form) [^>]*?(?:href|action)="(/[^"#]*)', page.text)
        waiting += [html.unescape(link) for link in links if "lang=" not in link]
    assert refused == [] and f"{table.path}/people/1" in seen
    assert "Rename" not in words(table.get("/people/1")) + words(table.get("?view=players"))
