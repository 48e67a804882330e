"""Keeps the laptop from dozing off while phones are connected."""

import sys
import threading
import time
from collections.abc import Callable

from wakepy import Mode, keep

POLL_SECONDS = 2.0
# Phones drop their streams when they lock, as all of them do during a fast game.
LINGER_SECONDS = 15 * 60.0


def _awake() -> Mode:
    # A Windows laptop with Modern Standby sleeps as soon as its display does.
    return (keep.presenting if sys.platform == "win32" else keep.running)(on_fail="pass")


class KeepAwake:
    """On a thread of its own: the system's calls can block, and Windows ties them to a thread."""

    def __init__(self, connected: Callable[[], bool]) -> None:
        self._connected = connected
        self._tried, self._stop = threading.Event(), threading.Event()
        self._works = False
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> bool:
        """Whether this computer can be kept awake."""
        self._thread.start()
        self._tried.wait(3)
        return self._works

    def stop(self) -> None:
        self._stop.set()
        self._thread.join(1)

    def _run(self) -> None:
        with _awake() as mode:
            self._works = bool(mode.active)
        self._tried.set()
        while self._works and not self._stop.wait(POLL_SECONDS):
            if self._connected():
                with _awake():
                    self._wait_until_idle()

    def _wait_until_idle(self) -> None:
        last_seen = time.monotonic()
        while time.monotonic() - last_seen < LINGER_SECONDS and not self._stop.wait(POLL_SECONDS):
            if self._connected():
                last_seen = time.monotonic()
