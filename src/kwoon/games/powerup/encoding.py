"""The encoding of Power Up. X has no cap, so a play takes an action per card and per digit."""

from typing import Final, cast

from mypy_extensions import i64

from kwoon.games.powerup.rules.cards import (
    BLAST,
    BOOST,
    CLASH,
    TECHNIQUE,
    Card,
)
from kwoon.games.powerup.rules.extras import Extras, Played
from kwoon.games.powerup.rules.in_play import turns_left
from kwoon.games.powerup.rules.state import (
    CHASE,
    CLASH_ROLL,
    DAMAGE_ROLL,
    DEEDS,
    DEFEND,
    EFFECT_ROLL,
    PHASES,
    SOFTEN,
    Duel,
    PowerUpSetup,
)
from kwoon.kernel.encoding import (
    DIGITS,
    LAST_DIGITS,
    ROLLS,
    UNCAPPED,
    UNMARKED,
    Buffer,
    Encoding,
    Field,
    Holding,
)
from kwoon.kernel.events import Event
from kwoon.kernel.state import State

JOINED: Final = (TECHNIQUE, BLAST, BOOST, CLASH)
# Cards that draw can keep one turn going without end. The longest game allows for this many steps.
STEPS_A_TURN: Final = 1000
SPARE_STEPS: Final = 1_000_000


class PowerUpEncoding(Encoding):
    def __init__(self, setup: PowerUpSetup) -> None:
        card_set = setup.card_set
        self.cards = card_set.ids
        self.actions = [
            *("end", "take", "pass", "power-up", "hth", "hth+"),
            *(piece for card in card_set.cards for piece in _pieces(card)),
            *(f"discard {card}" for card in card_set.ids),
            *DIGITS,
            *LAST_DIGITS,
        ]
        self.outcomes = [
            *ROLLS,
            *(f"{verb} {card}" for verb in ("draw", "lose") for card in card_set.ids),
        ]
        kinds, copies, deck = (
            len(card_set.ids),
            max(card_set.whole.counts),
            sum(card_set.whole.counts),
        )
        hits, turns = int(setup.hits), int(setup.turn_limit)
        self.phases = len(PHASES) if card_set.special else EFFECT_ROLL
        self.fields = [
            Field("hand", (kinds,), copies, private=True),
            Field("known", (kinds,), copies, private=True),
            Field("exposed", (kinds,), copies, private=True),
            Field("discards", (kinds,), copies, unit=copies),
            Field("hits", (2,), UNCAPPED if setup.overheal else hits, unit=hits),
            Field("power", (2,), UNCAPPED, unit=10),
            Field("reeling", (2,)),
            Field("hand_sizes", (2,), deck, unit=10),
            Field("deck_size", (1,), deck, unit=deck),
            Field("turn", (1,), turns, unit=turns),
            Field("extra_attacks", (1,), UNCAPPED),
            Field("pending", (1,), UNCAPPED),
            Field("active", (2,)),
            Field("phase", (self.phases,)),
            Field("done", (len(DEEDS),)),
            Field("source", (2,)),
            Field("energy", (1,)),
            Field("dice", (1,), UNCAPPED, unit=10),
            Field("damage", (1,), UNCAPPED, unit=10),
        ]
        if card_set.special:
            self.fields += [
                # For each card's two effects: by whose card it is, their sizes and turns left.
                Field("in_play", (2, kinds, 2), UNCAPPED),
                Field("turns_left", (2, kinds, 2), 100),
                Field("due", (2, kinds, 2), UNCAPPED),
                Field("aside", (kinds,), copies),
                Field("used", (2, kinds)),
                Field("charges", (2,), UNCAPPED),
                Field("owed", (2,), UNCAPPED),
                Field("attack_changes", (4,), UNCAPPED),
            ]
        self.longest = turns * STEPS_A_TURN + SPARE_STEPS

    def observe(self, state: State, seat: i64, out: Buffer) -> None:
        duel = cast(Duel, state)
        me, foe = duel.fighters[seat], duel.fighters[1 - seat]
        out.put_counts(me.hand)
        out.put_counts(foe.exposed)
        out.put_counts(me.exposed)
        out.put_counts(duel.discards)
        out.put(me.hits)
        out.put(foe.hits)
        out.put(me.power)
        out.put(foe.power)
        out.put_flag(me.reeling)
        out.put_flag(foe.reeling)
        out.put(me.hand.size)
        out.put(foe.hand.size)
        out.put(duel.deck.size)
        out.put(duel.turn)
        out.put(duel.extra_attacks)
        out.put(duel.pending)
        out.put_seat(duel.active if duel.turn else UNMARKED, seat, 2)
        out.put_one_hot(UNMARKED if duel.ending else duel.phase, self.phases)
        for bit in range(i64(len(DEEDS))):
            out.put_flag(duel.did(1 << bit))
        _put_attack(duel, seat, out)
        if duel.extras is not None:
            _put_extras(duel, duel.extras, seat, out)

    def holding(self, state: State, seat: int) -> Holding:
        duel = cast(Duel, state)
        return Holding(duel.fighters[seat].hand, duel.deck, self.cards)

    def reveals_hand(self, event: Event, seat: int) -> bool:
        kind = event["kind"]
        return bool(kind == "reshuffle" or (kind == "discern" and event["seat"] != seat))


def _pieces(card: Card) -> list[str]:
    if card.has_x:
        return [f"{card.id}:"]
    return [card.id, f"{card.id}+"] if card.effect in JOINED else [card.id]


def _put_attack(duel: Duel, seat: i64, out: Buffer) -> None:
    if duel.ending or duel.phase not in (DEFEND, CHASE, DAMAGE_ROLL, SOFTEN, CLASH_ROLL):
        out.reserve(5)
        return
    out.put_seat(duel.source, seat, 2)
    out.put_flag(duel.energy)
    out.put(duel.dice)
    out.put(duel.rolled if duel.phase == SOFTEN else 0)


def _put_extras(duel: Duel, extras: Extras, seat: i64, out: Buffer) -> None:
    kinds: i64 = len(duel.setup.card_set.ids)
    sizes, turns, due = out.reserve(4 * kinds), out.reserve(4 * kinds), out.reserve(4 * kinds)
    for each in extras.in_play:
        place = _place(each, seat, kinds)
        out.add(sizes + place, each.size)
        out.set(turns + place, max(out.get(turns + place), i64(turns_left(duel, each) or 0)))
    for each in extras.due + extras.waiting:
        out.add(due + _place(each, seat, kinds), each.size)
    out.put_counts(extras.aside)
    out.put_counts(extras.used[seat])
    out.put_counts(extras.used[1 - seat])
    out.put(extras.charges[seat])
    out.put(extras.charges[1 - seat])
    out.put(extras.owed[seat])
    out.put(extras.owed[1 - seat])
    out.put(extras.bonus)
    out.put_flag(extras.doubled)
    out.put_flag(extras.sure)
    out.put(extras.braced)


def _place(played: Played, seat: i64, kinds: i64) -> i64:
    return ((played.owner ^ seat) * kinds + played.effect.kind) * 2 + played.effect.place
