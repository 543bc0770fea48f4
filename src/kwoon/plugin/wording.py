"""A plug-in in plain words, made from its moves and events. Its own phrases come first."""

import re
from collections.abc import Mapping, Sequence
from typing import cast

from kwoon.kernel.events import Event
from kwoon.kernel.manifest import blaming
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.state import State
from kwoon.kernel.wording import Option, Storyteller, Told, Wording
from kwoon.match.facts import PlainWords
from kwoon.plugin.engine import Plugin, PluginState
from kwoon.text.phrases import shared_phrases
from kwoon.text.words import one_line

_WORD = re.compile(r"[^\s+,]+")


class PlainWording(Wording):
    def __init__(
        self, ruleset: Ruleset, plugin: Plugin, names: Sequence[str], language: str
    ) -> None:
        super().__init__(ruleset.phrases(language), names)
        self.ruleset = ruleset
        self.plugin = plugin
        self.language = language

    def phrase(self, keys: Sequence[str], plain: str, values: Mapping[str, object]) -> str:
        """The first of the keys that the plug-in has a phrase for, or else Kwoon's plain one."""
        for key in keys:
            if key in self.say:
                with blaming(self.ruleset.id, f"has a fault in the phrase {key} ({self.language})"):
                    return self.say(key, **values)
        return shared_phrases(self.language)(f"plain.{plain}", **values)

    def label(self, move: str) -> str:
        """`lay iron-palm` as `Lay Iron Palm`."""
        cards = self.plugin.cards
        text = _WORD.sub(lambda word: cards[word[0]]["name"] if word[0] in cards else word[0], move)
        verb, _, what = text.partition(" ")
        values = {"move": text[0].upper() + text[1:], "what": what}
        words = [cards[word]["name"] if word in cards else word for word in move.split()[1:]]
        values |= {f"word{number}": word for number, word in enumerate(words, 1)}
        return self.phrase([f"label.{verb}"], "label", values)

    def prompt(self, state: State) -> str:
        verb = cast(PluginState, state).moves()[0].split()[0]
        return self.phrase([f"prompt.{verb}"], "prompt", {})

    def waiting(self, state: State) -> str:
        return self.phrase([], "waiting", {"name": self.names[state.actor]})

    def option(self, state: State, move: int) -> Option:
        text, view = self.plugin.texts[move], cast(PluginState, state).view(state.actor)
        cards = tuple(word for word in _WORD.findall(text) if word in view.get("hand", ()))
        with self.plugin.running("preview"):
            preview = one_line(self.plugin.blank().preview(view, text))
        return Option(text.split()[0], self.label(text), preview, cards)

    def barred(self, state: State, card: str) -> str:
        return self.phrase([], "barred", {})

    def refusal(self, state: State, move: str) -> str | None:
        return None

    def forced(self, state: State) -> bool:
        return not self.plugin.has_secrets

    def storyteller(self) -> Storyteller:
        return PlainStoryteller(self)


class PlainStoryteller(Storyteller):
    def __init__(self, wording: PlainWording) -> None:
        super().__init__(wording.say, wording.names)
        self.wording = wording

    def tell(self, event: Event) -> Told:
        return self._tell(event)

    def tell_secret(self, event: Event) -> str:
        return self._tell(event).text

    def _tell(self, event: Event) -> Told:
        if event.kind == "move":
            return Told(self._move(event))
        return Told(self.ending(event) if event.kind == "end" else self._own_event(event))

    def ending(self, event: Event) -> str:
        winners = [self.names[seat] for seat in event.winners]
        names = shared_phrases(self.wording.language).join(winners)
        nobody = "lost" if self.wording.ruleset.unopposed else "draw"
        how = event.ending if event.ending in ("limit", "resignation") else "won"
        plain = how if winners or how == "limit" else nobody
        keys = [f"end.{event.ending}", f"end.{plain}"]
        if not winners:
            # An ending's own phrase is of no use here if it would name the winners.
            blank, named = (
                self.wording.phrase(keys, plain, {"names": x, "n": 0}) for x in ("", "?")
            )
            keys = keys if blank == named else keys[1:]
        return self.wording.phrase(keys, plain, {"names": names, "n": len(winners)})

    def _move(self, event: Event) -> str:
        wording = self.wording
        if "seat" not in event:
            # Each card dealt in secret would be a line that says nothing.
            return "" if "secret" in event else f"{wording.label(event.move)}."
        name = self.names[event.seat]
        if "move" not in event:
            return wording.phrase(["told.secret"], "secret", {"name": name})
        return wording.phrase([], "move", {"name": name, "move": wording.label(event.move)})

    def _own_event(self, event: Event) -> str:
        wording = self.wording
        words = PlainWords(wording.ruleset, self.names, wording.language)
        facts = {
            key: words.text(value, key)
            for key, value in event.items()
            if key not in ("kind", "seat")
        }
        parts = [event.kind.replace("-", " "), *(f"{key} {text}" for key, text in facts.items())]
        # Numbers stay numbers, so that a phrase can choose its plural by `n`.
        numbers = {key: value for key, value in event.items() if facts.get(key) == str(value)}
        values: dict[str, object] = {**facts, **numbers, "facts": ", ".join(parts)}
        if event.get("seat") not in range(len(self.names)):
            text = wording.phrase([f"told.{event.kind}"], "event", values)
            return text[:1].upper() + text[1:]
        values["name"] = self.names[event.seat]
        return wording.phrase([f"told.{event.kind}"], "own-event", values)
