"""Why a move is good in Power Up. A reason's facts come from the same forecast as a preview's."""

from collections.abc import Iterable, Sequence
from typing import cast

from kwoon.games.powerup.rules import cards, moves
from kwoon.games.powerup.rules.cards import Card
from kwoon.games.powerup.rules.effect import TURNS
from kwoon.games.powerup.rules.state import CHASE, CLOSED, DEFEND, SOFTEN, TURN, Duel, Fighter
from kwoon.games.powerup.text import forecast
from kwoon.games.powerup.text.aftermath import aftermath
from kwoon.games.powerup.text.odds import at_least, average, knockout_percent, mean
from kwoon.games.powerup.text.previews import preview
from kwoon.games.powerup.vocabulary import KINDS, PAID_BY_X
from kwoon.kernel.advice import Adviser, percent
from kwoon.kernel.state import State

# The chance of a knockout from which a reason names it.
NOTABLE = 0.1


class PowerUpAdviser(Adviser):
    def situation(self, world: State) -> str:
        duel = cast(Duel, world)
        fighter = duel.fighters[duel.actor]
        hand = [card.name for card in _held(fighter, duel.setup.card_set.cards)]
        return self.say(
            "advice.situation",
            turn=duel.turn,
            n=fighter.hits,
            theirs=duel.fighters[1 - duel.actor].hits,
            power=fighter.power,
            hand=self.say.join(hand) if hand else self.say("word.nothing"),
        )

    def reason(self, worlds: Sequence[State], move: int) -> str:
        duels = cast(Sequence[Duel], worlds)
        duel, verb = duels[0], move & moves.VERB
        if verb == moves.THROW_AWAY:
            card = duel.setup.card_set.cards[move & moves.X]
            twins = duel.fighters[duel.actor].hand.count(card.kind) > 1
            return self.say("advice.discard-twin" if twins else "advice.discard", card=card.name)
        if verb == moves.POWER_UP:
            return self._power_up(duel)
        after = forecast.after(duel, move)
        played = moves.cards_of(duel.setup.card_set, move)
        reason = self._reason(duels, after, move)
        if duel.phase == TURN and after.phase != DEFEND:
            return reason
        if any(card.effects and card.effect < cards.ACTION for card in played):
            return " ".join([reason, *aftermath(self.say, duel, move, after).sentences])
        return reason

    def _reason(self, duels: Sequence[Duel], after: Duel, move: int) -> str:
        duel, verb = duels[0], move & moves.VERB
        if verb == moves.PLAY and moves.card_of(duel.setup.card_set, move).effect >= cards.ACTION:
            return self._card(duel, move)
        if duel.phase == SOFTEN:
            return self._soften(duel, after, move)
        if after.phase == DEFEND:
            return self._attack(duels, after, move)
        if duel.phase == DEFEND:
            return self._take(duel) if verb == moves.TAKE else self._escape(duel, after)
        if duel.phase == CHASE:
            return self.say("advice.pass" if forecast.answers(duel) else "advice.no-chase")
        if verb == moves.END:
            return self._end(duel)
        return self._card(duel, move)

    def _attack(self, duels: Sequence[Duel], after: Duel, move: int) -> str:
        dice, hits = after.dice, forecast.total_to_knock_out(after)
        if at_least(dice, hits) >= NOTABLE:
            key = "sure-knockout" if dice >= hits else "knockout"
            gain = self.say(f"advice.{key}", percent=knockout_percent(dice, hits))
        else:
            cost = moves.cost_of(duels[0], move)
            key = "back" if duels[0].phase == DEFEND else "bargain" if cost else "free"
            gain = self.say(f"advice.{key}", average=_average(after), cost=cost)
        if not forecast.possible_answers(after):
            return f"{gain} {self.say('advice.open')}"
        # The worlds are a sample, so none or all of them is no certainty.
        n = percent(duels, lambda each: bool(forecast.answers(forecast.after(each, move))))
        risk = {0: "hardly-guarded", 100: "well-guarded"}.get(n, "guarded")
        return f"{gain} {self.say(f'advice.{risk}', n=n)}"

    def _escape(self, duel: Duel, after: Duel) -> str:
        deadly = at_least(duel.dice, forecast.total_to_knock_out(duel)) >= NOTABLE
        gain = self.say(
            "advice.escape-knockout" if deadly else "advice.escape", average=_average(duel)
        )
        if after.phase == CHASE and (chasers := forecast.possible_answers(after)):
            return f"{gain} {self.say('advice.chased', card=chasers[0].name)}"
        return gain

    def _take(self, duel: Duel) -> str:
        effects = {card.effect for card in forecast.answers(duel)}
        if not effects:
            return self.say("advice.no-defense")
        if cards.DEFLECT in effects:
            return self.say("advice.see-dice")
        risk = knockout_percent(duel.dice, forecast.total_to_knock_out(duel))
        key = "doomed" if risk == "100" else "gamble" if risk else "take"
        return self.say(f"advice.{key}", percent=risk, average=_average(duel))

    def _soften(self, duel: Duel, after: Duel, move: int) -> str:
        left = after.fighters[duel.actor].hits
        undeflected = forecast.after(duel, moves.TAKE).fighters[duel.actor].hits
        if not left:
            return self.say("advice.doomed")
        if move == moves.TAKE:
            return self.say("advice.no-deflect" if forecast.answers(duel) else "advice.no-defense")
        if not undeflected:
            return self.say("advice.survive")
        return self.say("advice.deflect", n=max(0, left - undeflected))

    def _card(self, duel: Duel, move: int) -> str:
        """What it does, and then what that is good for, if it does anything."""
        does = preview(self.say, duel, move).text
        card = moves.card_of(duel.setup.card_set, move)
        empty = not duel.fighters[1 - duel.actor].hand.size
        if empty and card.effect in (cards.KNOCK_BACK, cards.STARE, cards.DISCERN):
            return does
        lasts = card.effect == cards.ACTION and any(e.lasts >= TURNS for e in card.effects)
        key = "lasting" if lasts else _effect(card)
        return f"{does} {self.say(f'advice.{key}')}"

    def _power_up(self, duel: Duel) -> str:
        fighter = duel.fighters[duel.actor]
        held = _held(fighter, duel.setup.card_set.cards)
        if fighter.power == duel.setup.max_power:
            return self.say("advice.full")
        growing = [card for card in held if fighter.power < card.cost * duel.setup.max_x]
        if outlets := [card for card in growing if _effect(card) in PAID_BY_X]:
            return self.say("advice.feed", card=outlets[0].name)
        if dear := [c for c in held if c.cost > fighter.power and c.effect != cards.REFLECT]:
            card = dear[0]
            return self.say("advice.afford", card=card.name, cost=card.cost, power=fighter.power)
        return self.say("advice.store" if forecast.may_attack(duel) else "advice.cannot-attack")

    def _end(self, duel: Duel) -> str:
        if forecast.legal(duel).size == 1:
            return self.say("advice.nothing-left")
        costly = duel.extra_attacks and not duel.did(CLOSED) and moves.hth_cost(duel)
        return self.say("advice.lapse" if costly else "advice.end")


def _average(duel: Duel) -> str:
    """The pending attack's average damage."""
    if forecast.is_plain(duel):
        return average(duel.dice)
    return f"{mean(duel.dice, lambda total: forecast.damage(duel, total)):.1f}".removesuffix(".0")


def _effect(card: Card) -> str:
    return list(KINDS)[card.effect]


def _held(fighter: Fighter, kinds: Iterable[Card]) -> list[Card]:
    return [card for card in kinds for _ in range(fighter.hand.count(card.kind))]
