"""A plug-in as a `Ruleset`, which is all that the rest of Kwoon sees of it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar, cast

from kwoon import catalog
from kwoon.kernel.deck import Deck, Row, Vocabulary
from kwoon.kernel.events import Event, Log, without_key
from kwoon.kernel.manifest import BrokenGame, Manifest, blaming
from kwoon.kernel.ruleset import Ruleset, View
from kwoon.kernel.search_model import SearchModel
from kwoon.kernel.state import Belief, Policy, State
from kwoon.kernel.wording import Wording
from kwoon.plugin.bots import GuessingBelief, OpenBelief, PluginSearchModel, Rater
from kwoon.plugin.engine import Plugin, PluginReferee, PluginState
from kwoon.plugin.game_state import GameState
from kwoon.plugin.wording import PlainWording
from kwoon.text.phrases import languages
from kwoon.text.words import one_line

MOST_PLAYERS = 8
# How often in 100 each level ignores the plug-in's rule of thumb. Rollouts need some variety.
AT_RANDOM = {"pupil": 50, "master": 0, "rollouts": 20}


class PluginRuleset(Ruleset):
    kind: ClassVar[type[GameState]]
    referee = PluginReferee()

    def __init__(self, rules: Mapping[str, object], decks: Sequence[Deck] = ()) -> None:
        super().__init__(rules, decks)
        self.plugin = Plugin(self.id, self.kind, self.rules, self.cards(), self.players)
        try:
            self.plugin.start(None)
        except BrokenGame as fault:
            # The game's own choice of rules and cards must work. Any other it may refuse.
            if (rules or decks) and isinstance(fault.__cause__, ValueError):
                raise ValueError(f"{self.title} cannot be played so: {fault.__cause__}") from None
            raise

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        # The class is made at run time, so another process has to make it again.
        return _remade, (self.id, self.chosen, self.custom_decks)

    def start(self, log: Log | None) -> State:
        return self.plugin.start(log)

    def write(self, state: State, move: int) -> str:
        return self.plugin.texts[move]

    def view(self, state: State, seat: int | None) -> View:
        return cast(PluginState, state).view(seat)

    def retell(self, event: Event, seat: int | None) -> Event:
        secret = event["kind"] == "move" and "secret" in event
        return without_key(event, "move") if secret else event

    def belief(self, seat: int, view: View, events: Sequence[Event]) -> Belief:
        if self.plugin.has_secrets:
            return GuessingBelief(self.plugin, seat, view, events)
        return OpenBelief(self.plugin, events)

    def policy(self, level: str) -> Policy:
        return Rater(self.plugin, AT_RANDOM[level]) if self.has_heuristics else Policy()

    def search_model(self) -> SearchModel:
        return PluginSearchModel(self.policy("rollouts"), self.players, self.unopposed)

    def wording(self, names: Sequence[str], language: str = "en") -> Wording:
        return PlainWording(self, self.plugin, names, language)


def adapt(kind: type[GameState], manifest: Manifest) -> type[Ruleset]:
    """Faults that would spoil every game are raised here, and not in the middle of one."""
    if kind.seen_by is not GameState.seen_by and kind.imagine is GameState.imagine:
        raise TypeError("it has secrets (seen_by), so the bots need its imagine() too.")
    if kind.seen_by is GameState.seen_by and kind.imagine is not GameState.imagine:
        raise TypeError("it has imagine() but no seen_by(), so everyone would see every move.")
    for name in ("house_rules", "columns"):
        if not isinstance(getattr(kind, name), Sequence):
            raise TypeError(f"{name} must be a tuple of Settings. Is a comma missing?")
    columns = tuple(column.name for column in kind.columns)
    vocabulary = Vocabulary(
        package=manifest.package,
        columns=tuple(kind.columns),
        reserved=frozenset(),
        relevant=lambda _card: columns,
        card_flaws=lambda _card: (),
        deck_flaws=lambda _deck: (),
        describe=partial(_card_text, kind, manifest),
        has_scenes=False,
    )
    attributes = {
        "kind": kind,
        "manifest": manifest,
        "house_rules": tuple(kind.house_rules),
        "vocabulary": vocabulary,
        "seats": kind.players,
        "cooperative": kind.cooperative,
        "most_decks": 1 if vocabulary.original else 0,
        "has_heuristics": kind.rate is not GameState.rate,
    }
    adapted = cast(type[Ruleset], type(kind.__name__, (PluginRuleset,), attributes))
    for setting in (*kind.house_rules, *kind.columns):
        setting.check(setting.default)
    fewest, most = adapted.seat_range()
    if not 1 <= fewest <= most <= MOST_PLAYERS:
        raise ValueError(f"a game has 1 to {MOST_PLAYERS} players.")
    for language in languages(manifest.package):
        adapted.phrases(language)
    ruleset = adapted({})
    ruleset.view(ruleset.start(None), None)
    return adapted


def _card_text(kind: type[GameState], manifest: Manifest, card: Row) -> str:
    with blaming(manifest.id, "has a fault in card_text()"):
        return one_line(kind.card_text(card))


def _remade(game: str, rules: Mapping[str, object], decks: Sequence[Deck]) -> Ruleset:
    return catalog.playable(game)(rules, decks)
