"""A whole balance report: its stages, and how many games each gets."""

from dataclasses import dataclass, replace
from functools import partial

from kwoon.lab.balance import figures, findings
from kwoon.lab.balance.carriers import TOGETHER, carriers, is_uneven
from kwoon.lab.balance.figures import Report
from kwoon.lab.balance.levels import FEWEST_STRONG, disagreements, views
from kwoon.lab.balance.matchup import Bench, Matchup, rollouts_are_stronger, trial_work
from kwoon.lab.balance.plan import Plan, Variant
from kwoon.lab.balance.players import EFFORT, ROLLOUT_POLICY, STRONG, check_bot, is_quick, try_bot
from kwoon.lab.balance.runner import Runner, fresh_seed, in_batches, settle_seed
from kwoon.lab.balance.suggest import Judges, no_suggestion, suggest_edits
from kwoon.lab.balance.summary import summary, warnings
from kwoon.lab.balance.trials import Batch, Totals, play_batch
from kwoon.match.game import Game

FEWEST_GAMES = 20
MOST_GAMES = 10**9
# In a short run the grandmaster gets one game for so many of the others, up to `ENOUGH_STRONG`.
GAMES_FOR_A_STRONG_ONE = 5
ENOUGH_STRONG = 60
MOST_SCALE = 16


@dataclass(frozen=True)
class Options:
    # How many games `level` plays. The other stages grow and shrink with it.
    games: int | None = None
    seed: int | None = None
    # A level, or `module:Name`.
    level: str = "master"
    # The grandmaster's.
    effort: float = EFFORT
    # Whether grandmasters play too, where `level` is a weaker one.
    strong: bool = True
    # Without `games`: a multiple of the usual number.
    scale: float = 1

    def checked(self) -> "Options":
        """The same with a seed, or a `ValueError`."""
        check_bot(self.level, self.effort)
        if self.games is not None and not FEWEST_GAMES <= self.games <= MOST_GAMES:
            raise ValueError(
                f"games must be from {FEWEST_GAMES} to {MOST_GAMES}, not {self.games}."
            )
        return replace(self, seed=settle_seed(self.seed))

    @property
    def quick_level(self) -> str:
        return self.level if is_quick(self.level) else "master"

    @property
    def slow_level(self) -> str:
        return STRONG if is_quick(self.level) else self.level

    @property
    def leader(self) -> str:
        """The bot that the findings describe, if it gets to play."""
        return STRONG if self.level == "master" and self.strong else self.level

    def games_for(self, quick: int, slow: int) -> tuple[int, int]:
        """The games of the quick level and of the slow one, given their usual numbers."""
        usual = max(FEWEST_GAMES, quick if is_quick(self.level) else slow)
        games = self.games or max(FEWEST_GAMES, round(usual * self.scale))
        if not is_quick(self.level):
            return max(games, min(MOST_GAMES, games * quick // usual)), games
        least = min(games // GAMES_FOR_A_STRONG_ONE, ENOUGH_STRONG, slow)
        strong = max(least, min(games, games * slow // usual))
        return games, strong if self.strong and strong >= FEWEST_STRONG else 0


def default_games(game: Game, level: str = "master") -> int:
    return max(FEWEST_GAMES, Plan(game, level).default_games)


def sizes(plan: Plan) -> tuple[int, int]:
    return plan.default_games, plan.batch_size


def play(runner: Runner, label: str, plan: Plan, seed: int, games: int, size: int) -> Totals:
    batches = map(partial(Batch, plan, seed), in_batches(games, size))
    totals = Totals()
    for played in runner.play(label, games, play_batch, batches):
        totals.add(played)
    return totals


def run_study(
    game: Game,
    options: Options,
    runner: Runner,
    against: Variant | None = None,
    suggest: bool = False,
) -> Report:
    """`against` takes the original's place in every comparison."""
    quick = Plan(game, options.quick_level, against)
    options = options.checked()
    seed = settle_seed(options.seed)
    try_bot(game, options.level, seed, runner.workers)
    slow = Plan(game, options.slow_level, against, options.effort, ("games", "original"))
    (usual, size), (usual_slow, slow_size) = (runner.call(sizes, plan) for plan in (quick, slow))
    games, slow_games = options.games_for(usual, usual_slow)

    totals = play(runner, f"The {quick.level} bots try each card", quick, seed, games, size)
    cut_short = options.games is None and options.scale == 1 and quick.slow
    report = figures.report(quick, totals, seed, cut_short)
    report["strong_wanted"] = options.strong
    if slow_games:
        totals = play(runner, f"The {slow.level} bots play", slow, seed, slow_games, slow_size)
        view = figures.view(slow, totals)
        report["games_played"] += slow_games * slow.replays
        if options.leader == STRONG and runner.call(rollouts_are_stronger, game.ruleset):
            fast = Plan(game, ROLLOUT_POLICY, against, parts=("games", "cards"))
            label, half = "Stronger bots try each card", max(FEWEST_GAMES, games // 2)
            totals = play(runner, label, fast, seed, half, size)
            view |= figures.card_view(fast, totals)
            report["fast_level"] = figures.view(fast, totals)
            report["games_played"] += half * fast.replays
        report = _with_second_level(report, view, options)
    report["disagreements"] = disagreements(report)

    # With `--games`, the searches below grow and shrink like the rest, within reason.
    scale = min(MOST_SCALE, games / max(usual, FEWEST_GAMES))
    report |= _remedies(views(report)[0], Matchup(quick), options, scale, runner, suggest)
    return {"summary": summary(report), "warnings": warnings(report)} | report


def _remedies(
    lead: Report, matchup: Matchup, options: Options, scale: float, runner: Runner, suggest: bool
) -> Report:
    """The cards that make the deck uneven, and the edits that would even it."""
    found: Report = {"carriers": None, "suggestion": None}
    uneven = is_uneven(lead, matchup)
    if suggest and matchup.obstacle:
        found["suggestion"] = no_suggestion(matchup.obstacle)
    elif suggest or uneven:
        work = runner.call(trial_work, matchup, matchup.plan.level)
        seed = fresh_seed(lead["seed"], "edits")
        bench = Bench(matchup, runner, seed, work, scale, options.effort)
        judges = _judges(lead, bench)
        found["carriers"] = carriers(bench, judges.searcher) if uneven else None
        found["suggestion"] = suggest_edits(bench, judges) if suggest else None
    if suggestion := found["suggestion"]:
        suggestion["text"] = findings.suggestion(suggestion)
        for each in suggestion["proposals"]:
            each["text"] = findings.confirmation(each["confirmed"], matchup.shared)
    return found


def _judges(lead: Report, bench: Bench) -> Judges:
    matchup = bench.matchup
    if matchup.shared:
        # Only quick levels can be denied cards. Cards are as strong as their best user makes them.
        levels = list(dict.fromkeys((lead["card_level"], matchup.plan.level)))
        seen = {n: bench.measure("Measuring the cards", [()], TOGETHER, n).get(()) for n in levels}
        levels.sort(key=lambda level: -wins["value"] if (wins := seen[level]) else 0)
        return Judges(levels[0], onlookers=tuple(levels[1:]))
    stronger = ROLLOUT_POLICY if lead["card_level"] == ROLLOUT_POLICY else None
    return Judges(matchup.plan.level, stronger, None if is_quick(lead["level"]) else lead["level"])


def _with_second_level(report: Report, slow: Report, options: Options) -> Report:
    """The report's own keys always hold the figures of the level that was asked for."""
    report = report | {"second_level": slow, "described_level": options.leader}
    if is_quick(options.level):
        return report
    return views(report)[0]
