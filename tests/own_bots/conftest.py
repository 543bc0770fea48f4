import sys
from types import ModuleType

import pytest

from tests.cli.running import kwoon_command  # noqa: F401
from tests.own_bots.helpers import Notes, site_with


@pytest.fixture(autouse=True)
def notes(tmp_path, monkeypatch):
    monkeypatch.setenv("BOT_NOTES", str(tmp_path))
    notes = Notes(tmp_path)
    notes.mood("plays")
    return notes


@pytest.fixture(autouse=True)
def quick_processes(monkeypatch):
    """A new process imports the main module, which here is all of pytest."""
    monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))


@pytest.fixture
def serve(tmp_path):
    """Starts a server that offers these bots, by name. All share a folder."""
    sites = []

    def start(bots=None, **options):
        sites.append(site_with(tmp_path / "tables", bots or {}, **options))
        return sites[-1]

    yield start
    for site in sites:
        site.stop()
