"""The numbers that self-play has tuned for a game's expert."""

import tomllib
from functools import cache
from importlib.resources import files

Weights = dict[str, float]


@cache
def tuned(package: str) -> tuple[Weights, Weights]:
    """The weights of a game's rollout policy, and those of its evaluation."""
    tables = tomllib.loads(files(package).joinpath("weights.toml").read_text("utf-8"))
    return tables["policy"], tables["evaluation"]
