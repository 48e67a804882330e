"""The laptop's edition."""

from flask import Flask

from companion.platform.network import Address
from companion.tables.store import Tables
from companion.web.edition import Edition
from companion.web.factory import build_app
from companion.web.routes import host, invite, nights, room, screen, signing_in, tournaments


def create_app(tables: Tables, address: Address) -> Flask:
    modules = invite, screen, host, room, nights, signing_in, tournaments
    routes = [module.routes for module in modules]
    return build_app(tables, Edition(has_server=True, address=address, routes=routes))
