"""Opens copies of a database, each in a process that is killed a little later than the last.

python -m tests.storage.killed_upgrades DATABASE FOLDER STRIDE

FOLDER/N is what is left after a kill just before SQL statement N. The last of them was not killed.
"""

import itertools
import os
import shutil
import signal
import sqlite3
import sys
from pathlib import Path

from companion.storage.database import FILE_NAME, Database
from companion.tables.store import Tables


def open_and_die(folder, statements):
    connect, counted = sqlite3.connect, itertools.count()

    def before_statement(_sql):
        if next(counted) == statements:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*args, **more):
        connection = connect(*args, **more)
        # So that uncommitted pages reach the disk, as those of a large database would.
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(before_statement)
        return connection

    sqlite3.connect = traced
    Tables(Database(folder)).close()
    os._exit(0)


def main(database, root, stride):
    for statements in range(0, 5000, int(stride)):
        (folder := Path(root, str(statements))).mkdir()
        shutil.copyfile(database, folder / FILE_NAME)
        if not (child := os.fork()):
            open_and_die(folder, statements)
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            return code
    return "The upgrade never ended."


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
