"""The pocket edition in a process that has, like a browser, no threads and no laptop's packages."""

import pickle
import subprocess
import sys
from pathlib import Path

ORIGIN, PREFIX = "https://games.test", "/our%20games/app"
_ABSENT = ("gevent", "greenlet", "psutil", "platformdirs", "filelock", "wakepy")


class OnePhone:
    """A WSGI app, so that Werkzeug's test client can stand in for the service worker."""

    def __init__(self, templates):
        command = [sys.executable, "-P", __file__, templates]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, *request):
        pickle.dump(request, self._process.stdin)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def start(self, folder):
        self.ask("start", Path(folder))

    def __call__(self, environ, start_response):
        from werkzeug import Request

        sent = Request(environ)
        url = ORIGIN + environ["REQUEST_URI"]
        assert url.startswith(f"{ORIGIN}{PREFIX}/"), f"{url} is outside the app"
        headers = [header for header in sent.headers if header[0] != "Host"]
        status, headers, body = self.ask("call", sent.method, url, headers, sent.get_data())
        start_response(f"{status} ", headers)
        return [body]

    def close(self):
        self._process.communicate()


def _answer(templates):
    import _thread

    sys.modules.update(dict.fromkeys(_ABSENT))
    _thread.start_new_thread = _thread.start_joinable_thread = None
    from jinja2 import FileSystemBytecodeCache

    from companion.pocket.app import open_pocket

    pocket = None
    while sys.stdin.buffer.peek():
        answer = None
        match pickle.load(sys.stdin.buffer):
            case "start", folder:
                if pocket:
                    pocket.close()
                pocket = open_pocket(folder, ORIGIN + PREFIX)
                pocket.app.jinja_env.bytecode_cache = FileSystemBytecodeCache(templates)
            case "call", *request:
                answer = pocket(*request)
            case "pragma", setting:
                with pocket.app.extensions["companion"].tables.db.transaction() as tx:
                    tx.execute(f"PRAGMA {setting}")
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    _answer(sys.argv[1])
