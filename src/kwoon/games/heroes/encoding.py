"""The action and tensor encoding of Kung Fu Heroes. Every move is one action."""

from collections.abc import Iterator
from typing import cast, final

from mypy_extensions import i64

from kwoon.combat.cards import CardSet
from kwoon.combat.encoding import PLAIN_MOVES, CombatEncoding, holding_of, spending_moves
from kwoon.combat.fight import Fight
from kwoon.combat.phases import ORDER, TURN
from kwoon.games.heroes.rules.duel import DuelSetup
from kwoon.kernel.encoding import UNMARKED, Buffer, Holding
from kwoon.kernel.state import State


@final
class HeroesEncoding(CombatEncoding):
    def __init__(self, setup: DuelSetup) -> None:
        card_sets = setup.card_sets
        super().__init__(card_sets, setup.life, setup.rules)
        self.actions = list(dict.fromkeys([*_actions(card_sets[0]), *_actions(card_sets[1])]))
        self.add_effect_fields()

    def observe(self, state: State, seat: i64, out: Buffer) -> None:
        duel = cast(Fight, state)
        unmarked: i64 = UNMARKED  # a plain int beside an i64 would be boxed
        ordered = duel.phase >= TURN
        struck = not duel.ending and duel.blow_is_struck()
        self.put_fighters(duel.fighters, seat, out)
        out.put(duel.round)
        self.put_phase(duel, out)
        out.put_seat(duel.quicker if duel.phase >= ORDER else unmarked, seat, 2)
        out.put_seat(duel.first if ordered else unmarked, seat, 2)
        out.put_seat(duel.attacker if ordered else unmarked, seat, 2)
        out.put_flag(ordered and duel.attacked)
        self.put_blow(duel.blow if struck else None, seat, out)
        self.put_effects(duel, seat, out)

    def holding(self, state: State, seat: int) -> Holding:
        return holding_of(cast(Fight, state).fighters[seat])


def _actions(card_set: CardSet) -> Iterator[str]:
    yield from PLAIN_MOVES
    yield from card_set.ids
    for card in card_set.attacks + card_set.defenses:
        yield from (f"{card.id}+{movement.id}" for movement in card_set.movements)
    yield from spending_moves(card_set)
