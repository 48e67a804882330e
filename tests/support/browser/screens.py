"""The address of every screen, with the most players and long names that are much alike."""

import random
import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import quote

from companion.history.transfer.reading import Progress
from companion.platform.network import Address
from companion.storage.database import Database
from companion.tables.store import Tables
from companion.web.app import create_app
from companion.web.http.uploads import Check, Upload, Uploads
from tests.support.play.games import MARKET, furruits, game, sample, then
from tests.support.play.simulation import ordinary_furruits
from tests.support.routes.buttons import buttons, facts
from tests.support.running.scheduling import THOROUGH

FIND_LAYOUT_FAULTS = (Path(__file__).parent / "layout.js").read_text()
# Wider than the typeface, and than any phone's own font, which shows until that has loaded.
WIDE_FONT = """addEventListener("DOMContentLoaded", () => {
    document.body.style.fontFamily = "DejaVu Sans";
})"""
_FORGET_DRAFTS = """addEventListener("pagehide", () => origin !== "null" && localStorage.clear())"""
UNDER_WAY = "/import/held"
SIX = [
    "Alexander",
    "Alexandra",
    "Maximiliana Wolkenstein-Rodenegg III",
    "李小龙",
    "Charlotte",
    "Zoë",
]
FIVE, FOUR = SIX[:5], SIX[:4]
HANDS = (
    "1 fix hand purrear=2 pawberry=1 grrrape=1 fruit4=1 fruit5=1 fruit6=1 fruit7=1 fruit8=1 "
    "double=1; 2 fix hand fruit4=2 purrear=1; 5 fix hand stop=1; 3 fix apples 1; 4 fix out;"
    "fix inflation fruit4=1"
)
BASKETS = (
    "1 basket love faithfulness self-control; 2 basket kindness goodness patience|peace; 1 lay love"
)
PILES = "layout " + "pear lemon banana strawberry " * 6 + "pear"
FACES = {
    "fruit4-icon": "pomegranate",
    "fruit5-icon": "watermelon",
    "fruit6-name": "Bananaconda the Great",
}


def _recast(position, names, length=None):
    options = " ".join(map("=".join, position.setup.options.items()))
    lines = ";".join(position.lines[:length])
    return game(position.game.id, lines, names[: len(position.setup.players)], options)


def _furruits(server):
    mid = furruits(HANDS, FIVE)
    played = [position for position, _ in ordinary_furruits(random.Random(3), players=5)]
    second_round = next(position for position in played if position.state.round == 2)
    table, quick = server.table(mid), server.table(then(mid, "track quick"))
    server.open(f"{table}/faces/furruits", FACES).close()
    ended, fresh = server.table(_recast(played[-1], FIVE)), server.table(game("furruits", "", FIVE))
    scores = server.table(game("furruits", "1 score 1 124; 3 score 2 0", FIVE, "tracking=scores"))
    stored = re.search(r"games/\d+", server.get(f"{ended}/history"))[0]
    edit = f"{table}?view=edit&v={server.version(table)}&at=1"
    drafts = ["1+sell", "deck", "fix", "1+fix", "1+fix+hand", "4+fix+score+1", "fix+inflation"]
    drafts += ["fix+market", "fix+leave", "picture", "track"]
    pages = ["new", "new/furruits", "new/guju-guju", "faces/furruits", "people/1", "settings"]
    pages += ["invite", "import", "delete", "latecomer", "screen", "people", "import/over"]
    moves = ["1 draw draw", "1 draw apple", "1 draw rotate", "1 draw swap", "1 sell double=purrear"]
    moves += ["1 draw inflate", "1 draw look"]
    busts = f"1 sell; 2 sell; {MARKET}; 1 apple; 1 apple; 2 apple; 2 apple"
    others = [
        *(then(mid, move) for move in moves),
        furruits("1 fix hand purrear=2 fruit4=1 stop=1; 1 fix apples 1; 1 draw apple", FIVE),
        furruits("end", FIVE),
        furruits(busts, SIX[1:3], "tracking=quick"),
    ]
    drawn = server.table(furruits("1 draw purrear; 2 draw pawberry; 3 draw fruit4", FIVE))
    sale = "3 fix turn; 3 draw fruit7; 3 fix turn; 3 draw purrear; 3 fix turn; 3 sell"
    sold = server.table(furruits(sale, FIVE))
    doubled = furruits("1 fix hand purrear=2 double=1", FOUR)
    between = server.table(_recast(second_round, FIVE))
    return [
        *(table, fresh, ended, between, quick, scores),
        *(f"{table}?draft={draft}" for draft in drafts),
        *(f"{table}?view={view}" for view in ("log", "phone", "whose", "own", "help")),
        *(f"{fresh}?draft={draft}" for draft in ("picture+fruit4", "market+purrear=5+grrrape")),
        *(f"{quick}?draft={draft}" for draft in ("1+sell+known+purrear=1", "3+protect")),
        *(f"{scores}?draft={draft}" for draft in ("1+fix+score+1+16", "2+score+1+16+interrupted")),
        *(f"{scores}?draft=2+score+1+{typed}" for typed in (quote("40+3×5×2"), "1234")),
        f"{server.table(doubled)}?draft=1+sell+double=purrear",
        *(edit, f"{edit}&remove=1", f"{edit}&insert=end", edit.replace("edit", "pick")),
        edit.replace("edit", "later") + "&remove=1",
        f"{drawn}?view=pick&v={server.version(drawn)}&at=1&insert=1+draw+draw&draft=3+draw",
        f"{drawn}?view=share&v={server.version(drawn)}&at=1&insert=1+draw+draw",
        f"{sold}?view=slips&correction=3+fix+hand",
        f"{sold}?view=edit&v={server.version(sold)}&at=2&remove=1&insert=3+draw+double",
        *map(server.table, others),
        *(f"{table}/{page}" for page in pages),
        *(f"{ended}/{page}" for page in ("history", stored)),
        *(f"{ended}/{stored}/{page}" for page in ("picture", "date", "review", "replay?move=90")),
        *(f"{path}/screen" for path in (ended, fresh, between, scores, quick)),
    ]


def _fruity(server):
    table = server.table(game("fruity", BASKETS, SIX))
    cards = server.table(_recast(sample("fruity-reshuffle"), SIX, 20))
    others = [game("fruity", "", SIX), _recast(sample("fruity-baskets"), SIX)]
    result = server.table(game("fruity", "2 finish; 5 leave; 3 finish", SIX, "tracking=result"))
    others += [
        game("fruity", "", SIX[1:3], "tracking=result"),
        game("fruity", "3 finish; 1 finish; 2 finish", FOUR, "tracking=result"),
    ]
    rests = ["", "?draft=lay", "?view=help", "?draft=picture+love+picture", "/latecomer", "/screen"]
    return [
        *(table + rest for rest in rests),
        cards,
        *(f"{cards}?draft={draft}" for draft in ("1+fix+hand", "track")),
        *(result + rest for rest in ("", "?draft=3+fix+place", "/screen")),
        *map(server.table, others),
    ]


def _guju_guju(server):
    advanced = sample("guju-guju-advanced")
    counting = server.table(_recast(advanced, FOUR, 4))
    piles = server.table(game("guju-guju", PILES, FOUR, "tracking=cards piles=25"))
    others = [
        game("guju-guju", "", FIVE),
        game("guju-guju", "out 1 2 3", FIVE),
        _recast(advanced, FOUR, 1),
        _recast(advanced, FOUR),
        _recast(sample("guju-guju-cards"), FOUR, 3),
    ]
    return [
        *(f"{counting}?draft={draft}" for draft in ("", "2+left+69", "most", "table", "fix+out")),
        *(f"{counting}?view=help", f"{counting}/screen", piles, f"{piles}/screen"),
        *(f"{counting}?draft=missing", f"{piles}?draft=track"),
        *map(server.table, others),
    ]


def _crowded(server):
    """More people than seats, in a new order."""
    people, gone = [*SIX, "Rodenegg", "Max"], "6 late; 7 late; 8 late;"
    swap = "1 leave; 2 leave; 3 leave; 6 join; 7 join; 8 join; fix seats 8 4 7 5 6"
    scores = "; ".join(f"{seat} score 1 {seat * 20}" for seat in range(1, 6))
    sheet = game("furruits", f"{gone} {scores}; {swap}; 4 score 2 7", people, "tracking=scores")
    others = [
        then(sheet, "end"),
        game("furruits", f"{gone} {swap}; {MARKET}; 8 draw purrear", people),
        game("fruity", f"{gone} {swap}; 8 basket love joy peace", people),
        game(
            "guju-guju",
            f"{gone} {swap}; 5 leave; {PILES}",
            people,
            "tracking=cards piles=25 hand=15",
        ),
        game("guju-guju", f"{gone} {swap}; out 8", people),
    ]
    table, fresh = server.table(sheet), server.table(furruits("1 sell", FIVE))
    asking = [f"{table}?draft=end", f"{fresh}?draft=end"]
    return [table, f"{table}/screen", *asking, *map(server.table, others)]


def _room(server):
    host = server.host_path
    server.open(f"{host}/tables", {"names": f"{SIX[2]}\nWindow"}).close()
    cards = server.get(f"{host}/cards")
    empty, room = re.search(r"/t/[\w-]+", cards)[0], re.search(r"/room/[\w-]+", server.get(host))[0]
    match = server.table(game("guju-guju", "out 1", FIVE))
    past = re.search(r"games/\d+", server.get(f"{match}/history"))[0]
    server.open(f"{match}/new/guju-guju", {"name0": SIX[2], "name1": "Zoë", "match": 2}).close()
    server.enter(match, "out 1")
    server.open(f"{match}/rematch", {"seen": server.version(match), "id": "again"}).close()
    server.enter(match, "out 1")
    club = re.findall(r"/t/[\w-]+", cards)[-1]
    for winner in "12":
        server.open(f"{club}/new/guju-guju", {"name0": SIX[2], "name1": "Zoë"}).close()
        server.enter(club, f"out {winner}")
    earlier = re.search(r"games/\d+", server.get(f"{club}/history"))[0]
    server.open(f"{club}/{earlier}/date", {"date": "2025-03-14"}).close()
    adding = re.findall(r"/host/[\w-]+/add/\d+", server.get(host))[-1]
    of_the_club = [host, f"{host}/cards", adding, room, empty, f"{club}/history"]
    by_hand = ["past-result", "past-result/furruits", "past-result/guju-guju", f"{past}/note"]
    by_hand += ["past-result/furruits?sheet=1", "past-result/guju-guju?sheet=1"]
    return [*of_the_club, match, *(f"{match}/{each}" for each in (f"{past}/correct", *by_hand))]


def _results(server):
    old = server.table(_recast(sample("furruits-two-players"), SIX[1:]))
    stored = re.search(r"games/\d+", server.get(f"{old}/history"))[0]
    server.open(f"{old}/{stored}/date", {"date": "2026-03-14"}).close()
    fruity = server.table(_recast(sample("fruity-baskets"), SIX))
    replay = re.search(r"games/\d+/replay", server.get(fruity))[0]
    return [old, f"{old}?draft=fix", f"{old}/new", f"{fruity}/{replay}?move=6"]


def _comings(server):
    """Someone has left, and someone is waiting: during a game, and after one."""
    first = [name for name in SIX if name != SIX[2]]
    during = server.table(furruits("1 draw purrear; 3 leave", first))
    after = server.table(game("guju-guju", "2 leave; out 1", first))
    for table in (during, after):
        server.open(f"{table}/latecomer", {"name": SIX[2]}).close()
    keys = buttons(server.get(f"{during}?view=order"))
    moved = next(key["query"] for key in keys if "setup=" in key.get("query", ""))
    rests = ["", "?view=players", "/latecomer", "/screen"]
    when = f"{during}?{moved.replace('view=order', 'view=when')}"
    return [*(table + rest for table in (during, after) for rest in rests), when]


def _other_phones(server):
    """Another phone has a duty. What follows a ! is the one that this phone takes."""

    def with_duty(position, duty="duty=score"):
        path = server.table(position)
        with server.open(path) as page:
            cookie, text = page.headers["Set-Cookie"].partition(";")[0], page.read().decode()
        first = re.search(r"duty\?person=(\d+)", server.get(f"{path}?view=own"))[1]
        form = {"id": "duty", "seen": facts(text)["version"], "mark": facts(text)["mark"]}
        headers = {"Cookie": cookie, "HX-Request": "true"}
        server.open(f"{path}/duty?{duty}&person={first}", form, headers).close()
        return path

    mid = furruits(HANDS, FIVE)
    games = [
        mid,
        then(mid, "2 fix hand stop=1; 1 draw inflate"),
        then(mid, "track quick"),
        _recast(sample("fruity-reshuffle"), SIX, 14),
        game("guju-guju", PILES, FOUR, "tracking=cards piles=25"),
    ]
    alexanders = [with_duty(each, "duty=own") for each in (mid, games[2], games[3])]
    undone = server.table(then(mid, "1 draw fruit4"))
    server.open(f"{undone}/undo", {"id": "undo", "seen": server.version(undone)}).close()
    return [
        *(with_duty(each) + duty for each in games for duty in ("", "!own")),
        *(f"{path}!score" for path in alexanders),
        f"{alexanders[0]}?view=phone",
        f"{with_duty(mid)}!offline",
        with_duty(game("furruits", "", FIVE)),
        with_duty(furruits("1 sell; 2 sell; 3 sell; 4 sell; 5 sell", FIVE)),
        with_duty(game("fruity", "", SIX, "tracking=cards")),
        with_duty(game("guju-guju", "", FOUR, "rule=advanced")),
        f"{server.table(game('fruity', BASKETS, SIX))}?draft=1+laid+love",
        f"{undone}?view=one-more",
    ]


def _importing(server):
    """Previews, what follows them, an import that is under way, and what it has deleted."""
    text = "game: guju-guju\nid: twice\nplayers: Charlotte, Zoë\nout 1\n\n" * 2
    table = server.table(_recast(sample("furruits-two-players"), SIX))
    ended = [server.imported(path, {"text": text}) for path in ("", server.table(furruits()))]
    record = server.get(f"{table}/record.txt")
    forked = record.replace(SIX[0], "Mum").rpartition("\n1 ")[0] + "\n\n" + text
    preview, _status, _page = server.previewed(table, {"text": forked})
    other = server.table(_recast(sample("fruity-baskets"), SIX))
    stored = re.search(r"games/\d+", server.get(f"{other}/history"))[0]
    server.open(f"{other}/{stored}/delete", {"id": "delete"}).close()
    return [preview, *ended, f"{other}/deleted", UNDER_WAY]


def _hold_an_import(phone):
    """No real one stands still to be looked at, so its page is drawn here."""
    with TemporaryDirectory() as data, closing(Tables(Database(Path(data)))) as tables:
        client = create_app(tables, Address("127.0.0.1", 8642)).test_client()
        language = {"Accept-Language": phone.page.evaluate("navigator.language")}
        held = Upload(b"", is_pasted=True, check=Check(None))
        with (
            patch.object(Uploads, "find", return_value=held),
            patch.object(Upload, "progress", Progress(2000, 1234)),
        ):
            page = client.get(UNDER_WAY, headers=language).text
    phone.page.route(f"**{UNDER_WAY}", lambda route: route.fulfill(status=204))
    phone.page.set_content(page)


def every_screen(server):
    """The first is a play screen."""
    front = ["/", "/new/furruits", "/new/fruity", "/t/unknown"]
    front += ["/new/furruits/learn#5", "/new/fruity/learn#3", "/new/guju-guju/learn#3"]
    games = [*_furruits(server), *_fruity(server), *_guju_guju(server)]
    untidy = [*_comings(server), *_crowded(server), *_other_phones(server)]
    return [*games, *_room(server), *_results(server), *untidy, *_importing(server), *front]


def _say_whose(phone):
    """As the first player's phone. False if this is no play screen, or it has said so before."""
    is_unsaid = """() => document.querySelector("body:has(#play) [data-key=phone]")
        && !("seat" in JSON.parse(board.dataset.board))"""
    if not phone.page.evaluate(is_unsaid):
        return False
    phone.page.evaluate(_FORGET_DRAFTS)
    phone.open(phone.page.url.partition("?")[0] + "?view=whose")
    phone.tap(phone.page.locator("#board .seat").first.get_attribute("data-key"))
    return True


def _take_duty(phone, duty):
    if duty == "score":
        phone.keep_score()
    else:
        phone.enter_own_cards(1)
    if duty == "offline":
        phone.page.evaluate("probe.cutStreams()")
        phone.sees("", "body.offline")


def stops(server):
    """Each address, with the dialogs to open there, one from the other."""
    screens = every_screen(server)
    table = screens[0]
    menus = ["?view=players", "?view=game", "?view=order", "?view=rules", "/table-name"]
    dialogs = [(table, "menu"), (table, "invite"), (table, "menu language")]
    dialogs += [(f"{table}/settings", "watch"), ("/", "tables"), ("/", "samples")]
    more = [*(table + each for each in menus), "/new", f"{server.host_path}/box/fruity"]
    return [*((path, None) for path in (*screens, *more)), *dialogs]


def visit(phone, server, number, path, dialog):
    """Opens a stop, and gives its name."""
    # Nothing half entered on one screen may come back on the next.
    phone.page.evaluate(_FORGET_DRAFTS)
    path, _, duty = path.partition("!")
    phone.open(server.url + path)
    if path == UNDER_WAY:
        _hold_an_import(phone)
    if duty:
        _take_duty(phone, duty)
    # So that some are seen as they are before the phone has said whose it is.
    elif number % 2 and _say_whose(phone):
        phone.open(server.url + path)
    for each in (dialog or "").split():
        phone.pause()
        phone.page.locator(f"[data-open={each}]").click()
        phone.page.wait_for_selector(f"#{each}[open] h2")
    return f"{number} {dialog or path[25:] or path}"


def walk(phone, server, tenth, part=0, parts=1):
    """Opens each screen and dialog in turn, or one part of them, and gives its name.

    Unless CI is true, it opens only one `tenth` of them, numbered from 0.
    """
    every = stops(server)
    phone.page.add_init_script(WIDE_FONT)
    for number in range(len(every) * part // parts, len(every) * (part + 1) // parts):
        if number // 2 % 10 == tenth or THOROUGH:
            name = visit(phone, server, number, *every[number])
            phone.page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
            yield name
