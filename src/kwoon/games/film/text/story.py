"""A film as it is told: the script's scenes, what the heroes made of them, and the credits."""

from collections import Counter
from collections.abc import Callable, Sequence
from zlib import crc32

from kwoon.games.film.script.format import Road, Script
from kwoon.games.film.script.plot import road_of
from kwoon.games.film.text.effects import effect_lines, habit
from kwoon.games.film.text.moments import Moments
from kwoon.games.film.text.ring import RingStoryteller
from kwoon.games.film.text.setting import new_rules
from kwoon.kernel.events import Event
from kwoon.kernel.wording import Storyteller, Told
from kwoon.text.phrases import Phrases

# The word limit for the prose that leads up to a fight.
MOST_WORDS = 80
# A hero who ends a scene with no more life than this is remembered as hurt.
HURT = 3
# How often one line of flavour may come in a film.
MOST_TELLINGS = 2


class FilmStoryteller(Storyteller):
    headings = ("poster", "scene", *Storyteller.headings)

    def __init__(
        self,
        say: Phrases,
        names: Sequence[str],
        script: Script,
        duel: RingStoryteller,
        styles: Sequence[str],
    ) -> None:
        """`styles` has the style of each hero who was cast beforehand, and "" for the others."""
        super().__init__(say, names)
        self.script = script
        self.duel = duel
        self.styles = list(styles)
        self.scene = 0
        self.roads = 0
        self.ring = 0
        self.moments = Moments()
        self.fallen: list[str] = []
        self.votes: list[str] = []
        # A sentence on how the last scene ended, which opens the next one.
        self.aftermath = ""
        self._tellings: Counter[str] = Counter()
        self._salt = 1_000 + crc32(script.title.encode())
        duel.signatures = {style.signature for style in script.styles.values()}

    @property
    def road(self) -> Road:
        return road_of(self.script, self.scene, self.roads)

    def tell(self, event: Event) -> Told:
        """A long film runs out of lines, and then silence is better than one more repeat."""
        told = super().tell(event)
        self._tellings[told.flavour] += 1
        return told if self._tellings[told.flavour] <= MOST_TELLINGS else Told(told.text)

    def tell_secret(self, event: Event) -> str | None:
        in_the_ring = event.get("hero", self.ring) == self.ring
        return self.duel.tell_secret(event) if in_the_ring else None

    def _enter(self, hero: int) -> None:
        self.ring = hero
        self.duel.names = [self.names[hero], self.road.foe.name]
        self.duel.styles[0] = self.styles[hero]

    def _tell(self, event: Event) -> Told:
        tell: Callable[[Event], Told] | None = getattr(
            self, f"_on_{event.kind.replace('-', '_')}", None
        )
        if tell:
            return tell(event)
        if event.kind in ("offer", "pass") or event.get("hero", self.ring) != self.ring:
            return Told()
        helper = self.moments.helper
        self.moments.see(event, self.duel)
        if helper and event.kind == "answer":
            cards = (self._card(card) for card in (event.card, event.movement) if card)
            return Told(self._line("cover", event, helper=helper, cards=" + ".join(cards)))
        return self.duel.tell(event)

    def _card(self, card: str) -> str:
        return self.duel.cards[0][card].name

    def _line(self, key: str, event: Event, **values: object) -> str:
        name = self.names[event.hero] if "hero" in event else ""
        known = {"name": name, "ring": self.names[self.ring], "foe": self.road.foe.name}
        return self.say(f"told.{key}", **{**event, **known, **values})

    def _on_poster(self, event: Event) -> Told:
        return Told(self.script.title, self.script.tagline)

    def _on_cast(self, event: Event) -> Told:
        self.styles[event.hero] = event.style
        return Told(self._line("cast", event, style=self.script.styles[event.style].name))

    def _on_scene(self, event: Event) -> Told:
        self.scene, self.votes = event.scene, []
        scene = self.script.scenes[event.scene]
        recalls = scene.recalls is not None and scene.recalls < event.scene
        memory = road_of(self.script, scene.recalls or 0, self.roads).memory if recalls else ""
        prose = " ".join([self.aftermath, memory, scene.text]).split()
        if len(prose) + max(len(road.text.split()) for road in scene.roads) > MOST_WORDS:
            prose = prose[len(self.aftermath.split()) :]
        return Told(self.say("told.scene", n=event.scene + 1), " ".join(prose))

    def _on_vote(self, event: Event) -> Told:
        road = next(road for road in self.script.scenes[self.scene].roads if road.id == event.road)
        self.votes.append(event.road)
        text = self._line("vote", event, label=road.label, n=len(self.names))
        if len(self.votes) == len(self.names) == 2 * self.votes.count(event.road):
            text += " " + self._line("tie", event)
        return Told(text)

    def _on_fight(self, event: Event) -> Told:
        self.roads |= event.road << event.scene
        self.fallen = []
        self._enter(event.hero)
        road = self.road
        self.duel.move_to(road.place)
        self.duel.signatures.add(road.foe.signature or "")
        heading = self.script.scenes[self.scene].heading
        facts = [
            self._line("fight", event, heading=heading, place=road.place.name),
            *effect_lines(self.say, road.place.effects),
            *new_rules(self.say, self.script, self.scene, self.roads),
            self._habit(0),
        ]
        return Told(" ".join(facts), road.text)

    def _habit(self, stage: int) -> str:
        foe = self.road.foe
        self.duel.styles[1] = foe.stages[stage].style.lower()
        mood = foe.stages[stage].temperament
        return self.say(
            "told.temperament", foe=foe.name, mood=mood.name, tell=habit(self.say, mood)
        )

    def _on_stage(self, event: Event) -> Told:
        stage = self.road.foe.stages[event.stage]
        change = self._line("stage", event, style=stage.style)
        return Told(f"{change} {self._habit(event.stage)}", stage.text)

    def _on_tag(self, event: Event) -> Told:
        self._enter(event.hero)
        second = self._line("second", event, second=self.names[event.second])
        if event.hero == event.leaving:
            return Told(second)
        flavour = self.flavour("tag", event.hero, other=self.names[event.leaving])
        return Told(f"{self._line('tag', event)} {second}", flavour)

    def _on_cover(self, event: Event) -> Told:
        """Flavour only: the `answer` event that follows gives the facts."""
        self.moments.helper = self.names[event.hero]
        return Told("", self.flavour("cover", event.hero, other=self.names[self.ring]))

    def _on_lend(self, event: Event) -> Told:
        return Told(
            self._line("lend", event, card=self._card(event.card)),
            self.flavour("lend", event.hero, other=self.names[self.ring]),
        )

    def _on_out(self, event: Event) -> Told:
        self.fallen.append(self.names[event.hero])
        text = self._line("out", event)
        if event.next is None:
            return Told(text, self.flavour("last-out", event.hero, victor=self.road.foe.name))
        self._enter(event.next)
        return Told(text, self.flavour("out", event.next, other=self.names[event.hero]))

    def _on_scene_won(self, event: Event) -> Told:
        foe = self.road.foe
        if self.fallen:
            how = "fallen"
        else:
            how = "held-out" if event.held_out else "hurt" if self.moments.life <= HURT else "won"
        following = self.script.scenes[self.scene + 1 : self.scene + 2]
        if f"flavour.after-{how}-again" in self.say and any(foe.name in s.text for s in following):
            how += "-again"
        self.aftermath = self.flavour(
            f"after-{how}",
            event.hero,
            beaten=foe.name,
            card=self.moments.last_card,
            fallen=self.say.join(self.fallen),
        )
        text = self._line("held-out" if event.held_out else "scene-won", event)
        return Told(text, foe.exit or ("" if event.held_out else self.duel.flavour("knockout", 0)))

    def _on_rest(self, event: Event) -> Told:
        return Told(self._line("rest", event) if event.life > event.before else "")

    def _on_lesson(self, event: Event) -> Told:
        card = self._card(event.card)
        return Told(
            self._line(event.lesson, event, card=card),
            self.flavour(event.lesson, event.hero, card=card),
        )

    def _on_finale(self, event: Event) -> Told:
        script = self.script
        epilogues = (road_of(script, scene, self.roads).epilogue for scene in range(self.scene + 1))
        prose = {
            "victory": " ".join(filter(None, [script.victory, *epilogues])),
            "defeat": script.defeat,
        }
        return Told(self.say(f"told.{event.ending}"), prose.get(event.ending, ""))

    def _on_credit(self, event: Event) -> Told:
        best = self.moments.best.get(event.moment)
        return Told(self.say(f"credit.{event.moment}", **best[1]) if best else "")

    def _on_end(self, event: Event) -> Told:
        return Told(self.say(f"end.{event.ending}", villain=self.script.villain))
