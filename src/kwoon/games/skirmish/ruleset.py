"""The ruleset of the skirmish."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import cast

from kwoon.combat.cards import CardSet
from kwoon.combat.fighter import HouseRules
from kwoon.games.heroes.memory import about_hands
from kwoon.games.heroes.ruleset import Heroes
from kwoon.games.heroes.secrets import retell
from kwoon.games.skirmish import MANIFEST
from kwoon.games.skirmish.bots.belief import SkirmishBelief
from kwoon.games.skirmish.bots.heuristics import Heuristics, Pupil
from kwoon.games.skirmish.bots.search_model import SkirmishSearchModel
from kwoon.games.skirmish.encoding import SkirmishEncoding
from kwoon.games.skirmish.fairness import on_a_fair_map
from kwoon.games.skirmish.map_file import checked_scenery, checked_text
from kwoon.games.skirmish.map_rule import MAP, ready_maps, with_file_read, with_players
from kwoon.games.skirmish.maps import LONGEST_TITLE, Map, board_for
from kwoon.games.skirmish.metrics import SkirmishMetrics
from kwoon.games.skirmish.rules import notation
from kwoon.games.skirmish.rules.referee import SkirmishReferee, begin_skirmish
from kwoon.games.skirmish.rules.state import MOST_PLAYERS, Skirmish, SkirmishSetup
from kwoon.games.skirmish.rules.view import view
from kwoon.games.skirmish.text.wording import SkirmishWording
from kwoon.kernel.deck import Deck
from kwoon.kernel.events import Event, Log
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.settings import Setting, find_rule
from kwoon.kernel.state import Policy, State
from kwoon.kernel.weights import trained, tuned
from kwoon.text.phrases import Phrases

# A map's looks may be given with the house rules, and a record keeps them. They change no rule.
LOOKS = ("map_title", "scenery")


class SkirmishRuleset(Ruleset):
    manifest = MANIFEST
    vocabulary = replace(
        Heroes.vocabulary, reserved=Heroes.vocabulary.reserved | {"step", "dash", "fling"}
    )
    referee = SkirmishReferee()
    most_decks = MOST_PLAYERS
    looks = LOOKS
    house_rules = (
        MAP,
        Setting("players", 2, "Players", "How many fighters meet.", 2, MOST_PLAYERS),
        Setting(
            "teams",
            False,
            "Teams",
            "With four players, the first and third fight the second and fourth. "
            "Partners share their life.",
        ),
        replace(find_rule(Heroes.house_rules, "life"), default=12),
        Setting("steps", 3, "Steps", "The steps that you may take in each turn.", 1, 30),
        *(find_rule(Heroes.house_rules, name) for name in ("hand", "sure_counters", "round_limit")),
    )

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        rules = with_players(rules)
        super().__init__({name: rules[name] for name in rules if name not in LOOKS}, decks)
        house, players = self.rules, self.players
        if house["teams"] and players != MOST_PLAYERS:
            raise ValueError(f"Teams need {MOST_PLAYERS} players, not {players}.")
        if 1 < len(decks) != players:
            raise ValueError(
                f"{players} players need one deck each, or one for all, not {len(decks)} decks."
            )
        self.map = _dressed(house["map"], rules)
        # With the rows in it, a record stays whole when a ready-made map is changed.
        self.chosen["map"] = list(self.map.rows)
        if self.map != _dressed(house["map"], {}):
            self.chosen |= {"map_title": self.map.title, "scenery": self.map.scenery}
        card_sets = [CardSet(self.deck(seat)) for seat in range(players)]
        effects = any(card_set.special for card_set in card_sets)
        self.setup = SkirmishSetup(
            board_for(self.map.rows, players),
            card_sets,
            house["teams"],
            house["life"],
            house["steps"],
            HouseRules(
                house["hand"],
                house["round_limit"],
                sure_counters=house["sure_counters"],
                effects=effects,
            ),
        )

    @classmethod
    def with_files_read(cls, rules: Mapping[str, object]) -> Mapping[str, object]:
        return with_file_read(rules)

    @classmethod
    def for_play(cls, rules: Mapping[str, object]) -> tuple[Mapping[str, object], str]:
        return on_a_fair_map(rules)

    @classmethod
    @cache
    def phrases(cls, language: str = "en") -> Phrases:
        return super().phrases(language).over(Heroes.phrases(language))

    def side(self, seat: int) -> int:
        return self.setup.side(seat)

    def caption(self) -> str:
        return self.map.title

    def leaders(self, state: State, seats: Sequence[int]) -> Sequence[int]:
        """Those with the most life. Someone whose partner has given up does not win."""
        given_up = {self.side(seat) for seat in range(self.players) if seat not in seats}
        figures = cast(Skirmish, state).figures
        life = {n: figures[n].fighter.life for n in seats if self.side(n) not in given_up}
        return [seat for seat in life if life[seat] == max(life.values())]

    def start(self, log: Log | None) -> Skirmish:
        return begin_skirmish(self.setup, log)

    def write(self, state: State, move: int) -> str:
        return notation.write(cast(Skirmish, state), move)

    def view(self, state: State, seat: int | None) -> View:
        looks = {"map_title": self.map.title, "scenery": self.map.scenery}
        return view(cast(Skirmish, state), seat) | looks

    def retell(self, event: Event, seat: int | None) -> Event:
        return retell(event, seat)

    def belief(self, seat: int, view: View, events: Sequence[Event]) -> SkirmishBelief:
        return SkirmishBelief(self.setup, seat, view, events)

    def worth_remembering(self, events: list[Event]) -> list[Event]:
        return about_hands(events)

    def policy(self, level: str) -> Policy:
        master = Heuristics(self.setup, tuned(MANIFEST.package))
        return master if level == "master" else Pupil(master)

    def search_model(self) -> SkirmishSearchModel:
        return SkirmishSearchModel(self.setup, tuned(MANIFEST.package), trained(MANIFEST.package))

    def metrics(self) -> SkirmishMetrics:
        return SkirmishMetrics()

    def encoding(self) -> SkirmishEncoding:
        return SkirmishEncoding(self.setup)

    def wording(self, names: Sequence[str], language: str = "en") -> SkirmishWording:
        return SkirmishWording(self.phrases(language), names, self.setup, self.map.scenery)


def _dressed(chosen: str | list[str], rules: Mapping[str, object]) -> Map:
    """The chosen map, with the looks that the rules give it."""
    plain = ready_maps()[chosen] if isinstance(chosen, str) else Map(tuple(chosen))
    title = checked_text("title", rules.get("map_title", ""), LONGEST_TITLE) or plain.title
    return replace(plain, title=title, scenery=checked_scenery(rules.get("scenery", plain.scenery)))
