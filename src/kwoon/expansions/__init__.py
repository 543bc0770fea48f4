"""Example expansions: an original deck with a few new cards, each an ordinary deck file."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Expansion:
    game: str
    id: str
    title: str
    about: str

    @property
    def path(self) -> Path:
        return Path(__file__).with_name(f"{self.id}.toml")


EXPANSIONS = (
    Expansion(
        "heroes", "teahouse-brawl", "Teahouse Brawl", "Five ways to fight with the furniture."
    ),
    Expansion("powerup", "storm-peak", "Storm Peak", "Six lessons from above the clouds."),
)
