"""The terminal's wrapper around the table host."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kwoon.bots.levels import TABLE_EFFORT, bot
from kwoon.match.frames import Frame, automatic_move
from kwoon.match.match import Match
from kwoon.match.table import actions, leaving
from kwoon.match.table.host import Host
from kwoon.match.table.state import Chair, TableSetup, TableState
from kwoon.match.table.tutorial import LEARNER, Tutorial
from kwoon.terminal.saves import SavedGame, Saver

if TYPE_CHECKING:
    from kwoon.own_bot import OwnBot

# How far back a frame's story reaches, in moves: more than fills a screen.
RECENT = 150


class TerminalTable:
    """Each person counts as a device of their own, since they take turns to see the screen."""

    def __init__(
        self,
        saved_game: SavedGame,
        saver: Saver,
        open_hands: bool = False,
        lesson: bool = False,
        own_bots: Mapping[int, "OwnBot"] | None = None,
    ) -> None:
        """A lesson starts from a manual match, since its script deals the cards."""
        match = saved_game.match
        self.saver = saver
        self.open_hands = open_hands
        self.own_bots = own_bots or {}
        people = [seat for seat, player in enumerate(match.players) if not player.bot]
        looked = 0 if saved_game.looked == len(match.steps) else -1
        chairs = tuple(
            Chair(player.name, player.bot, None if player.bot else _device(seat), looked=looked)
            for seat, player in enumerate(match.players)
        )
        ruleset = match.game.ruleset
        setup = TableSetup(
            ruleset.id, ruleset.chosen, ruleset.custom_decks, saved_game.seed, open_hands, lesson
        )
        self._joined = saved_game.joined
        self._forget_later_moves(match)
        choices = _choices(match, people[0]) if len(people) == 1 else []
        choices = [position for position in choices if position not in self._joined]
        self._host = host = Host(setup, TableState(chairs), match, choices)
        host.adopt(host.change(host.state))

    @property
    def match(self) -> Match:
        return self._host.match

    @property
    def saved_game(self) -> SavedGame:
        looked = len(self.match.steps) if self._host.has_looked(None) else -1
        return SavedGame(self.match, self._host.setup.seed, looked, self._joined)

    @property
    def tutorial(self) -> Tutorial | None:
        return self._host.tutorial

    @property
    def scripted(self) -> bool:
        """Whether a lesson decides the next move."""
        return self._host.scripted() is not None

    @property
    def taught(self) -> Sequence[str]:
        """The moves that a lesson now asks of the learner."""
        return self.tutorial.asked(len(self.match.steps)) if self.tutorial else ()

    @property
    def people(self) -> list[int]:
        return list(self._host.state.people)

    @property
    def alone(self) -> bool:
        return len(self.people) == 1

    @property
    def onlooker(self) -> int | None:
        """The seat whose view is shown between questions. None is a spectator's."""
        return self.people[0] if self.alone else None

    def frame(self, seat: int | None, whole: bool = False) -> Frame:
        steps = self.match.steps
        since = 0 if whole or len(steps) <= RECENT else steps[-RECENT].events
        return self._host.frame(None, seat, "en", since)

    def save(self) -> None:
        """A lesson is saved only once the learner plays on, so it is never the `last` game."""
        if self.tutorial and not self.saver.path:
            own = self.match.steps[len(self.tutorial.moves) :]
            if all(step.actor != LEARNER for step in own):
                return
        self.saver.save(self.saved_game)

    def revealing(self) -> bool:
        """Cards are turned up that people have not yet looked at."""
        return self._host.turned_up and not self._host.has_looked(None)

    def end_reveal(self) -> None:
        """Mark the revealed cards as seen by everyone, since they share one screen."""
        for seat in self.people:
            if change := actions.look(self._host, _device(seat), self._host.state.step):
                self._host.adopt(change)

    def must_ask(self, seat: int) -> bool:
        return seat in self.people and (self.scripted or self._host.automatic_move() is None)

    def play_unasked(self, seat: int) -> None:
        """Play a bot's move, or a person's only legal move."""
        host = self._host
        if move := host.scripted():
            host.adopt(actions.play_for_bot(host, move))
        elif level := self.match.players[seat].bot:
            player = self.own_bots.get(seat) or bot(level, host.bot_seed(), TABLE_EFFORT)
            host.adopt(actions.play_for_bot(host, player.choose(self.match.seat(seat))))
        else:
            self.play(seat, self.match.moves(), "")

    def play(self, seat: int, moves: list[str], narration: str) -> None:
        host, start = self._host, len(self.match.steps)
        host.adopt(actions.play(host, _device(seat), host.state.step, moves, narration))
        self._joined |= set(range(start + 1, start + len(moves)))

    def undo(self, seat: int) -> None:
        self._host.adopt(actions.take_back(self._host, _device(seat), self._host.state.step))
        self._forget_later_moves(self.match)
        # What a bot remembers may have been taken back.
        for own in self.own_bots.values():
            own.restart()

    def _forget_later_moves(self, match: Match) -> None:
        self._joined = frozenset(each for each in self._joined if each < len(match.steps))

    def resign(self, seat: int) -> None:
        self._host.adopt(leaving.resign(self._host, _device(seat), seat))
        self.end_reveal()  # any cards that are turned up were seen before this question


def _device(seat: int) -> str:
    return f"seat {seat}"


def _choices(played: Match, seat: int) -> list[int]:
    """The positions of a seat's real decisions. A save omits them, so the game is replayed."""
    match, choices = played.before(0), []
    for position, step in enumerate(played.steps):
        if step.actor == seat and automatic_move(match, alone=True) is None:
            choices.append(position)
        match.play(step.move)
    return choices
