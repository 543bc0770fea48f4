"""When the server collects its garbage."""

import gc
import weakref

import pytest

from kwoon.web.garbage import BETWEEN_FULL_COLLECTIONS, Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def only_when_asked():
    gc.disable()
    yield
    gc.enable()


def test_a_quiet_server_collects_at_once():
    garbage = weakref.ref(Cycle())
    Collector().look(1, cpu_seconds=0)
    assert garbage() is None


@pytest.mark.parametrize(("blocks", "collected"), [(1100, False), (1300, True)])
def test_a_busy_one_waits_until_it_has_grown(monkeypatch, blocks, collected):
    monkeypatch.setattr("sys.getallocatedblocks", lambda: 1000)
    collector, garbage = Collector(), weakref.ref(Cycle())
    monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks)
    collector.look(1, cpu_seconds=1)
    assert garbage() is not None
    collector.look(BETWEEN_FULL_COLLECTIONS, cpu_seconds=BETWEEN_FULL_COLLECTIONS)
    assert (garbage() is None) == collected
