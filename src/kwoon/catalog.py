"""The installed games, found through the entry-point group `kwoon.games`."""

import pkgutil
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TypeVar

from kwoon.kernel.manifest import BrokenGame, Manifest, blaming
from kwoon.kernel.ruleset import Ruleset
from kwoon.match.game import Game
from kwoon.match.match import Match, restore
from kwoon.match.record import Record
from kwoon.text.words import quote, unknown

GROUP = "kwoon.games"
# An id is used in addresses, file names and commands.
_ID = re.compile("[a-z][a-z0-9_-]{0,39}")

Part = TypeVar("Part")


def _is_own(entry: EntryPoint) -> bool:
    return entry.value.startswith(f"{GROUP}.")


@cache
def _entries() -> list[EntryPoint]:
    """Kwoon's own games come first, so that no other package can take one's id."""
    entries = list(entry_points(group=GROUP))
    if not any(map(_is_own, entries)):
        # A checkout that is run without being installed has no entry points of its own.
        folders = pkgutil.iter_modules([str(Path(__file__).parent / "games")])
        entries += [EntryPoint(f.name, f"{GROUP}.{f.name}:MANIFEST", GROUP) for f in folders]
    return sorted(entries, key=lambda entry: (not _is_own(entry), entry.name, entry.value))


def ids() -> list[str]:
    """Every installed game, whether or not it works."""
    return list(dict.fromkeys(entry.name for entry in _entries()))


def manifest(name: object) -> Manifest:
    if name not in ids():
        raise ValueError(unknown("game", name, listed()))
    return _manifest(next(entry for entry in _entries() if entry.name == name))


@cache
def _manifest(entry: EntryPoint) -> Manifest:
    with blaming(entry.name, f"{_origin(entry)} cannot be loaded"):
        found = entry.load()
        if not isinstance(found, Manifest):
            raise TypeError("its entry point must name a kwoon.plugin.Manifest.")
        if found.id != entry.name:
            raise ValueError(f"its manifest has the id {quote(found.id)}, unlike its entry point.")
        if not _ID.fullmatch(found.id):
            raise ValueError("an id is up to 40 small letters, digits and hyphens.")
    return found


def _origin(entry: EntryPoint) -> str:
    return f"from the package {entry.dist.name if entry.dist else 'kwoon'}"


def playable(name: object) -> type[Ruleset]:
    """Any game's rules. An unknown or broken game is a `ValueError`."""
    return _rules(manifest(name))


@cache
def _rules(game: Manifest) -> type[Ruleset]:
    rules = game.load(game.rules)
    with blaming(game.id, "cannot be loaded"):
        if not hasattr(rules, "ruleset_class"):
            raise TypeError(f"{quote(game.rules)} must be a subclass of kwoon.plugin.GameState.")
        kind: type[Ruleset] = rules.ruleset_class(game)
    return kind


def find(name: object) -> type[Ruleset]:
    """The rules of one of the listed games."""
    if not manifest(name).listed:
        raise ValueError(unknown("game", name, listed()))
    return playable(name)


def of_each(get: Callable[[Manifest], Part | None]) -> dict[str, Part]:
    """By id, what `get` gives for each game. A broken game is left out, and `faults` says why."""
    found = {}
    for name in ids():
        with suppress(BrokenGame):
            if (part := get(manifest(name))) is not None:
                found[name] = part
    return found


def listed() -> list[str]:
    """The ids that `kwoon play` and the other shared commands take. It imports no game's rules."""
    return list(of_each(lambda game: game.listed or None))


def games() -> dict[str, type[Ruleset]]:
    """The listed games that work."""
    return of_each(lambda game: _rules(game) if game.listed else None)


def faults() -> list[str]:
    """A message for each installed game that cannot be played."""
    messages, seen = [], set()
    for entry in _entries():
        try:
            if entry.name in seen:
                taken = "is left out, because another game has that id"
                raise BrokenGame(f"The game {quote(entry.name)} {_origin(entry)} {taken}.")
            seen.add(entry.name)
            game = _manifest(entry)
            for part in (game.routes, game.command, *game.tools):
                game.load(part)
            if game.listed:
                _rules(game)
        except BrokenGame as fault:
            messages.append(str(fault))
    return messages


def make(name: str, rules: Mapping[str, object], decks: Sequence[Sequence[object]] = ()) -> Game:
    """A game from plain data, all of it checked."""
    kind = playable(name)
    rules = kind.with_preset_read(rules)
    # One deck too many is enough for the ruleset to refuse them.
    return Game(kind(rules, [kind.vocabulary.deck(deck) for deck in decks[: kind.most_decks + 1]]))


def make_with_ready_decks(name: str, rules: Mapping[str, object], decks: Sequence[str]) -> Game:
    return make(name, rules, [playable(name).vocabulary.ready_cards(deck) for deck in decks])


def replay(record: Record) -> Match:
    return restore(make(record.game, record.rules, record.decks), record)
