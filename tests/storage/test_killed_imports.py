import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.formats.record import write_record
from companion.history.transfer.exporting import history_text
from companion.storage.database import FILE_NAME, Database, back_up
from tests.support.play.games import game, sample
from tests.support.routes.client import imported
from tests.support.running.scheduling import THOROUGH
from tests.support.running.tables import table_row


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX processes")
def test_a_killed_import_leaves_all_or_none(seat, client, tmp_path):
    """It adds a game and people, updates one, deletes one and renames someone."""
    ours = seat(game("fruity", "1 finish", "Ana Ben Cy", "tracking=result"))
    ours.bring_in(write_record(game("guju-guju", "out 1")))
    theirs = imported(client, text=ours.history)
    theirs.submit("/resume", game=3)
    theirs.play("2 finish")
    theirs.submit("/games/4/delete")
    theirs.submit("/people/4/name", name="Anna")
    client.post(f"{theirs.path}/history.txt", data=write_record(sample("fruity-baskets")))
    (file := tmp_path / "history.txt").write_text(theirs.history, encoding="utf-8")
    (data := tmp_path / "data").mkdir()
    back_up(tmp_path, data / FILE_NAME)

    arguments = [data, ours.path[3:], file, tmp_path, "1" if THOROUGH else "7"]
    command = [sys.executable, "-m", "tests.storage.killed_imports", *arguments]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, timeout=120)

    def history(folder):
        with closing(Database(folder)) as db:
            return "".join(history_text(db, table_row(db, 1)))

    *killed, whole = sorted(tmp_path.glob("[0-9]*"), key=lambda folder: int(folder.name))
    assert len(killed) > 3 and {history(folder) for folder in killed} == {ours.history}
    assert all(each in history(whole) for each in ("2 finish", "Anna", '"deleted"', "lay love"))
