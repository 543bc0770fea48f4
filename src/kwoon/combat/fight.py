"""The state of a fight between two fighters."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat import exchange
from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card
from kwoon.combat.fighter import Fighter, HouseRules
from kwoon.combat.phases import Combat
from kwoon.kernel.state import State


@final
class Fight(Combat):
    """Its actor is a fighter's seat, 0 or 1, or chance. Between rounds it is `NOBODY`."""

    def __init__(self, rules: HouseRules, fighters: vec[Fighter], blow: Blow) -> None:
        super().__init__()
        self.rules: Final = rules
        self.fighters: Final = fighters
        self.blow = blow
        self.round: i64 = 0
        self.drawer: i64 = 0
        self.dice: i64 = 0  # the initiative so far, one decimal digit a die
        self.quicker: i64 = 0  # who won the initiative
        self.first: i64 = 0  # the round's first attacker
        self.attacker: i64 = 0
        self.attacked = False

    def copy(self) -> "Fight":
        fighters = vec[Fighter]([self.fighters[0].copy(), self.fighters[1].copy()])
        twin = Fight(self.rules, fighters, self.blow.copy())
        twin._copy_progress(self)
        return twin

    def copy_from(self, other: State) -> "Fight":
        fight = cast(Fight, other)
        self.fighters[0].copy_from(fight.fighters[0])
        self.fighters[1].copy_from(fight.fighters[1])
        self.blow.copy_from(fight.blow)
        self._copy_progress(fight)
        return self

    def _copy_progress(self, fight: "Fight") -> None:
        self.copy_outcome(fight)
        self.phase = fight.phase
        self.pause = fight.pause
        self.round = fight.round
        self.drawer = fight.drawer
        self.dice = fight.dice
        self.first = fight.first
        self.attacker = fight.attacker
        self.attacked = fight.attacked
        self.quicker = fight.quicker

    def everyone(self) -> vec[Fighter]:
        return self.fighters

    def acting(self) -> Fighter:
        return self.fighters[self.actor]

    def opposing(self) -> Fighter:
        return self.fighters[other(self.actor)]

    def opening_bonus(self, card: Card) -> i64:
        """What the acting fighter's edge adds to the first attack of a turn."""
        if self.attacked or card.counters:
            return 0
        edge = self.acting().edge
        return edge.opener + edge.prize if self.quicker == self.actor else edge.opener

    def aim(self, blow: Blow, card: Card, movement: Card | None) -> None:
        """Make `blow` the one that the acting fighter would strike with these cards."""
        exchange.aim(blow, self.acting(), self.opposing(), card, movement, self.opening_bonus(card))

    def needs_roll(self, card: Card) -> bool:
        """Whether the acting fighter must roll to strike with this card."""
        return exchange.needs_roll(self.acting(), card, self.rules)


def other(seat: i64) -> i64:
    return 1 - seat


def fight_between(rules: HouseRules, first: Fighter, second: Fighter, blow: Blow) -> Fight:
    """For code that is not compiled. A `vec` that it passed to `Fight` would never be freed."""
    return Fight(rules, vec[Fighter]([first, second]), blow)
