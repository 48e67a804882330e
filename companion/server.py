"""Serving: the socket, what start-up prints, and stopping."""

import errno
import io
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import gevent
import gevent.socket
import qrcode
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from companion.network import Address
from companion.storage.database import Database
from companion.tables.service import Tables
from companion.web.app import create_app

# For a connection that is idle, or whose phone has stopped reading.
SOCKET_TIMEOUT_SECONDS = 60


class CannotServe(Exception):
    """The message says why, and what to do."""


class _Handler(WSGIHandler):
    def handle(self) -> None:
        # Without this, a small reply waits some 40 ms for an acknowledgement.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(SOCKET_TIMEOUT_SECONDS)
        super().handle()


def serve(address: Address, data: Path, open_browser: bool) -> None:
    with closing(_listen(address)) as listener, closing(Tables(Database(data))) as tables:
        address = replace(address, port=listener.getsockname()[1])
        # No access log: a table's link is its key.
        server = WSGIServer(listener, create_app(tables, address), log=None, handler_class=_Handler)
        stop = Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            gevent.signal_handler(number, stop.set)
        server.start()
        print(welcome(address, data), flush=True)
        if open_browser:
            # On a thread, because some browsers do not return until they are closed.
            url = address.for_this_computer
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        # Waking now and then lets Windows deliver Ctrl-C.
        while not stop.wait(0.5):
            pass
        server.close()
    print("Stopped. Every game is saved.")


def welcome(address: Address, data: Path) -> str:
    best, *others = address.for_phones() or [""]
    if best:
        lines = [_qr(best), f"Companion is running. On the same Wi-Fi, open {best}"]
    elif address.everywhere:
        lines = ["Companion is running, but this computer is on no network: phones cannot join."]
    else:
        lines = [f"Companion is running, but with --host {address.host} phones cannot join."]
    if others:
        lines.append(f"If phones cannot reach that, try: {', '.join(others)}")
    lines.append(f"On this computer: {address.for_this_computer}")
    lines.append(f"Games are saved in {data}. Press Ctrl-C to stop.")
    return "\n".join(lines)


def _qr(url: str) -> str:
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return "(This terminal cannot draw a QR code. Each table shows its own.)"
    return drawing.getvalue()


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
