"""Phones, as bare sockets: light enough not to be what is measured."""

import asyncio
import re
import time
import zlib
from urllib.parse import urlencode

TIMEOUT = 10


class Connection:
    """`size` is that of the last body or chunk, as it was on the wire."""

    @classmethod
    async def open(cls, port):
        self = cls()
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def head(self, method, path, form=None, htmx=False):
        body = urlencode(form or {})
        lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", "Accept-Encoding: gzip"]
        if form or htmx:
            lines += ["HX-Request: true", "Content-Type: application/x-www-form-urlencoded"]
        self.writer.write("\r\n".join([*lines, f"Content-Length: {len(body)}", "", body]).encode())
        head = await self.reader.readuntil(b"\r\n\r\n")
        if b" 200 " not in head[:15]:
            raise RuntimeError(f"{method} was answered {head[9:12].decode()}")
        self._unzip = zlib.decompressobj(wbits=31) if b"Content-Encoding: gzip" in head else None
        return head

    async def request(self, method, path, form=None, htmx=False):
        """Gives the milliseconds until the whole reply is in."""
        start = time.perf_counter()
        async with asyncio.timeout(TIMEOUT):
            head = await self.head(method, path, form, htmx)
            self.size = int(re.search(rb"Content-Length: (\d+)", head)[1])
            await self.reader.readexactly(self.size)
        return (time.perf_counter() - start) * 1000

    async def chunk(self):
        self.size = int(await self.reader.readline(), 16)
        chunk = (await self.reader.readexactly(self.size + 2))[:-2]
        return self._unzip.decompress(chunk) if self._unzip else chunk


class Table:
    """One phone that taps in the moves, and some that listen."""

    def __init__(self, path, version, moves):
        self.path, self.version, self.moves = path, version, iter(moves)
        self.sizes = {"text": [], "stream": [], "reply": []}
        self._listeners, self._connections = [], []

    async def connect(self, port, phones):
        self._connections = [await Connection.open(port) for _ in range(phones + 1)]
        for stream in self._connections[1:]:
            await stream.head("GET", f"{self.path}/events")
            await stream.chunk()
            self._listeners.append(asyncio.create_task(self._listen(stream)))
        return self

    async def _listen(self, stream):
        while True:
            if (chunk := await stream.chunk()).startswith(b"data:"):
                self._waiting -= 1
                if not self._waiting:
                    self.sizes["text"].append(len(chunk))
                    self.sizes["stream"].append(stream.size)
                    self._arrived.set_result(time.perf_counter())

    async def tap(self):
        """Gives the milliseconds from sending the next move until every phone has the board."""
        self._waiting = len(self._listeners)
        self._arrived = asyncio.get_running_loop().create_future()
        form = {"move": next(self.moves), "seen": self.version, "id": f"tap{self.version}"}
        self.version += 1
        start = time.perf_counter()
        answered = await self._connections[0].request("POST", f"{self.path}/moves", form)
        self.sizes["reply"].append(self._connections[0].size)
        if not self._listeners:
            return answered
        return (await asyncio.wait_for(self._arrived, TIMEOUT) - start) * 1000

    def close(self):
        for listener in self._listeners:
            listener.cancel()
        for connection in self._connections:
            connection.writer.close()
