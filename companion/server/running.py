"""What a server keeps in its data folder beside the games: locks, and its address."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import msgspec

from companion.platform.network import Address

_ADDRESS_FILE = "server.json"


class CannotServe(Exception):
    """The message says why, and what to do."""


@contextmanager
def sole_user(data: Path, if_busy: str) -> Iterator[None]:
    """Two servers would each have their own idea of a table. A crash frees the lock."""
    lock = filelock.FileLock(data / "server.lock", timeout=0)
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise CannotServe(if_busy) from None
    except OSError as error:
        raise CannotServe(f"Cannot keep data in {data}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def note_address(data: Path, address: Address) -> None:
    # A full disk is no reason not to serve.
    with suppress(OSError):
        (data / _ADDRESS_FILE).write_bytes(msgspec.json.encode(address))


def last_address(data: Path) -> Address:
    """Where this folder is being served, or was last; or else where it would be."""
    try:
        return msgspec.json.decode((data / _ADDRESS_FILE).read_bytes(), type=Address)
    except (OSError, msgspec.MsgspecError):
        return Address()
