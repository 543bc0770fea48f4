"""The ruleset of film mode."""

import pickle
from collections.abc import Mapping, Sequence
from typing import Any, cast

from kwoon.games.film import MANIFEST
from kwoon.games.film.bots.belief import FilmBelief
from kwoon.games.film.bots.heuristics import FilmMaster, FilmPupil
from kwoon.games.film.bots.search_model import FilmSearchModel
from kwoon.games.film.rules import notation, scenes
from kwoon.games.film.rules.referee import FilmReferee, begin_fight_if_set
from kwoon.games.film.rules.state import LESSON, VOTE, Film
from kwoon.games.film.rules.view import view
from kwoon.games.film.script.format import Script
from kwoon.games.film.script.plot import PlotBuilder, new_film
from kwoon.games.film.script.sharing import shared_card
from kwoon.games.film.script.tables import OwnTables, standard
from kwoon.games.film.script.writer import DIFFICULTIES, deck_of, write_script
from kwoon.games.film.text.setting import setting
from kwoon.games.film.text.wording import FilmWording
from kwoon.games.heroes.saved.fields import checked
from kwoon.games.heroes.saved.hero import MOST_FILMS, Hero
from kwoon.games.heroes.vocabulary import VOCABULARY
from kwoon.kernel.deck import Deck
from kwoon.kernel.events import Event, Log
from kwoon.kernel.rng import Rng, choose_seed
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.settings import Setting
from kwoon.kernel.state import Policy, State
from kwoon.kernel.weights import trained
from kwoon.text.words import quote

# A new film's story number is short enough to tell a friend.
NEW_STORIES = 1_000_000
# The largest integer that JavaScript represents exactly.
LAST_STORY = 2**53 - 1
# For a hero whom no one has named, by seat.
STAGE_NAMES = ("Ling", "Kai", "Yue", "Jun")


class FilmMode(Ruleset):
    """Beside its house rules it takes `cast`, saved heroes by seat, and a whole `script`."""

    manifest = MANIFEST
    vocabulary = VOCABULARY
    referee = FilmReferee()
    most_decks = 0
    cooperative = True
    open_hands = True
    house_rules = (
        Setting("players", 1, "Heroes", "How many share the film.", 1, 4),
        Setting(
            "difficulty", "normal", "Difficulty", "How tough the foes are.", choices=DIFFICULTIES
        ),
        Setting("story", 0, "Story number", "One number gives one script.", 0, LAST_STORY),
    )

    def __init__(
        self, rules: Mapping[str, object], decks: Sequence[Deck] = (), own: OwnTables | None = None
    ) -> None:
        """`own` holds a player's additions to the tables."""
        plain = {name: value for name, value in rules.items() if name not in ("cast", "script")}
        super().__init__(self.drawn_rules(Rng(choose_seed(None))) | plain, decks)
        self.cast = self._cast(rules.get("cast") or [])
        self.script = (
            checked(Script, rules["script"], "The script")
            if "script" in rules
            else self._write(own)
        )
        self.chosen = dict(self.rules)
        # A record keeps the script itself, so it still replays after the tables change.
        story = self.script.model_dump(exclude_defaults=True, exclude={"cards"})
        self.chosen["script"] = story | {"cards": self.script.cards, "format": self.script.format}
        if any(self.cast):
            self.chosen["cast"] = [hero and hero.model_dump() for hero in self.cast]
        self._deck = deck_of(self.script)
        cards = (shared_card(kind, row) for kind, row in enumerate(self._deck))
        self._cards = {card.id: card for card in cards}
        self._rows = {card.id: card.row for card in self._cards.values()}
        self._settings: dict[tuple[int, ...], bytes] = {}
        self._say = self.phrases()
        self.plot = PlotBuilder(self.script, self._rows).plot(self.players)
        self._opening = new_film(self.plot, self.cast)

    @classmethod
    def drawn_rules(cls, rng: Rng) -> dict[str, object]:
        return {"story": rng.below(NEW_STORIES)}

    def rematch_rules(self, state: State, names: Sequence[str]) -> Mapping[str, object]:
        """A won film gets a sequel with a new story. Any other is replayed with the same script."""
        survivors = self.view(state, None)["survivors"]
        if not survivors:
            return self.chosen
        cast = [hero | {"name": name} for name, hero in zip(names, survivors, strict=True)]
        return {"players": self.players, "difficulty": self.rules["difficulty"], "cast": cast}

    def is_cast(self, seat: int) -> bool:
        return any(self.cast[seat : seat + 1])

    def welcome(self, seat: int, brought: Mapping[str, object]) -> tuple[Mapping[str, object], str]:
        """A saved hero joins the cast. The story stays, but its foes grow to match the hero."""
        hero = checked(Hero, brought, "The hero")
        cast = [*self.cast, *[None] * (self.players - len(self.cast))]
        cast[seat] = hero
        rules = {**self.chosen, "cast": [each and each.model_dump() for each in cast]}
        if self.script == self._write(None):
            del rules["script"]
        return rules, hero.name

    def caption(self) -> str:
        return self.script.title

    def _cast(self, saved: Any) -> list[Hero | None]:
        if not isinstance(saved, list | tuple) or len(saved) > self.players:
            raise ValueError(
                f"cast must be a list with a hero or nothing for each seat, not {quote(saved)}."
            )
        return [
            None if hero_data is None else checked(Hero, hero_data, "A hero") for hero_data in saved
        ]

    def _write(self, own: OwnTables | None) -> Script:
        """Heroes who have been in films get a sequel, with foes to match their lessons."""
        veterans = [hero for hero in self.cast if hero]
        return write_script(
            self.rules["story"],
            self.players,
            self.rules["difficulty"],
            sequel=max((len(hero.films) for hero in veterans), default=0),
            lessons=sum(len(hero.lessons) for hero in veterans) / self.players,
            tables=standard().plus(own) if own else None,
            first=None if own and own.mix else own,
        )

    def seat_names(self) -> list[str]:
        """Each seat's name until someone gives it another. No two are the same."""
        cast = [*self.cast, *[None] * (self.players - len(self.cast))]
        free = (name for name in STAGE_NAMES if all(hero.name != name for hero in cast if hero))
        return [hero.name if hero else next(free) for hero in cast]

    def deck(self, seat: int = 0) -> Deck:
        """Every card in the film, whoever holds it."""
        return self._deck

    def leaders(self, state: State, seats: Sequence[int]) -> Sequence[int]:
        return ()

    def start(self, log: Log | None) -> Film:
        film = self._opening.copy()
        if log is not None:
            log.tell("poster")
        scenes.cast_on(film, log)
        begin_fight_if_set(film, log)
        return film

    def write(self, state: State, move: int) -> str:
        return notation.write(cast(Film, state), move)

    def view(self, state: State, seat: int | None) -> View:
        film = cast(Film, state)
        part = min(film.phase, VOTE + 1), film.scene, film.stage, film.roads
        if part not in self._settings:
            # Unpickling is a quick way to give each caller a copy of their own.
            self._settings[part] = pickle.dumps(setting(self._say, self.script, film))
        seen: View = view(film, seat) | pickle.loads(self._settings[part])
        won = film.ending == "victory"
        return seen | {"survivors": self._survivors(seen["heroes"]) if won else []}

    def _survivors(self, heroes: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Each seat's hero in the saved format, without the name."""
        credit = {"title": self.script.title} | {
            key: self.rules[key] for key in ("story", "difficulty")
        }
        saved = []
        for seat, hero in enumerate(heroes):
            before = self.cast[seat] if seat < len(self.cast) else None
            films = [film.model_dump() for film in before.films] if before else []
            saved.append(
                {
                    "format": 1,
                    "style": hero["style"],
                    "lessons": hero["lessons"],
                    "films": [*films[1 - MOST_FILMS :], credit],
                }
            )
        return saved

    def is_interval(self, state: State) -> bool:
        return cast(Film, state).phase == LESSON

    def belief(self, seat: int, view: View, events: Sequence[Event]) -> FilmBelief:
        return FilmBelief(self._opening.copy(), seat, view, self._cards)

    def worth_remembering(self, events: list[Event]) -> list[Event]:
        return []

    def policy(self, level: str) -> Policy:
        return FilmMaster() if level == "master" else FilmPupil()

    def search_model(self) -> FilmSearchModel:
        return FilmSearchModel(self.players, trained(MANIFEST.package))

    def wording(self, names: Sequence[str], language: str = "en") -> FilmWording:
        styles = [hero.style if hero else "" for hero in self.cast] + [""] * self.players
        return FilmWording(language, names, self.script, self._rows, self._cards, styles)
