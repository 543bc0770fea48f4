"""A designer's own decks, which a site can bring to playtesters."""

from collections.abc import Sequence
from pathlib import Path

from kwoon import catalog, decks
from kwoon.kernel.deck import Deck, card_id
from kwoon.web.workshop.draft import Draft


def read_decks(paths: Sequence[Path]) -> list[Draft]:
    """Each is called as its file is. A file with a fault is a `ValueError` that names it."""
    drafts = []
    for number, path in enumerate(paths, 1):
        game, cards = _game_and_cards(path)
        title = path.stem.replace("_", " ").replace("-", " ")
        # The number tells two files of one name apart.
        name = f"own-{number}-{card_id(title).encode('ascii', 'ignore').decode()}"
        drafts.append(Draft(name, game, title[:1].upper() + title[1:], cards))
    return drafts


def _game_and_cards(path: Path) -> tuple[str, Deck]:
    """The file is read as the first game's, whose reader knows another game's cards by sight."""
    first = next(name for name, kind in catalog.games().items() if kind.has_own_decks())
    try:
        return first, decks.read_deck(catalog.find(first).vocabulary, path)
    except decks.OtherGameError as error:
        return error.game, decks.read_deck(catalog.find(error.game).vocabulary, path)
