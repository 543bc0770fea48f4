"""Named values with limits: house rules, and the columns of a card."""

import operator
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import SupportsIndex

from kwoon.text.words import join, nearest, quote, unknown

Value = bool | int | str

_SWITCH = {"true": True, "yes": True, "on": True, "1": True}
_SWITCH |= {"false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True)
class Setting:
    """The default's type decides the kind: a switch, a whole number, or one of `choices`."""

    name: str
    default: Value
    label: str
    help: str
    least: int = 0
    most: int = 0
    choices: tuple[str, ...] = ()
    # Labels that it once had. People's deck files may use them as headings.
    former_labels: tuple[str, ...] = ()
    # What a form calls each of `choices`, where the bare word would not be clear.
    choice_labels: tuple[str, ...] = ()
    # For a card's column: the version of the deck format that brought it, and its part of the form.
    since: int = 1
    group: str = ""
    # Those of `choices` that came with format 2, in a column that is older.
    newer_choices: tuple[str, ...] = ()
    # It means something only while this other column holds one of these values.
    only_with: tuple[str, tuple[Value, ...]] | None = None

    def applies(self, row: Mapping[str, object]) -> bool:
        return self.only_with is None or row[self.only_with[0]] in self.only_with[1]

    def format_of(self, value: object) -> int:
        """The first version of the deck format in which a card can have this value."""
        if value == self.default:
            return 1
        return 2 if value in self.newer_choices else self.since

    def check(self, value: object) -> Value:
        """The value, or a `ValueError` that says which values are allowed."""
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
        elif isinstance(self.default, int):
            if isinstance(value, (int, SupportsIndex)) and not isinstance(value, bool):
                number = operator.index(value)
                if self.least <= number <= self.most:
                    return number
        elif isinstance(value, str) and value in self.choices:
            return value
        # The message lists the choices, so only a slip of the finger is worth a guess.
        guess = nearest(value, self.choices, 0.8 if self.since > 1 else 0.6)
        advice = f" Did you mean {guess}?" if guess else ""
        raise ValueError(f"{self.name} must be {self.allowed()}, not {quote(value)}.{advice}")

    def read(self, text: str) -> Value:
        """Parse and check a value typed as text."""
        word = text.strip().lower()
        if isinstance(self.default, bool):
            return self.check(_SWITCH.get(word, text))
        if isinstance(self.default, int) and re.fullmatch(r"[+-]?[0-9]{1,18}", word):
            return self.check(int(word))
        return self.check(word)

    def typed(self, value: object) -> str:
        """The reverse of `read`."""
        return str(value).lower()

    def allowed(self) -> str:
        if isinstance(self.default, bool):
            return "true or false"
        if isinstance(self.default, int):
            return f"a whole number from {self.least} to {self.most}"
        return join(self.choices, "or")


# The name under which one of a game's presets is chosen, among the house rules.
PRESET = "preset"


@dataclass(frozen=True)
class Preset:
    """A named set of house rules."""

    name: str
    title: str
    about: str
    rules: Mapping[str, Value]


PRINTED = Preset("original", "Original", "The game as its author made it.", {})


def find_rule(house_rules: Sequence[Setting], name: object) -> Setting:
    for rule in house_rules:
        if rule.name == name:
            return rule
    raise ValueError(unknown("house rule", name, [rule.name for rule in house_rules]))


def settle(house_rules: Sequence[Setting], chosen: Mapping[str, object]) -> dict[str, Value]:
    """Every house rule's value: the chosen one, checked, or else the default."""
    checked = {name: find_rule(house_rules, name).check(value) for name, value in chosen.items()}
    return {rule.name: rule.default for rule in house_rules} | checked
