"""The real server, as a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from contextlib import closing
from zoneinfo import ZoneInfo

from companion.storage.database import Database
from companion.tables.store import Tables
from tests.support.routes.buttons import facts
from tests.support.running.ports import reserve_port
from tests.support.running.tables import new_table

COMMAND = (sys.executable, "-m", "companion")
IMPORT_SECONDS = 600
# No proxy: these requests stay on this machine.
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    """Phones know it as table.test: unlike localhost, that is not a secure context."""

    def __init__(self, data, command=COMMAND, **popen):
        # No test should really hold this computer awake.
        env = {"WAKEPY_FAKE_SUCCESS": "1"} | popen.pop("env", dict(os.environ))
        self.data, self.command, self.popen = data, command, popen | {"env": env}
        self.port = reserve_port(self)
        self.local = f"http://127.0.0.1:{self.port}"
        self.url = f"http://table.test:{self.port}"
        self.flags = ["--url", self.url, "--no-browser"]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            [*self.command, *where, *self.flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **self.popen,
        )
        self.output = []
        ready = threading.Event()

        def read(lines):
            with lines:
                for line in lines:
                    self.output.append(line)
                    if "Ctrl-C" in line:
                        ready.set()
            ready.set()

        self._reader = threading.Thread(target=read, args=(self.process.stdout,), daemon=True)
        self._reader.start()
        assert ready.wait(60) and "Ctrl-C" in self.printed, self.printed
        self.host_path = "".join(re.findall(r"/host/\S+", self.printed))
        return self

    @property
    def printed(self):
        return "".join(self.output)

    def wait(self):
        code = self.process.wait(10)
        self._reader.join(10)
        return code

    def kill(self):
        self.process.kill()
        self.wait()

    def table(self, play):
        """Store a game as `companion import` does, and give its table's path."""
        with closing(Tables(Database(self.data))) as tables:
            return f"/t/{new_table(tables, play, zone=ZoneInfo('UTC')).token}"

    def open(self, path, form=None, headers=None, timeout=15):
        """`form` is its fields, or its body ready to send."""
        data = urllib.parse.urlencode(form).encode() if isinstance(form, dict) else form
        headers = headers or ({"HX-Request": "true"} if form else {})
        try:
            return _OPENER.open(
                urllib.request.Request(self.local + path, data, headers), timeout=timeout
            )
        except urllib.error.HTTPError as error:
            return error

    def previewed(self, table, form, headers=None):
        """The page that follows an upload, at a table's path or at "" for a new table."""
        page = self.open(f"{table}/import", form, headers or {"Accept": "text/html"}, timeout=60)
        deadline = time.monotonic() + IMPORT_SECONDS
        while b"<progress" in (text := page.read()):
            assert time.monotonic() < deadline, "The check never ended."
            page = self.open(page.url.removeprefix(self.local), timeout=60)
        return page.url.removeprefix(self.local), page.status, text.decode()

    def imported(self, table, form, headers=None):
        """The address of the page that an import ends on."""
        address, status, _ = self.previewed(table, form, headers)
        assert status == 200, f"{table}/import: {status}"
        self.open(address, {"id": "import"}, {"Accept": "text/html"}, timeout=60).close()
        return address

    def get(self, path):
        with self.open(path) as response:
            return response.read().decode()

    def version(self, path):
        return int(re.search(r'data-version="(\d+)"', self.get(path))[1])

    def mark(self, path):
        return facts(self.get(path))["mark"]

    def enter(self, path, move, seen=None, tap=None):
        form = {"move": move, "seen": seen or self.version(path), "id": tap or uuid.uuid4().hex}
        with self.open(f"{path}/moves", form) as response:
            return response.status

    def moves(self, path):
        return self.get(f"{path}/record.txt").partition("\n\n")[2].splitlines()
