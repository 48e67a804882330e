"""A phone's Wi-Fi: a loopback relay to the test's own server, which can fall silent."""

import socket
import threading
from contextlib import suppress


class Link:
    def __init__(self, port):
        self._target = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://table.test:{self._listener.getsockname()[1]}"
        self._sockets, self._dead = [], set()
        self._silent = False
        threading.Thread(target=self._accept, daemon=True).start()

    def fall_silent(self):
        """Connections stay open, but nothing crosses them ever again."""
        self._silent = True
        self._dead.update(self._sockets)

    def come_back(self):
        self._silent = False

    def close(self):
        for each in [self._listener, *self._sockets]:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = (
                    self._listener.accept()[0],
                    socket.create_connection(("127.0.0.1", self._target)),
                )
                self._sockets += ends
                self._dead.update(ends if self._silent else ())
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._relay, args=pair, daemon=True).start()

    def _relay(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._dead:
                    sink.sendall(data)
            if source not in self._dead:
                sink.shutdown(socket.SHUT_WR)
