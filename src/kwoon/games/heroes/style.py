"""Six schools of kung fu, each a deck for a duel or a film."""

import tomllib
from functools import cache
from importlib.resources import files

from kwoon.games.heroes.vocabulary import VOCABULARY
from kwoon.kernel.deck import Deck

STYLES = ("tiger", "crane", "snake", "monkey", "mantis", "drunken")


@cache
def style_deck(style: str) -> Deck:
    """The signature card comes first. Cards with no copies are the ones to be learnt."""
    text = files("kwoon.games.heroes").joinpath("styles", f"{style}.toml").read_text("utf-8")
    return VOCABULARY.deck(tomllib.loads(text)["card"])
