"""The laptop's edition."""

from flask import Flask

from companion.platform.network import Address
from companion.tables.store import Tables
from companion.web.edition import Edition
from companion.web.factory import build_app
from companion.web.routes import host, invite, room, screen


def create_app(tables: Tables, address: Address) -> Flask:
    routes = [module.routes for module in (invite, screen, host, room)]
    return build_app(tables, Edition(has_server=True, address=address, routes=routes))
