"""Power Up, put together."""

from collections.abc import Mapping, Sequence
from typing import cast

from kwoon.games.powerup import notation
from kwoon.games.powerup.cards import Kit
from kwoon.games.powerup.encoding import PowerUpEncoding
from kwoon.games.powerup.expert import PowerUpExpert
from kwoon.games.powerup.gauge import PowerUpGauge
from kwoon.games.powerup.memory import PowerUpBelief
from kwoon.games.powerup.policy import Master, Pupil
from kwoon.games.powerup.rules import PowerUpReferee
from kwoon.games.powerup.state import Duel, Setup, new_duel
from kwoon.games.powerup.tells import PowerUpSuspicion
from kwoon.games.powerup.turns import begin_duel
from kwoon.games.powerup.view import view
from kwoon.games.powerup.vocabulary import VOCABULARY
from kwoon.games.powerup.wording import PowerUpWording
from kwoon.kernel.deck import Deck
from kwoon.kernel.events import Event, Log
from kwoon.kernel.expert import Expert
from kwoon.kernel.phrases import Phrases
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.settings import Setting
from kwoon.kernel.state import Belief, Policy, State
from kwoon.kernel.weights import tuned


class PowerUp(Ruleset):
    id = "powerup"
    title = "Power Up"
    vocabulary = VOCABULARY
    referee = PowerUpReferee()
    house_rules = (
        Setting("hits", 100, "Starting hits", "The hits that each fighter starts with.", 1, 10_000),
        Setting(
            "power", 10, "Starting power", "The power that each fighter starts with.", 0, 10_000
        ),
        Setting("hand_limit", 7, "Hand limit", "The most cards kept after a turn's draw.", 0, 1000),
        Setting("overheal", False, "Overheal", "Healing may go past the starting hits."),
        Setting(
            "extra_attacks_cost",
            False,
            "Costly extra attacks",
            "An extra attack costs 1 power too.",
        ),
        Setting(
            "stare_down_is_attack",
            False,
            "Stare Down is an attack",
            "It rules out powering up and Think.",
        ),
        Setting(
            "turn_limit",
            1000,
            "Turn limit",
            "The game stops unfinished after this turn.",
            1,
            100_000,
        ),
    )

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        super().__init__(rules, decks)
        self.setup = Setup(Kit(self.deck()), **self.rules)

    def start(self, log: Log | None) -> Duel:
        duel = new_duel(self.setup)
        begin_duel(duel, log)
        return duel

    def write(self, state: State, move: int) -> str:
        return notation.write(self.setup.kit, move)

    def view(self, state: State, seat: int | None) -> View:
        return view(cast(Duel, state), seat)

    def belief(self, seat: int, view: View, events: Sequence[Event]) -> PowerUpBelief:
        return PowerUpBelief(self.setup, seat, view, events)

    def suspicion(self, seat: int, view: View, events: Sequence[Event]) -> Belief:
        return PowerUpSuspicion(self.belief(seat, view, events), events)

    def policy(self, level: str) -> Policy:
        return Master() if level == "master" else Pupil()

    def expert(self) -> Expert:
        return PowerUpExpert(self.setup, *tuned("kwoon.games.powerup"))

    def gauge(self) -> PowerUpGauge:
        return PowerUpGauge()

    def encoding(self) -> PowerUpEncoding:
        return PowerUpEncoding(self.setup)

    def wording(self, names: Sequence[str], language: str = "en") -> PowerUpWording:
        return PowerUpWording(Phrases("kwoon.games.powerup", language), names, self.setup)
