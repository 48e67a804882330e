"""The real server when things go wrong around it."""

import http.client
import os
import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace

import psutil
import pytest

from companion.cli import main
from companion.platform import network
from companion.platform.network import Address
from companion.server import awake
from companion.server.welcome import follow_address
from tests.support.play.games import MARKET, furruits
from tests.support.running.server import COMMAND, Server

needs_rlimit = pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux")


def refused(server, path):
    form = {"move": "1 draw purrear", "seen": server.version(path), "id": "tap"}
    with server.open(f"{path}/moves", form) as response:
        assert response.status == 503
        return response.read().decode()


def check_nothing_lost(server, path):
    assert server.moves(path) == [MARKET]
    assert server.enter(path, "1 draw purrear", tap="tap") == 200
    server.kill()
    assert server.start().moves(path) == [MARKET, "1 draw purrear"]


@needs_rlimit
def test_a_full_disk_refuses_the_entry_and_loses_nothing(server):
    path, process = server.table(furruits()), psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, before[1]))
    assert "disk is full" in refused(server, path)
    process.rlimit(psutil.RLIMIT_FSIZE, before)
    check_nothing_lost(server, path)


def test_a_locked_database_refuses_the_entry_and_loses_nothing(server):
    path = server.table(furruits())
    with closing(sqlite3.connect(server.data / "companion.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Another program has locked the database" in refused(server, path)
    check_nothing_lost(server, path)


def test_a_second_server_on_the_same_folder_is_refused(server):
    where = ["--host", "127.0.0.1", "--port", "0", "--data", str(server.data), "--no-browser"]
    second = subprocess.run([*COMMAND, *where], capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    assert second.stderr.startswith("Another Companion is already serving")


def test_a_backup_taken_while_serving_can_be_restored(server, tmp_path_factory, capsys):
    path, copy = server.table(furruits()), tmp_path_factory.mktemp("safe") / "copy.db"
    server.enter(path, "1 draw purrear")
    assert main(["backup", str(copy), "--data", str(server.data)]) == 0
    assert main(["backup", str(copy), "--data", str(server.data)]) == 1
    assert "File exists" in capsys.readouterr().err
    server.enter(path, "2 draw grrrape")
    server.kill()
    # A backup is a whole database, so it can be put back by hand.
    for file in server.data.glob("companion.db*"):
        file.unlink()
    (server.data / "companion.db").write_bytes(copy.read_bytes())
    assert server.start().moves(path) == [MARKET, "1 draw purrear"]


@pytest.mark.slow
@pytest.mark.thorough
def test_a_phone_that_stops_reading_holds_up_nobody(server):
    path = server.table(furruits())
    with socket.socket() as deaf, server.open(f"{path}/events") as stream:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(f"GET {path}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        stream.readline()
        # More than any socket's buffers hold.
        for seen in range(2, 802):
            assert server.enter(path, "1 draw apple", seen) == 200
            assert any(f'version="{seen + 1}"'.encode() in stream.readline() for _ in range(4))


@needs_rlimit
@pytest.mark.thorough
def test_past_a_limit_the_answer_is_a_refusal_within_a_cap_on_memory_and_time(server):
    path, process = server.table(furruits()), psutil.Process(server.process.pid)
    server.enter(path, "1 draw purrear")
    process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + 100 * 2**20,) * 2)
    process.rlimit(psutil.RLIMIT_CPU, (30, 30))

    def post(route, body, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=15)) as http_:
            http_.request(
                "POST",
                route,
                body,
                {"Content-Type": "application/x-www-form-urlencoded", **headers},
            )
            return http_.getresponse().status

    assert post(f"{path}/moves", b"move=" + b"x" * 16 * 1024) == 413
    assert post(f"{path}/moves", iter([b"move=" + b"x" * 20_000])) == 413
    assert post("/import", b"text=" + b"x" * 2 * 2**20) == 413
    assert post("/import", b"", **{"Content-Length": str(10**12)}) == 413
    head = f"text=game: furruits\nplayer: A\n{MARKET}\n".encode()
    _address, status, _page = server.previewed("", head + b"1 draw apple\n" * 70_000)
    assert status == 422
    with ExitStack() as streams:
        opened = [streams.enter_context(server.open(f"{path}/events")).status for _ in range(101)]
        assert opened == [200] * 100 + [429]
        assert server.enter(path, "2 draw purrear") == 200
    assert [post("/new/furruits", b"name0=A") for _ in range(301)] == [303] * 300 + [429]


def test_links_stay_out_of_the_log(server):
    path = server.table(furruits())
    server.enter(path, "1 draw purrear")
    for request in (
        f"GET {path} HTTP/9",
        f"GET {path}",
        f"POST {path}/moves HTTP/1.1\r\nContent-Length: x",
    ):
        with socket.create_connection(("127.0.0.1", server.port), timeout=15) as raw:
            raw.sendall(f"{request}\r\n\r\n".encode())
            assert raw.recv(100)
    server.kill()
    assert path[3:] not in server.printed


def test_where_the_laptop_cannot_be_kept_awake_one_line_says_so(tmp_path, server):
    env = os.environ | {"WAKEPY_FORCE_FAILURE": "1", "WAKEPY_FAKE_SUCCESS": "0"}
    with Server(tmp_path / "other", env=env) as dozy:
        assert len(dozy.output) == len(server.output) + 1
        assert dozy.output[0].startswith("Companion cannot keep this computer awake")
        assert dozy.get("/healthz") == "ok\n"


@pytest.mark.parametrize(("platform", "mode"), [("linux", "running"), ("win32", "presenting")])
def test_the_laptop_is_held_awake_only_while_phones_are_about(monkeypatch, platform, mode):
    held, connected = threading.Event(), threading.Event()

    @contextmanager
    def running(on_fail):
        held.set()
        yield SimpleNamespace(active=True)
        held.clear()

    monkeypatch.setattr(awake, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(awake, "keep", SimpleNamespace(**{mode: running}))
    monkeypatch.setattr(awake, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(awake, "LINGER_SECONDS", 0.05)
    keeper = awake.KeepAwake(connected.is_set)
    assert keeper.start() and not held.is_set()
    connected.set()
    assert held.wait(10)
    connected.clear()
    assert any(time.sleep(0.02) or not held.is_set() for _ in range(500))
    keeper.stop()


def test_the_terminal_follows_a_change_of_address(monkeypatch, tmp_path, capsys):
    addresses = iter(["192.168.1.20", "192.168.1.20", "10.0.0.7", "10.0.0.7"])
    monkeypatch.setattr(network, "lan_addresses", lambda: [next(addresses)])
    stops = iter([False, False, True])
    follow_address(Address(), tmp_path, "/host/key", SimpleNamespace(wait=lambda _: next(stops)))
    printed = capsys.readouterr().out
    assert printed.count("address has changed") == 1 and "open http://10.0.0.7:8642" in printed
