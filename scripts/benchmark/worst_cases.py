"""The heaviest requests that are small or legal, and how long each holds up another table."""

import re
import threading
import time
from contextlib import closing
from itertools import count, cycle
from urllib.parse import urlencode

from companion.formats.origin import Origin
from companion.formats.record import MOST_BYTES, MOST_MOVES, write_record
from companion.storage.database import Database
from companion.tables.entries import NewGame, add_game, entry
from companion.tables.store import Tables
from scripts.benchmark.serving import game
from tests.support.play.games import MARKET, furruits, sample
from tests.support.running.server import Server
from tests.support.running.tables import new_table

HEAD = f"game: furruits\nplayer: Ana\nplayer: Ben\n{MARKET}\n"
STORED_GAMES = 2_000


def timed(server, other, work):
    """The milliseconds that the work took, and the longest wait at the other table.

    That asks for its page, and for a change that has to be saved, by turns.
    """
    waits, done = [], threading.Event()

    def rename():
        server.open(f"{other}/table-name", {"table": f"Table {len(waits)}"}).close()

    def keep_asking():
        for ask in cycle([lambda: server.get(other), rename]):
            if done.is_set():
                return
            start = time.perf_counter()
            ask()
            waits.append(time.perf_counter() - start)
            time.sleep(0.002)

    asker = threading.Thread(target=keep_asking)
    asker.start()
    start = time.perf_counter()
    try:
        work()
    finally:
        took = time.perf_counter() - start
        done.set()
        asker.join()
    return took * 1000, max(waits) * 1000


def with_history(folder):
    played = sample("guju-guju-advanced")
    with closing(Tables(Database(folder))) as tables:
        row = new_table(tables, played)
        starts = [entry(100 * (n + 1), "start") for n in range(STORED_GAMES)]
        tables.commit(lambda tx: [add_game(tx, row.id, NewGame(played), start) for start in starts])
    return f"/t/{row.token}"


def records(games):
    """That many five-player games, tracked card by card."""
    played = [game(n) for n in range(10)]
    return "\n".join(write_record(played[n % 10], Origin(f"game-{n}")) for n in range(games))


def history_upload(text):
    """A form with that file, and its headers."""
    part = 'Content-Disposition: form-data; name="file"; filename="history.txt"'
    body = f"--cut\r\n{part}\r\n\r\n{text}\r\n--cut--\r\n".encode()
    return body, {"Content-Type": "multipart/form-data; boundary=cut"}


def importing(server, table, *form, status=200):
    """From the upload, through the preview, until it is saved."""

    def work():
        if status == 200:
            server.imported(table, *form)
        else:
            assert server.previewed(table, *form)[1] == status

    return work


def downloading(server, path):
    def work():
        with server.open(path, timeout=600) as response:
            response.read()
            assert response.status == 200, f"{path}: {response.status}"

    return work


def history_cases(server):
    for games in (STORED_GAMES // 10, STORED_GAMES):
        form, table = history_upload(records(games)), server.table(furruits())
        yield f"Importing {games:,} games as a new table", importing(server, "", *form)
        yield f"Importing {games:,} games at a table", importing(server, table, *form)
    yield "Importing those again", importing(server, table, *form)
    own = history_upload(server.get(f"{table}/history.txt"))
    yield "Importing their own export", importing(server, table, *own)
    for name in ("history.txt", "results.csv", "history"):
        yield f"{name} of those", downloading(server, f"{table}/{name}")


def cases(server, long_history):
    long = furruits("1 draw apple;" * (MOST_MOVES - 10))
    choices = furruits("1 draw apple; 1 fix turn;" * (MOST_MOVES // 2 - 5))
    table, taps = server.table(long), count()

    def send(path, form=None):
        def work():
            with server.open(path, form) as response:
                response.read()
                assert response.status == 200, f"{path}: {response.status}"

        return work

    def tap(route):
        return send(f"{table}/{route}", {"seen": server.version(table), "id": next(taps)})

    def edit():
        return urlencode({"v": server.version(table), "at": 0, "remove": 1, "insert": MARKET})

    def imported(text, status=200):
        """The body is made now, so that making it is not timed."""
        body = urlencode({"text": text}, safe=" :\n#").encode()
        return importing(server, "", body, status=status)

    yield "Opening a game of 4,991 moves", send(table)
    yield "Previewing an edit of its first move", send(f"{table}?view=edit&{edit()}")
    for _ in range(4):
        tap(f"edit?{edit()}")()
    yield "Applying a fifth such edit", tap(f"edit?{edit()}")
    yield "Switching its hints", tap("hints?on=0")
    yield "The longest page of its log", send(f"{table}?view=whole-log")
    server.kill()
    server.start()
    yield "Opening it after a restart", send(table)
    yield "Importing it", imported(write_record(long))
    yield "Importing it written by hand", imported(HEAD + "Ana draw Bad Apple\n" * 4990)
    yield "Importing 1 MB of blank lines", imported(HEAD.ljust(MOST_BYTES, "\n"))
    yield "Refusing a bad line after those", imported(HEAD.ljust(MOST_BYTES - 1, "\n") + "x", 422)
    marks = "a" + "\u0301" * 40_000 + "\u0316" * 40_000
    yield "Refusing a name of 80,000 accents", imported(f"game: furruits\nplayer: {marks}", 422)
    played = server.table(game(0))
    for name, path in (("a five-player game", played), ("2,495 choices", server.table(choices))):
        stored = re.search(r"games/\d+", server.get(f"{path}/history"))[0]
        yield f"The review of {name}", send(f"{path}/{stored}/review")
    yield "That review again", send(f"{path}/{stored}/review")
    for page in ("history", "results.csv", "results.json"):
        yield f"{page} of {STORED_GAMES:,} games", send(f"{long_history}/{page}")
    yield from history_cases(server)


def measure(folder):
    long_history = with_history(folder)
    with Server(folder) as server:
        other, found = server.table(furruits()), {}
        for name, work in cases(server, long_history):
            # After a start, the server compiles its templates.
            time.sleep(1.5)
            server.get(other)
            found[name] = timed(server, other, work)
        return found
