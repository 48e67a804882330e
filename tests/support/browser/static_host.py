"""The pocket edition's site, and a stand-in for the static host that it is published on."""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.running.ports import reserve_port

ROOT = Path(__file__).parents[3]
FOLDER = "/family/our%20games/"


def build_site(folder, checkout=ROOT):
    subprocess.run([sys.executable, "-m", "companion", "pocket", folder], cwd=checkout, check=True)
    return folder


def with_worker_prelude(site, folder, prelude):
    """A copy of the site, as another version, whose Python's worker runs `prelude` first."""
    shutil.copytree(site, folder)
    script = (folder / "service.js").read_text(encoding="utf-8")
    listed = re.search(r"const release=(.*?);", script)[1]
    old, new = json.loads(listed)["version"], hashlib.sha256(prelude.encode()).hexdigest()[:12]
    release = json.loads(listed.replace(old, new))

    def rewrite(name, change):
        before = folder / f"files/{release['files'][name]['sha256']}.bin"
        content = change(gzip.decompress(before.read_bytes()).decode()).encode()
        sha256 = hashlib.sha256(content).hexdigest()
        size = (folder / f"files/{sha256}.bin").write_bytes(gzip.compress(content))
        release["files"][name] = {"sha256": sha256, "size": size}

    rewrite("index.html", lambda page: page.replace(old, new))
    rewrite(f"{new}/python.js", lambda worker: f"{{{prelude}}};{worker}")
    (folder / "service.js").write_text(script.replace(listed, json.dumps(release)), "utf-8")
    return folder


class StaticHost:
    """Serves `site` in a sub-folder, on loopback.

    `asked` lists the paths that it was asked for, and `sent` each request that had a body.
    Offline it still listens and notes both, but hangs up.
    """

    def __init__(self, site):
        self.site, self.asked, self.sent, self.is_online = site, [], [], True
        #: A path that ends like this gets the first half of its file, and then nothing.
        self.silent_for = None
        self.closed = threading.Event()
        port = reserve_port(self)
        self.origin = f"http://127.0.0.1:{port}"
        self.url = self.origin + FOLDER
        self._server = ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, self))
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *request):
        self._host = host
        with suppress(ConnectionError):
            super().__init__(*request)

    def parse_request(self):
        """False if the request is to get no answer."""
        if not super().parse_request():
            return False
        self._host.asked.append(self.path)
        # A test may publish a folder that is older than the one before.
        del self.headers["If-Modified-Since"]
        if self.command != "GET" or "Content-Length" in self.headers:
            self._host.sent.append(self.requestline)
        return self._host.is_online

    def translate_path(self, path):
        # Now, since a browser may have opened this connection before the site was replaced.
        self.directory = self._host.site
        inside = path.startswith(FOLDER)
        return super().translate_path(path.removeprefix(FOLDER)) if inside else ""

    def end_headers(self):
        # Or the browser's own cache could stand in for the service worker's.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def copyfile(self, source, outputfile):
        if not (self._host.silent_for and self.path.endswith(self._host.silent_for)):
            return super().copyfile(source, outputfile)
        content = source.read()
        outputfile.write(content[: len(content) // 2])
        return self._host.closed.wait()

    def log_message(self, *_):
        pass
