"""Companion's commands in docs/running.md, run as printed but for where it is installed."""

import re
import shlex
from pathlib import Path

import pytest

from companion.cli import main
from companion.formats.history import MOST_HISTORY_BYTES
from companion.platform import folders
from companion.web.http.guards import MOST_REQUEST_BYTES
from tests.support.play.games import furruits
from tests.support.running.server import Server

pytestmark = pytest.mark.slow

PAGE = (Path(__file__).parents[1] / "docs/running.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"(?s)```(?:sh|ini)\n(.*?)```", PAGE)
LINES = [line for block in BLOCKS for line in block.splitlines()]


@pytest.mark.parametrize(
    ("program", "commands"),
    [
        (r"\./run", ["backup", "restore", "host"]),
        (r"(?:sudo -u companion |ExecStart=)/opt/\S+/companion", ["host", "backup", "restore"]),
    ],
    ids=["in a clone", "as a service"],
)
def test_the_commands_work_as_printed(tmp_path, monkeypatch, capsys, program, commands):
    data = tmp_path / "data"
    monkeypatch.chdir(tmp_path)
    # The service's folder is not the default, so a command that leaves out --data fails.
    monkeypatch.setattr(folders, "default_data", lambda: data if "run" in program else tmp_path)
    found = (re.match(f"{program} (.*)", line) for line in LINES)
    start, *others = (
        [word.replace("/var/lib/companion", str(data)) for word in shlex.split(each[1])]
        for each in found
        if each
    )
    assert [each[0] for each in others] == commands
    server = Server(data)
    server.flags = start
    with server:
        table = server.table(furruits())
        for arguments in (each for each in others if each[0] != "restore"):
            assert main(arguments) == 0
        [(address, path)] = re.findall(r"(\S+)(/host/\S+)", capsys.readouterr().out)
        assert address == ("https://games.example.org" if "--url" in start else server.local)
        with server.open(path) as page:
            assert page.status == 200
        since = server.table(furruits())
    assert main(others[commands.index("restore")]) == 0
    assert main(["tables", "--data", str(data)]) == 0
    listed = capsys.readouterr().out
    assert table in listed and since not in listed


def test_no_command_on_the_page_needs_companion_on_the_path():
    assert not [line for line in LINES if re.match(r"(sudo (-u \S+ )?)?companion ", line)]


def test_the_proxy_lets_the_largest_history_through():
    megabytes = int(re.search(r"client_max_body_size (\d+)m;", PAGE)[1])
    assert megabytes << 20 >= MOST_HISTORY_BYTES + MOST_REQUEST_BYTES
