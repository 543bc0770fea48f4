"""The fight as a story."""

from collections.abc import Mapping, Sequence

from kwoon.combat.cards import Card
from kwoon.games.heroes.text import effect_events
from kwoon.games.heroes.text.previews import blow_words
from kwoon.kernel.events import Event
from kwoon.kernel.wording import Storyteller, Told
from kwoon.text.phrases import Phrases

# The kinds of event that have a method of their own, with its name.
_AT_LENGTH = {
    "initiative": "_initiative",
    "attack": "_attack",
    "answer": "_answer",
    "hit": "_hit",
    "get-up": "_get_up",
    "ground-roll": "_ground_roll",
    "end": "_end",
    "action": "_action",
    "show-hand": "_show_hand",
}


class HeroesStoryteller(Storyteller):
    def __init__(
        self, say: Phrases, names: Sequence[str], cards: Sequence[Mapping[str, Card]]
    ) -> None:
        super().__init__(say, names)
        self.cards = cards

    def _card(self, seat: int, card: str) -> Card:
        return self.cards[seat][card]

    def _played(self, event: Event) -> str:
        ids = filter(None, [event.card, event.get("movement")])
        return " + ".join(self._card(event.seat, card).name for card in ids)

    def _line(self, key: str, event: Event, **values: object) -> str:
        name = self.names[event.seat] if "seat" in event else ""
        return self.say(f"told.{key}", **{**event, "name": name, **values})

    def tell_secret(self, event: Event) -> str | None:
        return self._show_hand(event).text if event.kind == "show-hand" else None

    def _tell(self, event: Event) -> Told:
        if event.kind in ("roll", "draw"):  # most events
            return Told()
        if event.kind in _AT_LENGTH:
            told: Told = getattr(self, _AT_LENGTH[event.kind])(event)
            return told
        if event.kind in effect_events.KINDS:
            return Told(effect_events.told(self.say, event, self.names[event.seat]))
        if event.kind == "order":
            return Told(
                self._line("attack-first" if event.first == event.seat else "defend-first", event)
            )
        if event.kind == "mend":
            return Told(self._line("mend" if event.life > event.before else "wither", event))
        if event.kind == "focus":
            return Told(self._line("focus" if event.change > 0 else "daze", event, n=event.hand))
        if event.kind == "discard":
            return Told(self._line("discard", event, card=self._played(event)))
        if event.kind in ("round", "reshuffle", "turn", "drop"):
            return Told(self._line(event.kind, event))
        return Told()

    def _initiative(self, event: Event) -> Told:
        sums = []
        seats = event.get("seats", (0, 1))
        edges = event.get("edge", [0] * len(seats))
        for seat, (a, b), life, edge in zip(seats, event.dice, event.life, edges, strict=True):
            values = {"a": a, "b": b, "life": life, "edge": f" {edge:+}" if edge else ""}
            total = a + b + life + edge
            sums.append(
                self.say("told.initiative-sum", name=self.names[seat], total=total, **values)
            )
        key = "told.initiative-tie" if event.winner is None else "told.initiative"
        return Told(self.say(key, sums=", ".join(sums)))

    def _attack(self, event: Event) -> Told:
        blow = blow_words(self.say, event, event.target_down) or self.say("blow.nothing")
        if "changed_by" in event:
            blow = self.say(
                "effect.changed-by", blow=blow, cards=self.say.join(list(event.changed_by))
            )
        foe = self.foe(event.seat)
        if event.counter:
            text = self._line("counter", event, blow=blow, foe=foe)
            return Told(text, self.flavour("counter", event.seat))
        flavour = self.flavour(
            _attack_moment(event, self._card(event.seat, event.card)), event.seat
        )
        # A flourish describes the fighter, so it suits only a line that starts with them.
        if event.movement and flavour.lower().startswith(self.names[event.seat].lower()):
            flourish = _guard_moment(self._card(event.seat, event.movement))
            flavour = self.flavour(f"with-{flourish}", event.seat, line=flavour)
        only_fall = blow in (self.say("blow.fall-high"), self.say("blow.fall-low"))
        key = "attack-fall" if only_fall else "attack"
        return Told(self._line(key, event, cards=self._played(event), blow=blow, foe=foe), flavour)

    def _action(self, event: Event) -> Told:
        values = {"name": self.names[event.seat], "card": self._played(event)}
        if event.target is None:
            return Told(self.say("effect.action", **values))
        return Told(self.say("effect.action-on", foe=self.names[event.target], **values))

    def _show_hand(self, event: Event) -> Told:
        names = {"name": self.names[event.seat], "other": self.names[event.to]}
        cards = self.say.join([self._card(event.seat, card).name for card in event.get("seen", ())])
        key = "seen" if cards else "seen-nothing" if "seen" in event else "show-hand"
        return Told(self.say(f"effect.{key}", cards=cards, **names))

    def _answer(self, event: Event) -> Told:
        if event.card is None:
            return Told()
        card = self._card(event.seat, event.card)
        moment = "parry" if card.counters else f"{card.type}-{_guard_moment(card)}"
        if card.escape_any > 2:
            moment = "dodge"
        return Told(
            self._line("answer", event, cards=self._played(event)), self.flavour(moment, event.seat)
        )

    def _hit(self, event: Event) -> Told:
        if event.lost < event.damage:
            key = "hit-last"
        elif event.damage:
            key = "hit-softened" if event.escaped else "hit"
        else:
            key = "unhurt"
        text = self._line(key, event, whole=event.damage + event.escaped, n=event.lost)
        if event.felled:
            text = f"{text if event.damage else ''} {self._line('fall', event)}".strip()
        moment = "fall" if event.felled else "heavy" if event.damage > 2 else "hurt"
        shown = event.life and (event.damage or event.felled)
        return Told(text, self.flavour(moment, event.seat) if shown else "")

    def _get_up(self, event: Event) -> Told:
        if event.card is None:
            return Told(self._line("rest", event), self.flavour("rest", event.seat))
        return Told(
            self._line("get-up", event, card=self._played(event)),
            self.flavour("get-up", event.seat),
        )

    def _ground_roll(self, event: Event) -> Told:
        if event.lands:
            return Told(self._line("ground-lands", event))
        return Told(self._line("ground-fails", event), self.flavour("miss", event.seat))

    def _end(self, event: Event) -> Told:
        won = event.ending == "knockout"
        return Told(self.ending(event), self.flavour("knockout", event.winners[0]) if won else "")


def _attack_moment(event: Event, card: Card) -> str:
    if event.down:
        return "grounded"
    if card.fall and not (event.target_down and card.damage):
        return "throw" if event.fall == "high" else "sweep"
    if card.plain or not card.damage:
        return "special"
    return "combo" if card.high and card.low else "high" if card.high else "low"


def _guard_moment(card: Card) -> str:
    """The height that a card guards, which selects its flavour text."""
    if bool(card.escape_high) == bool(card.escape_low) or card.escape_any:
        return "any"
    return "high" if card.escape_high else "low"
