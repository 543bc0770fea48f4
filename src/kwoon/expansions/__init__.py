"""Ready-made decks, known by name: the originals, an expansion for each duel, and the styles."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from kwoon.games.heroes.style import STYLES, style_deck
from kwoon.kernel.deck import Deck, Vocabulary

ORIGINAL = "original"


@dataclass(frozen=True)
class ReadyDeck:
    game: str
    name: str
    title: str
    about: str


EXPANSIONS = (
    ReadyDeck("heroes", "teahouse-brawl", "Teahouse Brawl", "Five ways to fight with furniture."),
    ReadyDeck("powerup", "storm-peak", "Storm Peak", "Six lessons from above the clouds."),
)
_ABOUT_STYLES = {
    "tiger": "Heavy blows, and no mercy for the fallen.",
    "crane": "Let them come, then answer.",
    "snake": "Small bites that nothing stops.",
    "monkey": "More cards and more tricks.",
    "mantis": "Trap their hands, and leave them fewer cards.",
    "drunken": "Fall over, and fight better down there.",
}
_ALL = (
    *EXPANSIONS,
    *(ReadyDeck("heroes", name, f"{name.title()} Style", _ABOUT_STYLES[name]) for name in STYLES),
)


def ready_decks(game: str) -> dict[str, ReadyDeck]:
    """By name, the original first."""
    original = ReadyDeck(game, ORIGINAL, "Original deck", "The game as its author made it.")
    return {deck.name: deck for deck in (original, *_ALL) if deck.game == game}


@cache
def ready_cards(vocabulary: Vocabulary, name: str) -> Deck:
    """`name` is one of the game's `ready_decks`."""
    if name == ORIGINAL:
        return vocabulary.original
    if name in STYLES:
        # The others are learnt in a film.
        return tuple(card for card in style_deck(name) if card["copies"])
    text = files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8")
    return vocabulary.deck(tomllib.loads(text)["card"])
