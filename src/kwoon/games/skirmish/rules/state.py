"""The state of a skirmish."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.blow import Blow
from kwoon.combat.cards import CardSet
from kwoon.combat.effects.happenings import survive
from kwoon.combat.fighter import Fighter, HouseRules, Identity, fresh_fighter
from kwoon.combat.phases import Combat
from kwoon.games.skirmish.rules.board import Board, square_name
from kwoon.kernel.events import Log
from kwoon.kernel.state import NOBODY

MOST_PLAYERS: Final = 4


@final
class SkirmishSetup:
    """What stays fixed through a skirmish."""

    def __init__(
        self,
        board: Board,
        card_sets: list[CardSet],
        teams: bool,
        life: int,
        steps: int,
        rules: HouseRules,
    ) -> None:
        """There is a card set for each seat, and `life` is one fighter's."""
        self.board = board
        self.card_sets = card_sets
        self.players: i64 = len(card_sets)
        self.teams = teams
        self.side_life: i64 = life * 2 if teams else life
        self.steps: i64 = steps
        self.rules = rules
        self.identities = [Identity(seat, seat, {}) for seat in range(len(card_sets))]

    def side(self, seat: i64) -> i64:
        """A side is numbered like its first seat."""
        return seat & 1 if self.teams else seat

    def sides(self) -> i64:
        return 2 if self.teams else self.players

    def next_seat(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else 0

    def figure(self, seat: i64) -> "Figure":
        card_set = self.card_sets[seat]
        deck = card_set.whole.copy()
        fighter = fresh_fighter(self.identities[seat], card_set, self.side_life, deck)
        return Figure(fighter, seat, self.side(seat), self.board.starts[seat])


@final
class Figure:
    """A fighter on the map. Partners' fighters always have the same life: their side's."""

    def __init__(self, fighter: Fighter, seat: i64, side: i64, place: i64) -> None:
        self.fighter = fighter
        self.seat = seat
        self.side = side
        self.place = place
        self.holding = False

    def copy(self) -> "Figure":
        twin = Figure(self.fighter.copy(), self.seat, self.side, self.place)
        twin.holding = self.holding
        return twin


@final
class Skirmish(Combat):
    """Its phases are those of a `Fight`. A set of seats is a number with one bit for each."""

    def __init__(self, setup: SkirmishSetup, figures: list[Figure], blow: Blow) -> None:
        super().__init__()
        self.setup = setup
        self.board = setup.board
        self.figures = figures
        self.blow = blow
        # Copies of a state share this list, so it is replaced and never changed.
        self.props = setup.board.props
        self.round: i64 = 0
        self.drawer: i64 = 0
        self.rollers: i64 = 0  # the seats that roll for the initiative
        self.dice: i64 = 0  # their dice so far, one decimal digit each
        self.quicker: i64 = 0  # who won the initiative
        self.first: i64 = 0  # who has the round's first turn
        self.attacker: i64 = 0  # whose turn it is
        self.attacked = False
        self.steps: i64 = 0
        self.target: i64 = 0  # of the blow
        self.hazard_victims: i64 = 0  # the seats that a hazard has hurt in this turn

    def copy(self) -> "Skirmish":
        twin = Skirmish(self.setup, [figure.copy() for figure in self.figures], self.blow.copy())
        twin.copy_outcome(self)
        twin.props = self.props
        twin.phase = self.phase
        twin.pause = self.pause
        twin.round = self.round
        twin.drawer = self.drawer
        twin.rollers = self.rollers
        twin.dice = self.dice
        twin.quicker = self.quicker
        twin.first = self.first
        twin.attacker = self.attacker
        twin.attacked = self.attacked
        twin.steps = self.steps
        twin.target = self.target
        twin.hazard_victims = self.hazard_victims
        return twin

    def ask(self, phase: i64, actor: i64) -> None:
        self.phase = phase
        self.actor = actor

    def everyone(self) -> vec[Fighter]:
        return vec[Fighter]([figure.fighter for figure in self.figures])

    def acting(self) -> Figure:
        return self.figures[self.actor]

    def seat_on(self, square: i64) -> i64:
        """Who stands or lies on a square, or `NOBODY`."""
        for figure in self.figures:
            if figure.place == square:
                return figure.seat
        return NOBODY

    def is_free(self, square: i64) -> bool:
        return self.board.can_stand_on(square) and self.seat_on(square) == NOBODY

    def has_prop(self, square: i64) -> bool:
        return self.board.had_prop[square] and square in self.props

    def enter(self, figure: Figure, square: i64, log: Log | None) -> None:
        """Put a figure on a square, however it comes there. Empty hands pick up a prop."""
        figure.place = square
        if not figure.holding and self.has_prop(square):
            figure.holding = True
            self.props = [each for each in self.props if each != square]
            if log is not None:
                figure.fighter.tell(log, "pick-up", square=square_name(square))

    def share_life(self, figure: Figure) -> None:
        """Call this after any change to a fighter's life."""
        if self.setup.teams:
            self.figures[figure.seat ^ 2].fighter.life = figure.fighter.life

    def harm(self, figure: Figure, amount: i64, cause: str, by: i64, log: Log | None) -> None:
        """A loss of life that is no blow, so that no card can answer it. `by` is a seat."""
        fighter = figure.fighter
        before = fighter.life
        fighter.life = max(0, before - amount + survive(fighter, amount, log))
        self.share_life(figure)
        if log is not None:
            life = fighter.life
            fighter.tell(
                log, "harm", cause=cause, by=by, before=before, life=life, lost=before - life
            )

    def check_life(self, log: Log | None) -> bool:
        """End the game if a side has no life. Returns whether it goes on."""
        least = most = self.figures[0].fighter.life
        for figure in self.figures:
            least = min(least, figure.fighter.life)
            most = max(most, figure.fighter.life)
        if least:
            return True
        winners: i64 = 0
        for figure in self.figures:
            if most and figure.fighter.life == most:
                winners |= 1 << figure.seat
        self.finish("knockout", winners, log)
        return False
