import pickle

import pytest

from kwoon.kernel.events import Event


def test_a_fact_that_one_event_has_is_still_missing_from_another():
    assert [Event(kind="bow", depth=n).depth for n in (1, 2)] == [1, 2]
    other = pickle.loads(pickle.dumps(Event(kind="bow")))
    assert (hasattr(other, "depth"), other.get("depth"), other) == (False, None, {"kind": "bow"})
    with pytest.raises(KeyError, match="depth"):
        other["depth"]
    with pytest.raises(AttributeError):
        other.depth = 3
