"""The bots' turns at a table."""

import asyncio
import logging
import time
from collections import defaultdict, deque
from itertools import count

from kwoon.bots.levels import searches
from kwoon.kernel.levels import LEVELS, POLICY_LEVELS
from kwoon.kernel.manifest import BrokenGame
from kwoon.match.offers import MOST_LISTED
from kwoon.match.seat import Seat
from kwoon.match.table import actions, leaving
from kwoon.match.table.bot_failure import BotFailure
from kwoon.match.table.refusals import Refusal
from kwoon.web.rations import RATIONS
from kwoon.web.tables import jobs
from kwoon.web.tables.services import Services
from kwoon.web.tables.table import Table

SLOWEST_PACE = 2
MOVES_TIMED = 20
LONGEST_RETRY = 30
# A bot whose recent moves each took less than so many seconds thinks on the event loop, which
# costs far less than sending its seat to another process.
QUICK = 0.005

log = logging.getLogger(__name__)


class BotTurns:
    def __init__(self, table: Table, services: Services) -> None:
        self._table = table
        self._pool = services.bots
        self._own_bots = services.own_bots
        self._turn: asyncio.Task[None] | None = None
        self._step = -1
        self._level: str | None = None
        # Kept while the move cannot be stored, so that a bot is asked only once.
        self._answer: str | BotFailure | None = None
        self._takebacks = table.host.state.takebacks
        self._think_seconds = defaultdict[str, deque[float]](lambda: deque([0.0], MOVES_TIMED))

    @property
    def busy(self) -> bool:
        return self._turn is not None

    def follow(self) -> None:
        """Start or drop a bot's turn, to suit the table as it now stands.

        The caller holds the table's lock or has just loaded it, so no commit is cut short.
        """
        host = self._table.host
        state = host.state
        seat = state.actor if len(host.match.steps) < host.most_moves else None
        level = None if seat is None or seat in state.devices else state.chairs[seat].bot
        # At the same step, the seat may have changed hands.
        if (self._step, self._level) != (state.step, level):
            self._stop()
        # What a bot remembers may have been taken back, so a new one is made.
        if state.ending or self._takebacks != state.takebacks:
            self._takebacks = state.takebacks
            self._own_bots.dismiss(self._table)
        if level and seat is not None and not self._turn:
            self._step, self._level, self._answer = state.step, level, None
            self._turn = asyncio.create_task(self._persist(level, seat))

    def close(self) -> None:
        self._stop()
        self._own_bots.dismiss(self._table)

    def _stop(self) -> None:
        turn, self._turn = self._turn, None
        if turn and turn is not asyncio.current_task():
            turn.cancel()

    async def _persist(self, level: str, seat: int) -> None:
        """Retry the move until it works, despite a full queue, a dead process or a full disk."""
        for attempt in count():
            try:
                await self._move(level, seat)
            except Exception as error:
                if self._turn is not asyncio.current_task():
                    return
                # An error's own message could name a card in the bot's hand.
                cause = error if isinstance(error, Refusal) else type(error).__name__
                cause = error.headline if isinstance(error, BrokenGame) else cause
                log.warning("A %s bot could not move, and will try again: %s", level, cause)
                await asyncio.sleep(min(0.25 * 2**attempt, LONGEST_RETRY))
            else:
                return

    async def _move(self, level: str, seat: int) -> None:
        table, start = self._table, time.monotonic()
        # Above the lowest level, a built-in bot only needs to know whether there is a choice.
        most = 2 if level in LEVELS[1:] else MOST_LISTED
        given = await table.seat(seat, most, whole=level not in LEVELS)
        self._answer = answer = self._answer or await self._ask(level, given)
        if isinstance(answer, BotFailure):
            await table.act(leaving.replace_failed_bot, seat, answer.fault, table.language())
            return
        if "hand" in given.view:
            await asyncio.sleep(start + self._pace(level) - time.monotonic())
        await table.reveals.wait(self._step)
        await table.act(actions.play_for_bot, answer)

    def _is_quick(self, level: str) -> bool:
        if self._table.large_hand or searches(self._table.host.match.game.ruleset, level):
            return False
        return max(self._think_seconds[level]) < QUICK

    async def _ask(self, level: str, seat: Seat) -> str | BotFailure:
        host = self._table.host
        if move := host.scripted():
            return move
        # A forced move is asked for too, so that its timing does not give it away.
        try:
            if level not in LEVELS:
                move, seconds = await self._own_bots.think(self._table, level, seat)
            elif self._is_quick(level):
                move, seconds = jobs.think_here(level, host.bot_seed(), seat)
                RATIONS.get().server_seconds.spend(seconds)
            else:
                move, seconds = await self._pool.run(jobs.think, level, host.bot_seed(), seat)
        except BotFailure as failure:
            log.error("%sA master plays on for %s. %s", failure.trace, level, failure)
            return failure
        self._think_seconds[level].append(seconds)
        return move

    def _pace(self, level: str) -> float:
        """Each move takes as long as the slowest recent one, or its speed would reveal the hand."""
        limits = self._table.limits
        slow = level in LEVELS and level not in POLICY_LEVELS
        least = limits.search_pace if slow else limits.pace
        return max(least, min(max(self._think_seconds[level]), SLOWEST_PACE))
