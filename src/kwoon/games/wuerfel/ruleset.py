"""Würfel Kung Fu, put together."""

from collections.abc import Mapping, Sequence
from typing import cast

from kwoon.games.wuerfel import notation
from kwoon.games.wuerfel.encoding import WuerfelEncoding
from kwoon.games.wuerfel.expert import WuerfelExpert
from kwoon.games.wuerfel.gauge import WuerfelGauge
from kwoon.games.wuerfel.memory import WuerfelBelief
from kwoon.games.wuerfel.policy import master, pupil
from kwoon.games.wuerfel.rules import WuerfelReferee, leaders
from kwoon.games.wuerfel.state import Arena, Setup, new_arena
from kwoon.games.wuerfel.view import view
from kwoon.games.wuerfel.vocabulary import VOCABULARY
from kwoon.games.wuerfel.wording import WuerfelWording
from kwoon.kernel.deck import Deck, Row
from kwoon.kernel.events import Event, Log
from kwoon.kernel.phrases import Phrases
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.settings import Setting
from kwoon.kernel.state import Policy, State


class Wuerfel(Ruleset):
    id = "wuerfel"
    title = "Würfel Kung Fu"
    vocabulary = VOCABULARY
    referee = WuerfelReferee()
    house_rules = (
        Setting("players", 2, "Players", "How many play.", 2, 4),
        Setting("face_up", False, "Cards face up", "For young children: nothing to remember."),
        Setting("exact", False, "Exact symbols", "Too many of a card's symbol loses."),
        Setting(
            "last_turns",
            "next",
            "Last turns",
            "Who still plays at the end: the next player, all others, or the rest of the round.",
            choices=("next", "all", "round"),
        ),
        Setting(
            "cards_to_win", 4, "Cards to win", "Winning this many cards starts the end.", 1, 10_000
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
        self.setup = Setup(self.deck(), **self.rules)

    def cards(self, seat: int = 0) -> dict[str, Row]:
        return {key: row for key, row in super().cards(seat).items() if row["type"] == "fighter"}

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

    def policy(self, level: str) -> Policy:
        return master() if level == "master" else pupil()

    def expert(self) -> WuerfelExpert:
        return WuerfelExpert(self.setup)

    def gauge(self) -> WuerfelGauge:
        return WuerfelGauge()

    def encoding(self) -> WuerfelEncoding:
        return WuerfelEncoding(self.setup)

    def wording(self, names: Sequence[str], language: str = "en") -> WuerfelWording:
        return WuerfelWording(Phrases("kwoon.games.wuerfel", language), names, self.setup)
