"""`companion pocket`, as far as it goes with no download. tests/browser/ builds the real site."""

import hashlib
import re
import shutil
import subprocess
import sys

import pytest

from companion.cli import main
from companion.pocket.site import downloads, licences, outer_page, writing
from companion.pocket.site.pins import Pin
from companion.pocket.site.tools import CannotBuild, Tools
from companion.web.http.languages import languages
from scripts.build_assets import ROOT, find_esbuild
from tests.support.running.scheduling import missing_tool


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("Mine")
    assert main(["pocket", str(tmp_path)]) == 1
    assert "holds other files" in capsys.readouterr().err
    assert names_in(tmp_path) == {"index.html"} and (tmp_path / "index.html").read_text() == "Mine"


def test_a_file_in_place_of_the_folder_gets_one_sentence(tmp_path, capsys):
    (file := tmp_path / "file").touch()
    assert main(["pocket", str(file)]) == 1
    assert f"Cannot write {file}" in capsys.readouterr().err


def test_writing_again_removes_only_the_old_downloads(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    for download in ("files/old.bin", "files/new.bin"):
        monkeypatch.setattr(writing, "build", lambda _tools, name=download: {name: b""})
        writing.write_site(tmp_path)
        (tmp_path / "CNAME").touch()
    assert names_in(tmp_path) == {writing.MARK, "CNAME", "files/new.bin"}


@pytest.fixture
def npm_gives(tmp_path, monkeypatch):
    """Pyodide is pinned to the bytes "right", and a script stands in for npm."""
    pin = Pin("pyodide", "1", hashlib.sha256(b"right").hexdigest())
    monkeypatch.setattr(downloads, "PYODIDE", pin)

    def fetch(content=None):
        script = f"open('a.tgz', 'w').write('{content}')" if content else "exit('No network')"
        monkeypatch.setattr(Tools, "npm", lambda _: [sys.executable, "-c", script])
        return downloads.pyodide(Tools(tmp_path))

    return fetch


def test_a_download_with_another_hash_is_refused(npm_gives, tmp_path):
    with pytest.raises(CannotBuild, match="does not match its hash"):
        npm_gives("wrong")
    assert names_in(tmp_path) == set()


def test_a_download_is_used_again_only_while_it_is_whole(npm_gives):
    kept = npm_gives("right")
    assert npm_gives() == kept
    kept.write_text("damaged")
    with pytest.raises(CannotBuild, match=r"needs the internet, once\.\nNo network"):
        npm_gives()


def test_a_folder_that_is_named_like_a_licence_is_not_read(tmp_path):
    """On Windows, every wheel's folder `licenses` has such a name."""
    (folder := tmp_path / "libraries" / "flask.dist-info" / "LICENSES").mkdir(parents=True)
    (folder / "LICENSE.txt").write_text("Flask's terms")
    assert licences.of(tmp_path).endswith("LICENSES/LICENSE.txt ====\n\nFlask's terms")


def test_each_workflow_passes_actionlint():
    if not shutil.which("actionlint"):
        missing_tool("This test needs actionlint on PATH. .ci/run shows how to get it.")
    workflows = sorted(ROOT.glob(".github/workflows/*.yml"))
    checked = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert workflows and (checked.returncode, checked.stdout) == (0, "")


def test_the_outer_page_is_in_every_language():
    page = outer_page.files("1")["index.html"].decode()
    assert re.findall(r'<main lang="(.*?)"', page) == list(languages())


def test_any_browser_can_read_the_script_that_tests_it():
    page = outer_page.files("1")["index.html"].decode()
    script = re.search(r'(?s)<script id="check">(.*?)</script>', page)[1]

    def written_for(target):
        command = [find_esbuild(), f"--target={target}"]
        return subprocess.check_output(command, input=script, text=True)

    assert written_for("es5") == written_for("esnext")
