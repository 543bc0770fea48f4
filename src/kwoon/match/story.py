"""One seat's story: its events in words, and among them who came and went."""

from dataclasses import replace
from typing import NamedTuple, TypedDict

from kwoon.kernel.events import Event
from kwoon.kernel.wording import Told
from kwoon.match.match import Match
from kwoon.match.record import Handover, Player, holders
from kwoon.text.phrases import shared_phrases


class Line(TypedDict):
    """An event and its text, which is empty for many events."""

    index: int
    event: Event
    text: str
    # The event's flavour text.
    film: str
    # The flavour is in the player's own words.
    own: bool
    # It begins a part of the story, such as a round.
    heading: bool


class _Entry(NamedTuple):
    told: Told
    # How many of the game's own events came before it.
    events: int
    own: bool = False
    # Set for a line that tells of the table and not of the game.
    handover: Event | None = None


class Story:
    """It only grows, so a take-back needs a new one."""

    def __init__(self, match: Match, seat: int | None, language: str) -> None:
        self._seat = seat
        self._say = shared_phrases(language)
        # The wording reads this very list, so that each line has the names of its own time.
        self._names = [player.name for player in holders(match.players, match.handovers)[0]]
        self.wording = match.game.ruleset.wording(self._names, language)
        self._storyteller = self.wording.storyteller()
        self._entries: list[_Entry] = []
        self._events = self._steps = self._handovers = 0

    def __len__(self) -> int:
        return len(self._entries)

    def last_words(self) -> str:
        return self._entries[-1].told.text

    def lines(self, match: Match, since: int, until: int | None = None) -> list[Line]:
        """From line number `since`, up to `until` or else to where the match stands now."""
        self.catch_up(match)
        entries = self._entries[since:until]
        if not entries:
            return []
        events = match.log().seen_by(self._seat, entries[0].events, entries[-1].events + 1)
        seen = iter(self.wording.for_people(events, latest=until is None))
        lines: list[Line] = []
        for index, (told, _, own, handover) in enumerate(entries, since):
            event = handover or next(seen)
            heading = event["kind"] in self._storyteller.headings
            lines.append(
                Line(
                    index=index,
                    event=event,
                    text=told.text,
                    film=told.flavour,
                    own=own,
                    heading=heading,
                )
            )
        return lines

    def behind(self, match: Match) -> int:
        """How many of the match's events have yet to be told."""
        return len(match.log()) - self._events

    def catch_up(self, match: Match, most: int | None = None) -> None:
        """Tell the new events, or only the first so many of them."""
        steps, total = match.steps, len(match.log())
        end = total if most is None else min(total, self._events + most)
        narration = {}
        while self._steps < len(steps) and (end == total or steps[self._steps].events < end):
            step = steps[self._steps]
            self._steps += 1
            if step.narration:
                narration[step.events] = step.narration
        if untold := match.handovers[self._handovers :]:
            # A resignation is the one event that follows no move.
            after_last_move = total - bool(match.resigned)
            for handover, players in zip(untold, holders(match.players, untold)[1:], strict=True):
                later = steps[handover.position : handover.position + 1]
                if (cut := later[0].events if later else after_last_move) > end:
                    break
                self._tell_events(match, cut, narration)
                self._tell_handover(handover, players[handover.seat])
        self._tell_events(match, end, narration)

    def _tell_events(self, match: Match, until: int, narration: dict[int, str]) -> None:
        for event in match.log().seen_by(self._seat, self._events, until):
            told, own = self._storyteller.tell(event), narration.get(self._events)
            if own:
                told = replace(told, flavour=own)
            if match.absent and event["kind"] == "end":
                told = Told(self._absence(match))
            self._entries.append(_Entry(told, self._events, bool(own)))
            self._events += 1

    def _tell_handover(self, handover: Handover, after: Player) -> None:
        before, seat = handover.before, handover.seat
        key = f"handover.{handover.why}"
        # In a game of parts, a bot plays the part under its name.
        key += "-part" if before.name == after.name else ""
        text = self._say(key, before=before.name, after=after.name, bot=before.bot)
        event = Event(kind="handover", seat=seat, name=after.name, bot=after.bot, why=handover.why)
        self._entries.append(_Entry(Told(text), self._events, handover=event))
        self._names[seat] = after.name
        self._handovers += 1

    def _absence(self, match: Match) -> str:
        gone, winners = (
            [self._names[seat] for seat in seats] for seats in (match.resigned, match.winners)
        )
        key = "handover.out-of-time" if match.late else "handover.absent"
        away = self._say(key, names=self._say.join(gone), n=len(gone))
        won = self._say("plain.won", names=self._say.join(winners), n=len(winners))
        return f"{away} {won}" if winners else away
