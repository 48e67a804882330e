"""Styles, scripts and icons."""

from flask import Blueprint, Response, abort

from companion.web.http.gzip_stream import accepts_gzip
from companion.web.http.site import site

routes = Blueprint("static", __name__)


@routes.get("/static/<build>/<path:name>")
def serve(build: str, name: str) -> Response:
    assets = site().assets
    asset = assets.files.get(name) if build == assets.build else None
    if not asset:
        abort(404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if not accepts_gzip():
        return Response(asset.plain, headers=headers, mimetype=asset.mimetype)
    headers["Content-Encoding"] = "gzip"
    return Response(asset.gzipped, headers=headers, mimetype=asset.mimetype)
