"""What the terminal shows: where to find Companion, as words and as a QR code."""

import io
import sys
from pathlib import Path

import click
import qrcode
from gevent.event import Event

from companion.platform.network import Address

ADDRESS_POLL_SECONDS = 1
# Of the 256 colours, those that no terminal's theme changes.
_WHITE, _BLACK = 231, 16


def follow_address(address: Address, data: Path, host_path: str, stop: Event) -> None:
    """Until told to stop. Waking now and then also lets Windows deliver Ctrl-C."""
    shown = address.for_phones()[:1]
    while not stop.wait(ADDRESS_POLL_SECONDS):
        if (best := address.for_phones()[:1]) != shown:
            shown = best
            click.echo(f"This computer's address has changed.\n{welcome(address, data, host_path)}")


def welcome(address: Address, data: Path, host_path: str) -> str:
    best, *others = address.for_phones() or [""]
    if best:
        lines = [_qr(best), f"Companion is running. On the same Wi-Fi, open {best}"]
    elif address.everywhere:
        lines = ["Companion is running, but this computer is on no network: phones cannot join."]
    else:
        lines = [f"Companion is running, but with --host {address.host} phones cannot join."]
    if others:
        lines.append(f"If phones cannot reach that, try: {', '.join(others)}")
    lines.append(f"On this computer: {address.for_this_computer}")
    lines.append(f"The host's page, for you alone: {host_link(address, host_path)}")
    lines.append(f"Games are saved in {data}. Press Ctrl-C to stop.")
    return "\n".join(lines)


def host_link(address: Address, host_path: str) -> str:
    return (address.url or address.for_this_computer) + host_path


def _qr(url: str) -> str:
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return "(This terminal cannot draw a QR code. Each table shows its own.)"
    rows = drawing.getvalue().splitlines()
    return "".join(f"{click.style(row, fg=_WHITE, bg=_BLACK)}\n" for row in rows)
