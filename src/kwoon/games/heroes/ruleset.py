"""Kung Fu Heroes, put together."""

from collections.abc import Mapping, Sequence
from typing import cast

from kwoon.games.heroes import notation
from kwoon.games.heroes.cards import Kit
from kwoon.games.heroes.encoding import HeroesEncoding
from kwoon.games.heroes.expert import HeroesExpert
from kwoon.games.heroes.gauge import HeroesGauge
from kwoon.games.heroes.memory import HeroesBelief
from kwoon.games.heroes.policy import Master, Pupil
from kwoon.games.heroes.rules import HeroesReferee, begin_round
from kwoon.games.heroes.state import Duel, Setup, new_duel
from kwoon.games.heroes.tells import HeroesSuspicion
from kwoon.games.heroes.view import view
from kwoon.games.heroes.vocabulary import VOCABULARY
from kwoon.games.heroes.wording import HeroesWording
from kwoon.kernel.deck import Deck
from kwoon.kernel.events import Event, Log
from kwoon.kernel.expert import Expert
from kwoon.kernel.phrases import Phrases
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.settings import Setting
from kwoon.kernel.state import Belief, Policy, State
from kwoon.kernel.weights import tuned


class Heroes(Ruleset):
    id = "heroes"
    title = "Kung Fu Heroes"
    vocabulary = VOCABULARY
    referee = HeroesReferee()
    most_decks = 2
    house_rules = (
        Setting("time_out", False, "Short game", "When a deck runs out, more life wins."),
        Setting("life", 10, "Starting life", "The life that each fighter starts with.", 1, 10_000),
        Setting("hand", 5, "Hand size", "How many cards each fighter draws up to.", 1, 100),
        Setting(
            "sure_counters", False, "Sure counters", "A strike back from the ground needs no roll."
        ),
        Setting(
            "round_limit",
            200,
            "Round limit",
            "The game stops unfinished after this round.",
            1,
            100_000,
        ),
    )

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        super().__init__(rules, decks)
        self.setup = Setup([Kit(self.deck(seat)) for seat in (0, 1)], **self.rules)

    def start(self, log: Log | None) -> Duel:
        duel = new_duel(self.setup)
        begin_round(duel, log)
        return duel

    def write(self, state: State, move: int) -> str:
        return notation.write(cast(Duel, state), move)

    def view(self, state: State, seat: int | None) -> View:
        return view(cast(Duel, state), seat)

    def belief(self, seat: int, view: View, events: Sequence[Event]) -> HeroesBelief:
        return HeroesBelief(self.setup, seat, view, events)

    def suspicion(self, seat: int, view: View, events: Sequence[Event]) -> Belief:
        return HeroesSuspicion(self.belief(seat, view, events), events)

    def policy(self, level: str) -> Policy:
        master = Master(self.setup)
        return master if level == "master" else Pupil(master)

    def expert(self) -> Expert:
        return HeroesExpert(self.setup, *tuned("kwoon.games.heroes"))

    def gauge(self) -> HeroesGauge:
        return HeroesGauge()

    def encoding(self) -> HeroesEncoding:
        return HeroesEncoding(self.setup)

    def wording(self, names: Sequence[str], language: str = "en") -> HeroesWording:
        cards = [kit.by_id for kit in self.setup.kits]
        return HeroesWording(Phrases("kwoon.games.heroes", language), names, cards)
