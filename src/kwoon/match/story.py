"""A match's story: its events in words, and among them who came and went."""

from typing import TypedDict

from kwoon.kernel.events import Event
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


# A line's text, its flavour, whether that is the player's own, and how many events came before it.
_Entry = tuple[str, str, bool, int]


class Story:
    """All seats share it. It only grows, so a take-back needs a new one."""

    def __init__(self, match: Match, language: str) -> None:
        self._say = shared_phrases(language)
        # The wording reads this very list, so that each line has the names of its own time.
        self._names = [player.name for player in holders(match.players, match.handovers)[0]]
        self.wording = match.game.ruleset.wording(self._names, language)
        self._storyteller = self.wording.storyteller()
        self._entries: list[_Entry] = []
        # By line, the events that tell of the table and not of the game.
        self._handovers: dict[int, Event] = {}
        # By seat and line, what a seat reads that has seen more than the others.
        self._secrets: dict[tuple[int | None, int], str] = {}
        self._events = self._steps = 0

    def __len__(self) -> int:
        return len(self._entries)

    def last_words(self) -> str:
        return self._entries[-1][0]

    def lines(self, match: Match, seat: int | None, since: int, until: int | None) -> list[Line]:
        """From line number `since`, up to `until` or else as far as it has been told."""
        entries = self._entries[since:until]
        if not entries:
            return []
        events = match.log().seen_by(seat, entries[0][-1], entries[-1][-1] + 1)
        seen = iter(self.wording.for_people(events, until is None))
        headings, handovers, secrets = self._storyteller.headings, self._handovers, self._secrets
        lines: list[Line] = []
        for index, (text, flavour, own, _) in enumerate(entries, since):
            event = handovers.get(index) or next(seen)
            line: Line = {
                "index": index,
                "event": event,
                "text": secrets.get((seat, index), text),
                "film": flavour,
                "own": own,
                "heading": event["kind"] in headings,
            }
            lines.append(line)
        return lines

    def behind(self, match: Match) -> int:
        """How many of the match's events have yet to be told."""
        return len(match.log()) - self._events

    def catch_up(self, match: Match, most: int | None = None) -> None:
        """Tell the new events, or only the first so many of them."""
        steps, total = match.steps, len(match.log())
        if total == self._events and len(match.handovers) == len(self._handovers):
            return
        end = total if most is None else min(total, self._events + most)
        narration = {}
        while self._steps < len(steps) and (end == total or steps[self._steps].events < end):
            step = steps[self._steps]
            self._steps += 1
            if step.narration:
                narration[step.events] = step.narration
        if untold := match.handovers[len(self._handovers) :]:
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
        teller, entries = self._storyteller, self._entries
        for *seen, event in match.log().seen_by_each(self._events, until):
            for seat, known in enumerate(seen):
                if known is not event and (secret := teller.tell_secret(known)) is not None:
                    self._secrets[seat, len(entries)] = secret
            told, own = teller.tell(event), narration.get(self._events)
            if match.absent and event["kind"] == "end":
                entries.append((self._absence(match), "", False, self._events))
            else:
                entries.append((told.text, own or told.flavour, bool(own), self._events))
            self._events += 1

    def _tell_handover(self, handover: Handover, after: Player) -> None:
        before, seat = handover.before, handover.seat
        key = f"handover.{handover.why}"
        # In a game of parts, a bot plays the part under its name.
        key += "-part" if before.name == after.name else ""
        text = self._say(key, before=before.name, after=after.name, bot=before.bot)
        event = Event(kind="handover", seat=seat, name=after.name, bot=after.bot, why=handover.why)
        self._handovers[len(self._entries)] = event
        self._entries.append((text, "", False, self._events))
        self._names[seat] = after.name

    def _absence(self, match: Match) -> str:
        gone, winners = (
            [self._names[seat] for seat in seats] for seats in (match.resigned, match.winners)
        )
        key = "handover.out-of-time" if match.late else "handover.absent"
        away = self._say(key, names=self._say.join(gone), n=len(gone))
        won = self._say("plain.won", names=self._say.join(winners), n=len(winners))
        return f"{away} {won}" if winners else away
