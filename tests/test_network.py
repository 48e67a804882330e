import socket
from types import SimpleNamespace

import psutil
import pytest

from companion.platform.network import Address, lan_addresses
from companion.server.welcome import welcome


def pretend(monkeypatch, found):
    addresses = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in found.items()}
    stats = {name: SimpleNamespace(isup=name != "down") for name in found}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.20.0.1",
        "utun3": "10.8.0.2",
        "eth1": "169.254.3.4",
        "down": "192.168.9.9",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.1.20",
    }
    pretend(monkeypatch, found)


def test_wifi_comes_first_and_virtual_networks_last():
    assert lan_addresses() == ["192.168.1.20", "10.0.0.5", "10.8.0.2", "172.17.0.1", "172.20.0.1"]


@pytest.mark.parametrize("real", [{"Ethernet": "192.168.178.30"}, {"Wi-Fi": "100.64.3.7"}])
@pytest.mark.parametrize(
    "other", [{"Ethernet 2": "192.168.56.1"}, {"CloudflareWARP": "172.16.0.2"}]
)
def test_a_real_network_beats_a_virtual_one_with_an_innocent_name(monkeypatch, real, other):
    pretend(monkeypatch, other | real | {"en0": "192.0.0.2"})
    assert lan_addresses() == [*real.values(), *other.values()]


@pytest.mark.parametrize(
    ("address", "opened_at", "best"),
    [
        (Address(port=80), "http://localhost:80", "http://192.168.1.20:80"),
        (Address(port=80), "http://[::1]:80", "http://192.168.1.20:80"),
        (Address(port=80), "http://10.0.0.5:80", "http://10.0.0.5:80"),
        (Address("10.0.0.5", 80), None, "http://10.0.0.5:80"),
        (Address(url="https://games.test"), "http://10.0.0.5:80", "https://games.test"),
    ],
)
def test_the_address_for_phones(address, opened_at, best):
    assert address.for_phones(opened_at)[0] == best


def test_start_up_shows_a_qr_code_and_the_alternatives(tmp_path):
    text = welcome(Address(), tmp_path, "/host/key")
    assert "█" in text and "open http://192.168.1.20:8642" in text
    assert "try: http://10.0.0.5:8642, " in text
    assert "phones cannot join" in welcome(Address("127.0.0.1"), tmp_path, "/host/key")


def test_the_qr_code_brings_its_own_black_and_white(tmp_path):
    rows = [row for row in welcome(Address(), tmp_path, "/host/key").splitlines() if "█" in row]
    assert {row[: row.index("█")] for row in rows} == {"\x1b[38;5;231m\x1b[48;5;16m"}
