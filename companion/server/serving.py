"""Serving: the socket, starting and stopping."""

import errno
import gc
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import gevent
import gevent.socket
from flask import Flask
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from companion.platform.network import Address
from companion.server.awake import KeepAwake
from companion.server.backups import keep_backing_up
from companion.server.running import CannotServe, note_address, sole_user
from companion.server.welcome import follow_address, welcome
from companion.storage.database import Database
from companion.tables.store import Tables
from companion.web.app import create_app

# For a connection that is idle, or whose phone has stopped reading.
SOCKET_TIMEOUT_SECONDS = 60


class _Handler(WSGIHandler):
    def handle(self) -> None:
        with suppress(OSError):
            # Without this, a small reply waits some 40 ms for an acknowledgement.
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.socket.settimeout(SOCKET_TIMEOUT_SECONDS)
            super().handle()

    def read_request(self, raw_requestline: str) -> Any:
        try:
            return super().read_request(raw_requestline)
        except Exception:
            # A garbled request can trip gevent's parser into a traceback. This answers 400.
            return False

    # Nothing about a request is logged: a table's link is its key.
    def log_request(self) -> None:
        pass

    def log_error(self, msg: str, *args: object) -> None:
        pass

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        self.close_connection = True
        if not issubclass(t, OSError):
            super().handle_error(t, v, tb)


def serve(address: Address, data: Path, open_browser: bool) -> None:
    busy = f"Another Companion is already serving {data}. Use that one, or choose another --data."
    with (
        closing(_listen(address)) as listener,
        sole_user(data, busy),
        closing(Tables(Database(data))) as tables,
    ):
        allow_many_sockets()
        address = replace(address, port=listener.getsockname()[1])
        note_address(data, address)
        app = create_app(tables, address)
        # Given no name, gevent looks one up, which can take a Mac half a minute.
        environ = {"SERVER_NAME": "localhost"}
        server = WSGIServer(listener, app, log=None, handler_class=_Handler, environ=environ)
        stop = Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(number, stop.set)
        site = app.extensions["companion"]
        awake = KeepAwake(lambda: bool(site.streams.open or site.watchers.open))
        if not awake.start():
            print(
                "Companion cannot keep this computer awake: stop it from sleeping while you play."
            )
        server.start()
        host_path = app.url_for("host.page", key=tables.keys().host)
        click.echo(welcome(address, data, host_path))
        if open_browser:
            # On a thread, because some browsers do not return until they are closed.
            url = address.for_this_computer + host_path
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        gevent.spawn(_warm_up, app)
        backups = gevent.spawn(keep_backing_up, tables.db)
        follow_address(address, data, host_path, stop)
        backups.kill()
        server.close()
        awake.stop()
    print("Stopped. Every game is saved.")


def _warm_up(app: Flask) -> None:
    """Spares the table two kinds of pause: compiling a template, and a full garbage collection."""
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
        gevent.idle()
    gc.collect()
    gc.freeze()
    # Games hold many objects and no cycles, so a full collection is slow and finds little.
    # The partial ones come often, so that each is too short to hold up a tap.
    gc.set_threshold(200, 1, 4000)


def _listen(address: Address) -> gevent.socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        plain = socket.create_server(
            (address.host, address.port),
            family=family,
            backlog=1024,
            dualstack_ipv6=address.host == "::",
        )
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {address.port} is busy. Companion may be running already; "
                "if not, choose another port with --port."
            ) from None
        reason = getattr(error, "strerror", None) or error
        raise CannotServe(f"Cannot listen on {address.host}:{address.port}: {reason}") from None
    return gevent.socket.socket(family, socket.SOCK_STREAM, fileno=plain.detach())


def allow_many_sockets() -> None:
    """macOS allows a process only 256 files at first, and Linux 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 8192 if hard == resource.RLIM_INFINITY else min(8192, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
