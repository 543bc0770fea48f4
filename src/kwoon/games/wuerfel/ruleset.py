"""The ruleset of Würfel Kung Fu."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import cast

from kwoon.games.wuerfel import MANIFEST
from kwoon.games.wuerfel.bots.belief import WuerfelBelief
from kwoon.games.wuerfel.bots.heuristics import master, pupil
from kwoon.games.wuerfel.bots.search_model import WuerfelSearchModel
from kwoon.games.wuerfel.encoding import WuerfelEncoding
from kwoon.games.wuerfel.metrics import WuerfelMetrics
from kwoon.games.wuerfel.rules import notation
from kwoon.games.wuerfel.rules.referee import WuerfelReferee, leaders
from kwoon.games.wuerfel.rules.state import Arena, WuerfelSetup, new_arena
from kwoon.games.wuerfel.rules.view import view
from kwoon.games.wuerfel.text.previews import Previews
from kwoon.games.wuerfel.text.wording import WuerfelWording
from kwoon.games.wuerfel.vocabulary import VOCABULARY, card_text
from kwoon.kernel.deck import Deck, Row, card_id
from kwoon.kernel.events import Event, Log
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.settings import Setting
from kwoon.kernel.state import Policy, State


class Wuerfel(Ruleset):
    manifest = MANIFEST
    vocabulary = VOCABULARY
    referee = WuerfelReferee()
    search_cost = 0.5
    house_rules = (
        Setting("players", 2, "Players", "How many players there are.", 2, 4),
        Setting(
            "face_up",
            False,
            "Cards face up",
            "The cards are never hidden. Good for young children.",
        ),
        Setting(
            "exact",
            False,
            "Exact symbols",
            "You do not win a card if you keep more of its symbol than it shows.",
        ),
        Setting(
            "last_turns",
            "next",
            "Last turns",
            "Who gets one more turn at the end: the next player, everyone else, or those who "
            "have not yet played in this round.",
            choices=("next", "all", "round"),
        ),
        Setting(
            "cards_to_win",
            4,
            "Cards to collect",
            "When someone has won this many cards, the last turns begin. The most points win.",
            1,
            10_000,
        ),
        Setting(
            "turn_limit",
            1000,
            "Turn limit",
            "After this many turns the game stops, and nobody wins.",
            1,
            100_000,
        ),
    )

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        super().__init__(rules, decks)
        self.setup = WuerfelSetup(self.deck(), **self.rules)

    def card_words(self, card: Row, language: str) -> tuple[str, str]:
        say = self.phrases(language)
        name = say.get(f"fighter.{card_id(card['name'])}", card["name"])
        return name, card_text(say, card, self.setup.exact)

    def cards_won(self, state: State) -> set[str]:
        return {card for pile in cast(Arena, state).won for card in pile.names(self.setup.ids)}

    def leaders(self, state: State, seats: Sequence[int]) -> Sequence[int]:
        return leaders(cast(Arena, state), list(seats))

    def start(self, log: Log | None) -> Arena:
        return new_arena(self.setup)

    def write(self, state: State, move: int) -> str:
        return notation.write(self.setup, move)

    def view(self, state: State, seat: int | None) -> View:
        return view(cast(Arena, state))

    def belief(self, seat: int, view: View, events: Sequence[Event]) -> WuerfelBelief:
        return WuerfelBelief(self.setup, seat, view, events)

    def worth_remembering(self, events: list[Event]) -> list[Event]:
        return list({event["place"]: event for event in events if event["kind"] == "draw"}.values())

    def policy(self, level: str) -> Policy:
        return master() if level == "master" else pupil()

    def search_model(self) -> WuerfelSearchModel:
        return WuerfelSearchModel(self.setup)

    def metrics(self) -> WuerfelMetrics:
        return WuerfelMetrics()

    def encoding(self) -> WuerfelEncoding:
        return WuerfelEncoding(self.setup)

    def wording(self, names: Sequence[str], language: str = "en") -> WuerfelWording:
        if language not in self._previews:
            self._previews[language] = Previews(self.phrases(language), self.setup)
        return WuerfelWording(names, self._previews[language])

    @cached_property
    def _previews(self) -> dict[str, Previews]:
        """By language. All matches share them, as they keep what they have worked out."""
        return {}
