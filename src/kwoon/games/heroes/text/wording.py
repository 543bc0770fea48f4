"""Kung Fu Heroes in words: questions, previews and reasons."""

from collections.abc import Mapping, Sequence
from typing import cast

from kwoon.combat import moves
from kwoon.combat.cards import Card
from kwoon.combat.effects import pauses, terms
from kwoon.combat.fight import Fight
from kwoon.combat.phases import ALL_PHASES, ANSWER, CHOICE, DISCARD, ORDER, PHASES, TURN
from kwoon.games.heroes.text import choices, forecast
from kwoon.games.heroes.text.advice import HeroesAdviser
from kwoon.games.heroes.text.previews import Preview, Previews, blow_words
from kwoon.games.heroes.text.story import HeroesStoryteller
from kwoon.kernel.state import State
from kwoon.kernel.wording import Option, Wording
from kwoon.text.phrases import Phrases

_PHASE_OF_WORD = {
    "attack-first": ORDER, "defend-first": ORDER, "end": TURN, "take": ANSWER, "keep": DISCARD,
    "discard": DISCARD,
}  # fmt: skip


class HeroesWording(Wording):
    def __init__(
        self, say: Phrases, names: Sequence[str], cards: Sequence[Mapping[str, Card]]
    ) -> None:
        """`cards` are each seat's, by id."""
        super().__init__(say, names)
        self.cards = cards

    def storyteller(self) -> HeroesStoryteller:
        return HeroesStoryteller(self.say, self.names, self.cards)

    def adviser(self) -> HeroesAdviser:
        return HeroesAdviser(self.say)

    def forced(self, state: State) -> bool:
        duel = cast(Fight, state)
        if duel.phase == CHOICE:
            return duel.acting().hand.size == 1 and pauses.removal_from(duel) is None
        return duel.acting().hand.size == 0

    def prompt(self, state: State) -> str:
        duel = cast(Fight, state)
        if duel.phase == ANSWER:
            only_falls = duel.blow.outcome(None, None) == 1 and not duel.acting().down
            return self.say("prompt.fall" if only_falls else "prompt.answer", **self.threat(duel))
        if duel.phase == CHOICE:
            return choices.prompt(self.say, duel)
        if duel.phase == TURN and not terms.may_attack(duel.acting()):
            return self.say("prompt.no-attack")
        if duel.phase == TURN and duel.acting().card_set.actions and not duel.acting().down:
            return self.say("prompt.turn-with-actions")
        grounded = duel.phase == TURN and duel.acting().down
        return self.say("prompt.grounded" if grounded else f"prompt.{PHASES[duel.phase]}")

    def waiting(self, state: State) -> str:
        duel = cast(Fight, state)
        threat = self.threat(duel) if duel.phase == ANSWER else {}
        return self.say(f"waiting.{ALL_PHASES[duel.phase]}", name=self.names[duel.actor], **threat)

    def threat(self, duel: Fight) -> dict[str, str]:
        """The cards that the acting fighter must answer, and what they would do."""
        blow = duel.blow
        words = blow_words(self.say, blow.facts(), duel.acting().down)
        cards = " + ".join(card.name for card in (blow.card, blow.movement) if card)
        return {"card": cards, "blow": words or self.say("blow.nothing")}

    def option(self, state: State, move: int) -> Option:
        duel = cast(Fight, state)
        fighter = duel.acting()
        verb = move & moves.VERB
        if duel.phase == CHOICE:
            return choices.option(self.say, duel, move)
        if verb == moves.ACT:
            return self.action(duel, moves.card_of(fighter.card_set, move))
        if verb == moves.PLAY:
            card, movement = (
                moves.card_of(fighter.card_set, move),
                moves.partner_of(fighter.card_set, move),
            )
            return (self.attack if duel.phase == TURN else self.answer)(duel, card, movement)
        if verb == moves.TAKE:
            return self.answer(duel, None, None)
        if verb in (moves.GET_UP, moves.THROW_AWAY):
            word = "get-up" if verb == moves.GET_UP else "discard"
            card = moves.card_of(fighter.card_set, move)
            label = self.say(f"label.{word}", card=card.name)
            preview = self.say("preview.get-up") if word == "get-up" else self._draw(duel, 1)
            return Option(word, label, preview, (card.id,))
        if verb == moves.END:
            word = "rest" if fighter.down and not duel.attacked else "end"
            return Option("end", self.say(f"label.{word}"), self.say(f"preview.{word}"))
        if verb == moves.KEEP:
            return Option("keep", self.say("label.keep"), self._draw(duel, 0))
        word = "attack-first" if verb == moves.ATTACK_FIRST else "defend-first"
        return Option("order", self.say(f"label.{word}"), self.say(f"preview.{word}"))

    def _draw(self, duel: Fight, discarding: int) -> str:
        if duel.round >= duel.rules.round_limit:
            return self.say("preview.last-round")
        cards, runs_out = forecast.draws(duel.acting(), duel.rules, discarding)
        if runs_out:
            return self.say("preview.runs-out")
        if discarding:
            more = cards > forecast.draws(duel.acting(), duel.rules)[0]
            return self.say("preview.discard" if more else "preview.discard-for-nothing")
        return self.say("preview.keep" if cards else "preview.keep-all", n=cards)

    def attack(
        self, duel: Fight, card: Card, movement: Card | None, ally: str | None = None
    ) -> Option:
        """`ally` is the acting fighter's name, if the option is put to a helper."""
        result = forecast.of_attack(duel, card, movement)
        lethal = result.knocks_out(False) or (result.strike is not None and result.strike.lethal)
        return play_option(
            "attack", [card, movement], Previews(self.say, ally).attack(result), lethal
        )

    def action(self, duel: Fight, card: Card) -> Option:
        result = forecast.of_action(duel, card)
        preview = Previews(self.say).action(result)
        return play_option("action", [card], preview, result.knocks_out(False))

    def answer(
        self, duel: Fight, card: Card | None, movement: Card | None, ally: str | None = None
    ) -> Option:
        result = forecast.of_answer(duel, card, movement)
        preview = Previews(self.say, ally).answer(result)
        lethal = not result.life or result.knocks_out(True)
        if card is None:
            return Option("take", self.say("label.take"), preview.whole, lethal=lethal)
        return play_option("answer", [card, movement], preview, lethal)

    def barred(self, state: State, card: str) -> str:
        duel = cast(Fight, state)
        card_set = duel.acting().card_set
        held = card_set.cards[card_set.ids.index(card)]
        if duel.phase == ORDER:
            return self.say("why.order-first")
        if reason := choices.why_barred(self.say, duel, held):
            return reason
        if held.type == "attack":
            return self.say("why.not-your-turn")
        if duel.phase == ANSWER and held.guards:
            threat = self.threat(duel)
            harmless = threat["blow"] == self.say("blow.nothing")
            return self.say("why.harmless" if harmless else "why.no-help", **threat)
        if held.joins:
            return self.say("why.needs-attack" if duel.phase == TURN else "why.only-attack")
        if duel.phase == TURN and (held.guards or held.reacts):
            return self.say("why.not-attacked")
        return self.say("why.standing" if held.gets_up else "why.no-use")

    def refusal(self, state: State, move: str) -> str | None:
        duel = cast(Fight, state)
        fighter = duel.acting()
        word, _, rest = move.partition(" ")
        if duel.phase == CHOICE:
            return choices.refusal(self.say, duel, move)
        if _PHASE_OF_WORD.get(word, duel.phase) != duel.phase:
            return self.say("why.not-now", move=f'"{word}"', prompt=self.prompt(duel))
        ids = [rest] if word in ("discard", "get-up") else move.split("+")
        if not all(card in fighter.card_set.ids for card in ids):
            return None
        cards = [fighter.card_set.cards[fighter.card_set.ids.index(card)] for card in ids]
        for card in cards:
            if not fighter.holds(card):
                return self.say("why.not-held", card=card.name)
        if word == "get-up" and duel.phase != ORDER:
            return self.say("why.no-riser" if fighter.down else "why.not-down", card=cards[0].name)
        return self._wrong_play(duel, cards)

    def _wrong_play(self, duel: Fight, cards: list[Card]) -> str:
        if duel.phase in (ORDER, DISCARD):
            return self.say("why.not-now", move=cards[0].name, prompt=self.prompt(duel))
        lead = "attack" if duel.phase == TURN else "defense"
        if len(cards) > 1 and [card.type for card in cards] != [lead, "movement"]:
            return self.say(f"why.{lead}-pair")
        for card in cards:
            if reason := choices.why_barred(self.say, duel, card):
                return f"{card.name}: {reason}."
        if len(cards) > 1:
            return self.say(
                "why.no-bonus" if duel.phase == TURN else "why.waste", card=cards[1].name
            )
        return f"{cards[0].name}: {self.barred(duel, cards[0].id)}."


def play_option(verb: str, cards: list[Card | None], preview: Preview, lethal: bool) -> Option:
    spent = [card for card in cards if card is not None]
    label = " + ".join(card.name for card in spent)
    ids = tuple(card.id for card in spent)
    return Option(verb, label, preview.whole, ids, lethal, preview.brief)
