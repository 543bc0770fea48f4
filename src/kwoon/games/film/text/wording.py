"""A film's wording. In a fight it delegates to the wording of Heroes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from kwoon.combat.cards import Card
from kwoon.combat.lessons import COPIES, MASTERED
from kwoon.combat.moves import card_of, partner_of
from kwoon.games.film.rules import moves
from kwoon.games.film.rules.notation import lesson_words
from kwoon.games.film.rules.referee import may_borrow
from kwoon.games.film.rules.state import CAST, COVER, FIGHT, LEND, LESSON, PHASES, TAG, VOTE, Film
from kwoon.games.film.script.format import Script
from kwoon.games.film.script.plot import road_of
from kwoon.games.film.text.advice import FilmAdviser
from kwoon.games.film.text.ring import RingStoryteller
from kwoon.games.film.text.setting import fork
from kwoon.games.film.text.story import FilmStoryteller
from kwoon.games.heroes.text.card_text import describe
from kwoon.games.heroes.text.wording import HeroesWording
from kwoon.kernel.deck import Row
from kwoon.kernel.state import State
from kwoon.kernel.wording import Option, Wording
from kwoon.text.phrases import phrases_of


class FilmWording(Wording):
    def __init__(
        self,
        language: str,
        names: Sequence[str],
        script: Script,
        rows: Mapping[str, Row],
        cards: Mapping[str, Card],
        styles: Sequence[str],
    ) -> None:
        super().__init__(phrases_of("kwoon.games.film", language), names)
        self.script = script
        self.rows = rows
        self.cards = cards
        self.styles = styles
        self._sides = ["", ""]
        self._duel_wording = HeroesWording(
            phrases_of("kwoon.games.heroes", language), self._sides, [cards, cards]
        )

    def storyteller(self) -> FilmStoryteller:
        duel = RingStoryteller(self._duel_wording.say, self.say, self.cards)
        return FilmStoryteller(self.say, self.names, self.script, duel, self.styles)

    def _duel(self, film: Film) -> HeroesWording:
        self._sides[:] = (
            self.names[film.ring],
            road_of(self.script, film.scene, film.roads).foe.name,
        )
        return self._duel_wording

    def adviser(self) -> FilmAdviser:
        return FilmAdviser(self.say, self.names, self._duel_wording.adviser())

    def forced(self, state: State) -> bool:
        return True  # a team's hands are open

    def _question(self, film: Film, section: str) -> str:
        values = {"name": self.names[film.actor], "ring": self.names[film.ring]}
        if film.phase == COVER:
            values |= self._duel(film).threat(film.fight)
        elif film.phase == LEND:
            values["card"] = card_of(film.fighter(film.ring).card_set, film.attack).name
        return self.say(f"{section}.{PHASES[film.phase]}", n=len(self.names), **values)

    def prompt(self, state: State) -> str:
        film = cast(Film, state)
        return (
            self._duel(film).prompt(film.fight)
            if film.phase == FIGHT
            else self._question(film, "prompt")
        )

    def waiting(self, state: State) -> str:
        film = cast(Film, state)
        return (
            self._duel(film).waiting(film.fight)
            if film.phase == FIGHT
            else self._question(film, "waiting")
        )

    def option(self, state: State, move: int) -> Option:
        film = cast(Film, state)
        if film.phase == FIGHT:
            option = self._duel(film).option(film.fight, move)
            if may_borrow(film, move):
                loan = self.say("preview.may-lend", name=self.names[film.second])
                brief = option.brief or option.preview
                return replace(option, preview=f"{option.preview} {loan}", brief=brief)
            return option
        choose = {CAST: self._style, VOTE: self._road, TAG: self._tag, LESSON: self._lesson}
        return choose.get(film.phase, self._help)(film, move)

    def _help(self, film: Film, move: int) -> Option:
        duel, ally = self._duel(film), self.names[film.ring]
        card_set = film.fighter(film.second).card_set
        card = None if move == moves.PASS else card_of(card_set, move)
        if film.phase == LEND:
            attack = card_of(film.fighter(film.ring).card_set, film.attack)
            option = duel.attack(film.fight, attack, card, ally)
        elif card:
            option = duel.answer(film.fight, card, partner_of(card_set, move), ally)
        else:
            option = Option("pass", "", self.say("preview.alone", name=ally))
        if card is None:
            preview = f"{option.preview} {self.say('preview.pass')}"
            return Option("pass", self.say("label.pass"), preview, lethal=option.lethal)
        if film.phase == COVER:
            return option
        label = self.say("label.lend", card=card.name)
        return replace(option, verb="lend", label=label, cards=(card.id,))

    def _style(self, film: Film, move: int) -> Option:
        style = self.script.styles[film.plot.styles[move & moves.DETAIL].id]
        return Option("style", style.name, style.blurb)

    def _road(self, film: Film, move: int) -> Option:
        road = fork(self.say, self.script, film.scene)[move & moves.DETAIL]
        rules = road["rules"]
        if road["place"]:
            rules = [self.say("preview.guard", **road["foe"]), *road["place"]["rules"], *rules]
        return Option("vote", road["label"], " ".join(rules))

    def _tag(self, film: Film, move: int) -> Option:
        hero = film.ring if move == moves.STAY else move & moves.DETAIL
        fighter = film.fighter(hero)
        attacks = sum(fighter.hand.count(card.kind) for card in fighter.card_set.attacks)
        preview = self.say("preview.tag", life=fighter.life, n=attacks)
        if fighter.down:
            preview += " " + self.say("preview.is-down", name=self.names[hero])
        if hero != film.ring and film.fighter(film.ring).down:
            preview += " " + self.say("preview.gets-up", name=self.names[film.ring])
        word = "stay" if move == moves.STAY else "tag"
        return Option(word, self.say(f"label.{word}", name=self.names[hero]), preview)

    def _lesson(self, film: Film, move: int) -> Option:
        lesson, card = lesson_words(film, film.hero, move)
        held = film.fighter(film.hero).deck.count(moves.kind_of(move))
        result = self.rows[card + MASTERED if lesson == "master" else card]
        copies = COPIES if lesson == "learn" else min(COPIES, held)
        preview = self.say(f"preview.{lesson}", n=copies, text=describe(result))
        if lesson == "master":
            preview += self.say("preview.was", text=describe(self.rows[card]))
        return Option("lesson", self.say(f"label.{lesson}", card=self.cards[card].name), preview)

    def barred(self, state: State, card: str) -> str:
        film = cast(Film, state)
        if film.phase == FIGHT:
            return self._duel(film).barred(film.fight, card)
        return self.say(f"why.{PHASES[film.phase]}")

    def refusal(self, state: State, move: str) -> str | None:
        film = cast(Film, state)
        return self._duel(film).refusal(film.fight, move) if film.phase == FIGHT else None
