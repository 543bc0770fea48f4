"""The skirmish as a story: the duel's, with walks, drives and the circle."""

from dataclasses import replace

from kwoon.combat.cards import Card
from kwoon.games.heroes.text.previews import blow_words
from kwoon.games.heroes.text.story import HeroesStoryteller
from kwoon.games.skirmish.rules.blows import HIGH_GROUND
from kwoon.games.skirmish.rules.board import named_square, square_name
from kwoon.games.skirmish.rules.moves import DASH_STEPS, FLUNG_PROP
from kwoon.games.skirmish.text.voice import Voice
from kwoon.kernel.events import Event
from kwoon.kernel.wording import Told

# The kinds of event that the duel lacks or tells otherwise, each with the name of its method.
_ON_THE_MAP = {
    "dash": "_dash",
    "pick-up": "_pick_up",
    "drive": "_drive",
    "follow": "_follow",
    "harm": "_harm",
    "counter-lost": "_counter_lost",
    "circle": "_circle",
    "order": "_order",
    "end-turn": "_end_turn",
}


class SkirmishStoryteller(HeroesStoryteller):
    """A walk is told in one sentence, when its steps run out or the walker does something else."""

    def __init__(self, voice: Voice, scenery: str) -> None:
        setup = voice.setup
        super().__init__(voice.say, voice.names, [each.by_id for each in setup.card_sets])
        self.voice = voice
        self.scenery = scenery
        self._places = [square_name(square) for square in setup.board.starts[: setup.players]]
        self._life = [setup.side_life] * setup.players
        self._walk: list[Event] = []
        self._idle = False  # nothing has happened yet in this turn
        # The latest attack and the loss that left someone with no life.
        self._blow = Event(seat=0, target=1)
        self._last_life = Event()

    def foe(self, seat: int) -> str:
        other: int = self._blow.target if seat == self._blow.seat else self._blow.seat
        return self.names[other]

    def _card(self, seat: int, card: str) -> Card:
        return FLUNG_PROP if card == FLUNG_PROP.id else super()._card(seat, card)

    def _tell(self, event: Event) -> Told:
        self._note(event)
        if event.kind == "step" or (event.kind == "pick-up" and self._walk):
            return self._walk_on(event)
        # The last line stands alone, as it is also shown as the result.
        walk = self._walked() if self._walk and event.kind != "end" else None
        own = _ON_THE_MAP.get(event.kind)
        told: Told = getattr(self, own)(event) if own else super()._tell(event)
        self._idle = event.kind == "turn"
        if walk is None:
            return told
        return Told(f"{walk.text} {told.text}".strip(), told.flavour or walk.flavour)

    def _follow(self, event: Event) -> Told:
        return Told(self.voice.follow(event))

    def _harm(self, event: Event) -> Told:
        return Told(self.voice.harm(event))

    def _note(self, event: Event) -> None:
        if event.kind in ("step", "follow") or event.get("result") == "moved":
            self._places[event.seat] = event.square
        elif event.kind == "attack":
            self._blow = event
        elif event.kind in ("hit", "harm", "mend", "hurt", "pay"):
            side = self.voice.setup.side
            for seat in range(len(self._life)):
                if side(seat) == side(event.seat):
                    self._life[seat] = event.life
            if event.before and not event.life:
                self._last_life = event

    def _walk_on(self, event: Event) -> Told:
        self._idle = False
        self._walk.append(event)
        if event.kind == "pick-up":
            return Told() if self._walk[-2].steps else self._walked()
        may_find = self.voice.setup.board.had_prop[named_square(event.square)]
        return Told() if event.steps or may_find else self._walked()

    def _walked(self) -> Told:
        walk, self._walk = self._walk, []
        seat, ends = walk[0].seat, Event(origin=walk[0].origin, square=walk[-1].square)
        entered = [way for way in self.voice.crossings(ends) if way in ("onto", "in")]
        way = "back" if ends.origin == ends.square else entered[0] if entered else "floor"
        finds = ""
        if any(event.kind == "pick-up" for event in walk):
            finds = self.say("walk.finds" if walk[-1].kind == "pick-up" else "walk.passes")
        text = self.say(f"walk.{way}", name=self.names[seat], finds=finds, **ends)
        moment = f"walk-{way}" if entered else "pick-up" if finds else ""
        return Told(text, moment and self.flavour(moment, seat))

    def _order(self, event: Event) -> Told:
        key = "attack-first" if event.first == event.seat else "defend-first"
        return Told(self._line(key, event, other=self.names[event.first]))

    def _end_turn(self, event: Event) -> Told:
        square = self._places[event.seat]
        return Told(self._line("stays", event, square=square) if self._idle else "")

    def _dash(self, event: Event) -> Told:
        text = self._line("dash", event, card=self._played(event), n=DASH_STEPS)
        return Told(text, self.flavour("dash", event.seat))

    def _pick_up(self, event: Event) -> Told:
        return Told(self.voice.about(event.seat, "pick-up"), self.flavour("pick-up", event.seat))

    def _attack(self, event: Event) -> Told:
        if event.card == FLUNG_PROP.id:
            blow = blow_words(self.say, event, event.target_down)
            text = self._line("fling", event, blow=blow, foe=self.foe(event.seat))
            told = Told(text, self._scenic("fling", event.seat))
        else:
            # A throw moves even a fighter who is down, so it is always worth a mention.
            down = event.target_down and event.fall != "high"
            told = super()._attack(Event(event, target_down=down))
        if not event.high_ground:
            return told
        return replace(told, text=f"{told.text} {self.say('foreseen.high-ground', n=HIGH_GROUND)}")

    def _hit(self, event: Event) -> Told:
        if not (event.fall and self._blow.fall == "high" and event.life):
            return super()._hit(event)
        # The drive that follows tells of a throw.
        return Told(super()._hit(Event(event, felled=False)).text if event.damage else "")

    def _drive(self, event: Event) -> Told:
        text = self.voice.drive(event, self._places)
        if event.result in ("wall", "hazard"):
            return Told(text, self._scenic(event.result, event.seat))
        if event.result == "fighter":
            other = self.names[self._places.index(event.square)]
            return Told(text, self.flavour("crash", event.seat, other=other))
        if event.result != "moved":
            return Told(text, self.flavour(f"into-{event.result}", event.seat))
        if event.how == "throw" or event.felled:
            return Told(text, self.flavour("thrown" if event.how == "throw" else "off", event.seat))
        return Told(text)

    def _scenic(self, moment: str, seat: int) -> str:
        """The scenery's own lines take turns with those that suit any scenery."""
        self._used[f"scenic-{moment}"] += 1
        own = self._used[f"scenic-{moment}"] % 2
        return self.flavour(f"{moment}-{self.scenery}" if own else moment, seat)

    def _counter_lost(self, event: Event) -> Told:
        text = self._line("counter-lost", event, foe=self.names[event.target])
        return Told(text, self.flavour("counter-lost", event.seat))

    def _circle(self, event: Event) -> Told:
        return Told(self._line("circle", event), self.flavour("circle", event.seat))

    def _end(self, event: Event) -> Told:
        if event.ending != "knockout":
            return Told(self.ending(event))
        setup, winners = self.voice.setup, event.winners
        out = [seat for seat, life in enumerate(self._life) if not life]
        if not winners:
            return Told(self.say("end.no-winner"), self.flavour("no-winner", out[0]))
        said = self.say("end.out", names=self.voice.listed(out), n=len(out))
        key = "end.most-life" if setup.sides() > 2 else "end.knockout"
        life = self._life[winners[0]]
        won = self.say(key, names=self.voice.listed(winners), n=len(winners), life=life)
        return Told(f"{said} {won}" if setup.sides() > 2 else won, self._last_shot(winners))

    def _last_shot(self, winners: tuple[int, ...]) -> str:
        """A line about a winner and the fighter whose life ran out."""
        loss = self._last_life
        by = loss.striker if loss.kind == "hit" else loss.by
        hero = by if by in winners else winners[0]
        self._blow = Event(seat=hero, target=loss.seat)
        if loss.get("cause") == "circle":
            return self.flavour("worn-down", hero)
        return self.flavour("knockout" if by in winners else "stolen", hero)
