"""One seat's decision, as the coach looks at it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypedDict

from kwoon.bots.search import Appraisal, appraise
from kwoon.kernel.advice import Advice
from kwoon.kernel.events import Event
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import State
from kwoon.match import notation
from kwoon.match.notation import Plan
from kwoon.match.seat import Seat
from kwoon.text.phrases import shared_phrases

# How many determinisations the percentages in a reason are based on.
WORLDS = 200
# A lead below this many standard errors may be noise.
SURE = 2.5


class Play(TypedDict):
    """A move in words, or a whole plan such as a walk and an attack."""

    move: str
    # The whole plan, `move` first.
    moves: Plan
    label: str
    preview: str
    cards: tuple[str, ...]
    foreseen: tuple[Event, ...]


class Decision:
    """Analyses one decision. It is seeded from public facts, so asking twice gives one answer."""

    def __init__(self, seat: Seat, names: Sequence[str], language: str) -> None:
        self.seat = seat
        self.say = shared_phrases(language)
        self._language = language
        self._ruleset = seat.game.ruleset
        self._wording = self._ruleset.wording(names, language)
        self._adviser = self._wording.adviser()

    def appraise(self, effort: float, also: Sequence[Plan] = (), look: int = 1) -> list[Appraisal]:
        """Evaluate the moves. Each value of `look` uses different determinisations."""
        return appraise(self.seat, self._rng(f"look {look}"), effort, also)

    def advice_from_view(self) -> Advice | None:
        return self._adviser.advice_from_view(self.seat.number, self.seat.view, self._rng("sight"))

    def play(self, move: str, *then: str) -> Play:
        option = self._wording.plan(self._worlds[0], self._numbers(move, *then))
        label, x = option.label, move.partition(":")[2]
        return Play(
            move=move,
            moves=(move, *then),
            label=self.say("move.with-x", label=label, x=x) if x else label,
            preview=option.preview,
            cards=option.cards,
            foreseen=option.foreseen,
        )

    def card_names(self, cards: Sequence[str]) -> list[str]:
        """The names of those ids that are cards, each once. Others may be dice."""
        rows = self._ruleset.cards(self.seat.number)
        known = [rows[card] for card in dict.fromkeys(cards) if card in rows]
        return [self._ruleset.card_words(row, self._language)[0] for row in known]

    def reason(self, *plan: str) -> str:
        reason = self._adviser.plan_reason(self._worlds, self._numbers(*plan))
        return reason or self.say("hint.reason")

    def theme(self, *plan: str) -> str:
        world, numbers = self._worlds[0], self._numbers(*plan)
        return self._adviser.theme(world, numbers, self._wording.plan(world, numbers))

    def situation(self) -> str:
        return self._adviser.situation(self._worlds[0])

    def question(self) -> str:
        return self._wording.prompt(self._worlds[0])

    @cached_property
    def _worlds(self) -> list[State]:
        seat, rng = self.seat, self._rng("worlds")
        belief = self._ruleset.informed_belief(seat.number, seat.view, seat.events)
        return [belief.imagine(rng) for _ in range(WORLDS)]

    def _numbers(self, *plan: str) -> list[int]:
        return notation.find_plan(self._ruleset, self._worlds[0], plan)

    def _rng(self, use: str) -> Rng:
        return Rng(len(self.seat.events), f"coach {use}")


def clear_lead(better: Appraisal, worse: Appraisal) -> float:
    """How much better one move is, or 0 if that may be noise."""
    lead, error = better.lead_over(worse)
    return lead if lead > SURE * error else 0.0
