"""Würfel Kung Fu in words. Nothing here names a card that lies face down."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from kwoon.games.wuerfel.rules import moves
from kwoon.games.wuerfel.rules.dice import faces_of
from kwoon.games.wuerfel.rules.state import EMPTY, KEEP, PHASES, Arena
from kwoon.games.wuerfel.text.advice import WuerfelAdviser
from kwoon.games.wuerfel.text.previews import Previews
from kwoon.games.wuerfel.text.story import WuerfelStoryteller, dice_words, fighter_name
from kwoon.games.wuerfel.vocabulary import FACES
from kwoon.kernel.events import Event
from kwoon.kernel.state import State
from kwoon.kernel.wording import Option, Wording
from kwoon.text.phrases import Phrases


@cache
def _keeping(say: Phrases, dice: int) -> tuple[str, tuple[str, ...]]:
    faces = faces_of(dice)
    return say("label.keep", dice=dice_words(say, faces)), tuple(faces)


class WuerfelWording(Wording):
    def __init__(self, names: Sequence[str], previews: Previews) -> None:
        super().__init__(previews.say, names)
        self.setup = previews.setup
        self.previews = previews

    def storyteller(self) -> WuerfelStoryteller:
        return WuerfelStoryteller(self.say, self.names, self.setup)

    def adviser(self) -> WuerfelAdviser:
        return WuerfelAdviser(self.say, self.setup)

    def forced(self, state: State) -> bool:
        return True

    def revealing(self, state: State) -> bool:
        return bool(cast(Arena, state).shown) and not self.setup.face_up

    def prompt(self, state: State) -> str:
        arena = cast(Arena, state)
        naming = arena.phase != KEEP and moves.must_name(arena)
        return self.say("prompt.name" if naming else f"prompt.{PHASES[arena.phase]}")

    def waiting(self, state: State) -> str:
        return self.say(f"waiting.{PHASES[cast(Arena, state).phase]}", name=self.names[state.actor])

    def option(self, state: State, move: int) -> Option:
        arena = cast(Arena, state)
        if arena.phase == KEEP:
            part = move & moves.DETAIL
            label, faces = _keeping(self.say, part)
            return Option("keep", label, self.previews.keep(arena.kept + part), faces)
        place, named = moves.place_of(move) + 1, moves.named_kind(move)
        label = self.say("label.challenge", place=place)
        if named != EMPTY:
            fighter = fighter_name(self.say, self.setup.fighters[named])
            label = self.say("label.name", place=place, fighter=fighter)
        return Option("challenge", label, self.previews.challenge(arena, move))

    def refusal(self, state: State, move: str) -> str | None:
        arena = cast(Arena, state)
        word, *rest = move.split(" ")
        if word not in ("keep", "challenge"):
            return None
        if word != PHASES[arena.phase]:
            return self.say(f"why.not-{word}")
        if word == "keep":
            rolled = faces_of(arena.rolled)
            if rest and set(rest) <= set(FACES) and Counter(rest) - Counter(rolled):
                return self.say("why.not-rolled", dice=dice_words(self.say, rolled))
            return self.say("why.keep", example=" ".join(rolled[:2]))
        if not rest or not re.fullmatch("[1-4]", rest[0]):
            return self.say("why.place")
        if arena.row[int(rest[0]) - 1] == EMPTY:
            return self.say("why.empty", place=rest[0])
        if moves.must_name(arena):
            return self.say("why.name", place=rest[0], example=self.setup.ids[0])
        return self.say("why.no-name")

    def conceal_view(self, view: dict[str, Any]) -> dict[str, Any]:
        return view | {"shown": []}

    def conceal_event(self, event: Event) -> Event:
        """A card that was won stays face up."""
        return Event(event, fighter=None) if "fighter" in event and not event.get("won") else event

    def for_people(self, events: Sequence[Event], latest: bool = True) -> Sequence[Event]:
        if self.setup.face_up:
            return events
        keeps = [index for index, event in enumerate(events) if event["kind"] == "keep"]
        ended = len(events) if not latest else keeps[-1] if keeps else 0
        return [*map(self.conceal_event, events[:ended]), *events[ended:]]
