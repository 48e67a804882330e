"""The least that a Flask and gevent app could do for a tap: commit a row, push a fixed fragment."""

import argparse
import socket
import sqlite3
from collections import defaultdict
from pathlib import Path

from flask import Flask, Response, request
from gevent.pywsgi import WSGIHandler, WSGIServer
from gevent.queue import Queue
from gevent.threadpool import ThreadPool

parser = argparse.ArgumentParser()
for flag in ("--host", "--port", "--data", "--size"):
    parser.add_argument(flag)
args = parser.parse_args()

Path(args.data).mkdir(exist_ok=True)
db = sqlite3.connect(Path(args.data, "baseline.db"), isolation_level=None, check_same_thread=False)
db.executescript(
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE taps (token, move)"
)
app, disk, listeners = Flask(__name__), ThreadPool(1), defaultdict(list)
FRAGMENT = b"x" * int(args.size)
EVENT = b"data: %b\n\n" % FRAGMENT
PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<main id="board"><button data-key="bare">Tap</button><p>none</p></main>
<script>
const board = document.getElementById("board");
board.firstChild.onclick = async () => {
  const body = new URLSearchParams("move=1");
  const reply = await fetch("/t/bare/moves", { method: "POST", body });
  board.lastChild.textContent = board.dataset.version = (await reply.text()) + Date.now();
};
</script>"""


@app.get("/")
def bare_page():
    """It posts, and changes one word."""
    return PAGE


@app.post("/t/<token>/moves")
def enter(token):
    disk.apply(db.execute, ("INSERT INTO taps VALUES (?, ?)", (token, request.form["move"])))
    for queue in listeners[token]:
        queue.put(EVENT)
    return FRAGMENT


@app.get("/t/<token>/events")
def events(token):
    queue = Queue(items=[EVENT])
    listeners[token].append(queue)
    return Response(queue, mimetype="text/event-stream")


class Handler(WSGIHandler):
    def handle(self):
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().handle()


server = WSGIServer((args.host, int(args.port)), app, log=None, handler_class=Handler, backlog=1024)
server.start()
print("Press Ctrl-C to stop.", flush=True)
server.serve_forever()
