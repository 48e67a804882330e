"""Imports into copies of a data folder, each in a process that is killed later than the last.

python -m tests.storage.killed_imports DATA TOKEN FILE FOLDER STRIDE

FOLDER/N is what is left after a kill just before the import's statement N. The last was not killed.
"""

import itertools
import os
import shutil
import signal
import sys
from pathlib import Path

from companion.history.transfer.answers import Answers
from companion.history.transfer.importing import into_table
from companion.history.transfer.reading import HistoryFile
from companion.storage.database import Database
from companion.tables.store import Tables
from companion.tables.taps import TapStamp


def import_and_die(folder, token, text, statements):
    tables, counted = Tables(Database(folder)), itertools.count()

    def before_statement(_sql):
        if next(counted) == statements:
            os.kill(os.getpid(), signal.SIGKILL)

    def trace(tx):
        # So that uncommitted pages reach the disk, as those of a large import would.
        tx.execute("PRAGMA cache_size = 1")
        tx.set_trace_callback(before_statement)

    tables.commit(trace)
    answers = Answers(is_a_programs=True)
    into_table(tables, tables.open(token), TapStamp(), HistoryFile(text), answers)
    os._exit(0)


def main(data, token, file, root, stride):
    text = Path(file).read_text(encoding="utf-8")
    for statements in range(0, 5000, int(stride)):
        folder = shutil.copytree(data, Path(root, str(statements)))
        if not (child := os.fork()):
            import_and_die(folder, token, text, statements)
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            return code
    return "The import never ended."


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
