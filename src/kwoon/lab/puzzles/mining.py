"""Finding puzzles in games between bots, with a spread of themes and grades."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain, count
from random import Random
from typing import Any

from kwoon import catalog
from kwoon.bots.coach.decision import Decision
from kwoon.bots.levels import bot
from kwoon.bots.search import appraise
from kwoon.kernel.resources import has_file, read_data
from kwoon.kernel.rng import Rng
from kwoon.lab.puzzles import measuring
from kwoon.lab.workers import Workers
from kwoon.match.match import CHANCE, Match
from kwoon.match.puzzle import GRADES, Puzzle, verdict
from kwoon.match.table.seating import name_for
from kwoon.text.phrases import languages, shared_phrases

# Pupils blunder, and so leave more to find than masters do.
PLAYERS = ("master", "master", "pupil")
MOST_OF_A_GAME = 2
LONGEST_GAME = 250
# A level finds an answer if it does so in most of this many tries.
TRIES = 5
# The largest share of the puzzles for one theme of one grade, and for one grade.
SHARE_OF_A_KIND = 0.1
SHARE_OF_A_GRADE = 0.4
# Each round looks through as many games as puzzles are wanted. Rare kinds are given up on halfway.
ROUNDS = 16

Kind = str | tuple[str, str]


@dataclass(frozen=True)
class Dig:
    """One game to look through."""

    game: str
    seed: int
    # The grades, and the pairs of theme and grade, of which there are enough.
    enough: frozenset[Kind]


def mine(
    game: str, wanted: int, seed: int, workers: Workers, progress: Callable[[int], object]
) -> list[Puzzle]:
    """Up to so many, the easiest first. The result does not depend on the workers."""
    found: list[Puzzle] = []
    kinds, numbers = Counter[Kind](), count(seed * 10**6)
    for round_number in range(ROUNDS):
        spread = wanted * (1 if 2 * round_number < ROUNDS else 2)
        enough = _enough(kinds, spread)
        digs = [Dig(game, next(numbers), enough) for _ in range(wanted)]
        with closing(workers.run(_dig, digs)) as results:
            fresh = sorted(
                chain.from_iterable(results), key=lambda each: (each.seed, len(each.moves))
            )
        for puzzle in fresh:
            its_kinds: set[Kind] = {puzzle.grade, (puzzle.theme, puzzle.grade)}
            if len(found) < wanted and not its_kinds & _enough(kinds, spread):
                kinds.update(its_kinds)
                found.append(puzzle)
        progress(len(found))
        if len(found) == wanted:
            break
    return sorted(found, key=lambda each: (GRADES.index(each.grade), each.id))


def _enough(kinds: Counter[Kind], total: int) -> frozenset[Kind]:
    shares = {kind: SHARE_OF_A_GRADE if kind in GRADES else SHARE_OF_A_KIND for kind in kinds}
    return frozenset(kind for kind in kinds if kinds[kind] >= total * shares[kind])


def agrees(check: tuple[Puzzle, int, float]) -> tuple[str, bool]:
    """A puzzle's id, and whether a search with this seed and effort finds one of its answers."""
    puzzle, seed, effort = check
    position = puzzle.position(
        catalog.make_with_ready_decks(puzzle.game, puzzle.rules, puzzle.decks)
    )
    best = appraise(position.seat(int(position.actor or 0)), Rng(seed, "check"), effort)[0]
    return puzzle.id, verdict(position, puzzle.answers, best.plan) == "right"


def _dig(dig: Dig) -> list[Puzzle]:
    random, package = Random(dig.seed), catalog.manifest(dig.game).package
    table = random.choice(read_data(package, "puzzle_tables").get("table", [{}]))
    game = catalog.make_with_ready_decks(dig.game, table.get("rules", {}), table.get("decks", ()))
    positions, found = list(_positions(game.start(dig.seed), random)), list[Puzzle]()
    random.shuffle(positions)
    for position in positions:
        taken = dig.enough | {(each.theme, grade) for each in found for grade in GRADES}
        if puzzle := _puzzle_at(position, dig, table, taken):
            found.append(puzzle)
            if len(found) == MOST_OF_A_GAME:
                break
    return found


def _positions(match: Match, random: Random) -> Iterator[Match]:
    """Those with a choice, but not those in the middle of a plan."""
    bots = [bot(random.choice(PLAYERS), random.getrandbits(32)) for _ in range(match.game.players)]
    model, midway = match.game.ruleset.search_model(), False
    for _ in range(LONGEST_GAME):
        if not isinstance(actor := match.actor, int):
            return
        seat = match.seat(actor)
        if len(seat.moves) >= measuring.FEWEST_PLAYS and not midway:
            yield match.copy()
        move = bots[actor].choose(seat)
        midway = model.opens_plan(match.state(), match.number_of(move))
        match.play(move)


def _puzzle_at(
    position: Match, dig: Dig, table: Mapping[str, Any], taken: frozenset[Kind]
) -> Puzzle | None:
    rng = Rng(dig.seed, f"puzzle {len(position.steps)}")
    if not (guess := measuring.first_guess(position, rng)):
        return None
    decision = _decision(position, "en")
    theme = decision.theme(*guess)
    if not theme or {grade := _grade(position, [guess]), (theme, grade)} & taken:
        return None
    if not (solution := measuring.solve(position, rng)):
        return None
    plan = solution.best.plan
    if not (theme := decision.theme(*plan)) or decision.reason(*plan) == decision.say(
        "hint.reason"
    ):
        return None
    moves = [step.move for step in position.steps if step.actor != CHANCE]
    package = catalog.manifest(dig.game).package
    spoken = [it for it in languages() if it == "en" or has_file(package, f"text/rules.{it}.md")]
    return Puzzle(
        id=sha256(f"{dig.game} {dig.seed} {' '.join(moves)}".encode()).hexdigest()[:6],
        game=dig.game,
        rules=table.get("rules", {}),
        decks=table.get("decks", ()),
        seed=dig.seed,
        moves=moves,
        theme=theme,
        grade=_grade(position, solution.answers),
        answers=solution.answers,
        chance=round(solution.best.win_chance, 2),
        next_chance=round(solution.rival.win_chance, 2),
        words={each: _words(_decision(position, each), solution) for each in spoken},
    )


def _decision(position: Match, language: str) -> Decision:
    """With the names that the bots have at a puzzle's table."""
    names = [name_for((), seat, None, "master", language) for seat in range(position.game.players)]
    seat = int(position.actor or 0)
    names[seat] = shared_phrases(language)("seat.person", n=seat + 1)
    return Decision(position.seat(seat), names, language)


def _words(decision: Decision, solution: measuring.Solution) -> dict[str, str]:
    best, rival = (decision.play(*each.plan) for each in (solution.best, solution.rival))
    reason = decision.reason(*solution.best.plan)
    # Often the point of a modest play is the card that it saves.
    kept = decision.card_names([card for card in rival["cards"] if card not in best["cards"]])
    if kept and best["cards"]:
        reason += " " + decision.say("hint.keeps", cards=decision.say.join(kept))
    return {"label": best["label"], "reason": reason, "next": rival["label"]}


def _grade(position: Match, answers: Sequence[Sequence[str]]) -> str:
    for level, grade in zip(("pupil", "master"), GRADES, strict=False):
        plans = (_plan_of(position, level, seed) for seed in range(TRIES))
        if 2 * sum(verdict(position, answers, plan) == "right" for plan in plans) > TRIES:
            return grade
    return GRADES[-1]


def _plan_of(position: Match, level: str, seed: int) -> list[str]:
    match, player, plan = position.copy(), bot(level, seed), list[str]()
    model = match.game.ruleset.search_model()
    while isinstance(match.actor, int) and match.actor == position.actor:
        plan.append(player.choose(match.seat(match.actor)))
        if not model.opens_plan(match.state(), match.number_of(plan[-1])):
            break
        match.play(plan[-1])
    return plan
