"""What earlier releases stored, made by their own code. These files never change."""

from pathlib import Path

_FOLDERS = (Path(__file__).parents[2] / "storage/released").iterdir()
#: The folder of each release, by the version of its database, oldest first.
RELEASED = dict(sorted((int(folder.name), folder) for folder in _FOLDERS))


def released_before(version):
    return [folder for number, folder in RELEASED.items() if number < version]


def without_evenings(results):
    """No release gave that field."""
    for game in results["games"]:
        del game["evening"]
    return results
