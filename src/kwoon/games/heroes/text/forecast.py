"""What a play would do, found by letting the rules play it on a copy of the fight.

No forecast looks at a hand, so none gives a card away.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kwoon.combat import exchange, moves, rounds
from kwoon.combat.blow import Blow
from kwoon.combat.cards import EVERYTHING, Card
from kwoon.combat.effects import words
from kwoon.combat.effects.in_play import total
from kwoon.combat.fight import Fight, other
from kwoon.combat.fighter import Fighter, HouseRules
from kwoon.combat.phases import GROUND_ROLL
from kwoon.games.heroes.text import effect_text
from kwoon.kernel.events import Event, Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.state import DIE_SIDES

Guard = tuple[Card, Card | None]


@dataclass(slots=True)
class Strike:
    """The most that a blow can do: what it does if it hits and is not answered."""

    blow: Blow
    # The least roll that hits, which is 1 if there is no risk.
    roll: int
    # The target's life, and the damage to it, which includes the price of a fall.
    life: int
    damage: int
    fells: bool
    # The change to the size of the target's next hand.
    hand: int
    # With cards' effects: what cards in play would do about it, and whether all told it is lethal.
    met_by: tuple[Event, ...] = ()
    finishes: bool = False

    @property
    def can_hit(self) -> bool:
        return self.roll <= DIE_SIDES

    @property
    def backfires(self) -> bool:
        """Whether the target's cards in play would knock the striker out."""
        return any(event.kind == "hurt" and not event.life for event in self.met_by)

    @property
    def lethal(self) -> bool:
        return self.finishes or (self.can_hit and self.damage >= self.life)


@dataclass(slots=True)
class Forecast:
    """What becomes of the acting fighter, and the blow that they strike, if any."""

    before: int
    lost: int
    life: int
    # A card would have healed more, but life is full.
    capped: bool
    falls: bool
    # The change to the size of the next hand.
    hand: int
    strike: Strike | None
    # The rest is for cards' effects: the acting seat, and the events of the play.
    seat: int = 0
    events: tuple[Event, ...] = ()
    # The roll that is assumed, if a card has one.
    pips: int = 0
    # How much less an attack would deal with the lowest roll.
    spread: int = 0
    # The effects that last, or that hang on a die or on the answer, as their cards say them.
    texts: tuple[str, ...] = ()

    def knocks_out(self, own: bool) -> bool:
        """Whether an effect takes the last life of the acting fighter, or else of their foe."""
        hurts = (event for event in self.events if event.kind == "hurt" and not event.life)
        return any((event.seat == self.seat) == own for event in hurts)

    @property
    def healed(self) -> int:
        return self.life - self.before + self.lost


def of_attack(fight: Fight, card: Card, movement: Card | None) -> Forecast:
    def at(pips: int) -> Forecast:
        trial, log = _trial(fight, pips, card, movement), Log(0)
        rounds.strike(trial, card, movement, log)
        return _compare(fight, trial, log, (card, movement))

    highest = at(DIE_SIDES)
    if not highest.pips or not highest.strike or not (lowest := at(1).strike):
        return highest
    return replace(highest, spread=highest.strike.damage - lowest.damage)


def of_action(fight: Fight, card: Card) -> Forecast:
    # With no pips, a rolled effect does nothing.
    trial, log = _trial(fight, 0, card, None), Log(0)
    exchange.act(trial.acting(), trial.opposing(), card, trial.rules, log)
    return _compare(fight, trial, log, (card,))


def of_answer(fight: Fight, card: Card | None = None, movement: Card | None = None) -> Forecast:
    """With no card, the blow is taken."""
    trial, log = _trial(fight, 1, card, movement), Log(0)
    rounds.answer(trial, card, movement, log)
    return _compare(fight, trial, log, (card, movement))


def _trial(fight: Fight, pips: int, *cards: Card | None) -> Fight:
    """A copy in which the cards have left the hand, if they are the acting fighter's own."""
    trial = fight.copy()
    fighter = trial.acting()
    if fight.rules.effects:
        fighter.pips = pips
        for card in cards:
            if card is not None and card in fighter.card_set.cards and fighter.holds(card):
                fighter.use(card)
    return trial


def least_outcome(target: Fighter, blow: Blow, guard: Guard | None) -> int:
    """`Blow.outcome` for an answer or none, at its lowest if cards' effects make it unsure."""
    if guard and any(effect.softens for card in guard if card for effect in card.effects):
        return 2 * blow.pierce
    outcome = blow.outcome(*guard or (None, None))
    outcome -= 2 * min(total(target.in_play, words.SHIELD), (outcome >> 1) - blow.pierce)
    return min(outcome, 2 * target.life - 1) if total(target.in_play, words.SURVIVE) else outcome


def draws(fighter: Fighter, rules: HouseRules, discarding: int = 0) -> tuple[int, bool]:
    """How many cards the next round deals, and whether the deck runs out in a short game."""
    wanted = max(0, fighter.full_hand(rules) - fighter.hand.size + discarding)
    left = fighter.deck.size + (0 if rules.time_out else fighter.discards.size + discarding)
    return min(wanted, left), rules.time_out and wanted > left


def guards(fighter: Fighter, blow: Blow, most_cards: int = 2) -> list[Guard]:
    """The answers of at most so many cards that the fighter's hand allows."""
    cards, legal = fighter.card_set, Moves()
    moves.add_guards(fighter, blow, legal)
    found = [(moves.card_of(cards, move), moves.partner_of(cards, move)) for move in legal.listed()]
    return [(card, movement) for card, movement in found if (2 if movement else 1) <= most_cards]


def with_every_unseen_card(fighter: Fighter) -> Fighter:
    """A copy who holds all that the fighter could hold, as far as others know."""
    twin = fighter.copy()
    twin.deck.pour_into(twin.hand)
    return twin


def _compare(fight: Fight, trial: Fight, log: Log, cards: tuple[Card | None, ...]) -> Forecast:
    was, now = fight.acting(), trial.fighters[fight.actor]
    played, events = [card for card in cards if card], log.seen_by(None)
    kinds = {event.kind: event for event in events}
    hit = kinds.get("hit")
    lost = hit.lost if hit else 0
    forecast = Forecast(
        before=was.life,
        lost=lost,
        life=now.life,
        capped=0 < now.life < was.life - lost + sum(card.heal for card in played),
        falls=now.down and not was.down,
        hand=now.full_hand(fight.rules) - was.full_hand(fight.rules),
        strike=land(trial)
        if "attack" in kinds and now.life and trial.fighters[other(fight.actor)].life
        else None,
    )
    if not (any(card.special for card in played) or kinds.keys() & {"shield", "hurt"}):
        return forecast
    # Life can change in several steps here, so each has its own event, and none is summed up.
    before, life = (hit.before, hit.life) if hit else (was.life, was.life)
    strike, pips = forecast.strike, now.pips if any(card.rolls for card in played) else 0
    harmless = strike is not None and not (strike.damage or strike.blow.fall or pips)
    return replace(
        forecast,
        before=before,
        life=life,
        capped=False,
        seat=was.identity.seat,
        events=tuple(events),
        pips=pips,
        texts=tuple(
            text
            for card in played
            for text in _texts(card, kinds.get("enter-play"), bool(hit), harmless)
        ),
    )


def _texts(card: Card, laid: Event | None, answering: bool, harmless: bool) -> Iterator[str]:
    for effect in card.effects:
        about_its_blow = words.LANDS <= effect.condition.test < words.UNHURT
        if about_its_blow:
            hopeless = harmless and effect.condition.test == words.LANDS
            if (card.counters or not answering) and not hopeless:
                yield effect_text.sentence(effect, card)
        elif effect.rolls or (laid and effect.span != words.NOW):
            yield effect_text.sentence(effect, card)


def land(trial: Fight) -> Strike:
    """What the blow that has been struck would do. This spoils `trial`."""
    blow, rules = trial.blow, trial.rules
    striker, target = trial.fighters[blow.striker], trial.fighters[other(blow.striker)]
    life, down, hand = target.life, target.down, target.full_hand(rules)
    roll = max(1, striker.ground_hit()) if trial.phase == GROUND_ROLL else 1
    met_by, finishes = _with_effects(trial.copy()) if rules.effects else ((), False)
    most = life - 1 if total(target.in_play, words.SURVIVE) else EVERYTHING
    # A target who softens a lethal blow still falls or is dazed, so this one must survive.
    target.life = EVERYTHING
    blow_alone = HouseRules(rules.hand, rules.round_limit)
    exchange.answer(blow, striker, target, None, None, blow_alone, None)
    return Strike(
        blow=blow,
        roll=roll,
        life=life,
        damage=min(most, EVERYTHING - target.life),
        fells=target.down and not down,
        hand=target.full_hand(rules) - hand,
        met_by=met_by,
        finishes=finishes and roll <= DIE_SIDES,
    )


def _with_effects(trial: Fight) -> tuple[tuple[Event, ...], bool]:
    """The events of the target's cards in play when the blow lands, and whether they are out."""
    blow, log = trial.blow, Log(0)
    striker, target = trial.fighters[blow.striker], trial.fighters[other(blow.striker)]
    in_play = {each.card.id for each in target.in_play if total([each], words.RETALIATE)}
    exchange.answer(blow, striker, target, None, None, trial.rules, log)
    met_by = (
        event
        for event in log.seen_by(None)
        if event.kind == "shield" or (event.kind == "hurt" and event.source in in_play)
    )
    return tuple(met_by), not target.life
