"""Why a move or a whole plan is good in the skirmish.

A reason states facts of the position. How the plan compares with others is for the coach to say.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from kwoon.combat.cards import EVERYTHING, HIGH, Card
from kwoon.combat.fight import Fight
from kwoon.combat.moves import ACT, ATTACK_FIRST, END, GET_UP, PLAY, TAKE, VERB, partner_of
from kwoon.combat.phases import ANSWER, CHOICE, ORDER, TURN
from kwoon.games.heroes.text import choices
from kwoon.games.heroes.text import forecast as duel
from kwoon.games.heroes.text.advice import NEARLY_SURE, HeroesAdviser, held
from kwoon.games.heroes.text.previews import Previews
from kwoon.games.skirmish.rules.blows import HIGH_GROUND, foe_of
from kwoon.games.skirmish.rules.board import CIRCLE, square_name
from kwoon.games.skirmish.rules.moves import DASH, FLING, STEP, is_attack, square_of, striking_card
from kwoon.games.skirmish.rules.state import Skirmish
from kwoon.games.skirmish.text import forecast, ground
from kwoon.games.skirmish.text.forecast import Trial
from kwoon.games.skirmish.text.voice import Voice
from kwoon.games.skirmish.text.walking import in_circle
from kwoon.kernel.advice import Adviser, percent
from kwoon.kernel.state import State


class SkirmishAdviser(Adviser):
    def __init__(self, voice: Voice) -> None:
        super().__init__(voice.say)
        self.voice = voice

    def situation(self, world: State) -> str:
        state = cast(Skirmish, world)
        figure, said = state.acting(), [self.say("told.round", round=state.round)]
        for each in [figure, *(each for each in state.figures if each is not figure)]:
            key = "lies" if each.fighter.down else "stands"
            values = {"square": square_name(each.place), "life": each.fighter.life}
            said.append(replace(self.voice, you=figure.seat).about(each.seat, key, **values))
        hand = [card.name for card in held(figure.fighter, figure.fighter.card_set.cards)]
        said.append(self.say("advice.hand" if hand else "advice.no-hand", hand=self.say.join(hand)))
        return " ".join(said)

    def reason(self, worlds: Sequence[State], move: int) -> str:
        return self.plan_reason(worlds, [move])

    def plan_reason(self, worlds: Sequence[State], moves: Sequence[int]) -> str:
        states = cast(Sequence[Skirmish], worlds)
        state, last = states[0], moves[-1]
        voice = replace(self.voice, you=state.actor)
        if state.phase == ORDER:
            return _order(voice, state, last == ATTACK_FIRST)
        if state.phase == CHOICE:
            return choices.reason(self.say, state, last)
        way = [move for move in moves if move & VERB in (GET_UP, DASH, STEP)]
        there = [forecast.play(each, way).state for each in states] if way else states
        said = []
        if any(move & VERB == GET_UP for move in way):
            said.append(self.say("advice.get-up"))
        if last & VERB == ACT:
            duels = [forecast.as_duel(there[0], foe_of(there[0], last).seat)]
            said.append(HeroesAdviser(self.say).reason(duels, last))
        elif is_attack(last):
            said += ground.pickups(voice, state, there[0])
            said += _attack(voice, there, last)
        elif state.phase == TURN and (last == END or last & VERB != GET_UP):
            said += ground.reasons(voice, state, there[0], last == END)
        elif state.phase == ANSWER and last & VERB != GET_UP:
            said += _Answers(voice, there[0]).reasons(last)
        elif last & VERB != GET_UP:
            said.append(HeroesAdviser(self.say).reason([forecast.as_duel(there[0])], last))
        return " ".join(said)


def _order(voice: Voice, state: Skirmish, first: bool) -> str:
    fighter = state.acting().fighter
    if not first:
        return voice.say("advice.last-for-circle" if CIRCLE in state.board.kinds else "advice.last")
    if fighter.down:
        return voice.say("advice.rise-first")
    foes = [each.seat for each in state.figures if each.side != state.acting().side]
    near = [foe for foe in foes if ground.can_walk_up(state, state.actor, foe)]
    if near and (attacks := len(held(fighter, fighter.card_set.attacks))):
        return voice.say("advice.attack-first", n=attacks, names=voice.listed(near))
    return voice.say("advice.first")


def _attack(voice: Voice, worlds: Sequence[Skirmish], move: int) -> Iterator[str]:
    state = worlds[0]
    seat, foe = state.actor, state.seat_on(square_of(move))
    say = voice.say.given(foe=voice.name(foe))
    fighter, played = state.acting().fighter, forecast.play(state, [move])
    cards = striking_card(fighter, move), partner_of(fighter.card_set, move)
    own = duel.of_attack(forecast.as_duel(state, foe), *cards)
    certain = () if own.pips else tuple(it for it in own.events if it.kind != "mend")
    if own.pips:
        yield say("advice.die")
    yield from Previews(say).effects(replace(own, events=certain))
    if played.over or own.pips:
        return
    struck = played.state
    strike, landed = forecast.strike_of(struck), forecast.land(struck)
    drive = landed.first("drive")
    if not (strike.damage or strike.fells or drive):
        yield say("advice.harmless")
    else:
        if strike.roll > 1:
            yield say("advice.roll", n=strike.roll)
        if wins := _winning(worlds, struck):
            sure = wins > NEARLY_SURE
            yield say("advice.sure-finish" if sure else "advice.finish", n=wins)
            return
        # Whether it lands is the duel's question. A throw counts even against one who is down.
        counts = replace(strike, life=EVERYTHING, fells=strike.fells or strike.blow.fall == HIGH)
        yield HeroesAdviser(say).odds([forecast.as_duel(each, foe) for each in worlds], counts)
        yield from _ground_gains(replace(voice, say=say), struck, landed)
    if move & VERB == FLING:
        yield say("advice.fling")
    now, was = struck.figures[seat].fighter, state.acting().fighter
    if now.life > was.life:
        yield say("advice.heals", n=now.life - was.life)
    if now.full_hand(state.setup.rules) > was.full_hand(state.setup.rules):
        yield say("advice.focus")


def _winning(worlds: Sequence[Skirmish], struck: Skirmish) -> int:
    """How often the blow wins the game against every answer, in percent. 100 is only for always."""
    blow, target = struck.blow, struck.figures[struck.target].fighter
    if not forecast.land(struck).won_by(blow.striker):
        return 0
    possible = duel.guards(duel.with_every_unseen_card(target), blow, target.hand.size)
    saving = {each for each in possible if not forecast.land(struck, each).won_by(blow.striker)}
    if not saving:
        return 100
    hands = [world.figures[struck.target].fighter for world in worlds]
    return min(NEARLY_SURE, percent(hands, lambda each: saving.isdisjoint(duel.guards(each, blow))))


def _ground_gains(voice: Voice, struck: Skirmish, landed: Trial) -> Iterator[str]:
    """What the map adds to a blow that no one answers."""
    say, now = voice.say, landed.state
    striker, target = struck.figures[struck.blow.striker], struck.figures[struck.target]
    if struck.board.looks_down_on(striker.place, target.place):
        yield say("advice.high-ground", n=HIGH_GROUND)
    if harm := landed.first("harm"):
        yield say("advice.slam", cause=say(f"cause.{harm.cause}"), n=harm.lost)
    if landed.over:
        yield say("advice.may-win" if landed.won_by(striker.seat) else "advice.may-lose")
        return
    if in_circle(struck, target.seat) and not in_circle(now, target.seat):
        yield say("advice.circle-lost")
    if ground.holds_circle(now, striker.seat) and not ground.holds_circle(struck, striker.seat):
        yield say("advice.circle-won", side=voice.side(striker.seat))
    if now.figures[target.seat].fighter.down and not target.fighter.down:
        yield say("advice.fall")
    others = [each.fighter.life for each in struck.figures if each is not target]
    if struck.setup.sides() > 2 and target.fighter.life > max(others):
        yield say("advice.leader")


class _Answers(HeroesAdviser):
    """The duel's reasons for an answer, with what the drive adds."""

    def __init__(self, voice: Voice, state: Skirmish) -> None:
        super().__init__(voice.say)
        self.state = state

    def foresee(self, fight: Fight, card: Card | None, movement: Card | None) -> duel.Forecast:
        played, seat = self._played(card, movement), self.state.actor
        now = played.state.figures[seat].fighter
        return replace(
            super().foresee(fight, card, movement),
            lost=played.lost(seat),
            life=now.life,
            falls=now.down and not fight.acting().down,
            strike=forecast.strike_of(played.state) if played.striking else None,
        )

    def _played(self, card: Card | None, movement: Card | None) -> Trial:
        return forecast.play(self.state, [forecast.answer(card, movement)])

    def reasons(self, move: int) -> Iterator[str]:
        state, seat = self.state, self.state.actor
        taken, played = forecast.play(state, [TAKE]), forecast.play(state, [move])
        if played.over and played.state.figures[seat].fighter.life:
            yield self.say("advice.crash-wins" if played.won_by(seat) else "advice.crash-loses")
            return
        gains = []
        if taken.over and taken.state.figures[seat].fighter.life and not played.over:
            gains.append(self.say("advice.goes-on"))
        if move & VERB == PLAY and not played.over:
            if (harm := taken.first("harm")) and not played.first("harm"):
                gains.append(self.say("advice.no-slam", cause=self.say(f"cause.{harm.cause}")))
            # A counter hit that lands may draw its striker after the foe.
            ends = [played.state, *([forecast.land(played.state).state] if played.striking else [])]
            if all(in_circle(end, seat) for end in ends) and not in_circle(taken.state, seat):
                gains.append(self.say("advice.stays-in-circle"))
        if played.striking and forecast.land(played.state).won_by(seat):
            gains.append(self.say("advice.counter-wins"))
        plain = self.reason([forecast.as_duel(state)], move)
        if not gains or plain != self.say("advice.no-gain"):
            yield plain
        yield from gains
