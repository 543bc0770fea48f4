"""A duel at one moment."""

from typing import Final, final

from mypy_extensions import i64

from kwoon.games.heroes.cards import HIGH, LOW, Card, Kit
from kwoon.kernel.pile import Pile, empty_pile
from kwoon.kernel.state import State

DRAW: Final = 0
INITIATIVE: Final = 1
ORDER: Final = 2
TURN: Final = 3
GROUND_ROLL: Final = 4
ANSWER: Final = 5
DISCARD: Final = 6
PHASES: Final = ("draw", "initiative", "order", "turn", "ground-roll", "answer", "discard")


@final
class Setup:
    """What stays fixed through a duel."""

    def __init__(
        self,
        kits: list[Kit],
        life: int,
        hand: int,
        time_out: bool,
        sure_counters: bool,
        round_limit: int,
    ) -> None:
        self.kits = kits
        self.life: i64 = life
        self.hand: i64 = hand
        self.time_out = time_out
        self.sure_counters = sure_counters
        self.round_limit: i64 = round_limit


@final
class Fighter:
    def __init__(self, kit: Kit, life: i64, deck: Pile, hand: Pile, discards: Pile) -> None:
        self.kit = kit
        self.life = life
        self.down = False
        self.deck = deck
        self.hand = hand
        self.discards = discards

    def copy(self) -> "Fighter":
        twin = Fighter(
            self.kit, self.life, self.deck.copy(), self.hand.copy(), self.discards.copy()
        )
        twin.down = self.down
        return twin

    def holds(self, card: Card) -> bool:
        return self.hand.count(card.kind) > 0

    def spend(self, card: Card) -> None:
        self.hand.remove(card.kind)
        self.discards.add(card.kind)


@final
class Blow:
    """The blow in the air. Its target is the other seat."""

    def __init__(self) -> None:
        self.striker: i64 = 0
        self.card: i64 = 0
        self.high: i64 = 0
        self.low: i64 = 0
        self.plain: i64 = 0
        self.fall: i64 = 0

    def aim(self, striker: i64, card: Card, movement: Card | None) -> None:
        bonus: i64 = 0 if movement is None else movement.bonus
        self.striker = striker
        self.card = card.kind
        self.high = card.high + (bonus if card.bonus_lands == HIGH else 0)
        self.low = card.low + (bonus if card.bonus_lands == LOW else 0)
        self.plain = card.plain + (bonus if card.bonus_lands == 0 else 0)
        self.fall = card.fall

    def copy(self) -> "Blow":
        twin = Blow()
        twin.striker = self.striker
        twin.card = self.card
        twin.high = self.high
        twin.low = self.low
        twin.plain = self.plain
        twin.fall = self.fall
        return twin

    def outcome(self, card: Card | None, partner: Card | None) -> i64:
        """What is left after these cards answer: twice the damage, plus one for a fall."""
        high = self.high
        low = self.low
        loose = self.plain
        fall = self.fall
        if card is not None:
            high -= card.escape_high
            low -= card.escape_low
            loose -= card.escape_any
            fall &= ~card.stops_fall
        if partner is not None:
            high -= partner.escape_high
            low -= partner.escape_low
            loose -= partner.escape_any
            fall &= ~partner.stops_fall
        damage = loose + (high if high > 0 else 0) + (low if low > 0 else 0)
        return (damage * 2 if damage > 0 else 0) + (1 if fall else 0)


@final
class Duel(State):
    def __init__(self, setup: Setup, fighters: list[Fighter], blow: Blow) -> None:
        super().__init__()
        self.setup = setup
        self.fighters = fighters
        self.blow = blow
        self.phase: i64 = DRAW
        self.round: i64 = 0
        self.drawer: i64 = 0
        self.dice: i64 = 0  # the initiative so far, one decimal digit a die
        self.first: i64 = 0  # the round's first attacker
        self.attacker: i64 = 0
        self.attacked = False

    def copy(self) -> "Duel":
        fighters = [self.fighters[0].copy(), self.fighters[1].copy()]
        twin = Duel(self.setup, fighters, self.blow.copy())
        twin.copy_outcome(self)
        twin.phase = self.phase
        twin.round = self.round
        twin.drawer = self.drawer
        twin.dice = self.dice
        twin.first = self.first
        twin.attacker = self.attacker
        twin.attacked = self.attacked
        return twin


def new_duel(setup: Setup) -> Duel:
    fighters = [
        Fighter(
            kit, setup.life, kit.whole.copy(), empty_pile(len(kit.ids)), empty_pile(len(kit.ids))
        )
        for kit in setup.kits
    ]
    return Duel(setup, fighters, Blow())
