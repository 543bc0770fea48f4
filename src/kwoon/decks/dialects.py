"""Columns that a game's printed card list has, and that follow from a card's other columns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from kwoon.games.powerup import vocabulary as powerup
from kwoon.kernel.deck import Row, Vocabulary


@dataclass(frozen=True)
class Dialect:
    # A file may state these, and they must then agree with the card.
    derived: Mapping[str, Callable[[Row], str]] = field(default_factory=dict)
    # Numbers that may be written `5X`, and whether a card does count that one for each X.
    per_x: Mapping[str, Callable[[Row], bool]] = field(default_factory=dict)


_DIALECTS = {
    powerup.VOCABULARY.package: Dialect(
        derived={"type": powerup.card_type},
        per_x={"cost": lambda card: not powerup.cost_text(card).isdigit()},
    )
}


def dialect(vocabulary: Vocabulary) -> Dialect:
    return _DIALECTS.get(vocabulary.package, Dialect())
