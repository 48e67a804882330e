"""What is measured on the server."""

import asyncio
import gc
import random
import sys
import time
from collections import defaultdict
from contextlib import closing
from functools import cache
from statistics import median, quantiles

import psutil

from companion.storage.database import Database
from companion.tables.entries import NewGame, entry, start_game
from companion.tables.store import Tables
from scripts.benchmark.client import Connection, Table
from tests.support.play.games import pictured, then
from tests.support.play.simulation import ordinary_furruits
from tests.support.running.server import Server
from tests.support.running.tables import new_table

LOAD_TABLES, LOAD_RATE, LOAD_SECONDS = 200, 100, 30


@cache
def game(seed):
    *_, (position, _) = ordinary_furruits(random.Random(seed % 20), players=5)
    return pictured(position)


def stored(server, positions):
    """A table for each (game, moves already entered)."""
    with closing(Tables(Database(server.data))) as tables:
        return [
            Table(f"/t/{new_table(tables, p.at(n)).token}", n + 1, p.lines[n:])
            for p, n in positions
        ]


def baseline(folder, size):
    server = Server(folder, (sys.executable, "-m", "scripts.benchmark.baseline"))
    server.flags = ["--size", str(size)]
    return server


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


async def board_sizes(folder):
    """Of every update: as text, on the stream, and as the reply to the tap."""
    with Server(folder) as server:
        sizes = defaultdict(list)
        for seed, table in enumerate(stored(server, [(game(seed), 0) for seed in range(10)])):
            await table.connect(server.port, 1)
            for _ in range(game(seed).length):
                await table.tap()
            table.close()
            for kind, found in table.sizes.items():
                sizes[kind] += found
    return sizes


async def one_table(folder, size):
    """Whole games, tap by tap, taking turns with the baseline so that both meet the same noise."""
    times = [], []
    with Server(folder / "ours") as ours, baseline(folder / "bare", size) as bare:
        for seed, table in enumerate(stored(ours, [(game(seed), 0) for seed in range(5)])):
            twin = await Table(table.path, 1, game(seed).lines).connect(bare.port, 6)
            pair = await table.connect(ours.port, 6), twin
            for _ in range(game(seed).length):
                for each, taken in zip(pair, times, strict=True):
                    taken.append(await each.tap())
                    await asyncio.sleep(0.005)
            for each in pair:
                each.close()
    return median(times[0]), median(times[1])


async def under_load(server, tables):
    """Taps go out on a fixed schedule, whether or not earlier ones have been answered."""
    for table in tables:
        await table.connect(server.port, 5)
    await asyncio.sleep(2)
    gc.collect()
    gc.disable()
    start, taps, most = time.perf_counter(), [], 0
    for number in range(LOAD_RATE * LOAD_SECONDS):
        await asyncio.sleep(start + number / LOAD_RATE - time.perf_counter())
        taps.append(asyncio.create_task(tables[number % len(tables)].tap()))
        if number % LOAD_RATE == LOAD_RATE - 1:
            most = max(most, megabytes(server))
    results = await asyncio.gather(*taps, return_exceptions=True)
    gc.enable()
    for table in tables:
        table.close()
    times = [result for result in results if isinstance(result, float)]
    return quantiles(times, n=100)[98], len(results) - len(times), most


async def with_the_room_open(server, tables):
    """The host's page asks every two seconds, and the room's screen listens, as they do."""
    with closing(Tables(Database(server.data))) as store:
        keys = store.keys()

    async def keep_asking(path, times):
        screen = await Connection.open(server.port)
        while True:
            await asyncio.sleep(2)
            times.append(await screen.request("GET", path, htmx=True))

    async def keep_listening(path):
        screen = await Connection.open(server.port)
        await screen.head("GET", path)
        while True:
            await screen.chunk()

    times = []
    jobs = keep_asking(f"/host/{keys.host}", times), keep_listening(f"/room/{keys.room}/events")
    screens = [asyncio.create_task(job) for job in jobs]
    p99, errors, _ = await under_load(server, tables)
    for screen in screens:
        assert screen.cancel(), screen.exception()
    return p99, errors, median(times)


async def flat_out(server, tables):
    """Entries a second, with twenty taps on their way at all times."""
    for table in tables:
        await table.connect(server.port, 5)
    await asyncio.sleep(2)

    async def play(own):
        for table in own * 10:
            await table.tap()

    start = time.perf_counter()
    await asyncio.gather(*(play(tables[n::20]) for n in range(20)))
    rate = 10 * len(tables) / (time.perf_counter() - start)
    for table in tables:
        table.close()
    return rate


async def many_tables(folder, size, measure):
    """Companion's figure, and then the baseline's unless `size` is None."""
    chance, taps = random.Random(0), LOAD_RATE * LOAD_SECONDS // LOAD_TABLES
    positions = [(game(n), chance.randint(0, game(n).length - taps)) for n in range(LOAD_TABLES)]
    with Server(folder / "ours") as server:
        ours = await measure(server, stored(server, positions))
    if size is None:
        return ours
    with baseline(folder / "bare", size) as server:
        twins = [Table(f"/t/{n}", 1, position.lines) for n, (position, _) in enumerate(positions)]
        return ours, await measure(server, twins)


async def long_game(folder):
    """The same real moves, in a game that was padded with Bad Apples that go back, and one not."""
    positions = []
    for seed in range(10):
        moves = game(seed).lines[:30]
        padded = [moves[0], *["1 draw apple"] * 1980, *moves[1:]]
        positions += [(game(seed), 10), (then(game(seed).at(0), ";".join(padded)), 1990)]
    times = [], []
    with Server(folder) as server:
        tables = [await table.connect(server.port, 5) for table in stored(server, positions)]
        for _ in range(20):
            for number, table in enumerate(tables):
                times[number % 2].append(await table.tap())
        for table in tables:
            table.close()
    return median(times[1]), median(times[0])


def fill(folder, games_each):
    """Ten tables, each with finished games behind it and one in progress."""
    with closing(Tables(Database(folder))) as tables:
        rows = []
        for n in range(10):
            first, *later = *map(game, range(games_each - 1)), game(n).at(60)
            rows.append(new_table(tables, first))

            def write(tx, table_id=rows[-1].id, positions=later):
                for number, position in enumerate(positions, 1):
                    start_game(tx, table_id, NewGame(position), entry(number * 1000, "start"))

            tables.commit(write)
    return [f"/t/{row.token}" for row in rows]


async def opening(folder):
    """After a start, so that no table is in memory. The very first request is not counted."""
    stores = [
        (folder / name, fill(folder / name, n), []) for name, n in (("many", 1000), ("few", 1))
    ]
    for _ in range(3):
        for data, paths, times in stores:
            with Server(data) as server:
                await asyncio.sleep(1.5)
                phone = await Connection.open(server.port)
                times += [await phone.request("GET", path) for path in paths][1:]
                phone.writer.close()
    return [median(times) for _, _, times in stores]


async def memory(folder):
    """Each game is loaded, played through its last moves with a phone listening, and left."""
    found = []
    with Server(folder) as server:
        tables = stored(server, [(game(n), game(n).length - 3) for n in range(1000)])
        for number, table in enumerate(tables, 1):
            await table.connect(server.port, 1)
            for _ in range(3):
                await table.tap()
            table.close()
            if number % 100 == 0:
                # A closed stream holds its table until its second heartbeat.
                await asyncio.sleep(7)
            if number in (100, 1000):
                found.append(megabytes(server))
    return found
