"""Ports that stay free for a server until it starts, and while it restarts."""

import random
import socket
import weakref
from contextlib import ExitStack, suppress

#: Below those that any system hands out by itself, to a connection or for port 0.
NUMBERS = range(20_000, 32_768)


def reserve_port(owner, numbers=NUMBERS):
    """A TCP port on loopback that no other test takes for as long as `owner` lives.

    The UDP port with the same number is its lock: only one socket can have that, in any process.
    """
    for number in random.SystemRandom().sample(numbers, len(numbers)):
        with suppress(OSError), ExitStack() as stack:
            lock = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            lock.bind(("127.0.0.1", number))
            socket.create_server(("127.0.0.1", number)).close()
            weakref.finalize(owner, stack.pop_all().close)
            return number
    raise OSError("No port is free.")
