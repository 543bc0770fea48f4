"""The jobs for the pool's processes. They import this module, so it avoids the web stack."""

import json
import pickle
import time
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from kwoon.bots.coach.review import review
from kwoon.bots.levels import TABLE_EFFORT, BuiltInBot
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import State
from kwoon.match.frames import Framer
from kwoon.match.game import Game
from kwoon.match.match import CHANCE, Match
from kwoon.match.offers import Choice, Offers, Question
from kwoon.match.seat import Seat

FRAMES_A_PAGE = 500


# By game and level, bots that keep their policy for the game's cards and no state of any match.
_bots: WeakKeyDictionary[Game, dict[str, BuiltInBot]] = WeakKeyDictionary()
_known_game = lru_cache(maxsize=16)(pickle.loads)


def think(level: str, seed: int, seat: Seat) -> tuple[str, float]:
    """A bot's move, and the CPU seconds that it took."""
    return think_here(level, seed, replace(seat, game=_known_game(pickle.dumps(seat.game))))


def think_here(level: str, seed: int, seat: Seat) -> tuple[str, float]:
    """The same in the process that holds the seat's game."""
    bots = _bots.setdefault(seat.game, {})
    if level not in bots:
        bots[level] = BuiltInBot(level, 0, TABLE_EFFORT)
    bots[level].reseed(seed)
    start = time.thread_time()
    return bots[level].choose(seat), time.thread_time() - start


def question(seat: Seat, names: list[str], language: str) -> Question:
    return _offers(seat, names, language).question(seat.view.get("hand", ()))


def plays_with(seat: Seat, names: list[str], language: str, cards: list[str]) -> list[Choice]:
    return _offers(seat, names, language).with_cards(cards)


def first_moves(seat: Seat, most: int) -> list[str]:
    ruleset, state = seat.game.ruleset, _imagined(seat)
    moves = (first + n for first, count in ruleset.legal(state).spans() for n in range(count))
    return [ruleset.write(state, move) for move in islice(moves, most)]


def _offers(seat: Seat, names: list[str], language: str) -> Offers:
    ruleset = seat.game.ruleset
    return Offers(ruleset, ruleset.wording(names, language), _imagined(seat), lean=True)


def _imagined(seat: Seat) -> State:
    """Its moves and offers depend only on what the seat knows, so any state that fits will do."""
    return seat.game.ruleset.belief(seat.number, seat.view, seat.events).imagine(Rng(0))


def review_of(match: Match, seat: int, language: str) -> dict[str, Any]:
    """Where a mistake's plays can be drawn, it comes with the table as it stood."""
    found = review(match, [seat], language)[0]
    mistakes: list[dict[str, Any]] = [dict(each) for each in found["mistakes"]]
    for each in mistakes:
        if each["played"].get("foreseen") or each["better"].get("foreseen"):
            each["view"] = match.before(each["position"]).view(None)
    return {**found, "mistakes": mistakes}


def replay(played: Match, seat: int | None, language: str, start: int) -> str:
    """In JSON, a page of frames: after the deal, each player's move, and a resignation."""
    match = played.before(0)
    framer, seats = Framer(match, seat, language), range(match.game.players)
    frames: list[dict[str, Any]] = []
    total = told = 0
    last: dict[str, object] = {"move": None, "mover": None}

    def pause() -> None:
        nonlocal total, told
        if start <= total < start + FRAMES_A_PAGE:
            frame = {**framer.frame(told, offers=False), **last}
            hands = [match.view(each).get("hand", []) for each in seats]
            frames.append(frame | {"position": len(match.steps), "hands": hands})
        total += 1
        told = framer.told()

    for step in played.steps:
        match.play(step.move, step.narration)
        if played.handovers:
            match.players = played.players_at(len(match.steps))
            match.handovers = tuple(h for h in played.handovers if h.position <= len(match.steps))
        if step.actor != CHANCE:
            last = {"move": step.move, "mover": step.actor}
        if match.actor != CHANCE:
            pause()
    if played.resigned:
        match.absent, match.late = played.absent, played.late
        match.resign(*played.resigned)
        last = {"move": None, "mover": None}
        pause()
    return json.dumps({"total": total, "frames": frames}, separators=(",", ":"))
