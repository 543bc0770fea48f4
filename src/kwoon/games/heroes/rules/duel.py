"""The duel: rounds of `combat` until one of them ends the game."""

from typing import cast, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat import rounds
from kwoon.combat.blow import Blow
from kwoon.combat.cards import CardSet
from kwoon.combat.fight import Fight
from kwoon.combat.fighter import Fighter, HouseRules, Identity, fresh_fighter
from kwoon.combat.phases import DRAW
from kwoon.kernel.events import Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import CHANCE, NOBODY, Referee, State


@final
class DuelSetup:
    """What stays fixed through a duel."""

    def __init__(self, card_sets: list[CardSet], life: int, rules: HouseRules) -> None:
        self.card_sets = card_sets
        self.life: i64 = life
        self.rules = rules
        self.identities = [Identity(seat, seat, {}) for seat in range(2)]

    def fighter(self, seat: i64) -> Fighter:
        card_set = self.card_sets[seat]
        return fresh_fighter(self.identities[seat], card_set, self.life, card_set.whole.copy())


@final
class HeroesReferee(Referee):
    def legal(self, state: State, moves: Moves) -> None:
        rounds.add_legal(cast(Fight, state), moves)

    def outcomes(self, state: State) -> list[tuple[int, int]]:
        return rounds.outcomes(cast(Fight, state))

    def sample(self, state: State, rng: Rng) -> i64:
        return rounds.sample(cast(Fight, state), rng)

    def apply(self, state: State, move: i64, log: Log | None) -> None:
        duel = cast(Fight, state)
        rounds.apply(duel, move, log)
        if duel.actor == NOBODY:
            _after_round(duel, log)

    def play_chance(self, state: State, rng: Rng) -> None:
        duel = cast(Fight, state)
        while duel.actor == CHANCE:
            rounds.play_chance(duel, rng)
            if duel.actor == NOBODY:
                _after_round(duel, None)


def begin_duel(setup: DuelSetup, log: Log | None) -> Fight:
    duel = Fight(setup.rules, vec[Fighter]([setup.fighter(0), setup.fighter(1)]), Blow())
    rounds.begin(duel, log)
    return duel


def _after_round(duel: Fight, log: Log | None) -> None:
    if not (duel.fighters[0].life and duel.fighters[1].life):
        duel.finish("knockout", 0b01 if duel.fighters[0].life else 0b10, log)
    elif duel.phase == DRAW:
        lead = duel.fighters[0].life - duel.fighters[1].life
        duel.finish("time", 0b01 if lead > 0 else 0b10 if lead < 0 else 0, log)
    elif duel.round >= duel.rules.round_limit:
        duel.finish("limit", 0, log)
    else:
        rounds.begin(duel, log)
        # In a short game, the round's very first draw may find a deck empty.
        if duel.actor == NOBODY:
            _after_round(duel, log)
