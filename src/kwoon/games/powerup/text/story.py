"""The fight as a story."""

from collections import Counter
from collections.abc import Sequence

from kwoon.games.powerup.effects.sentences import counted
from kwoon.games.powerup.rules.cards import Card, CardSet
from kwoon.kernel.events import Event
from kwoon.kernel.wording import Storyteller, Told
from kwoon.text.phrases import Phrases

BIG_ATTACK = 4
HEAVY_HIT = 12
MOST_DICE_TOLD = 20


def play_name(say: Phrases, spent: Sequence[Card], hth: bool) -> str:
    names = [card.name for card in spent]
    if len(set(names)) < len(names):
        names = [name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items()]
    return " + ".join([say("label.hth"), *names] if hth else names)


class PowerUpStoryteller(Storyteller):
    def __init__(self, say: Phrases, names: Sequence[str], card_set: CardSet) -> None:
        super().__init__(say, names)
        self.cards = dict(zip(card_set.ids, card_set.cards, strict=True))
        self.dice: list[int] = []
        # The card that has just come into play. Its second effect needs no line of its own.
        self.placed = ""

    def _line(self, key: str, event: Event, **values: object) -> str:
        name = self.names[event.seat] if "seat" in event else ""
        return self.say(f"told.{key}", **{**event, "name": name, **values})

    def _sum(self) -> str:
        """The dice rolled since the last sum."""
        dice, self.dice = self.dice, []
        if len(dice) > MOST_DICE_TOLD:
            return self.say("told.many-dice", n=len(dice), total=sum(dice))
        return str(dice[0]) if len(dice) == 1 else f"{'+'.join(map(str, dice))} = {sum(dice)}"

    def tell_secret(self, event: Event) -> str | None:
        return self._tell(event).text if event.kind == "discern" else None

    def _tell(self, event: Event) -> Told:
        special = {"play": self._play, "hit": self._hit, "start": self._start, "end": self._end}
        if event.kind in special:
            return special[event.kind](event)
        if event.kind in ("effect", "in-play", "leave-play", "pay", "upkeep", "clash"):
            return Told(self._special(event))
        if event.kind == "roll":
            self.dice.append(event.pips)
        elif event.kind == "damage" and event.rolled != sum(self.dice):
            return Told(self._line("altered", event, sum=self._sum()))
        elif event.kind in ("damage", "power", "heal"):
            capped = event.kind == "heal" and event.hits < event.before + event.rolled
            capped |= event.kind == "power" and event.gained < sum(self.dice)
            key = f"{event.kind}-to-full" if capped else event.kind
            return Told(self._line(key, event, sum=self._sum()))
        elif event.kind == "drain":
            hits, power = event.hits + event.lost, event.power - event.gained
            return Told(self._line("drain", event, hits_before=hits, power_before=power))
        elif event.kind in ("discard", "lose"):
            return Told(self._line(event.kind, event, card=self.cards[event.card].name))
        elif event.kind == "discern" and "seen" in event:
            seen = self.say.join([self.cards[card].name for card in event.seen])
            return Told(self._line("discern", event, cards=seen or self.say("word.nothing")))
        elif event.kind == "power-up":
            return Told(self._line("power-up", event), self.flavour("power-up", event.seat))
        elif event.kind in ("turn", "reshuffle", "escape"):
            return Told(self._line("turn-reeling" if event.get("reeling") else event.kind, event))
        return Told()

    def _special(self, event: Event) -> str:
        if event.kind == "clash":
            return self._line("clash", event, sum=self._sum())
        card = self.cards[event.card].name if "card" in event else ""
        if event.kind in ("pay", "upkeep"):
            return self._line(event.kind, event, card=card, price=counted(event.amount, event.what))
        if event.kind == "leave-play":
            return "" if event.why == "done" else self._line(event.why, event, card=card)
        roller = self.names[event.owner]
        lines = [self.say("told.rolls", name=roller, sum=self._sum())] if self.dice else []
        if event.kind == "effect":
            what = self.say(
                f"happened.{event.does if event.amount else 'nothing'}",
                **event.totals[event.seat],
                n=event.amount,
                name=self.names[event.seat],
                foe=self.foe(event.seat),
            )
            lines.append(self.say("happened.line", card=card, what=what))
        elif self.placed != card:
            self.placed = card
            lines.append(self._line("in-play", event, card=card))
        return " ".join(lines)

    def _start(self, event: Event) -> Told:
        (first, second), self.dice = self.dice, []
        rolls = {"a": self.names[0], "b": self.names[1], "first": first, "second": second}
        if event.winner is None:
            return Told(self.say("told.start-tie", **rolls))
        return Told(self.say("told.start", name=self.names[event.winner], **rolls))

    def _play(self, event: Event) -> Told:
        self.placed = ""
        what = play_name(
            self.say, [self.cards[card] for card in event.cards], event.effect == "hth"
        )
        if event.x:
            what += f" (X = {event.x})"
        attack = event.effect in ("hth", "blast", "clash")
        if attack or event.effect == "boost":
            what += ", " + self.say("word.dice" if attack else "word.attacks", n=event.size)
        key = "play-paid" if event.cost else "play"
        text = self._line(key, event, what=what, before=event.power + event.cost)
        big = attack and event.effect != "clash" and event.size >= BIG_ATTACK
        return Told(text, self.flavour(f"big-{event.effect}" if big else event.effect, event.seat))

    def _hit(self, event: Event) -> Told:
        key = "hit-deflected" if event.deflected else "hit"
        text = self._line(key, event, whole=event.damage + event.deflected)
        heavy = event.hits and event.damage >= HEAVY_HIT
        return Told(text, self.flavour("heavy", event.seat) if heavy else "")

    def _end(self, event: Event) -> Told:
        won = event.ending == "knockout"
        return Told(self.ending(event), self.flavour("knockout", event.winners[0]) if won else "")
