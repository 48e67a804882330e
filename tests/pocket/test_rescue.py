"""The stopped screen makes one file of a database and its log. SQLite says if it is right."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from scripts.build_assets import ROOT, find_esbuild
from tests.support.running.scheduling import missing_tool

APPLY = """
import { readFileSync, writeFileSync } from "node:fs";
import { withLogApplied } from "./static/js/pocket/wal.ts";

const [database, whole] = process.argv.slice(2);
writeFileSync(whole, withLogApplied(readFileSync(database), readFileSync(`${database}-wal`)));
"""
ADD = "INSERT INTO rows SELECT randomblob(3000) FROM rows"


@pytest.mark.parametrize(
    "statements",
    [
        [ADD] * 3,
        [*[ADD] * 6, "PRAGMA wal_checkpoint(RESTART)", "DELETE FROM rows WHERE rowid = 1"],
        [ADD, "PRAGMA cache_size = 1", "BEGIN", *[ADD] * 6, "ROLLBACK"],
        [*[ADD] * 6, "PRAGMA wal_checkpoint", "DELETE FROM rows WHERE rowid > 1", "VACUUM"],
        [ADD, "PRAGMA wal_checkpoint(TRUNCATE)"],
    ],
    ids=["all-in-the-log", "log-written-over", "rolled-back", "shrunk", "empty-log"],
)
def test_the_file_holds_all_that_was_committed_and_nothing_else(tmp_path, statements):
    if not shutil.which("node"):
        missing_tool("This test needs Node.")
    bundling = [find_esbuild(), "--bundle", "--platform=node"]
    script = subprocess.check_output(bundling, input=APPLY, text=True, cwd=ROOT)
    live, whole = tmp_path / "live.db", tmp_path / "whole.db"
    with closing(sqlite3.connect(live, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE rows AS SELECT 1 AS content")
        for statement in statements:
            db.execute(statement).fetchall()
        subprocess.run(["node", "-", live, whole], input=script, text=True, check=True)
        expected = list(db.iterdump())
    with closing(sqlite3.connect(whole)) as db:
        assert list(db.iterdump()) == expected
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
