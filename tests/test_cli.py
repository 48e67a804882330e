import json
import os
import signal
import subprocess
import sys
import time

import pytest

from companion.cli import main
from tests.support.play.games import MARKET, RECORDS, furruits
from tests.support.running.server import COMMAND, Server

SAMPLE = str(RECORDS / "furruits-two-players.txt")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX processes")


def test_replay_prints_the_scoreboard(capsys):
    assert main(["replay", SAMPLE]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        " 1st  Ana  16 + 0 + 6 = 22",
        " 2nd  Ben  6 + 12 + 0 = 18",
        "Ana wins!",
    ]


def test_replay_as_json_of_an_unfinished_game(tmp_path, capsys):
    record = tmp_path / "game.txt"
    record.write_text(f"game: furruits\nplayer: A\nplayer: B\n{MARKET}\n1 draw fruit4\n2 sell")
    assert main(["replay", str(record), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "game": "furruits",
        "finished": False,
        "players": [
            {"name": "A", "rounds": [], "total": 0, "rank": None, "winner": False},
            {"name": "B", "rounds": [0], "total": 0, "rank": None, "winner": False},
        ],
    }


def test_review_as_json(tmp_path, capsys):
    record = tmp_path / "game.txt"
    moves = f"{MARKET}\n# A comment is no move.\n1 fix hand purrear=2\n1 draw grrrape\n2 sell"
    record.write_text(f"game: furruits\nplayer: A\nplayer: B\n{moves}")
    assert main(["review", str(record), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["players"] == [
        {"name": "A", "apples_drawn": 0, "apples_expected": 24 / 145},
        {"name": "B", "apples_drawn": 0, "apples_expected": 0},
    ]
    assert all(each.pop("draw") > each["sell"] for each in found["decisions"])
    assert found["decisions"] == [
        {"move": 3, "seat": 1, "did": "draw", "advice": "draw", "sell": 10},
        {"move": 4, "seat": 2, "did": "sell", "advice": "draw", "sell": 0},
    ]


def test_review_in_words_and_of_a_game_that_has_none(capsys):
    assert main(["review", SAMPLE]) == 0
    printed = capsys.readouterr().out
    assert "\nLuck\n  Risky draws gave Ana " in printed and "\nTurning points\n  Round " in printed
    assert main(["review", str(RECORDS / "fruity-baskets.txt")]) == 1
    assert capsys.readouterr().err == "There is no review for Fruity.\n"


@pytest.mark.parametrize("command", ["replay", "review", "import"])
def test_a_bad_record_exits_1_and_stores_nothing(tmp_path, capsys, command):
    record, data = tmp_path / "game.txt", tmp_path / "data"
    assert main(["--data", str(data), command, str(record)]) == 1
    assert "Cannot read" in capsys.readouterr().err
    record.write_text("game: furruits\nplayer: A\n\n1 sell")
    assert main(["--data", str(data), command, str(record)]) == 1
    assert capsys.readouterr().err.startswith("line 4: Round 1 needs its market")
    assert not data.exists()


def test_import_beside_a_running_server_and_list_the_tables(server, capsys):
    assert main(["import", SAMPLE, "--data", str(server.data)]) == 0
    path = capsys.readouterr().out.splitlines()[-1]
    assert "Ana wins!" in server.get(path)
    assert main(["tables", "--data", str(server.data), "--url", server.url]) == 0
    assert f"{server.url}{path}  furruits  Ana and Ben" in capsys.readouterr().out


def test_a_busy_port_gets_a_plain_message(server, tmp_path):
    where = ["--host", "127.0.0.1", "--port", str(server.port), "--data", str(tmp_path / "other")]
    second = subprocess.run([*COMMAND, *where], capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    assert second.stderr.startswith(f"Port {server.port} is busy.")


@posix_only
def test_ctrl_c_does_not_wait_for_connected_phones(server):
    with server.open(server.table(furruits()) + "/events") as stream:
        assert stream.readline().startswith(b"data: ")
        server.process.send_signal(signal.SIGINT)
        assert server.wait() == 0
    assert server.printed.endswith("Stopped. Every game is saved.\n")


def test_a_terminal_that_cannot_draw_the_qr_code_still_starts(tmp_path):
    with Server(tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"}) as server:
        assert "cannot draw a QR code" in server.printed
        assert server.get("/healthz") == "ok\n"


@posix_only
def test_start_up_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.new" && mv "{opened}.new" "{opened}"\n')
    browser.chmod(0o755)
    server = Server(tmp_path, env=os.environ | {"BROWSER": str(browser)})
    server.flags = []
    with server:
        for _ in range(200):
            if not opened.exists():
                time.sleep(0.05)
    assert opened.read_text().strip() == server.local + server.host_path


def test_replay_says_when_it_assumes_the_first_rules(tmp_path, capsys):
    for heading, said in (("", True), ("rules: 1", False)):
        (file := tmp_path / "game.txt").write_text(f"game: fruity\n{heading}\nplayers: A, B")
        assert main(["replay", str(file)]) == 0
        assert ("version 1 of the rules" in capsys.readouterr().err) is said


def test_restore_names_its_folder_and_revives_no_replaced_link(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("companion.platform.folders.default_data", lambda: tmp_path)

    def printed(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out.strip()

    old, backup = printed("host"), printed("backup", str(tmp_path / "backup.db"))
    new = printed("host", "--replace")
    assert f" into {tmp_path.resolve()}." in printed("restore", backup)
    assert printed("host") == new != old
