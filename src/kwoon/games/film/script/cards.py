"""The cards as a script holds them."""

from collections.abc import Mapping
from typing import Any

from kwoon.games.film.script.format import Script
from kwoon.games.heroes.saved.fields import checked
from kwoon.games.heroes.vocabulary import VOCABULARY
from kwoon.kernel.deck import Deck, Row, card_id
from kwoon.text.words import quote

_DEFAULTS = {column.name: column.default for column in VOCABULARY.columns} | {"note": ""}


def brief(card: Row) -> Mapping[str, Any]:
    """A card without the fields that have their default values."""
    return {
        key: value for key, value in card.items() if value != _DEFAULTS.get(key) or key == "type"
    }


def with_new_cards(script: Script, deck: Deck) -> Script:
    """The script, with the deck's cards that the original lacks shuffled into every style."""
    original = {card_id(card["name"]) for card in VOCABULARY.original}
    new = {card_id(card["name"]): card for card in deck if card["copies"]}
    new = {key: card for key, card in new.items() if key not in original}
    if not new:
        raise ValueError("A film takes a deck's new cards, and this deck has only original ones.")
    for card in script.cards:
        if card_id(card["name"]) in new:
            raise ValueError(f"The film has a card called {quote(card['name'])}. Rename yours.")
    fields = script.model_dump()
    fields["cards"] += [brief(card) for card in new.values()]
    fields["format"] = VOCABULARY.format_of(VOCABULARY.deck(fields["cards"]))
    for style in fields["styles"].values():
        style["deck"] |= {key: card["copies"] for key, card in new.items()}
    return checked(Script, fields, "The film with this deck")
