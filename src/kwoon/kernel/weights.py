"""The numbers that self-play has found for a game's search model."""

import json
from functools import cache

from kwoon.kernel.network import Network
from kwoon.kernel.resources import read_data, read_text

Weights = dict[str, float]


def tuned(package: str) -> Weights:
    """The weights of a game's rules of thumb."""
    return dict(read_data(package, "weights")["policy"])


@cache
def trained(package: str) -> Network:
    return Network(json.loads(read_text(package, "data/network.json") or ""))
