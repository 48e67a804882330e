"""What a server keeps in its data folder beside the games: locks, and its address."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import filelock
import msgspec

from companion.platform.network import Address

_ADDRESS_FILE = "server.json"


class CannotServe(Exception):
    """The message says why, and what to do."""


def sole_user(data: Path, if_busy: str) -> AbstractContextManager[None]:
    """Two servers would each have their own idea of a table."""
    return _locked(data, "server.lock", if_busy)


def sole_importer(data: Path, *, wait: bool) -> AbstractContextManager[None]:
    """Or a server that starts would clear away the games that `companion import` is storing."""
    return _locked(data, "import.lock", None if wait else "An import is under way.")


@contextmanager
def _locked(data: Path, name: str, if_busy: str | None) -> Iterator[None]:
    """With nothing to say if it is busy, this waits. A crash frees the lock."""
    lock = filelock.FileLock(data / name, timeout=0 if if_busy else -1)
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
