"""What differs between Companion on a laptop and Companion on one phone."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint

from companion.platform.network import Address


@dataclass(frozen=True)
class Edition:
    #: Other phones can join, so there are links, streams, big screens and a host.
    has_server: bool
    address: Address
    #: Beside those that every edition has.
    routes: Sequence[Blueprint]
    #: What every path begins with, such as "/games/app".
    prefix: str = ""
