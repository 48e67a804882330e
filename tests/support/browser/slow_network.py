"""A phone's Wi-Fi: a loopback relay to the test's own server, which can be slow or fall silent."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

PACKET = 1400


class _Wire:
    """One direction, which all connections share."""

    def __init__(self, delay, bits_a_second):
        self.delay, self._rate = delay, bits_a_second / 8
        self.carried, self._free_at, self._lock = 0, 0, threading.Lock()

    def arrival(self, size):
        with self._lock:
            self.carried += size
            self._free_at = max(self._free_at, time.monotonic()) + size / self._rate
            return self._free_at + self.delay


class SlowNetwork:
    def __init__(self, port, round_trip=0, down=float("inf"), up=float("inf")):
        """Seconds, and bits a second. Opening a connection costs a round trip, as in TCP."""
        self._target, self._round_trip = port, round_trip
        self._wires = _Wire(round_trip / 2, up), _Wire(round_trip / 2, down)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://table.test:{self._listener.getsockname()[1]}"
        self._sockets, self._dead = [], set()
        self._silent = False
        _in_background(self._accept)

    @property
    def bytes_down(self):
        return self._wires[1].carried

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
                opened = time.monotonic() + self._round_trip
                for (source, sink), wire in zip((ends, ends[::-1]), self._wires, strict=True):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    packets = SimpleQueue()
                    _in_background(self._take, source, packets, wire, opened)
                    _in_background(self._deliver, packets, sink)

    def _take(self, source, packets, wire, opened):
        data = True
        while data:
            try:
                data = source.recv(PACKET)
            except OSError:
                data = b""
            time.sleep(max(0, opened - time.monotonic()))
            packets.put((wire.arrival(len(data)), data))

    def _deliver(self, packets, sink):
        with suppress(OSError):
            while True:
                arrival, data = packets.get()
                time.sleep(max(0, arrival - time.monotonic()))
                if sink in self._dead:
                    return None
                if not data:
                    return sink.shutdown(socket.SHUT_WR)
                sink.sendall(data)


def _in_background(action, *args):
    threading.Thread(target=action, args=args, daemon=True).start()
