"""The address at which a phone can reach this computer. Only lists interfaces; sends nothing."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from companion.platform.runtime import runtime

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|bridge|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|tailscale|vpn|virtual|vmware|hyper-v|wireguard|zerotier|hamachi|nordlynx|warp",
    re.IGNORECASE,
)
# For translating to IPv6 inside this computer (RFC 7335). Nothing else can reach it.
_INTERNAL = ipaddress.ip_network("192.0.0.0/29")
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """IPv4 addresses of this computer, the likeliest to be on the table's Wi-Fi first."""
    found = []
    for name, address in runtime.interfaces():
        ip = ipaddress.ip_address(address)
        if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified or ip in _INTERNAL):
            doubts = (
                bool(_VIRTUAL.search(name)),
                # That is a router's address, so this computer has made the network itself.
                ip.packed[-1] == 1,
                ip.is_global,
                not _WIRELESS.search(name),
            )
            found.append((doubts, str(ip)))
    return list(dict.fromkeys(ip for _, ip in sorted(found)))


def is_local(host: str) -> bool:
    """Whether this name means "this computer" to whoever uses it."""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return ip.is_loopback or ip.is_unspecified


@dataclass(frozen=True)
class Address:
    """Where the server listens, and the public URL that overrides it, if any."""

    host: str = "0.0.0.0"
    port: int = 8642
    url: str | None = None
    #: Strangers can reach it, so only the host may start tables.
    host_only: bool = False

    @property
    def everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::", "")

    @property
    def for_this_computer(self) -> str:
        return self._at("localhost" if self.everywhere else self.host)

    def for_phones(self, opened_at: str | None = None) -> list[str]:
        """Best first; empty if no phone can connect. Asked afresh, as laptops change networks."""
        if self.url:
            return [self.url]
        if self.everywhere:
            found = [self._at(ip) for ip in lan_addresses()]
        else:
            found = [] if is_local(self.host) else [self._at(self.host)]
        # An address that a browser has really used beats any guess.
        if opened_at and not is_local(urlsplit(opened_at).hostname or "localhost"):
            found.insert(0, opened_at)
        return list(dict.fromkeys(found))

    def _at(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"
