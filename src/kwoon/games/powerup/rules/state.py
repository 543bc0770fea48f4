"""The state of a Power Up duel."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from kwoon.games.powerup.rules.cards import Card, CardSet
from kwoon.games.powerup.rules.effect import POWER_DICE
from kwoon.games.powerup.rules.extras import Extras, new_extras
from kwoon.kernel.pile import Pile, empty_pile
from kwoon.kernel.state import State

# A player decides in these phases...
TURN: Final = 0
HAND_LIMIT: Final = 1
KNOCKED_BACK: Final = 2
DEFEND: Final = 3
CHASE: Final = 4
SOFTEN: Final = 5
# ...and chance draws, takes or rolls in these.
DEAL: Final = 6
STRATEGY_DRAW: Final = 7
CARD_DRAW: Final = 8
STARED_DOWN: Final = 9
START_ROLL: Final = 10
DAMAGE_ROLL: Final = 11
POWER_ROLL: Final = 12
HEAL_ROLL: Final = 13
# Only special cards lead to these: two rolls, and a decision.
EFFECT_ROLL: Final = 14
CLASH_ROLL: Final = 15
PAYING: Final = 16
PHASES: Final = (
    "turn", "hand-limit", "knocked-back", "defend", "homing", "deflect", "deal", "strategy-draw",
    "card-draw", "stared-down", "start-roll", "damage-roll", "power-roll", "heal-roll",
    "effect-roll", "clash-roll", "paying",
)  # fmt: skip

# What has been done this turn, as bits.
ATTACKED: Final = 1
STARED: Final = 2
HURT: Final = 4
CLOSED: Final = 8
POWERED: Final = 16
THOUGHT: Final = 32
DEEDS: Final = ("attacked", "stared", "hurt", "closed", "powered", "thought")

HTH_COST: Final = 1
FIRST_HAND: Final = 3
# What stands for a ceiling that the house rules do not set. A move has room for no larger X.
MOST_POWER: Final = 1 << 40
MOST_X: Final = 0xFFFFFF


@final
class PowerUpSetup:
    """What stays fixed through a duel."""

    def __init__(
        self,
        card_set: CardSet,
        hits: int,
        power: int,
        hand_limit: int,
        overheal: bool,
        extra_attacks_cost: bool,
        stare_down_is_attack: bool,
        turn_limit: int,
        max_power: int,
        max_x: int,
        draws: int,
        power_dice: int,
    ) -> None:
        self.card_set: Final = card_set
        self.hits: i64 = hits
        self.max_power: i64 = max_power or MOST_POWER
        self.max_x: i64 = max_x or MOST_X
        self.power: i64 = min(power, max_power or power)
        self.draws: i64 = draws
        self.power_dice: i64 = power_dice
        self.hand_limit: i64 = hand_limit
        self.overheal = overheal
        self.extra_attacks_cost = extra_attacks_cost
        self.stare_down_is_attack = stare_down_is_attack
        self.turn_limit: i64 = turn_limit


@final
@mypyc_attr(acyclic=True)
class Fighter:
    def __init__(self, hits: i64, power: i64, hand: Pile, exposed: Pile) -> None:
        self.hits = hits
        self.power = power
        self.hand = hand
        self.exposed = exposed  # the part of the hand that the opponent has discerned
        self.reeling = False  # knocked back: no opening attack on this fighter's coming turn

    def copy(self) -> "Fighter":
        twin = Fighter(self.hits, self.power, self.hand.copy(), self.exposed.copy())
        twin.reeling = self.reeling
        return twin

    def copy_from(self, other: "Fighter") -> None:
        self.hits = other.hits
        self.power = other.power
        self.hand.copy_from(other.hand)
        self.exposed.copy_from(other.exposed)
        self.reeling = other.reeling

    def holds(self, card: Card) -> bool:
        return self.hand.count(card.kind) > 0


@final
class Duel(State):
    def __init__(
        self, setup: PowerUpSetup, fighters: vec[Fighter], deck: Pile, discards: Pile
    ) -> None:
        super().__init__()
        self.setup: Final = setup
        self.fighters: Final = fighters
        self.deck = deck
        self.discards = discards
        self.phase: i64 = DEAL
        self.turn: i64 = 0
        self.active: i64 = 0  # whose turn it is
        self.deeds: i64 = 0
        self.extra_attacks: i64 = 0
        self.pending: i64 = 0  # cards or dice still to come in this phase
        self.rolled: i64 = 0
        # The pending attack. Its target is the other seat.
        self.source: i64 = 0
        self.energy = False
        self.dice: i64 = 0
        # 1 while an effect makes the active fighter lose cards, or the other draw them.
        self.swapped: i64 = 0
        self.extras: Extras | None = None

    def copy(self) -> "Duel":
        fighters = vec[Fighter]([self.fighters[0].copy(), self.fighters[1].copy()])
        twin = Duel(self.setup, fighters, self.deck.copy(), self.discards.copy())
        twin._copy_progress(self)
        return twin

    def copy_from(self, other: State) -> "Duel":
        duel = cast(Duel, other)
        self.fighters[0].copy_from(duel.fighters[0])
        self.fighters[1].copy_from(duel.fighters[1])
        self.deck.copy_from(duel.deck)
        self.discards.copy_from(duel.discards)
        self._copy_progress(duel)
        return self

    def _copy_progress(self, duel: "Duel") -> None:
        self.copy_outcome(duel)
        self.phase = duel.phase
        self.turn = duel.turn
        self.active = duel.active
        self.deeds = duel.deeds
        self.extra_attacks = duel.extra_attacks
        self.pending = duel.pending
        self.rolled = duel.rolled
        self.source = duel.source
        self.energy = duel.energy
        self.dice = duel.dice
        self.swapped = duel.swapped
        if duel.extras is not None:
            self.extras = duel.extras.copy()

    def did(self, deeds: i64) -> bool:
        """Whether any of these has been done this turn."""
        return self.deeds & deeds != 0

    def drawer(self) -> i64:
        """The seat that draws now. The other is the one that loses cards."""
        return self.active ^ self.swapped

    def in_force(self, seat: i64, does: i64) -> i64:
        """The total size of a fighter's standing effects of this sort."""
        return self.in_force_for(seat, does, False)

    def in_force_for(self, seat: i64, does: i64, energy: bool) -> i64:
        """The same, of those that change this kind of attack."""
        total: i64 = 0
        if self.extras is not None:
            for each in self.extras.in_play:
                mine = each.effect.does == does and each.target == seat
                if mine and each.starts <= self.turn and each.effect.suits(energy):
                    total += each.size
        return total

    def power_dice(self) -> i64:
        """What the active fighter rolls to power up."""
        if self.extras is None:
            return self.setup.power_dice
        return self.setup.power_dice + self.in_force(self.active, POWER_DICE)

    def add_power(self, fighter: Fighter, power: i64) -> i64:
        """Returns how much of it there was room for."""
        gained = min(power, self.setup.max_power - fighter.power)
        fighter.power += gained
        return gained

    def discard(self, fighter: Fighter, kind: i64) -> None:
        fighter.hand.remove(kind)
        if fighter.exposed.size and fighter.exposed.count(kind):
            fighter.exposed.remove(kind)
        self.discards.add(kind)


def new_duel(setup: PowerUpSetup) -> Duel:
    kinds = len(setup.card_set.ids)
    fighters = [
        Fighter(setup.hits, setup.power, empty_pile(kinds), empty_pile(kinds)) for _ in (0, 1)
    ]
    duel = Duel(setup, vec[Fighter](fighters), setup.card_set.whole.copy(), empty_pile(kinds))
    if setup.card_set.special:
        duel.extras = new_extras(kinds)
    return duel
