"""Where a computer's own ways would slow the laptop's server."""

import socket
import sys

import gevent
import gevent.socket

from companion.tables import pacing
from tests.support.running.server import Server

WITHOUT_LOOKUPS = """
import gevent.socket
from companion.cli import main

gevent.socket.getfqdn = lambda name: exit("The server looked up its own name.")
main()
"""


def test_the_server_starts_without_looking_up_its_own_name(tmp_path):
    with Server(tmp_path, (sys.executable, "-c", WITHOUT_LOOKUPS)) as server:
        assert server.get("/healthz") == "ok\n"


def test_paced_work_lets_in_a_request_that_has_arrived(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_STRETCH", -1)
    phone, server = socket.socketpair()
    with phone, server:
        request = gevent.spawn(gevent.socket.wait_read, server.fileno())
        gevent.sleep(0)
        phone.send(b"tap")
        assert [request.ready() for _ in pacing.paced(range(2))][-1]
