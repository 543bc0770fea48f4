"""A batch of games as NumPy arrays. Gymnasium's single and vector environments are built on it."""

import ctypes
import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import NDArray

from kwoon.adapters import text
from kwoon.adapters.batch import Batch
from kwoon.adapters.episode import EncodedGame, Episode
from kwoon.adapters.opponent import episode_of, opponents
from kwoon.adapters.solo import ANY_SEAT, Solo, SoloSetup
from kwoon.adapters.tensor import Floats
from kwoon.bots.levels import Bot
from kwoon.kernel.rng import choose_seed
from kwoon.text.words import quote

# A solo as plain values: its episode and ending, then its seed, count of games, seat and generator.
Saved = tuple[Episode, str, int, int, int, tuple[int, int, int, int]]


class SoloGames:
    """Its arrays are views, which the next step overwrites."""

    def __init__(
        self, encoded: EncodedGame, count: int, opponent: str | Bot, seat: int | None
    ) -> None:
        self._arguments = encoded, count, opponent, seat
        self.encoded = encoded
        players, actions, tensor = encoded.game.players, encoded.actions, encoded.tensor
        referee, longest = encoded.ruleset.referee, encoded.encoding.longest
        setup = SoloSetup(referee, encoded.opening.state, actions, players, longest)
        wanted = _seat_number(seat, players)
        self._solos = [
            Solo(setup, wanted, each, choose_seed(None))
            for each in opponents(encoded, opponent, count)
        ]
        self._batch = batch = Batch(
            self._solos, tensor.layout, tensor.size, len(actions.names), players, encoded.sides
        )
        self._numbers = np.asarray(batch.tensors.numbers).reshape(count, -1)
        self.masks = np.asarray(batch.masks).view(np.int8).reshape(count, -1)
        self._areas = [(each.ctypes.data, each.nbytes) for each in (self._numbers, self.masks)]
        self.seats = np.asarray(batch.seats)
        self.rewards = np.asarray(batch.rewards)
        self.terminated = np.asarray(batch.terminated).view(np.bool_)
        self.truncated = np.asarray(batch.truncated).view(np.bool_)
        self.endings = batch.endings
        # False before the first reset, and after an opponent has raised in the middle of a step.
        self.ready = False

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled objects cannot be pickled, so they are made again."""
        saved = [_saved(self.encoded, solo) for solo in self._solos]
        return SoloGames, self._arguments, (self.ready, saved)

    def __setstate__(self, state: tuple[bool, list[Saved]]) -> None:
        self.ready, saved = state
        for solo, each in zip(self._solos, saved, strict=True):
            _restore(solo, each)
            if self.ready:
                solo.play_on()
        self._zero()
        self._batch.observe()

    def reset(self, seeds: Sequence[int | None], chosen: Sequence[bool] | None = None) -> None:
        """Begin all games anew, or those `chosen`. With no seed, the last seed goes on."""
        self.ready = False
        for index, (solo, seed) in enumerate(zip(self._solos, seeds, strict=True)):
            if chosen is None or chosen[index]:
                if seed is not None:
                    solo.reseed(seed)
                solo.deal()
        self._zero()
        self._batch.observe()
        self.ready = True

    def step(self, actions: list[int] | NDArray[np.int64]) -> None:
        self.ready = False
        self._zero()
        self._batch.step(vec[i64](actions))
        self.ready = True

    def observations(self) -> Floats:
        return self.encoded.tensor.scaled(self._batch.tensors, self._numbers)

    def record(self, index: int) -> dict[str, Any]:
        return episode_of(self.encoded, self._solos[index]).record()

    def picture(self, index: int) -> str:
        solo = self._solos[index]
        names = [f"player_{seat}" for seat in range(self.encoded.game.players)]
        return text.picture(episode_of(self.encoded, solo), solo.seat, names)

    def _zero(self) -> None:
        """NumPy's views of the batch's arrays are read-only, so `fill` would refuse."""
        for address, size in self._areas:
            ctypes.memset(address, 0, size)


def _seat_number(seat: object, players: int) -> int:
    if seat is None:
        return ANY_SEAT
    if isinstance(seat, SupportsIndex) and 0 <= operator.index(seat) < players:
        return operator.index(seat)
    raise ValueError(f"There is no seat {quote(seat)}: they are 0 to {players - 1}.")


def _saved(encoded: EncodedGame, solo: Solo) -> Saved:
    words = solo.rng.a, solo.rng.b, solo.rng.c, solo.rng.counter
    return episode_of(encoded, solo), solo.state.ending, solo.seed, solo.games, solo.seat, words


def _restore(solo: Solo, saved: Saved) -> None:
    episode, ending, seed, games, solo.seat, words = saved
    solo.reseed(seed)
    solo.games = games
    solo.rng.a, solo.rng.b, solo.rng.c, solo.rng.counter = words
    solo.state, solo.draft = episode.state.copy(), episode.draft
    solo.steps = vec[i64](episode.steps)
    solo.length = len(episode.steps)
    # An episode is pickled as its moves, and an illegal action is not among them.
    if ending and not solo.state.ending:
        solo.state.finish(ending, 0, None)
