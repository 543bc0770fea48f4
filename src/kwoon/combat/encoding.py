"""The part of an encoding that any game of fighters and blows has."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i32, i64

from kwoon.combat.blow import Blow
from kwoon.combat.cards import HIGH, LOW, CardSet
from kwoon.combat.effects import pauses
from kwoon.combat.effects.happenings import MOST_CHI
from kwoon.combat.effects.words import EFFECTS
from kwoon.combat.fighter import MOST_DAZE, MOST_FOCUS, Fighter, HouseRules
from kwoon.combat.moves import REMOVE, VERB
from kwoon.combat.phases import CHOICE, LUCK, PHASES, Combat
from kwoon.kernel.encoding import ROLLS, UNCAPPED, UNMARKED, Buffer, Encoding, Field, Holding
from kwoon.kernel.events import Event
from kwoon.kernel.pile import Pile
from kwoon.kernel.state import State

PLAIN_MOVES: Final = ("attack-first", "defend-first", "end", "take", "keep")
# Ties can repeat the initiative without end. The longest game allows for this many dice.
DICE_A_ROUND: Final = 40
SPARE_DICE: Final = 400


class CombatEncoding(Encoding):
    """Different decks share one list of cards and one of actions, matched by id."""

    def __init__(self, card_sets: list[CardSet], life: int, rules: HouseRules) -> None:
        """There is a card set for each seat."""
        players = len(card_sets)
        self.players: i64 = players
        self.cards = list(dict.fromkeys([card for each in card_sets for card in each.ids]))
        self.outcomes = [*ROLLS, *(f"draw {card}" for card in self.cards)]
        self._place = {card: place for place, card in enumerate(self.cards)}
        # By seat, the place in `cards` of each kind in its deck.
        self._places = [[self._place[card] for card in each.ids] for each in card_sets]
        self._same_cards = all(each.ids == self.cards for each in card_sets)
        kinds = len(self.cards)
        self._kinds: i64 = kinds
        copies = max(max(card_set.whole.counts) for card_set in card_sets)
        deck = max(sum(card_set.whole.counts) for card_set in card_sets)
        hand, rounds = int(rules.hand), int(rules.round_limit)
        self.fields = [
            Field("hand", (kinds,), copies, private=True),
            Field("discards", (players, kinds), copies, unit=copies),
            Field("life", (players,), life, unit=life),
            Field("down", (players,)),
            Field("focus", (players,), MOST_FOCUS, -MOST_DAZE),
            Field("hand_sizes", (players,), hand + MOST_FOCUS, unit=hand),
            Field("deck_sizes", (players,), deck, unit=deck),
            Field("round", (1,), rounds, unit=rounds),
            Field("phase", (len(PHASES),)),
            Field("initiative", (players,)),
            Field("first", (players,)),
            Field("attacker", (players,)),
            Field("attacked", (1,)),
            Field("striker", (players,)),
            Field("blow_card", (kinds,)),
            Field("blow", (4,), UNCAPPED),
            Field("fall", (2,)),
        ]
        # A card is drawn, played, rolled for and answered. Each fighter also ends a turn and
        # keeps, and one chooses the order.
        a_round = players * ((hand + MOST_FOCUS) * 4 + 2) + 1 + DICE_A_ROUND
        self.longest = rounds * a_round + SPARE_DICE
        self.effects = rules.effects
        self._card_sets = card_sets

    def add_effect_fields(self) -> None:
        """For decks with effects. Call it once the game has listed its own fields and actions."""
        if not self.effects:
            return
        players, kinds = int(self.players), len(self.cards)
        deck = max(sum(card_set.whole.counts) for card_set in self._card_sets)
        self.fields = [
            replace(field, most=deck) if field.name == "hand_sizes" else field
            for field in self.fields
        ]
        self.fields += [
            Field("in_play", (players, kinds), UNCAPPED),
            Field("lasting", (players, len(EFFECTS)), UNCAPPED),
            Field("left", (players, kinds), UNCAPPED),
            Field("aside", (players, kinds), UNCAPPED),
            Field("chi", (players,), MOST_CHI),
            Field("playing", (players, 5), UNCAPPED),
            Field("pause", (2,)),
        ]
        self.actions += [f"remove {card}" for card in self.cards]
        self.outcomes += [f"lose {card}" for card in self.cards]
        # Any card of a deck may be drawn and played in a round, with a die and a discard.
        self.longest += self.longest // 4 * deck

    def action_key(self, state: State, move: i64) -> i64:
        """A removal's move holds a place among the cards in play, and its name a card."""
        loser = pauses.removal_from(cast(Combat, state)) if move & VERB == REMOVE else None
        if loser is None:
            return move
        return REMOVE + self._place[loser.in_play[move & pauses.PLACE].card.id]

    def reveals_hand(self, event: Event, seat: int) -> bool:
        return bool(event["kind"] in ("reshuffle", "show-hand") and event["seat"] == seat)

    def put_fighters(self, fighters: vec[Fighter], seat: i64, out: Buffer) -> None:
        """The fields from `hand` to `deck_sizes`."""
        players = self.players
        self._put_counts(fighters[seat].hand, seat, out)
        numbers, start = out.numbers, out.filled + players * self._kinds
        for step in range(players):
            owner, at = self.seat_after(seat, step), start + step
            fighter = fighters[owner]
            self._put_counts(fighter.discards, owner, out)
            out.set(at, fighter.life)
            numbers[at + players] = i32(fighter.down)
            numbers[at + 2 * players] = i32(fighter.focus)
            numbers[at + 3 * players] = i32(fighter.hand.size)
            numbers[at + 4 * players] = i32(fighter.deck.size)
        out.reserve(5 * players)

    def put_phase(self, state: Combat, out: Buffer) -> None:
        """During a pause, the phase that it interrupts."""
        pause = state.pause
        phase = state.phase if pause is None else pause.phase
        out.put_one_hot(i64(UNMARKED) if state.ending else phase, len(PHASES))

    def put_blow(self, blow: Blow | None, seat: i64, out: Buffer) -> None:
        """The fields from `striker` to `fall`. A blow with no card of a deck marks none."""
        if blow is None or blow.card is None:
            out.reserve(self.players + self._kinds + 6)
            return
        out.put_seat(blow.striker, seat, self.players)
        out.put_one_hot(self._place.get(blow.card.id, UNMARKED), self._kinds)
        out.put(blow.high)
        out.put(blow.low)
        out.put(blow.plain)
        out.put(blow.pierce)
        out.put_flag(blow.fall == HIGH)
        out.put_flag(blow.fall == LOW)

    def put_effects(self, state: Combat, seat: i64, out: Buffer) -> None:
        """The fields that `add_effect_fields` adds."""
        if not self.effects:
            return
        players, kinds, effects = self.players, self._kinds, i64(len(EFFECTS))
        in_play, lasting = out.reserve(players * kinds), out.reserve(players * effects)
        left, aside = out.reserve(players * kinds), out.reserve(players * kinds)
        chi, fighters = out.reserve(players), state.everyone()
        for step in range(players):
            owner = self.seat_after(seat, step)
            fighter, row = fighters[owner], step * kinds
            for each in fighter.in_play:
                place = row + self._place[each.card.id]
                out.add(in_play + place, 1)
                out.set(left + place, max([it.left for it in each.lastings]))
                for it in each.lastings:
                    out.add(lasting + step * effects + it.effect.does, it.amount)
            for kind in fighter.aside:
                out.add(aside + row + self._places[owner][kind], 1)
            out.set(chi + step, fighter.chi)
            out.put(fighter.pips)
            out.put(fighter.paid)
            out.put_flag(fighter.struck)
            out.put_flag(fighter.yielded)
            out.put(len(fighter.due))
        out.put_flag(state.phase == CHOICE)
        out.put_flag(state.phase == LUCK)

    def seat_after(self, seat: i64, steps: i64) -> i64:
        later = seat + steps
        return later if later < self.players else later - self.players

    def _put_counts(self, pile: Pile, owner: i64, out: Buffer) -> None:
        if self._same_cards:
            out.put_counts(pile)
        else:
            self._put_by_place(pile, owner, out)

    def _put_by_place(self, pile: Pile, owner: i64, out: Buffer) -> None:
        start = out.reserve(self._kinds)
        for kind, place in enumerate(self._places[owner]):
            out.set(start + place, pile.count(kind))


def holding_of(fighter: Fighter) -> Holding:
    return Holding(fighter.hand, fighter.deck, fighter.card_set.ids)


def spending_moves(card_set: CardSet) -> Iterator[str]:
    """The moves that spend a card on no blow."""
    yield from (f"get-up {card.id}" for card in card_set.risers)
    yield from (f"discard {card}" for card in card_set.ids)
