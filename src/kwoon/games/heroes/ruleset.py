"""The ruleset of Kung Fu Heroes."""

from collections.abc import Mapping, Sequence
from typing import cast

from kwoon.combat import notation
from kwoon.combat.cards import CardSet
from kwoon.combat.fight import Fight
from kwoon.combat.fighter import HouseRules
from kwoon.combat.view import view
from kwoon.games.heroes import MANIFEST
from kwoon.games.heroes.bots.belief import HeroesBelief
from kwoon.games.heroes.bots.heuristics import Master, Pupil
from kwoon.games.heroes.bots.inference import HeroesInformedBelief
from kwoon.games.heroes.bots.search_model import HeroesSearchModel
from kwoon.games.heroes.encoding import HeroesEncoding
from kwoon.games.heroes.memory import worth_remembering
from kwoon.games.heroes.metrics import HeroesMetrics
from kwoon.games.heroes.rules.duel import DuelSetup, HeroesReferee, begin_duel
from kwoon.games.heroes.secrets import retell
from kwoon.games.heroes.text.wording import HeroesWording
from kwoon.games.heroes.vocabulary import VOCABULARY
from kwoon.kernel.deck import Deck
from kwoon.kernel.events import Event, Log
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.search_model import SearchModel
from kwoon.kernel.settings import Setting
from kwoon.kernel.state import Belief, Policy, State
from kwoon.kernel.weights import trained, tuned


class Heroes(Ruleset):
    manifest = MANIFEST
    vocabulary = VOCABULARY
    referee = HeroesReferee()
    most_decks = 2
    house_rules = (
        Setting(
            "time_out",
            False,
            "Short game",
            "The game ends when a deck runs out. The fighter with more life wins.",
        ),
        Setting("life", 10, "Starting life", "The life that each fighter starts with.", 1, 10_000),
        Setting(
            "hand", 5, "Hand size", "Each round, you draw until you hold this many cards.", 1, 100
        ),
        Setting(
            "sure_counters",
            False,
            "Sure counters",
            "When you are down, a Counter Hit strikes back without a roll.",
        ),
        Setting(
            "round_limit",
            200,
            "Round limit",
            "After this many rounds the game stops, and nobody wins.",
            1,
            100_000,
        ),
    )

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        super().__init__(rules, decks)
        house = self.rules.copy()
        life = house.pop("life")
        card_sets = [CardSet(self.deck(seat)) for seat in (0, 1)]
        effects = any(card_set.special for card_set in card_sets)
        self.setup = DuelSetup(card_sets, life, HouseRules(**house, effects=effects))

    def start(self, log: Log | None) -> Fight:
        return begin_duel(self.setup, log)

    def write(self, state: State, move: int) -> str:
        return notation.write(cast(Fight, state), move)

    def view(self, state: State, seat: int | None) -> View:
        return view(cast(Fight, state), seat)

    def retell(self, event: Event, seat: int | None) -> Event:
        return retell(event, seat)

    def belief(self, seat: int, view: View, events: Sequence[Event]) -> HeroesBelief:
        return HeroesBelief(self.setup, seat, view, events)

    def informed_belief(self, seat: int, view: View, events: Sequence[Event]) -> Belief:
        return HeroesInformedBelief(self.belief(seat, view, events), events)

    def worth_remembering(self, events: list[Event]) -> list[Event]:
        return worth_remembering(events)

    def policy(self, level: str) -> Policy:
        master = Master(self.setup.card_sets)
        return master if level == "master" else Pupil(master)

    def search_model(self) -> SearchModel:
        return HeroesSearchModel(self.setup, tuned(MANIFEST.package), trained(MANIFEST.package))

    def metrics(self) -> HeroesMetrics:
        return HeroesMetrics()

    def encoding(self) -> HeroesEncoding:
        return HeroesEncoding(self.setup)

    def wording(self, names: Sequence[str], language: str = "en") -> HeroesWording:
        cards = [card_set.by_id for card_set in self.setup.card_sets]
        return HeroesWording(self.phrases(language), names, cards)
