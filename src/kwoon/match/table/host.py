"""The host, which holds a table's current state and builds and applies changes to it.

An action never alters the host. It returns a `Change`, which the front end stores, if it stores
anything, and then gives to `Host.adopt`. So a move that cannot be stored is never played.
"""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from kwoon.kernel.deck import Deck
from kwoon.kernel.rng import Rng
from kwoon.match.frames import Frame, Framer, automatic_move
from kwoon.match.game import Game
from kwoon.match.match import CHANCE, Match, restore
from kwoon.match.record import MOST_MOVES, Record, Why
from kwoon.match.table.state import StoredMove, TableSetup, TableState
from kwoon.match.table.tutorial import find_tutorial


@dataclass(frozen=True)
class Change:
    setup: TableSetup
    state: TableState
    match: Match
    # These replace the moves from `position` on.
    position: int
    moves: Sequence[StoredMove]


class Host:
    def __init__(
        self,
        setup: TableSetup,
        state: TableState,
        match: Match,
        choices: Sequence[int] = (),
        most_moves: int = MOST_MOVES,
    ) -> None:
        """`choices` are the positions that a take-back may return to."""
        self.setup = setup
        self.state = state
        self.match = match
        self.most_moves = most_moves
        self._choices = list(choices)
        self._framers: dict[tuple[int | None, str], Framer] = {}
        self._frames: dict[tuple[int | None, str], Frame] = {}
        ruleset = match.game.ruleset
        self._wording = ruleset.wording([chair.name for chair in state.chairs])
        tutorial = find_tutorial(ruleset.manifest.package) if setup.lesson else None
        # A tutorial begun in another release may not match this script. If so, it is dropped.
        pairs = zip(tutorial.moves if tutorial else (), match.steps, strict=False)
        self.tutorial = tutorial if all(move == step.move for move, step in pairs) else None

    @classmethod
    def restore(
        cls,
        game: Game,
        setup: TableSetup,
        state: TableState,
        moves: Sequence[StoredMove],
        most_moves: int,
    ) -> Self:
        """Replay a stored table."""
        record = Record(
            game.id,
            setup.rules,
            [move.move for move in moves],
            players=state.players(),
            narration={n: move.narration for n, move in enumerate(moves) if move.narration},
            takebacks=state.takebacks,
            resigned=state.resigned,
            absent=state.absent,
            handovers=state.handovers,
            retried_at=state.retried_at,
        )
        choices = [n for n, move in enumerate(moves) if move.chosen]
        return cls(setup, state, restore(game, record), choices, most_moves)

    @property
    def sides(self) -> list[int]:
        """Each seat's side. Partners have the same."""
        return [self.match.game.ruleset.side(seat) for seat in range(len(self.state.chairs))]

    @property
    def turned_up(self) -> bool:
        """Whether the last move turned up cards that people need time to look at."""
        return self._wording.revealing(self.match.state())

    @property
    def revealing(self) -> bool:
        """Whether such cards are on show, and a move is still to come that will hide them."""
        return self.state.actor is not None and self.turned_up

    def has_looked(self, device: str | None) -> bool:
        """Whether the device has finished looking at the revealed cards.

        For a spectator this is true once any player has, or a player could look again through the
        spectators' link.
        """
        state = self.state
        seats = state.seats_of(device) or state.people
        return any(state.chairs[seat].looked == state.step for seat in seats)

    def scripted(self, match: Match | None = None) -> str | None:
        """The tutorial's next move, or None outside a tutorial."""
        return self.tutorial.move_at(len((match or self.match).steps)) if self.tutorial else None

    def automatic_move(self) -> str | None:
        """The move of the person who is to act, if there is no need to ask them."""
        state = self.state
        no_secrets = len(state.devices) == 1 or (
            self.setup.open_hands and len(set(state.devices.values())) == 1
        )
        return automatic_move(self.match, no_secrets)

    def bot_seed(self) -> int:
        """The seed for the next bot move. It is the same after a reload or a take-back."""
        # Saved games depend on this stream's name, so do not change it.
        return Rng(self.setup.seed, f"whim {len(self.match.steps)}").word()

    def last_choice(self, seats: Sequence[int]) -> int | None:
        """The position of these seats' last move that was chosen and not automatic."""
        steps = self.match.steps
        return next((n for n in reversed(self._choices) if steps[n].actor in seats), None)

    def frame(self, device: str | None, seat: int | None, language: str, since: int) -> Frame:
        """A device's frame for one seat. Frames share cached parts, so do not modify them."""
        key = seat, language
        if key not in self._framers:
            self._framers[key] = Framer(self.match, seat, language)
        # Previews are costly, so they are made once for each step.
        if known := self._frames.get(key):
            story = self._framers[key].story(since) if since < known["told"] else []
            frame: Frame = {**known, "story": story}
        else:
            frame = self._framers[key].frame(since)
            self._frames[key] = {**frame, "story": []}
        if self.revealing and self.has_looked(device):
            frame["view"] = self._wording.conceal_view(frame["view"])
            for line in frame["story"]:
                line["event"] = self._wording.conceal_event(line["event"])
        return frame

    def change(
        self,
        state: TableState,
        match: Match | None = None,
        chosen: bool = False,
        why: Why = "retry",
    ) -> Change:
        """Build the change to a new state and, if given, a match that is one step further on.

        Pending chance moves are played in `match`. `chosen` says that a person chose the first new
        move, and `why` is the reason for any seat's changing hands.
        """
        stepped = match is not None
        match = match or self.match.copy()
        if not match.steps and self.state.status != "playing":
            match.players = state.players()
        for seat, player in enumerate(state.players()):
            if player != match.players[seat]:
                match.hand_over(seat, player, why)
        ruleset = match.game.ruleset
        playing = state.status == "playing"
        if playing:
            self._run_chance(match)
        state = replace(
            state,
            step=state.step + stepped,
            takebacks=match.takebacks,
            resigned=match.resigned,
            absent=match.absent,
            handovers=match.handovers,
            retried_at=match.retried_at,
            caption=ruleset.caption(),
            standing=ruleset.standing(match.state()),
            actor=match.actor if playing and isinstance(match.actor, int) else None,
            winners=match.winners,
            ending=match.ending,
            updated=int(time.time()),
        )
        kept = min(len(self.match.steps), len(match.steps))
        moves = [
            StoredMove(step.move, step.narration, chosen and n == 0)
            for n, step in enumerate(match.steps[kept:])
        ]
        return Change(self.setup, state, match, kept, moves)

    def change_setup(
        self, state: TableState, rules: Mapping[str, object], decks: Sequence[Deck]
    ) -> Change:
        """Before the start, other house rules or decks. Bad ones are a `ValueError`."""
        game = Game(type(self.match.game.ruleset)(rules, decks))
        setup = replace(self.setup, rules=game.ruleset.chosen, decks=game.ruleset.stored_decks)
        return Host(setup, self.state, Match(game)).change(state)

    def adopt(self, change: Change) -> None:
        match = change.match
        retold = match.players != self.match.players or match.takebacks != self.match.takebacks
        if retold or self.setup is not change.setup:
            self._framers.clear()
        if retold or self.state.status == "waiting" or self.state.step != change.state.step:
            self._frames.clear()
        for framer in self._framers.values():
            framer.match = match
        while self._choices and self._choices[-1] >= change.position:
            self._choices.pop()
        if change.moves and change.moves[0].chosen:
            self._choices.append(change.position)
        self.setup, self.state, self.match = change.setup, change.state, match

    def _run_chance(self, match: Match) -> None:
        while match.actor == CHANCE:
            if move := self.scripted(match):
                match.play(move)
            else:
                match.deal(self.setup.seed)
