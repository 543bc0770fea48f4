"""The host, which holds a table's current state and builds and applies changes to it.

An action never alters the host. It returns a `Change`, which the front end stores, if it stores
anything, and then gives to `Host.adopt`. So a move that cannot be stored is never played.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from kwoon.kernel.deck import Deck
from kwoon.kernel.rng import Rng
from kwoon.kernel.ruleset import View
from kwoon.match.frames import Frame, automatic_move
from kwoon.match.game import Game
from kwoon.match.match import CHANCE, Match
from kwoon.match.offers import Question
from kwoon.match.record import MOST_MOVES, Record, Why
from kwoon.match.seat import Seat
from kwoon.match.table.clock import DAY, Clock
from kwoon.match.table.frame_cache import FrameCache
from kwoon.match.table.memory import BotMemory
from kwoon.match.table.state import StoredMove, TableSetup, TableState
from kwoon.match.table.tutorial import find_tutorial

# The fields of a table's state that are copied from its match, and that few moves change.
_OF_THE_MATCH = (
    "takebacks", "resigned", "absent", "late", "handovers", "retried_at", "winners", "ending",
)  # fmt: skip
_read_facts = attrgetter(*_OF_THE_MATCH)


@dataclass(slots=True)
class Change:
    setup: TableSetup
    state: TableState
    match: Match
    # These replace the moves from `position` on.
    position: int
    moves: Sequence[StoredMove]
    # Moves are added, and of the state only its `PROGRESS` differs.
    only_moves: bool = False


@dataclass(frozen=True)
class Serving:
    """What differs at a server's table: its work is bounded, and it may have a clock."""

    most_moves: int = MOST_MOVES
    now: Callable[[], float] = time.monotonic


def record_of(setup: TableSetup, state: TableState, moves: Sequence[StoredMove]) -> Record:
    """What a stored table's match is replayed from."""
    return Record(
        setup.game,
        setup.rules,
        [move.move for move in moves],
        players=state.players(),
        narration={n: move.narration for n, move in enumerate(moves) if move.narration},
        takebacks=state.takebacks,
        resigned=state.resigned,
        absent=state.absent,
        late=state.late,
        handovers=state.handovers,
        retried_at=state.retried_at,
    )


class Host:
    def __init__(
        self,
        setup: TableSetup,
        state: TableState,
        match: Match,
        choices: Sequence[int] = (),
        serving: Serving | None = None,
    ) -> None:
        """`choices` are the positions that a take-back may return to."""
        self.setup = setup
        self.state = state
        self.match = match
        self.serving = serving
        self.most_moves = (serving or Serving()).most_moves
        self.now = (serving or Serving()).now
        # The match as it was before the last change. See `draft`.
        self._spare: Match | None = None
        self.frames = FrameCache(match)
        # How many changes there have been other than ordinary moves.
        self.edition = 0
        self._memories = defaultdict[int, BotMemory](BotMemory)
        self._choices = list(choices)
        ruleset = match.game.ruleset
        # Each seat's side. Partners have the same.
        self.sides = [ruleset.side(seat) for seat in range(len(state.chairs))]
        self._wording = ruleset.wording([chair.name for chair in state.chairs])
        self._note_reveal()
        tutorial = find_tutorial(ruleset.manifest.package) if setup.lesson else None
        # A tutorial begun in another release may not match this script. If so, it is dropped.
        pairs = zip(tutorial.moves if tutorial else (), match.steps, strict=False)
        self.tutorial = tutorial if all(move == step.move for move, step in pairs) else None

    def _note_reveal(self) -> None:
        # Whether the last move turned up cards that people need time to look at.
        self.turned_up = self._wording.revealing(self.match.state())
        # Whether such cards are on show, and a move is still to come that will hide them.
        self.revealing = self.turned_up and self.state.actor is not None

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
        return automatic_move(self.match, no_secrets, self._wording)

    def is_choice(self) -> bool:
        """Whether the next move is a real decision, and not one that is played automatically."""
        return automatic_move(self.match, True, self._wording) is None

    def yet_to_look(self, state: TableState | None = None, match: Match | None = None) -> list[int]:
        """In a slow game, the people whom the next move waits for, as it hides revealed cards."""
        if not self.setup.days:
            return []
        state, match = state or self.state, match or self.match
        if state.actor is None or not self._wording.revealing(match.state()):
            return []
        mover = state.devices.get(state.actor)
        others = [seat for seat, device in state.people.items() if device != mover]
        return [n for n in others if state.chairs[n].looks and state.chairs[n].looked != state.step]

    def draft(self) -> Match:
        """A copy of the match to play on. At a server it costs the same however long the game."""
        spare, self._spare = self._spare, None
        return self.match.copy_over(spare) if spare else self.match.copy()

    def seat_for_bot(self, seat: int, moves: list[str]) -> Seat:
        """For a built-in bot, which needs only some of a long game's events."""
        return self._memories[seat].seat(self.match, seat, moves)

    def bot_seed(self) -> int:
        """The seed for the next bot move. It is the same after a reload or a take-back."""
        # Saved games depend on this stream's name, so do not change it.
        return Rng(self.setup.seed, f"whim {len(self.match.steps)}").word()

    def last_choice(self, seats: Sequence[int]) -> int | None:
        """The position of these seats' last move that was chosen and not automatic."""
        steps = self.match.steps
        return next((n for n in reversed(self._choices) if steps[n].actor in seats), None)

    def question(self, seat: int, language: str, view: View | None = None) -> Question:
        """What the seat that is to move is asked. `view` is its own, if that is at hand."""
        questions = self.frames.questions
        if language not in questions:
            framer = self.frames.framer(seat, language)
            framer.told()  # which brings the names up to date
            # A lesson fixes X, and shows the preview for it.
            offers = framer.offers(lean=self.serving is not None and not self.scripted())
            questions[language] = offers.question((view or self.match.view(seat)).get("hand", ()))
        return questions[language]

    def frame(self, device: str | None, seat: int | None, language: str, since: int) -> Frame:
        """A device's frame for one seat. Frames share their offers, so do not modify those."""
        frame = self.frames.framer(seat, language).frame(since, False)
        if seat is not None and seat == frame["actor"] and not self.yet_to_look():
            asked = self.question(seat, language, frame["view"])
            frame["options"], frame["shortcuts"] = asked["options"], asked["shortcuts"]
            frame["barred"] = asked["barred"]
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
        stepped, ordinary = match is not None, state is self.state
        match = match or self.draft()
        if not match.steps and self.state.status != "playing":
            match.players = state.players()
        # Once play is under way, a seat changes hands only with a new state.
        for seat, player in enumerate(() if ordinary and self.match.steps else state.players()):
            if player != match.players[seat]:
                match.hand_over(seat, player, why)
        ruleset = match.game.ruleset
        playing = state.status == "playing"
        if playing:
            self._run_chance(match)
        kept = min(len(self.match.steps), len(match.steps))
        moves = [
            StoredMove(step.move, step.narration, chosen and n == 0)
            for n, step in enumerate(match.steps[kept:])
        ]
        facts: dict[str, Any] = dict(zip(_OF_THE_MATCH, _read_facts(match), strict=True))
        facts["caption"] = ruleset.caption()
        only_moves = ordinary and stepped and bool(moves) and facts.items() <= vars(state).items()
        state = (state if only_moves else replace(state, **facts)).advanced(
            step=state.step + stepped,
            standing=ruleset.standing(match.state()),
            actor=match.actor if playing and isinstance(match.actor, int) else None,
            updated=int(time.time()),
        )
        if (self.setup.minutes or self.setup.days) and (playing or state.clock):
            only_moves = only_moves and state.clock is not None
            state = state.advanced(clock=self._clock(state, match))
        return Change(self.setup, state, match, kept, moves, only_moves)

    def _clock(self, state: TableState, match: Match) -> Clock:
        """The clock for a new state. Time runs only while another player is there to wait."""
        setup, actor, running = self.setup, state.actor, []
        if actor is not None and len(set(state.devices.values())) > 1:
            running = self.yet_to_look(state, match) or [actor] * (actor in state.devices)
        whole = (float(setup.days * DAY or setup.minutes * 60),) * len(state.chairs)
        returned = state.devices.keys() - self.state.devices.keys()
        clock = (state.clock or Clock(whole)).topped_up(returned)
        if state.step == self.state.step and running and set(running) <= set(clock.running):
            return replace(clock, running=tuple(running))
        if setup.days:
            return Clock(whole, tuple(running), self.now())
        return clock.pressed(self.now(), running, self._wording.revealing(match.state()))

    def change_setup(
        self, state: TableState, rules: Mapping[str, object], decks: Sequence[Deck]
    ) -> Change:
        """Before the start, other house rules or decks. Bad ones are a `ValueError`."""
        game = Game(type(self.match.game.ruleset)(rules, decks))
        setup = replace(self.setup, rules=game.ruleset.chosen, decks=game.ruleset.stored_decks)
        return Host(setup, self.state, Match(game), (), self.serving).change(state)

    def adopt(self, change: Change) -> None:
        match = change.match
        rewound = match.takebacks != self.match.takebacks or self.setup is not change.setup
        # A story tells of a seat that changes hands, but not of those who sit down at first.
        renamed = match.players != self.match.players and match.handovers == self.match.handovers
        if rewound or renamed:
            self.frames.forget_stories()
            self._memories.clear()
        moved_on = self.state.status == "waiting" or self.state.step != change.state.step
        if rewound or moved_on or match.players != self.match.players:
            self.frames.forget_questions()
        self.frames.follow(match)
        self.edition += not change.only_moves
        self._spare = self.match if self.serving and not rewound else None
        while self._choices and self._choices[-1] >= change.position:
            self._choices.pop()
        if change.moves and change.moves[0].chosen:
            self._choices.append(change.position)
        if self.setup is not change.setup:
            self._wording = match.game.ruleset.wording([player.name for player in match.players])
        self.setup, self.state, self.match = change.setup, change.state, match
        self._note_reveal()

    def _run_chance(self, match: Match) -> None:
        while match.actor == CHANCE:
            if move := self.scripted(match):
                match.play(move)
            else:
                match.deal(self.setup.seed)
