"""Power Up in words: questions and previews."""

from collections.abc import Sequence
from typing import cast

from kwoon.games.powerup.rules import cards, moves, notation
from kwoon.games.powerup.rules.attacks import is_defenseless
from kwoon.games.powerup.rules.effect import NO_ATTACK
from kwoon.games.powerup.rules.legal import has_fought, may_power_up
from kwoon.games.powerup.rules.state import (
    CLOSED,
    DEFEND,
    HAND_LIMIT,
    KNOCKED_BACK,
    PAYING,
    PHASES,
    TURN,
    Duel,
    PowerUpSetup,
)
from kwoon.games.powerup.text import forecast, reasons, shortcuts
from kwoon.games.powerup.text.advice import PowerUpAdviser
from kwoon.games.powerup.text.previews import preview
from kwoon.games.powerup.text.story import PowerUpStoryteller, play_name
from kwoon.kernel.pile import pile_of
from kwoon.kernel.state import State
from kwoon.kernel.wording import Option, Shortcut, Wording
from kwoon.text.phrases import Phrases


def _hindered(duel: Duel) -> str | None:
    """The prompt for a turn in which a card in play rules out attacking or powering up."""
    if not may_power_up(duel):
        return "finish" if duel.in_force(duel.active, NO_ATTACK) else None
    if not forecast.may_gain_power(duel):
        return "no-power-up" if forecast.may_attack(duel) else "helpless"
    return "stopped" if duel.in_force(duel.active, NO_ATTACK) else None


class PowerUpWording(Wording):
    def __init__(self, say: Phrases, names: Sequence[str], setup: PowerUpSetup) -> None:
        super().__init__(say, names)
        self.setup = setup

    def storyteller(self) -> PowerUpStoryteller:
        return PowerUpStoryteller(self.say, self.names, self.setup.card_set)

    def adviser(self) -> PowerUpAdviser:
        return PowerUpAdviser(self.say)

    def forced(self, state: State) -> bool:
        duel = cast(Duel, state).copy()
        fighter = duel.fighters[duel.actor]
        if duel.phase in (HAND_LIMIT, KNOCKED_BACK, PAYING) or not fighter.hand.size:
            return fighter.hand.size <= 1
        # The move is publicly forced only if no possible hand would allow a second one.
        fighter.hand.pretend(pile_of([min(1, n) for n in self.setup.card_set.whole.counts]))
        return forecast.legal(duel).size == 1

    def prompt(self, state: State) -> str:
        duel = cast(Duel, state)
        key = PHASES[duel.phase]
        if duel.phase == TURN:
            if duel.did(CLOSED) or (has_fought(duel) and not duel.extra_attacks):
                key = "power-up" if may_power_up(duel) else "finish"
            elif duel.extra_attacks:
                key = "extra"
            elif duel.fighters[duel.actor].reeling:
                key = "reeling"
            elif not forecast.may_attack(duel):
                key = "power-up"
            key = _hindered(duel) or key
        elif duel.phase == DEFEND and is_defenseless(duel):
            key = "defenseless"
        n = duel.pending if duel.phase == PAYING else duel.extra_attacks
        return self.say(f"prompt.{key}", n=n, **self._facts(duel))

    def waiting(self, state: State) -> str:
        duel = cast(Duel, state)
        name = self.names[duel.actor]
        return self.say(f"waiting.{PHASES[duel.phase]}", name=name, **self._facts(duel))

    def _facts(self, duel: Duel) -> dict[str, object]:
        attack = self.say("word.energy" if duel.energy else "word.hth", n=duel.dice)
        return {"attack": attack, "damage": duel.rolled, "limit": self.setup.hand_limit}

    def barred(self, state: State, card: str) -> str:
        card_set = self.setup.card_set
        return reasons.barred(self.say, cast(Duel, state), card_set.cards[card_set.ids.index(card)])

    def refusal(self, state: State, move: str) -> str | None:
        return reasons.refusal(self.say, cast(Duel, state), move, self.prompt(state))

    def option(self, state: State, move: int) -> Option:
        duel = cast(Duel, state)
        card_set, verb = self.setup.card_set, move & moves.VERB
        if verb == moves.THROW_AWAY:
            card = card_set.cards[move & moves.X]
            return Option("discard", self.say("label.discard", card=card.name), cards=(card.id,))
        spent = moves.cards_of(card_set, move) if verb in (moves.PLAY, moves.HTH) else []
        if verb == moves.HTH:
            word, label = "hth", play_name(self.say, spent, hth=True)
        elif spent:
            in_turn = (
                "attack" if spent[0].effect == cards.BLAST or spent[0].attacks_at_once else "play"
            )
            word = in_turn if duel.phase == TURN else "answer"
            label = play_name(self.say, spent, hth=False)
        else:
            word = notation.write(card_set, move)
            label = self.say(f"label.{word}")
        text, brief, lethal = preview(self.say, duel, move)
        if x := move & moves.X:
            brief = self.say("brief.with-x", x=x, what=brief)
        return Option(word, label, text, tuple(card.id for card in spent), lethal, brief)

    def spent(self, state: State, move: int) -> tuple[str, ...]:
        if move & moves.VERB != moves.HTH:
            return super().spent(state, move)
        return tuple([card.id for card in moves.cards_of(self.setup.card_set, move)])

    def starting_x(self, state: State, first: int, most: int) -> int:
        return shortcuts.starting_x(cast(Duel, state), first, most)

    def shortcuts(self, state: State) -> list[Shortcut]:
        return shortcuts.shortcuts(self.say, cast(Duel, state))
