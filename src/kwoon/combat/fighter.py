"""One fighter's state, and the actions that need no opponent."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card, CardSet
from kwoon.combat.edge import NO_EDGE, Edge
from kwoon.combat.effects.in_play import InPlay, total
from kwoon.combat.effects.words import QUICKEN, SLOW
from kwoon.kernel.events import Event, Log
from kwoon.kernel.pile import Pile, empty_pile
from kwoon.kernel.state import NOBODY

# A blow from the ground needs this roll or better.
GROUND_HIT: Final = 4
# How far dazes and focus can move the size of a hand.
MOST_DAZE: Final = 2
MOST_FOCUS: Final = 3
_NONE_IN_PLAY: Final[list[InPlay]] = []
_NO_NUMBERS: Final[list[int]] = []


@final
class HouseRules:
    def __init__(
        self,
        hand: int,
        round_limit: int,
        time_out: bool = False,
        sure_counters: bool = False,
        effects: bool = False,
    ) -> None:
        """`effects` says that some card in the game is `special`."""
        self.hand: i64 = hand
        self.round_limit: i64 = round_limit
        self.time_out = time_out
        self.sure_counters = sure_counters
        self.effects = effects


@final
class Identity:
    """How a fighter appears in events."""

    def __init__(self, seat: i64, owner: i64, more_keys: dict[str, object]) -> None:
        """`owner` is the player who is told which cards the fighter draws, or `NOBODY`."""
        self.seat = seat
        self.owner = owner
        self.keys: dict[str, object] = {"seat": seat, **more_keys}


@final
@mypyc_attr(acyclic=True)
class Fighter:
    def __init__(
        self,
        identity: Identity,
        card_set: CardSet,
        life: i64,
        deck: Pile,
        hand: Pile,
        discards: Pile,
    ) -> None:
        self.identity = identity
        self.card_set = card_set
        self.life = life
        self.most_life = life
        self.down = False
        self.focus: i64 = 0  # added to the size of the next hand
        self.edge: Edge = NO_EDGE
        self.deck = deck
        self.hand = hand
        self.discards = discards
        # What a foe can tell about the hand in this round. No rule depends on these.
        self.drawn: i64 = 0  # how many of its cards are new
        self.escapes: i64 = 0  # how many blows they met with a card that escapes any damage
        self.unanswered: i64 = 0  # the `Blow.sorts` that were taken with no card
        # The rest is for cards with effects. Copies share the lists, so they are replaced and
        # never changed.
        self.in_play = _NONE_IN_PLAY
        self.aside = _NO_NUMBERS  # the kinds of their cards that are in play or out of the game
        self.due = _NO_NUMBERS  # see `happenings.WHOSE`
        self.chi: i64 = 0
        self.pips: i64 = 0  # the die and the price of their latest play
        self.paid: i64 = 0
        self.blow_damage: i64 = 0  # of the blow that they deal or answer, while its effects happen
        self.struck = False  # they have attacked in this turn
        self.yielded = False  # they have given up this turn's attacks

    def copy(self) -> "Fighter":
        twin = Fighter(
            self.identity,
            self.card_set,
            self.life,
            self.deck.copy(),
            self.hand.copy(),
            self.discards.copy(),
        )
        twin._copy_condition(self)
        return twin

    def copy_from(self, other: "Fighter") -> None:
        """Become a copy of the same fighter in another state."""
        self.deck.copy_from(other.deck)
        self.hand.copy_from(other.hand)
        self.discards.copy_from(other.discards)
        self._copy_condition(other)

    def _copy_condition(self, other: "Fighter") -> None:
        self.life = other.life
        self.most_life = other.most_life
        self.down = other.down
        self.focus = other.focus
        self.edge = other.edge
        self.drawn = other.drawn
        self.escapes = other.escapes
        self.unanswered = other.unanswered
        self.in_play = [card.copy() for card in other.in_play] if other.in_play else _NONE_IN_PLAY
        self.aside = other.aside
        self.due = other.due
        self.chi = other.chi
        self.pips = other.pips
        self.paid = other.paid
        self.struck = other.struck
        self.yielded = other.yielded

    def full_hand(self, rules: HouseRules) -> i64:
        return max(1, rules.hand + self.edge.hand + self.focus)

    def ground_hit(self) -> i64:
        return GROUND_HIT - self.edge.footing

    def initiative(self) -> i64:
        """What is added to their dice and life."""
        if not self.in_play:
            return self.edge.initiative
        return self.edge.initiative + total(self.in_play, QUICKEN) - total(self.in_play, SLOW)

    def holds(self, card: Card) -> bool:
        return self.hand.count(card.kind) > 0

    def tell(self, log: Log, kind: str, **facts: object) -> None:
        log.add(Event({"kind": kind, **self.identity.keys, **facts}))

    def note_answer(self, blow: Blow, card: Card | None) -> None:
        if card is None:
            self.unanswered |= blow.sorts()
        elif card.escape_any:
            self.escapes += 1

    def spend(self, card: Card) -> None:
        self.hand.remove(card.kind)
        self.discards.add(card.kind)

    def use(self, card: Card) -> None:
        """Spend a card for what it says, and not as a discard, a dash or a way to get up."""
        if card.set_aside:
            self.hand.remove(card.kind)
            self.aside = [*self.aside, card.kind]
        else:
            self.spend(card)

    def will_draw(self, rules: HouseRules, log: Log | None) -> bool:
        """Whether the fighter needs a card and can draw one.

        Reshuffles an empty deck if allowed.
        """
        if self.hand.size < self.full_hand(rules):
            if self.deck.size:
                return True
            if self.discards.size and not rules.time_out:
                self.discards.pour_into(self.deck)
                if log is not None:
                    ids = self.card_set.ids
                    self.tell(log, "reshuffle", cards=tuple(self.deck.names(ids)))
                    if self.aside:
                        log.amend("reshuffle", aside=tuple([ids[kind] for kind in self.aside]))
                return True
        self.focus = 0
        return False

    def draw(self, kind: i64, log: Log | None) -> None:
        self.deck.remove(kind)
        self.hand.add(kind)
        self.drawn += 1
        if log is not None:
            self.tell(log, "draw")
            if self.identity.owner != NOBODY:
                log.add_secret(self.identity.owner, card=self.card_set.ids[kind])

    def discard(self, card: Card, log: Log | None) -> None:
        self.spend(card)
        if log is not None:
            self.tell(log, "discard", card=card.id)

    def get_up(self, card: Card, log: Log | None) -> None:
        self.spend(card)
        self.down = False
        if log is not None:
            self.tell(log, "get-up", card=card.id)

    def end_turn(self, attacked: bool, log: Log | None) -> None:
        """End the turn. A fighter who is down and has not attacked gets up."""
        if log is not None:
            self.tell(log, "end-turn", attacked=attacked)
        if self.down and not attacked:
            self.down = False
            if log is not None:
                self.tell(log, "get-up", card=None)

    def mend(self, amount: i64, log: Log | None) -> None:
        """Regain life. A negative amount takes life, but never the last point."""
        before = self.life
        self.life = max(1, min(self.most_life, before + amount))
        if log is not None and self.life != before:
            self.tell(log, "mend", before=before, life=self.life)

    def change_focus(self, change: i64, rules: HouseRules, log: Log | None) -> None:
        before = self.focus
        self.focus = max(-MOST_DAZE, min(MOST_FOCUS, before + change))
        if log is not None and self.focus != before:
            self.tell(log, "focus", change=change, hand=self.full_hand(rules))


def fresh_fighter(identity: Identity, card_set: CardSet, life: i64, deck: Pile) -> Fighter:
    """A fighter at full life, with all their cards in the deck."""
    return Fighter(
        identity, card_set, life, deck, empty_pile(len(card_set.ids)), empty_pile(len(card_set.ids))
    )
