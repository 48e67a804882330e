"""A pytest plugin that keeps every core busy to the end of a run."""

import os

import pytest

# Each worker has a browser and a server of its own.
MOST_WORKERS = 6


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """One more than there are cores, because tests also wait. None for a few named tests."""
    if all("::" in argument for argument in config.args):
        return 0
    return min((os.cpu_count() or 1) + 1, MOST_WORKERS)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)
