"""The skirmish in words: questions, options and walks. The duel's wording does the rest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from kwoon.combat.cards import HIGH
from kwoon.combat.moves import (
    ACT,
    ATTACK_FIRST,
    END,
    GET_UP,
    PLAY,
    TAKE,
    VERB,
    card_of,
    partner_of,
)
from kwoon.combat.phases import ALL_PHASES, ANSWER, CHOICE, ORDER, PHASES, TURN
from kwoon.games.heroes.text import choices
from kwoon.games.heroes.text.forecast import with_every_unseen_card
from kwoon.games.heroes.text.wording import HeroesWording, play_option
from kwoon.games.skirmish.rules.blows import foe_of
from kwoon.games.skirmish.rules.board import square_name
from kwoon.games.skirmish.rules.moves import (
    DASH,
    DASH_STEPS,
    FLING,
    FLUNG_PROP,
    STEP,
    square_of,
)
from kwoon.games.skirmish.rules.notation import write
from kwoon.games.skirmish.rules.state import Skirmish, SkirmishSetup
from kwoon.games.skirmish.text import forecast, walking
from kwoon.games.skirmish.text.advice import SkirmishAdviser
from kwoon.games.skirmish.text.previews import BlowPreviews
from kwoon.games.skirmish.text.refusals import Refusals
from kwoon.games.skirmish.text.story import SkirmishStoryteller
from kwoon.games.skirmish.text.voice import Voice, in_scenery
from kwoon.kernel.state import State
from kwoon.kernel.wording import Option, Shortcut, Wording
from kwoon.text.phrases import Phrases
from kwoon.text.words import join

_OFFERS = {
    STEP: "walk",
    PLAY: "attack",
    FLING: "fling",
    DASH: "dash",
    GET_UP: "get-up",
    ACT: "action",
}


class SkirmishWording(Wording):
    def __init__(
        self, say: Phrases, names: Sequence[str], setup: SkirmishSetup, scenery: str
    ) -> None:
        super().__init__(in_scenery(say, scenery), names)
        self.setup = setup
        self.scenery = scenery

    def _voice(self, you: int | None) -> Voice:
        return Voice(self.say, self.names, self.setup, you)

    def _duel(self, state: Skirmish) -> HeroesWording:
        """The wording for `forecast.as_duel(state)`."""
        foe = self.names[state.blow.striker]
        return HeroesWording(self.say.given(foe=foe), [self.names[state.actor], foe], ())

    def storyteller(self) -> SkirmishStoryteller:
        return SkirmishStoryteller(self._voice(None), self.scenery)

    def adviser(self) -> SkirmishAdviser:
        return SkirmishAdviser(self._voice(None))

    def forced(self, state: State) -> bool:
        """There is one move, whichever of their unseen cards the fighter holds."""
        trial = cast(Skirmish, state).copy()
        figure = trial.acting()
        if trial.phase == CHOICE:
            return figure.fighter.hand.size == 1 and len(forecast.legal(trial)) == 1
        if figure.fighter.hand.size:
            figure.fighter = with_every_unseen_card(figure.fighter)
        return len(forecast.legal(trial)) == 1

    def prompt(self, state: State) -> str:
        skirmish = cast(Skirmish, state)
        if skirmish.phase == ANSWER:
            return self.say("prompt.answer", **self._threat(skirmish))
        if skirmish.phase == CHOICE:
            return choices.prompt(self.say, skirmish)
        if skirmish.phase != TURN:
            return self.say(f"prompt.{PHASES[skirmish.phase]}")
        verbs = {move & VERB for move in forecast.legal(skirmish)}
        down = skirmish.acting().fighter.down
        offers = [self.say(f"offer.{word}") for verb, word in _OFFERS.items() if verb in verbs]
        offers.append(self.say("offer.rest" if down and not skirmish.attacked else "offer.end"))
        key = "grounded" if down else "turn" if skirmish.steps else "no-steps"
        return self.say(f"prompt.{key}", n=skirmish.steps, offers=join(offers, self.say("word.or")))

    def waiting(self, state: State) -> str:
        skirmish = cast(Skirmish, state)
        threat = self._threat(skirmish) if skirmish.phase == ANSWER else {}
        name = self.names[skirmish.actor]
        return self.say(f"waiting.{ALL_PHASES[skirmish.phase]}", name=name, **threat)

    def _threat(self, state: Skirmish) -> dict[str, str]:
        """Who strikes the acting fighter, with what, and what it would do."""
        duel = forecast.as_duel(state)
        # A throw moves even a fighter who is down.
        duel.acting().down &= state.blow.fall != HIGH
        threat = self._duel(state).threat(duel) | {"foe": self.names[state.blow.striker]}
        return threat | ({"card": self.say("label.flung")} if state.blow.card is FLUNG_PROP else {})

    def option(self, state: State, move: int) -> Option:
        skirmish, verb = cast(Skirmish, state), move & VERB
        if skirmish.phase == ORDER:
            return self._order(skirmish, move == ATTACK_FIRST)
        if skirmish.phase == CHOICE:
            return choices.option(self.say, skirmish, move)
        if verb in (STEP, DASH):
            return self._walk(skirmish, move)
        if verb == ACT:
            option = self._action(skirmish, move)
        elif verb in (PLAY, FLING, TAKE):
            option = self._blow(skirmish, move)
        else:
            option = self._duel(skirmish).option(forecast.as_duel(skirmish), move)
        if option.verb in ("discard", "keep"):
            return option
        trial = forecast.foresee(skirmish, [move])
        option.foreseen = trial.events
        if verb == END:
            said = walking.turn_end(self._voice(skirmish.actor), skirmish, trial)
            option.preview, option.lethal = " ".join(said), trial.over
        return option

    def _order(self, state: Skirmish, first: bool) -> Option:
        word, players = "attack-first" if first else "defend-first", self.setup.players
        seats = [(state.actor + n + (not first)) % players for n in range(players)]
        order = self.say("word.then").join(map(self._voice(state.actor).name, seats))
        return Option("order", self.say(f"label.{word}"), self.say("preview.order", order=order))

    def _blow(self, state: Skirmish, move: int) -> Option:
        attacks, card_set = state.phase == TURN, state.acting().fighter.card_set
        foe = state.seat_on(square_of(move)) if attacks else state.blow.striker
        previews = BlowPreviews(self._voice(state.actor), state, foe)
        preview, lethal = previews.of_attack(move) if attacks else previews.of_answer(move)
        if move & VERB != PLAY:
            verb = "fling" if attacks else "take"
            label = self.say(f"label.{verb}", foe=self.names[foe])
            return Option(verb, label, preview.whole, (), lethal, preview.brief)
        cards = [card_of(card_set, move), partner_of(card_set, move)]
        option = play_option("attack" if attacks else "answer", cards, preview, lethal)
        label = self.say("label.attack", cards=option.label, foe=self.names[foe])
        return replace(option, label=label) if attacks else option

    def _action(self, state: Skirmish, move: int) -> Option:
        card, foe = card_of(state.acting().fighter.card_set, move), foe_of(state, move).seat
        option = self._duel(state).action(forecast.as_duel(state, foe), card)
        label = self.say("label.action", card=card.name, foe=self.names[foe])
        return replace(option, label=label) if card.needs_foe else option

    def _walk(self, state: Skirmish, move: int) -> Option:
        walked = forecast.play(state, [move])
        if move & VERB == DASH:
            card = card_of(state.acting().fighter.card_set, move)
            preview = self.say("preview.dash", n=DASH_STEPS, steps=state.steps + DASH_STEPS)
            label = self.say("label.dash", card=card.name)
            brief = self.say("preview.brief-dash", n=DASH_STEPS)
            return Option("dash", label, preview, (card.id,), brief=brief, foreseen=walked.events)
        said = walking.arrival(self._voice(state.actor), state, walked)
        climbs = state.board.looks_down_on(square_of(move), state.acting().place)
        key = "label.climb" if climbs else "label.step"
        label = self.say(key, square=square_name(square_of(move)))
        return Option("step", label, " ".join(said), foreseen=walked.events)

    def shortcuts(self, state: State) -> list[Shortcut]:
        skirmish = cast(Skirmish, state)
        if skirmish.phase != TURN:
            return []
        voice, shortcuts = self._voice(skirmish.actor), []
        for moves in walking.walks(skirmish):
            walked = forecast.play(skirmish, moves)
            label = _capital(self.say.join(walking.walk_clauses(voice, skirmish, moves)))
            said = " ".join(walking.arrival(voice, skirmish, walked))
            written = tuple([write(skirmish, move) for move in moves])
            shortcuts.append(Shortcut(label, said, written, walked.events))
        return shortcuts

    def plan(self, state: State, moves: Sequence[int]) -> Option:
        if len(moves) == 1 and moves[0] & VERB != STEP:
            return self.option(state, moves[0])
        return self._whole_turn(cast(Skirmish, state), moves)

    def _whole_turn(self, state: Skirmish, moves: Sequence[int]) -> Option:
        """Getting up, dashes and steps, and then at most one attack, fling or `end`."""
        say, voice, card_set = self.say, self._voice(state.actor), state.acting().fighter.card_set
        goes_on = moves[-1] & VERB not in (STEP, DASH, GET_UP)
        way = moves[:-1] if goes_on else moves
        walked = forecast.play(state, way)
        spent = [card_of(card_set, move) for move in way if move & VERB != STEP]
        rises = walked.first("get-up") is not None
        clauses = [say("plan.get-up", card=spent[0].name)] if rises else []
        clauses += walking.walk_clauses(voice, state, way)
        said = [*walking.arrival(voice, state, walked, goes_on)]
        cards = tuple(card.id for card in spent)
        if not goes_on:
            label = _capital(say.join(clauses))
            return Option("step", label, " ".join(said), cards, foreseen=walked.events)
        last = self.option(walked.state, moves[-1])
        if last.verb == "end":
            label = say.join([*clauses, say("offer.end")])
        else:
            then = last.label[0].lower() + last.label[1:] if last.verb == "fling" else last.label
            label = say("plan.then", first=say.join(clauses), then=then)
        return replace(
            last,
            label=_capital(label),
            preview=" ".join([*said, last.preview]),
            cards=cards + last.cards,
            foreseen=walked.events + last.foreseen,
        )

    def barred(self, state: State, card: str) -> str:
        return self._refusals(cast(Skirmish, state)).why_barred(card)

    def refusal(self, state: State, move: str) -> str | None:
        return self._refusals(cast(Skirmish, state)).why_not(move)

    def _refusals(self, state: Skirmish) -> Refusals:
        return Refusals(self._voice(state.actor), state, self.prompt(state))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
