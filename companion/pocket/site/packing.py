"""The site's files. The service worker downloads each compressed, under the name of its hash.

They are compressed here because a static host may not do it.
"""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import Path

from companion.platform import folders
from companion.pocket.site import licences, outer_page
from companion.pocket.site.gathering import PYODIDE_FILES, STANDARD_LIBRARY

Files = dict[str, bytes]

SERVICE_WORKER = "service.js"


def site(stage: Path) -> Files:
    """In the order for writing: the service worker comes last, as it announces a new version."""
    runtime = {name: (stage / "pyodide" / name).read_bytes() for name in PYODIDE_FILES} | {
        STANDARD_LIBRARY: _zipped(_files_in(stage / "standard")),
        "libraries": _bundled(_files_in(stage / "libraries")),
        "app": _bundled(_files_in(stage / "app")),
        "python.js": (folders.BUILT / "js" / "pocket-python.js").read_bytes(),
    }
    version = _sha256(*runtime.values(), *outer_page.files(version="").values())[:12]
    public = outer_page.files(version)
    # With the version in their paths, a page can never be given another version's files.
    served = public | {f"{version}/{name}": content for name, content in runtime.items()}
    downloads, listed = {}, {}
    for name, content in served.items():
        sha256, packed = _sha256(content), gzip.compress(content, 6, mtime=0)
        # Not .gz, which some hosts tell the browser to unpack.
        downloads[f"files/{sha256}.bin"] = packed
        listed[name] = {"sha256": sha256, "size": len(packed)}
    script = (folders.BUILT / "js" / "pocket-service.js").read_text(encoding="utf-8")
    release = json.dumps({"version": version, "files": listed})
    return {
        **downloads,
        **public,
        "licences.txt": licences.of(stage).encode(),
        SERVICE_WORKER: f'"use strict";const release={release};{script}'.encode(),
    }


def _files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _sha256(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed, so that an import unpacks nothing."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def _bundled(files: Mapping[str, bytes]) -> bytes:
    """A line of names and sizes, and then the contents. See pocket/python/loading.ts."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
