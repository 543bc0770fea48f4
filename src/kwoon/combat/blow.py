"""A blow, and what is left of it after an answer."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kwoon.combat.cards import HEIGHTS, HIGH, LOW, Card

# A third sort of blow, beside `HIGH` and `LOW`: one that is worth the best of defenses.
HEAVY: Final = 4


@final
@mypyc_attr(acyclic=True)
class Blow:
    """An attack that has been made and not yet answered. `striker` is a seat."""

    def __init__(self) -> None:
        self.striker: i64 = 0
        self.card: Card | None = None
        self.movement: Card | None = None
        self.high: i64 = 0
        self.low: i64 = 0
        self.plain: i64 = 0
        self.fall: i64 = 0
        self.pierce: i64 = 0  # the damage that cannot be escaped
        self.toll: i64 = 0  # the life that the fall costs
        self.sure = False  # no card may answer it
        self.prevented: i64 = 0  # by the effects of the cards that answer it

    def aim(self, striker: i64, card: Card, movement: Card | None) -> None:
        """Set the blow from the cards alone. `exchange.aim` adds the fighters' modifiers."""
        self.striker = striker
        self.card = card
        self.movement = movement
        self.high = card.high
        self.low = card.low
        self.plain = card.plain
        self.fall = card.fall
        self.toll = 0
        self.sure = False
        self.prevented = 0
        bonus: i64 = 0
        if movement is not None:
            bonus = movement.bonus
        self.add(card, bonus)

    def add(self, card: Card, bonus: i64) -> None:
        self.add_at(card.bonus_lands, card, bonus)

    def add_at(self, height: i64, card: Card, bonus: i64) -> None:
        if height == HIGH:
            self.high = max(0, self.high + bonus)
        elif height == LOW:
            self.low = max(0, self.low + bonus)
        else:
            self.plain = max(0, self.plain + bonus)
        self.pierce = min(card.pierce, self.high + self.low + self.plain)

    def lessen(self, high: i64, low: i64, any_kind: i64) -> None:
        """Take damage off, but none that always gets through."""
        spare = self.high + self.low + self.plain - self.pierce
        high = min(high, min(self.high, spare))
        low = min(low, min(self.low, spare - high))
        any_kind = min(any_kind, spare - high - low)
        plain = min(any_kind, self.plain)
        more_high = min(any_kind - plain, self.high - high)
        self.plain -= plain
        self.high -= high + more_high
        self.low -= low + any_kind - plain - more_high

    def copy(self) -> "Blow":
        twin = Blow()
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "Blow") -> None:
        self.striker = other.striker
        self.card = other.card
        self.movement = other.movement
        self.high = other.high
        self.low = other.low
        self.plain = other.plain
        self.fall = other.fall
        self.pierce = other.pierce
        self.toll = other.toll
        self.sure = other.sure
        self.prevented = other.prevented

    def outcome(self, card: Card | None, partner: Card | None) -> i64:
        """What lands after these cards answer, packed as `damage * 2 + (1 if it falls else 0)`."""
        high = self.high
        low = self.low
        loose = self.plain - self.prevented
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
        damage = loose
        if high > 0:
            damage += high
        if low > 0:
            damage += low
        landed = max(damage, self.pierce) * 2
        return landed + self.toll * 2 + 1 if fall else landed

    def sorts(self) -> i64:
        """As bits, the sorts of defense that could be expected to answer it."""
        if self.sure:
            return 0
        heavy = self.high + self.low + self.plain > 1 or self.fall != 0
        return self.fall | HIGH * i64(self.high > 0) | LOW * i64(self.low > 0) | HEAVY * i64(heavy)

    def facts(self) -> dict[str, object]:
        """The blow as a dict, for views and events."""
        heights = {"high": self.high, "low": self.low, "plain": self.plain}
        rest = {"fall": HEIGHTS[self.fall], "pierce": self.pierce, "toll": self.toll}
        return {**heights, **rest, **({"sure": True} if self.sure else {})}
