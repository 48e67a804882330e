"""Each file of tests/js, as one case."""

from pathlib import Path

import pytest

from tests.support.running.node import run_in_node

FILES = sorted(Path(__file__).parent.glob("js/*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_in_node(path):
    result = run_in_node(path)
    if result.returncode:
        pytest.fail(result.stdout + result.stderr, pytrace=False)
