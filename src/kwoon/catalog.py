"""The one shared module that names the games."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

from kwoon.games.heroes.ruleset import Heroes
from kwoon.games.powerup.ruleset import PowerUp
from kwoon.games.wuerfel.ruleset import Wuerfel
from kwoon.kernel.phrases import Phrases
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.words import unknown
from kwoon.match.game import Game
from kwoon.match.match import Match, restore
from kwoon.match.record import Record

GAMES: dict[str, type[Ruleset]] = {game.id: game for game in (Heroes, PowerUp, Wuerfel)}


def find(name: object) -> type[Ruleset]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(unknown("game", name, GAMES))
    return GAMES[name]


def playable(name: object) -> type[Ruleset]:
    """One of the games, or film mode, which is played like one but has no deck of its own."""
    if name == "film":
        from kwoon.film.ruleset import FilmMode  # slow to import, and seldom needed

        return FilmMode
    return find(name)


def _package(name: str) -> str:
    return playable(name).__module__.rpartition(".")[0]


def phrases(name: str, language: str = "en") -> Phrases:
    """A game's wording. `game.players`, `game.length` and `game.flavour` introduce it."""
    return Phrases(_package(name), language)


def rulebook(name: str, language: str = "en") -> str:
    """A game's rules and rulings, as Markdown."""
    pages = {page.name: page for page in files(_package(name)).iterdir()}
    return pages.get(f"rules.{language}.md", pages["rules.md"]).read_text(encoding="utf-8")


def make(name: str, rules: Mapping[str, object], decks: Sequence[Sequence[object]] = ()) -> Game:
    """A game from plain data, all of it checked."""
    kind = playable(name)
    # One deck too many is enough for the ruleset to refuse them.
    return Game(kind(rules, [kind.vocabulary.deck(deck) for deck in decks[: kind.most_decks + 1]]))


def replay(record: Record) -> Match:
    return restore(make(record.game, record.rules, record.decks), record)
