"""The tests' own servers must not lose their ports."""

import socket
from pathlib import Path

import pytest

from tests.support.running.ports import reserve_port
from tests.support.running.server import Server

HANDED_OUT = Path("/proc/sys/net/ipv4/ip_local_port_range")


def test_a_port_is_kept_from_other_tests_before_its_server_starts(request, tmp_path):
    server = Server(tmp_path)
    with pytest.raises(OSError, match="No port is free"):
        reserve_port(request, [server.port])


def test_a_port_that_another_program_listens_on_is_passed_over(request):
    with (
        socket.create_server(("127.0.0.1", 0)) as other,
        pytest.raises(OSError, match="No port is free"),
    ):
        reserve_port(request, [other.getsockname()[1]])


@pytest.mark.skipif(not HANDED_OUT.exists(), reason="needs Linux")
def test_the_system_gives_a_servers_port_to_no_connection(tmp_path):
    assert Server(tmp_path).port < int(HANDED_OUT.read_text().split()[0])
