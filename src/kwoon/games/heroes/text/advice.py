"""Why a move is good in Kung Fu Heroes.

A reason states facts of the position. How the move compares with others is for the coach to say.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from kwoon.combat import moves
from kwoon.combat.blow import Blow
from kwoon.combat.cards import Card
from kwoon.combat.effects import terms
from kwoon.combat.fight import Fight
from kwoon.combat.fighter import Fighter
from kwoon.combat.phases import CHOICE, TURN
from kwoon.games.heroes.text import choices, forecast
from kwoon.games.heroes.text.forecast import Forecast, Strike
from kwoon.games.heroes.text.previews import Previews
from kwoon.kernel.advice import Adviser, percent
from kwoon.kernel.state import State

# The percentages from which a chance is mentioned in a reason.
LIKELY = 50
RISKY = 25
# A sample of hands proves nothing, so it is never reported as more than this.
NEARLY_SURE = 95


class HeroesAdviser(Adviser):
    def situation(self, world: State) -> str:
        duel = cast(Fight, world)
        fighter = duel.acting()
        hand = [card.name for card in held(fighter, fighter.card_set.cards)]
        return self.say(
            "advice.situation" if hand else "advice.situation-no-cards",
            round=duel.round,
            life=fighter.life,
            theirs=duel.opposing().life,
            hand=self.say.join(hand),
        )

    def reason(self, worlds: Sequence[State], move: int) -> str:
        duels = cast(Sequence[Fight], worlds)
        duel, verb = duels[0], move & moves.VERB
        fighter = duel.acting()
        if duel.phase == CHOICE:
            return choices.reason(self.say, duel, move)
        if verb == moves.ACT:
            action = forecast.of_action(duel, moves.card_of(fighter.card_set, move))
            return Previews(self.say).action(action).whole
        if verb == moves.PLAY:
            card = moves.card_of(fighter.card_set, move)
            movement = moves.partner_of(fighter.card_set, move)
            if duel.phase == TURN:
                return self._attack(duels, forecast.of_attack(duel, card, movement))
            return self.answer(duel, card, movement)
        if verb == moves.TAKE:
            return self._take(duel)
        if verb == moves.END:
            return self._end(duels)
        if verb == moves.GET_UP:
            return self.say("advice.get-up")
        if verb in (moves.THROW_AWAY, moves.KEEP) and duel.round >= duel.rules.round_limit:
            return self.say("advice.last-round")
        if verb == moves.THROW_AWAY:
            return self._discard(duel, moves.card_of(fighter.card_set, move))
        if verb == moves.KEEP:
            size = fighter.hand.size
            return self.say("advice.keep" if size else "advice.empty-hand", n=size)
        return self._order(fighter, verb)

    def _order(self, fighter: Fighter, verb: int) -> str:
        attacks = len(held(fighter, fighter.card_set.attacks))
        if verb == moves.DEFEND_FIRST:
            return self.say("advice.defend-first")
        if not attacks:
            return self.say("advice.rise-first" if fighter.down else "advice.no-hurry")
        return self.say("advice.attack-first", n=attacks)

    def _attack(self, duels: Sequence[Fight], result: Forecast) -> str:
        strike, said = result.strike, []
        if result.pips:
            # What the best roll would do is no reason.
            texts = Previews(self.say).effects(replace(result, events=()))
            return " ".join([self.say("advice.die"), *texts])
        if strike and not (strike.can_hit and (strike.damage or strike.fells)):
            said = [self.say("advice.harmless")]
        elif strike:
            said = [self.say("advice.roll", n=strike.roll)] if strike.roll > 1 else []
            said.append(self.odds(duels, strike))
            if strike.fells and not strike.lethal:
                said.append(self.say("advice.fall"))
        if result.healed:
            said.append(self.say("advice.heals", n=result.healed))
        if result.hand > 0:
            said.append(self.say("advice.focus"))
        return " ".join([*said, *Previews(self.say).effects(result)])

    def odds(self, duels: Sequence[Fight], strike: Strike) -> str:
        """How the blow fares against the best answer, in the hands that the target may hold."""
        blow, target = strike.blow, duels[0].opposing()
        # Outcomes as `Blow.outcome` packs them. A fall is nothing to a target who is down.
        lethal, harmful = 2 * strike.life, 1 if strike.fells else 2
        least = _least(forecast.with_every_unseen_card(target), blow, target.hand.size)
        if least >= lethal:
            return self.say("advice.sure-finish")
        sampled = [_least(duel.opposing(), blow, target.hand.size) for duel in duels]
        if ends := percent(sampled, lambda outcome: outcome >= lethal):
            return self.say("advice.finish", n=min(ends, NEARLY_SURE))
        if least >= harmful:
            return self.say("advice.sure-blow" if target.hand.size else "advice.defenseless")
        lands = min(percent(sampled, lambda outcome: outcome >= harmful), NEARLY_SURE)
        if not lands:
            return self.say("advice.bait")
        return self.say("advice.lands" if lands >= LIKELY else "advice.draws-out", n=lands)

    def foresee(self, fight: Fight, card: Card | None, movement: Card | None) -> Forecast:
        """What comes of an answer. A game in which a blow does more overrides this."""
        return forecast.of_answer(fight, card, movement)

    def answer(self, duel: Fight, card: Card, movement: Card | None, ally: str = "") -> str:
        """What the cards gain over taking the blow. `ally` names the fighter for a helper."""
        who = ally or self.say("advice.you")
        taken, result = self.foresee(duel, None, None), self.foresee(duel, card, movement)
        if not result.life:
            return self.say("advice.too-little", who=who)
        points = [self.say(f"advice.{key}", who=who, n=n) for key, n in _gains(taken, result)]
        said = [self.say("advice.answer", points=self.say.join(points))] if points else []
        said += Previews(self.say, ally or None).effects(result)
        if result.pips:
            said.insert(0, self.say("preview.at-roll", n=result.pips))
        return " ".join(
            said if len(said) > bool(result.pips) else [*said, self.say("advice.no-gain")]
        )

    def _take(self, duel: Fight) -> str:
        fighter, taken = duel.acting(), self.foresee(duel, None, None)
        guards = forecast.guards(fighter, duel.blow)
        guards = [each for each in guards if terms.may_play(fighter, duel.opposing(), *each)]
        if not taken.lost and not taken.falls:
            return self.say("advice.no-harm")
        if not guards:
            return self.say("advice.no-answer")
        if not taken.life:
            results = [self.foresee(duel, *guard) for guard in guards]
            saved = any(result.life or result.pips for result in results)
            return self.say("advice.gives-up" if saved else "advice.doomed")
        cards = self.say.join(list(dict.fromkeys(card.name for card, _ in guards)))
        return self.say("advice.spare", life=taken.life, cards=cards)

    def _end(self, duels: Sequence[Fight]) -> str:
        fighter = duels[0].acting()
        if fighter.down and not duels[0].attacked:
            return self.say("advice.rest")
        attacks = len(held(fighter, fighter.card_set.attacks))
        if not attacks:
            return self.say("advice.no-attack")
        if not terms.may_attack(fighter):
            return self.say("advice.cannot-attack")
        kept = self.say("advice.gather", n=attacks)
        risk = min(percent(duels, _enemy_can_counter), NEARLY_SURE)
        return f"{self.say('advice.counter-risk', n=risk)} {kept}" if risk >= RISKY else kept

    def _discard(self, duel: Fight, card: Card) -> str:
        fighter = duel.acting()
        cards, runs_out = forecast.draws(fighter, duel.rules, 1)
        if runs_out:
            return self.say("preview.runs-out")
        if cards == forecast.draws(fighter, duel.rules)[0]:
            return self.say("advice.no-new-card")
        twin = fighter.hand.count(card.kind) > 1
        said = self.say("advice.discard-twin" if twin else "advice.discard", card=card.name)
        if not fighter.deck.size:
            return said
        attacks = sum(fighter.deck.count(each.kind) for each in fighter.card_set.attacks)
        return f"{said} {self.say('advice.deck', attacks=attacks, cards=fighter.deck.size)}"


def _gains(taken: Forecast, result: Forecast) -> Iterator[tuple[str, int]]:
    """Each with its phrase's key and number."""
    if not taken.life:
        yield "survives", 0
    else:
        if result.life > taken.life:
            yield "saves", result.life - taken.life
        if taken.falls and not result.falls:
            yield "stands", 0
        if result.hand > taken.hand:
            yield "more-cards", 0
    if (back := result.strike) and back.can_hit and (back.damage or back.fells):
        yield "counters-on-roll" if back.roll > 1 else "counters", back.roll


def held(fighter: Fighter, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards for _ in range(fighter.hand.count(card.kind))]


def _enemy_can_counter(duel: Fight) -> bool:
    return any(card.counters for card in held(duel.opposing(), duel.opposing().card_set.defenses))


def _least(target: Fighter, blow: Blow, most_cards: int) -> int:
    """The blow's outcome against the best answer of at most so many cards."""
    answers = [None, *forecast.guards(target, blow, most_cards)]
    return min(forecast.least_outcome(target, blow, guard) for guard in answers)
