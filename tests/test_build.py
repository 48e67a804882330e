"""The build of the static files, and the hook that runs it, called as an installer calls it."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling import build

from scripts import build_assets, build_hook
from tests.support.running.ports import reserve_port

ROOT = Path(__file__).parents[1]
needs_npm = pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """As much of a fresh clone as the hook needs, as the current folder."""
    folder = tmp_path / "checkout"
    for name in ("scripts", "static"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "package.json", "tsconfig.json", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder / name)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def no_npm(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))


@pytest.fixture
def fetched(checkout, no_npm):
    """A checkout that was set up once, on a computer with no Node."""
    shutil.copytree(ROOT / "node_modules/htmx.org", checkout / "node_modules/htmx.org")
    for name in ("@esbuild", "esbuild", "@fontsource", "lucide-static"):
        (checkout / "node_modules" / name).symlink_to(ROOT / "node_modules" / name)
    return checkout


def built(checkout):
    build_assets.build(checkout)
    files = build_assets.files_in(checkout / build_assets.BUILT)
    return {name: path.read_bytes() for name, path in files.items()}


def build_wheel(checkout, port):
    """With a port on loopback as npm's registry, and none of this computer's settings."""
    settings = {
        "npm_config_registry": f"http://127.0.0.1:{port}",
        "npm_config_noproxy": "127.0.0.1",
        "npm_config_cache": str(checkout.parent / "cache"),
        "npm_config_userconfig": str(checkout.parent / "npmrc"),
    }
    env = {k: v for k, v in os.environ.items() if not k.lower().startswith("npm_config_")}
    command = [sys.executable, "-c", "from hatchling import build; build.build_wheel('dist')"]
    return subprocess.run(command, env=env | settings, capture_output=True, text=True, timeout=60)


def test_node_is_asked_for_without_the_packages_and_npm(checkout, no_npm):
    assert build.get_requires_for_build_wheel() == [build_hook.NODE]


def test_node_is_not_asked_for_where_the_packages_are_present_and_current(fetched):
    assert build.get_requires_for_build_wheel() == []
    (fetched / "node_modules/htmx.org/package.json").write_text(json.dumps({"version": "0.0.1"}))
    assert build.get_requires_for_build_wheel() == [build_hook.NODE]


@needs_npm
def test_node_is_not_asked_for_where_there_is_npm(checkout):
    assert build.get_requires_for_build_wheel() == []


@needs_npm
def test_an_unreachable_registry_gets_one_sentence(request, checkout):
    result = build_wheel(checkout, reserve_port(request))
    assert result.returncode == 1
    assert result.stderr == (
        "Could not download the packages from the npm registry (ECONNREFUSED): "
        "installing needs the internet, once.\n"
    )


def test_without_npm_a_build_by_hand_says_so(checkout, no_npm):
    with pytest.raises(SystemExit, match="needs npm"):
        built(checkout)


def test_another_htmx_than_the_pinned_one_is_refused(fetched):
    (fetched / "node_modules/htmx.org/dist/htmx.min.js").write_text("")
    with pytest.raises(SystemExit, match="does not match its pinned hash"):
        built(fetched)
    assert not (fetched / build_assets.BUILT).exists()


def test_a_wheel_holds_what_was_built_and_no_sources(request, fetched):
    assert build_wheel(fetched, reserve_port(request)).returncode == 0
    with zipfile.ZipFile(next(fetched.glob("dist/*.whl"))) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert names == {f"companion/built/{name}" for name in built(fetched)}
    assert "companion/built/vendor/htmx-LICENSE.txt" in names


def test_only_pages_have_scripts_and_sheets_of_their_own(fetched):
    files = built(fetched)
    pages = {f"js/{path.stem}.js" for path in fetched.glob("static/js/*.*")}
    assert {name for name in files if name.startswith("js/")} == pages
    assert all(files[name].startswith(b'"use strict";') for name in pages)
    assert not [name for name in files if name.startswith("css/parts/")]


def test_the_typeface_is_under_40_kb_and_comes_with_its_licence(fetched):
    files = built(fetched)
    assert 0 < sum(len(files[name]) for name in files if name.endswith(".woff2")) < 40_000
    assert b"Open Font License" in files["vendor/nunito-LICENSE.txt"]


def test_a_build_follows_edits(fetched):
    scripts = fetched / "static" / "js"
    (scripts / "new.js").write_text('import { word } from "./lib/new.js"; alert(word);')
    for word in ("süß", "sauer"):
        (scripts / "lib/new.ts").write_text(f'export const word: string = "{word}";', "utf-8")
        assert word.encode() in built(fetched)["js/new.js"]
    (scripts / "new.js").unlink()
    assert "js/new.js" not in built(fetched)


def test_a_faulty_script_stops_the_build_and_is_named(fetched, capfd):
    (fetched / "static/js/new.ts").write_text('import "./missing.js";')
    with pytest.raises(SystemExit, match="Could not build"):
        built(fetched)
    assert "new.ts:1:" in capfd.readouterr().err


def test_nothing_can_end_the_element_that_it_is_inlined_in(fetched):
    (fetched / "static/js/new.ts").write_text('alert("</script>");')
    (fetched / "static/css/new.css").write_text('a::after { content: "</style>" }')
    for name, content in built(fetched).items():
        end = {".js": b"</script", ".css": b"</style"}.get(Path(name).suffix)
        assert not end or end not in content.lower(), name
