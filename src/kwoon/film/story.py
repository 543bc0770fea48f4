"""A film as it is told: the script's scenes, what the heroes made of them, and the credits."""

from collections.abc import Callable, Sequence

from kwoon.film.effects import effect_lines
from kwoon.film.moments import Moments
from kwoon.film.plot import road_of, story_effects
from kwoon.film.script import Road, Script
from kwoon.games.heroes.story import HeroesStoryteller
from kwoon.kernel.events import Event
from kwoon.kernel.phrases import Phrases
from kwoon.kernel.wording import Storyteller, Told


class FilmStoryteller(Storyteller):
    def __init__(
        self, say: Phrases, names: Sequence[str], script: Script, duel: HeroesStoryteller
    ) -> None:
        super().__init__(say, names)
        self.script = script
        self.duel = duel
        self.scene = 0
        self.roads = 0
        self.ring = 0
        self.moments = Moments()
        self.fallen: list[str] = []
        # How the last scene ended, for the next to remember.
        self.aftermath = ""
        self._salt = len(script.title)

    @property
    def road(self) -> Road:
        return road_of(self.script, self.scene, self.roads)

    def _enter(self, hero: int) -> None:
        self.ring = hero
        self.duel.names = [self.names[hero], self.road.foe.name]

    def _tell(self, event: Event) -> Told:
        tell: Callable[[Event], Told] | None = getattr(
            self, f"_on_{event.kind.replace('-', '_')}", None
        )
        if tell:
            return tell(event)
        if event.kind in ("offer", "pass") or event.get("hero", self.ring) != self.ring:
            return Told()
        self.moments.see(event, self.duel, self.road.place.name)
        return self.duel.tell(event)

    def _line(self, key: str, event: Event, **values: object) -> str:
        name = self.names[event.hero] if "hero" in event else ""
        known = {"name": name, "ring": self.names[self.ring], "foe": self.road.foe.name}
        return self.say(f"told.{key}", **{**event, **known, **values})

    def _on_poster(self, event: Event) -> Told:
        return Told(self.script.title, self.script.tagline)

    def _on_cast(self, event: Event) -> Told:
        return Told(self._line("cast", event, style=self.script.styles[event.style].name))

    def _on_scene(self, event: Event) -> Told:
        self.scene = event.scene
        scene = self.script.scenes[event.scene]
        recalls = scene.recalls is not None and scene.recalls < event.scene
        memory = road_of(self.script, scene.recalls or 0, self.roads).memory if recalls else ""
        prose = " ".join(filter(None, [self.aftermath, memory, scene.text]))
        return Told(self.say("told.scene", n=event.scene + 1), prose)

    def _on_vote(self, event: Event) -> Told:
        road = next(road for road in self.script.scenes[self.scene].roads if road.id == event.road)
        return Told(self._line("vote", event, label=road.label, n=len(self.names)))

    def _on_fight(self, event: Event) -> Told:
        self.roads |= event.road << event.scene
        self.fallen = []
        self._enter(event.hero)
        effects = self.road.place.effects, story_effects(self.script, self.scene, self.roads)
        rules = [line for each in effects for line in effect_lines(self.say, each)]
        heading = self.script.scenes[self.scene].heading
        opening = self._line("fight", event, heading=heading, place=self.road.place.name)
        return Told(" ".join([opening, *rules, self._habit(0)]), self.road.text)

    def _habit(self, stage: int) -> str:
        temperament = self.road.foe.stages[stage].temperament
        return self.say(
            "told.temperament", foe=self.road.foe.name, mood=temperament.name, tell=temperament.tell
        )

    def _on_stage(self, event: Event) -> Told:
        stage = self.road.foe.stages[event.stage]
        return Told(
            f"{self._line('stage', event, style=stage.style)} {self._habit(event.stage)}",
            stage.text,
        )

    def _on_tag(self, event: Event) -> Told:
        self._enter(event.hero)
        second = self._line("second", event, second=self.names[event.second])
        if event.hero == event.leaving:
            return Told(second)
        film = self.film("tag", event.hero, other=self.names[event.leaving])
        return Told(f"{self._line('tag', event)} {second}", film)

    def _on_cover(self, event: Event) -> Told:
        self.moments.helper = self.names[event.hero]
        return Told(
            self._line("cover", event), self.film("cover", event.hero, other=self.names[self.ring])
        )

    def _on_lend(self, event: Event) -> Told:
        return Told(
            self._line("lend", event), self.film("lend", event.hero, other=self.names[self.ring])
        )

    def _on_out(self, event: Event) -> Told:
        self.fallen.append(self.names[event.hero])
        text = self._line("out", event)
        if event.next is None:
            return Told(text)
        self._enter(event.next)
        return Told(text, self.film("out", event.next, other=self.names[event.hero]))

    def _on_scene_won(self, event: Event) -> Told:
        foe = self.road.foe.name
        if self.fallen:
            how = "fallen"
        else:
            how = "held-out" if event.held_out else "hurt" if self.moments.life <= 3 else "won"
        card = self.moments.last_card
        self.aftermath = self.film(
            f"after-{how}", event.hero, beaten=foe, card=card, fallen=self.say.join(self.fallen)
        )
        if event.held_out:
            return Told(self._line("held-out", event))
        return Told(self._line("scene-won", event), self.duel.film("knockout", 0))

    def _on_rest(self, event: Event) -> Told:
        return Told(self._line("rest", event) if event.life > event.before else "")

    def _on_lesson(self, event: Event) -> Told:
        card = self.duel.cards[0][event.card].name
        return Told(
            self._line(event.lesson, event, card=card),
            self.film(event.lesson, event.hero, card=card),
        )

    def _on_finale(self, event: Event) -> Told:
        prose = {"victory": self.script.victory, "defeat": self.script.defeat}
        return Told(self.say(f"told.{event.ending}"), prose.get(event.ending, ""))

    def _on_credit(self, event: Event) -> Told:
        best = self.moments.best.get(event.moment)
        return Told(self.say(f"credit.{event.moment}", **best[1]) if best else "")

    def _on_end(self, event: Event) -> Told:
        return Told(
            self.say(f"end.{event.ending}", villain=self.script.scenes[-1].roads[0].foe.name)
        )
