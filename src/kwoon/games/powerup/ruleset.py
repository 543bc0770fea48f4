"""The ruleset of Power Up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import prod
from typing import cast

from kwoon.games.powerup import MANIFEST
from kwoon.games.powerup.bots.belief import SPENDING, PowerUpBelief
from kwoon.games.powerup.bots.heuristics import Master, Pupil
from kwoon.games.powerup.bots.inference import RECENT, PowerUpInformedBelief
from kwoon.games.powerup.bots.search_model import PowerUpSearchModel
from kwoon.games.powerup.encoding import PowerUpEncoding
from kwoon.games.powerup.metrics import PowerUpMetrics
from kwoon.games.powerup.rules import moves, notation
from kwoon.games.powerup.rules.cards import CardSet
from kwoon.games.powerup.rules.referee import PowerUpReferee
from kwoon.games.powerup.rules.state import TURN, Duel, PowerUpSetup, new_duel
from kwoon.games.powerup.rules.turns import begin_duel
from kwoon.games.powerup.rules.view import view
from kwoon.games.powerup.text.rulebook import with_house_rules, without_special_cards
from kwoon.games.powerup.text.wording import PowerUpWording
from kwoon.games.powerup.vocabulary import VOCABULARY
from kwoon.kernel.card_counting import since_reshuffle
from kwoon.kernel.deck import Deck
from kwoon.kernel.events import Event, Log, without_key
from kwoon.kernel.moves import Moves
from kwoon.kernel.pile import pile_of
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.search_model import SearchModel
from kwoon.kernel.settings import Preset, Setting
from kwoon.kernel.state import Belief, Policy, State
from kwoon.kernel.weights import trained, tuned

# By kind of event: the key that reaches one seat alone.
SECRETS = {"draw": "card", "discern": "seen", "reshuffle": "hand"}

# So many take no time to list.
FEW_PLAYS = 2_000


class PowerUp(Ruleset):
    manifest = MANIFEST
    vocabulary = VOCABULARY
    referee = PowerUpReferee()
    search_cost = 0.35
    house_rules = (
        Setting("hits", 100, "Starting hits",
                "Hits are life. Each fighter starts with this many, and loses at 0.", 1, 10_000),
        Setting("power", 10, "Starting power",
                "Power pays for cards. Each fighter starts with this much.", 0, 10_000),
        Setting("hand_limit", 7, "Hand limit",
                "After you draw at the start of a turn, discard until you hold this many cards.",
                0, 1000),
        Setting("overheal", False, "Overheal",
                "Healing can give you more hits than you started with."),
        Setting("extra_attacks_cost", False, "Costly extra attacks",
                "Each extra attack costs 1 power, like the first. Otherwise they are free."),
        Setting("stare_down_is_attack", False, "Stare Down is an attack",
                "After Stare Down you cannot power up or play Think that turn."),
        Setting("turn_limit", 1000, "Turn limit",
                "After this many turns the game stops, and nobody wins.", 1, 100_000),
        Setting("max_power", 0, "Most power",
                "You can never hold more power than this. 0 means no limit.", 0, 10_000),
        Setting("max_x", 0, "Largest X",
                "You cannot choose an X larger than this. 0 means no limit.", 0, 10_000),
        Setting("draws", 1, "Cards drawn each turn",
                "You draw this many cards at the start of your turn.", 1, 20),
        Setting("power_dice", 2, "Power-up dice",
                "When you power up, you roll this many dice.", 1, 20),
    )  # fmt: skip
    presets = (
        Preset(
            "quick",
            "Quick game",
            "More fighting and less waiting: fewer hits, faster power, and a limit on saving it.",
            {"hits": 50, "power": 30, "max_power": 40, "power_dice": 4},
        ),
    )

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        super().__init__(rules, decks)
        self.setup = PowerUpSetup(CardSet(self.deck()), **self.rules)

    def own_rulebook(self) -> str:
        page = with_house_rules(super().own_rulebook(), self.rules)
        return page if self.setup.card_set.special else without_special_cards(page)

    def start(self, log: Log | None) -> Duel:
        duel = new_duel(self.setup)
        begin_duel(duel, log)
        return duel

    def write(self, state: State, move: int) -> str:
        return notation.write(self.setup.card_set, move)

    def view(self, state: State, seat: int | None) -> View:
        return view(cast(Duel, state), seat)

    def retell(self, event: Event, seat: int | None) -> Event:
        if event["kind"] == "reshuffle" and seat is not None:
            # The other hand was all that was nowhere else.
            others = Counter(self.setup.card_set.whole.names(self.setup.card_set.ids))
            others.subtract([*event["cards"], *event["hand"], *event.get("elsewhere", ())])
            return Event(event, hand=tuple(others.elements()))
        key = SECRETS.get(event["kind"])
        return without_key(event, key) if key else event

    def belief(self, seat: int, view: View, events: Sequence[Event]) -> PowerUpBelief:
        return PowerUpBelief(self.setup, seat, view, events)

    def informed_belief(self, seat: int, view: View, events: Sequence[Event]) -> Belief:
        return PowerUpInformedBelief(self.belief(seat, view, events), events)

    def worth_remembering(self, events: list[Event]) -> list[Event]:
        """The recent ones, and before those the last reshuffle and the cards spent since."""
        earlier = since_reshuffle(events[:-RECENT], None)
        counted = [each for each in earlier if each["kind"] in ("reshuffle", *SPENDING)]
        return [each for each in counted if each.get("cards") != ()] + events[-RECENT:]

    def most_plays(self) -> int:
        card_set = self.setup.card_set
        sets = prod(card.copies + 1 for card in card_set.techniques)
        return sets * (1 + len(card_set.strikes))

    def legal_like(self, state: State, play: str) -> Moves:
        """An attack is joined only by those techniques and strikes that the play names."""
        duel, card_set = cast(Duel, state), self.setup.card_set
        if duel.phase != TURN or duel.ending or self._few_plays:
            return self.legal(state)
        duel, named = duel.copy(), play.split("+")
        hand = duel.fighters[duel.actor].hand
        counts = hand.counts
        for card in (*card_set.techniques, *card_set.strikes):
            counts[card.kind] *= card.id in named
        hand.pretend(pile_of(counts))
        return self.legal(duel)

    @cached_property
    def _few_plays(self) -> bool:
        return self.most_plays() <= FEW_PLAYS

    def run_of(self, play: str) -> int | None:
        return notation.read_hth(self.setup.card_set, play)

    def dice_for(self, state: State, move: int) -> int:
        return moves.dice_for(self.setup.card_set, move)

    def policy(self, level: str) -> Policy:
        return Master() if level == "master" else Pupil()

    def search_model(self) -> SearchModel:
        return PowerUpSearchModel(self.setup, tuned(MANIFEST.package), trained(MANIFEST.package))

    def metrics(self) -> PowerUpMetrics:
        return PowerUpMetrics()

    def encoding(self) -> PowerUpEncoding:
        return PowerUpEncoding(self.setup)

    def wording(self, names: Sequence[str], language: str = "en") -> PowerUpWording:
        return PowerUpWording(self.phrases(language), names, self.setup)
