"""Telling a table's watchers how it stands. What would take long is got ready beforehand."""

import asyncio
import math
from typing import Any

from kwoon.kernel.manifest import BrokenGame
from kwoon.match.frames import Framer
from kwoon.match.offers import Choice, Question
from kwoon.match.table import payloads
from kwoon.match.table.attendance import Attendance
from kwoon.match.table.payloads import Viewer
from kwoon.match.table.refusals import Refusal, refusal_for
from kwoon.web.tables import jobs
from kwoon.web.tables.presence import Watcher
from kwoon.web.tables.services import Services
from kwoon.web.tables.state_json import joined, state_json
from kwoon.web.tables.table import Table

# A long story is put into words, and sent, so many lines at a time.
PAGE = 250
# In seconds. Spectators who come and go are counted this often, so a crowd costs few pushes.
CROWD_PAUSE = 0.5


class Teller:
    def __init__(self, table: Table, services: Services) -> None:
        self._table = table
        self._host = table.host
        self._services = services
        # The facts that change with time, such as who is away, as they were last pushed.
        self._told: object = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = 0.0
        self._preparing_hand = asyncio.Lock()
        # By device, its surroundings as JSON, and what they depend on.
        self._surroundings: dict[str | None, tuple[object, str]] = {}

    def tell_all(self) -> None:
        """Viewers who are alike, as spectators mostly are, share one message."""
        if watchers := self._table.presence.watchers:
            now, made = self._table.attendance(), dict[object, tuple[str, int]]()
            for watcher in watchers:
                self._push(watcher, now, made)
            # A question is seldom needed twice, and freeing it now costs far less than later.
            if self._host.frames.questions and not (self._host.revealing or self._table.large_hand):
                self._host.frames.forget_questions()
            self._told = _timed_facts(now)
            self._look_again_in(self._table.quiet_for(now))

    def tell(self, watcher: Watcher) -> None:
        self._push(watcher, self._table.attendance(), {})

    def look_soon(self) -> None:
        """Someone has come or gone, of whom the others need not hear at once."""
        self._look_again_in(CROWD_PAUSE)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def payload(self, viewer: Viewer, latest: int | None = None) -> dict[str, Any]:
        """For a client that polls: with the next part of the story, or the `latest` lines."""
        await self._get_ready(viewer)
        told = self._framer(viewer).told()
        if latest:
            viewer.since = max(0, told - latest)
        if page := self._page(viewer):
            viewer.since = told
        now = self._table.attendance()
        return payloads.payload(self._table.id, self._host, viewer, now) | (page or {})

    async def question(self, seat: int, language: str) -> Question | None:
        """What the seat is asked, or None if it is not to move."""
        host = self._host
        while host.state.actor == seat and not self._knows_question(language):
            async with self._preparing_hand:
                await self._prepare_question(seat, language)
        return host.question(seat, language) if host.state.actor == seat else None

    async def plays_with(self, seat: int, language: str, cards: list[str]) -> list[Choice]:
        host = self._host
        if self._table.large_hand:
            given = host.seat_for_bot(seat, []), self._names(), language, cards
            return await self._services.large_hands.run(jobs.plays_with, *given)
        return host.frames.framer(seat, language).offers(lean=True).with_cards(cards)

    def _framer(self, viewer: Viewer) -> Framer:
        return self._host.frames.framer(payloads.seat_in_view(self._host, viewer), viewer.language)

    def _push(self, watcher: Watcher, now: Attendance, made: dict[object, tuple[str, int]]) -> None:
        viewer = watcher.viewer
        if watcher.preparing or watcher.outbox.dropped:
            return
        key = viewer.device, viewer.seat, viewer.language, viewer.since, viewer.takebacks
        if key not in made:
            try:
                message = self._message(viewer, now)
            except BrokenGame as fault:
                # The fault may lie in one seat's view or one language, so the others go on.
                watcher.outbox.put(state_json({"type": "error", **refusal_for(fault).to_json()}))
                return
            if message is None:
                watcher.preparing = asyncio.create_task(self._prepare_and_push(watcher))
                return
            made[key] = message
        text, viewer.since = made[key]
        viewer.takebacks = self._host.state.takebacks
        watcher.outbox.put(text)

    def _message(self, viewer: Viewer, now: Attendance) -> tuple[str, int] | None:
        """With the number of lines told. None if it must be got ready first."""
        host = self._host
        seat = payloads.seat_in_view(host, viewer)
        framer = host.frames.framer(seat, viewer.language)
        if not self._is_ready(framer):
            return None
        told = framer.told()
        if told - (since := payloads.lines_known(host, viewer, told)) > 2 * PAGE:
            return None
        key = payloads.surroundings_key(host, viewer, now)
        if (known := self._surroundings.get(viewer.device)) is None or known[0] != key:
            found = payloads.surroundings(self._table.id, host, viewer, now) | {"type": "state"}
            known = self._surroundings[viewer.device] = key, state_json(found)
        return joined(state_json(payloads.play_now(host, viewer, seat, since, now)), known[1]), told

    async def _prepare_and_push(self, watcher: Watcher) -> None:
        viewer = watcher.viewer
        try:
            await self._get_ready(viewer)
            while self._unread(viewer) > 2 * PAGE:
                async with self._services.spare_time.turn():
                    if self._is_ready(self._framer(viewer)) and (page := self._page(viewer)):
                        watcher.outbox.put(state_json({"type": "story", **page}))
                        viewer.since, viewer.takebacks = (
                            page["since"] + PAGE,
                            self._host.state.takebacks,
                        )
                await watcher.outbox.emptied()
                await self._get_ready(viewer)
        except BrokenGame as fault:
            watcher.outbox.put(state_json({"type": "error", **refusal_for(fault).to_json()}))
            return
        except Refusal:
            watcher.outbox.drop()
            return
        finally:
            watcher.preparing = None
        self.tell(watcher)

    def _unread(self, viewer: Viewer) -> int:
        told = self._framer(viewer).told()
        return told - payloads.lines_known(self._host, viewer, told)

    def _page(self, viewer: Viewer) -> dict[str, Any] | None:
        """The next lines of a story that is too long for one message."""
        if (unread := self._unread(viewer)) <= 2 * PAGE:
            return None
        framer = self._framer(viewer)
        since = framer.told() - unread
        return {"since": since, "story": framer.story(since, since + PAGE)}

    def _is_ready(self, framer: Framer) -> bool:
        asked = framer.seat is not None and framer.seat == self._host.state.actor
        return framer.behind() <= PAGE and (not asked or self._knows_question(framer.language))

    def _knows_question(self, language: str) -> bool:
        return language in self._host.frames.questions or not self._table.large_hand

    async def _get_ready(self, viewer: Viewer) -> None:
        host = self._host
        while not self._is_ready(self._framer(viewer)):
            seat = payloads.seat_in_view(host, viewer)
            if host.frames.framer(seat, viewer.language).behind() > PAGE:
                async with self._services.spare_time.turn():
                    host.frames.framer(seat, viewer.language).catch_up(PAGE)
            elif seat is not None:
                await self.question(seat, viewer.language)

    async def _prepare_question(self, seat: int, language: str) -> None:
        host = self._host
        # The host makes a new dictionary for each step, so a late answer is lost with the old one.
        questions = host.frames.questions
        if host.state.actor == seat and language not in questions:
            given = host.seat_for_bot(seat, []), self._names(), language
            questions[language] = await self._services.large_hands.run(jobs.question, *given)

    def _names(self) -> list[str]:
        return [chair.name for chair in self._host.state.chairs]

    def _look_again_in(self, seconds: float) -> None:
        if seconds == math.inf:
            return
        loop = asyncio.get_running_loop()
        if self._timer is None or loop.time() + seconds < self._timer_due:
            self.close()
            self._timer_due = loop.time() + seconds
            # A little late, or rounding could leave the moment still to come.
            self._timer = loop.call_later(seconds + 0.005, self._look_again)

    def _look_again(self) -> None:
        self._timer = None
        now = self._table.attendance()
        if self._told != _timed_facts(now):
            self.tell_all()
        elif self._table.presence.watchers:
            self._look_again_in(self._table.quiet_for(now))


def _timed_facts(now: Attendance) -> object:
    return tuple(now.away), now.away and now.gone(), tuple(now.looking), now.spectators
