"""How often a deck wins, with or without some edits: the one figure that the lab tries to even."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import log
from typing import Any, NamedTuple

from kwoon.kernel.deck import Deck, Row, card_id
from kwoon.kernel.ruleset import Ruleset
from kwoon.lab.balance.changes import status
from kwoon.lab.balance.estimates import Estimate, Sums, mean
from kwoon.lab.balance.plan import BATCH_WORK, DEFAULT_WORK, SLOW_BATCH_WORK, SLOW_WORK, Plan
from kwoon.lab.balance.players import (
    EFFORT,
    ROLLOUT_POLICY,
    Players,
    is_quick,
    simulator,
    usual_decisions,
)
from kwoon.lab.balance.runner import Runner, in_batches
from kwoon.lab.balance.trials import Sample
from kwoon.match.game import Game

FEWEST_TRIALS = 20
# The least work counted for one trial, since overhead dominates in a short game.
LEAST_WORK = 200
# The quick policy judges cards if it wins this share of a few games against the master.
STRONGER = 0.55
LADDER_WORK = DEFAULT_WORK // 100


class Edit(NamedTuple):
    card: str
    field: str
    value: Any


# Sorted, with at most one for each field of a card.
Edits = tuple[Edit, ...]


@dataclass(frozen=True)
class Matchup:
    """The first deck against the others.

    Where all share one deck, a player who draws its new and changed cards meets one who never does.
    The worth that the changed cards had before is taken off, so that 50% again means even.
    """

    plan: Plan

    @property
    def shared(self) -> bool:
        return self.plan.ruleset.most_decks < 2

    @property
    def fair(self) -> float:
        return 1 / len(self.plan.sides)

    @cached_property
    def rival(self) -> dict[str, Row]:
        """The cards that the deck is compared with."""
        plan = self.plan
        return plan.ruleset.cards(1) if plan.two_decks else (plan.original or plan.ruleset).cards()

    @cached_property
    def rows(self) -> dict[str, Row]:
        """The deck's cards, and with no copies those of the rival that it lacks."""
        own = self.plan.ruleset.cards()
        return own | {k: {**row, "copies": 0} for k, row in self.rival.items() if k not in own}

    @cached_property
    def differing(self) -> list[str]:
        """The ids of the cards in which the two differ."""
        return [
            key
            for key, row in self.rows.items()
            if status(row, self.rival) != "original"
            and (row["copies"] or (not self.shared and self.rival.get(key, row)["copies"]))
        ]

    @property
    def obstacle(self) -> str:
        """Why there is no such figure for this game, if there is none."""
        plan = self.plan
        if not plan.metrics.hands:
            return "The cards lie on the table for all to win, so no deck favours a player."
        if not self.shared:
            return "" if plan.contest else "Everyone plays the original deck, so it is even."
        shared = "The players draw from one deck, so it cannot be too strong for either of them."
        if not self.differing:
            return f"{shared} It has no new or changed card to weigh against the others."
        others = self.rows.keys() - self.differing
        if not any(self.rows[key]["copies"] for key in others):
            return f"{shared} All its cards are new or changed, so there are none to weigh them by."
        return ""

    def deck(self, edits: Edits) -> Deck:
        """Not checked."""
        rows = self.rows.copy()
        for card, name, value in edits:
            rows[card] = {**rows[card], name: value}
        own = {card_id(row["name"]) for row in self.plan.ruleset.deck()}
        return tuple(row for key, row in rows.items() if key in own or row["copies"])

    def sample(self, edits: Edits, players: Players, numbers: range) -> Sample:
        plan, ruleset = self.plan, self.plan.ruleset
        edited = type(ruleset)(ruleset.chosen, [self.deck(edits), *ruleset.custom_decks[1:]])
        if self.shared:
            return self._shared_sample(edited, players, numbers)
        contest = Plan(Game(edited), plan.level, plan.against).contest
        tables = [players.winners(table, numbers) for table in contest]
        return [plan.scored(list(enumerate(game))) for game in zip(*tables, strict=True)]

    def _shared_sample(self, edited: Ruleset, players: Players, numbers: range) -> Sample:
        ruleset = self.plan.ruleset
        before = type(ruleset)(ruleset.chosen, [tuple(self.rival.values())])
        now, then = (self._denied(each, players, numbers) for each in (edited, before))
        sides = len(self.plan.sides)
        return [
            (whole // sides + was - won, whole) if whole and counts else (0, 0)
            for (won, whole), (was, counts) in zip(now, then, strict=True)
        ]

    def _denied(self, ruleset: Ruleset, players: Players, numbers: range) -> Sample:
        """The score of each seat in turn, when it alone never draws the cards that differ."""
        plan, table = self.plan, players.simulator(ruleset)
        seats = range(plan.players)
        if not (kinds := [n for n, key in enumerate(ruleset.cards()) if key in self.differing]):
            return [plan.scored([(seat, 0) for seat in seats])] * len(numbers)
        return [
            plan.scored([(seat, table.winners_without(number, seat, kinds)) for seat in seats])
            for number in numbers
        ]

    @property
    def games_in_a_trial(self) -> int:
        if not self.shared:
            return len(self.plan.contest)
        return self.plan.players * (1 + any(key in self.rival for key in self.differing))


def trial_work(matchup: Matchup, level: str) -> int:
    tables = [matchup.plan.ruleset] if matchup.shared else matchup.plan.contest[:1]
    return max(LEAST_WORK, usual_decisions(tables[0], level) * matchup.games_in_a_trial)


def rollouts_are_stronger(ruleset: Ruleset) -> bool:
    """Whether the quick policy beats the master with these cards and rules."""
    plan, won, whole = Plan(Game(ruleset), "master"), 0, 0
    games = LADDER_WORK // (max(LEAST_WORK, usual_decisions(ruleset, "master")) * len(plan.sides))
    for own in plan.sides:
        seats = range(plan.players)
        levels = [ROLLOUT_POLICY if ruleset.side(seat) == own else "master" for seat in seats]
        table = simulator(ruleset, 0, levels)
        for number in range(games):
            score, out_of = plan.scored([(own, table.winners(number))])
            won, whole = won + score, whole + out_of
    return games >= FEWEST_TRIALS and won > whole * STRONGER * 2 / len(plan.sides)


@dataclass(frozen=True)
class Trial:
    matchup: Matchup
    edits: Edits
    players: Players
    numbers: range


@dataclass(frozen=True)
class Tried:
    edits: Edits
    games: int
    sums: Sums


def play_trial(trial: Trial) -> Tried:
    sample = trial.matchup.sample(trial.edits, trial.players, trial.numbers)
    return Tried(trial.edits, len(sample) * trial.matchup.games_in_a_trial, Sums.of(sample))


@dataclass
class Bench:
    """Measures edited decks. All meet the same luck, and no game is played twice."""

    matchup: Matchup
    runner: Runner
    seed: int
    # The decisions in one trial, and the multiple of the usual work that may be spent.
    work: int
    scale: float
    effort: float = EFFORT
    played: dict[tuple[str, Edits], tuple[int, Sums]] = field(default_factory=dict)

    def trials(self, budget: float, level: str = "master") -> int:
        """How many trials one deck gets for this part of a report's usual work."""
        slow = SLOW_WORK / self.matchup.plan.ruleset.search_cost
        usual = DEFAULT_WORK if is_quick(level) else slow
        return max(FEWEST_TRIALS, round(budget * self.scale * usual / self.work))

    def measure(
        self, label: str, decks: Iterable[Edits], budget: float, level: str
    ) -> dict[Edits, Estimate]:
        """Each deck's share of wins. One whose games are often unfinished is left out."""
        decks, trials = list(dict.fromkeys(decks)), self.trials(budget, level)
        size = max(1, (BATCH_WORK if is_quick(level) else SLOW_BATCH_WORK) // self.work)
        players = Players(level, self.seed, self.effort)
        done = {edits: self.played.get((level, edits), (0,))[0] for edits in decks}
        jobs = [
            Trial(self.matchup, edits, players, range(start + each.start, start + each.stop))
            for edits, start in done.items()
            for each in in_batches(trials - start, size)
        ]
        games = sum(len(job.numbers) for job in jobs) * self.matchup.games_in_a_trial
        for tried in self.runner.play(label, games, play_trial, jobs) if jobs else ():
            before = self.played.get(key := (level, tried.edits))
            sums = before[1] + tried.sums if before else tried.sums
            self.played[key] = (sums.products[0][0], sums)
        found = {edits: _share(self.played[level, edits][1]) for edits in decks}
        return {edits: wins for edits, wins in found.items() if wins}

    def games(self, edits: Edits, level: str) -> int:
        return self.played[level, edits][0] * self.matchup.games_in_a_trial


def _share(sums: Sums) -> Estimate | None:
    if not (found := mean(sums) if sums.is_decided() else None):
        return None
    value, low, high = (min(1.0, max(0.0, found[key])) for key in ("value", "low", "high"))
    return {"value": value, "low": low, "high": high}


def logit(share: float) -> float:
    """On this scale, the effects of separate edits roughly add up."""
    share = min(0.995, max(0.005, share))
    return log(share / (1 - share))


def joined(*parts: Sequence[Edit]) -> Edits:
    """Later edits of a field replace earlier ones."""
    latest = {edit[:2]: edit for part in parts for edit in part}
    return tuple(latest[key] for key in sorted(latest))
