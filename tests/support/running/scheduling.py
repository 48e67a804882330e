"""A pytest plugin: which tests run, and an order that keeps every core busy to the end."""

import os

import pytest

# Each worker has a browser and a server of its own.
MOST_WORKERS = 6
# Where nobody is waiting, the tests that take a sample take a larger one.
THOROUGH = os.environ.get("CI") == "true"


def missing_tool(how_to_get_it):
    """Skips the test, or fails it if CI is true."""
    (pytest.fail if THOROUGH else pytest.skip)(how_to_get_it)


def _are_named(config):
    return all("::" in argument for argument in config.args)


def _is_thorough(item):
    return item.get_closest_marker("thorough")


# First, or xdist gives its own answer.
@pytest.hookimpl(optionalhook=True, tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """One more than there are cores, because tests also wait. None for a few named tests."""
    if _are_named(config):
        return 0
    return min((os.cpu_count() or 1) + 1, MOST_WORKERS)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only rules and routes, and none slow")


def pytest_ignore_collect(collection_path, config):
    """The browser's tests, and those at the top of the folder, start real processes."""
    in_tests = collection_path.parent == config.rootpath / "tests"
    outside = collection_path.name == "browser" or collection_path.name.startswith("test_")
    return (config.option.quick and in_tests and outside) or None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
    if not (THOROUGH or _are_named(config)):
        config.hook.pytest_deselected(items=[each for each in items if _is_thorough(each)])
        items[:] = [each for each in items if not _is_thorough(each)]
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)
