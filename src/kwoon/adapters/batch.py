"""The inner loop of Gymnasium's environments: many games step at once, into reused arrays."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from kwoon.adapters.actions import Options
from kwoon.adapters.layout import Layout
from kwoon.adapters.solo import ILLEGAL, Solo
from kwoon.kernel.encoding import Buffer, reward
from kwoon.kernel.state import NOBODY


@final
class Batch:
    """Each array has a row or an item for each game.

    The caller zeroes `tensors` and `masks` before each `step` or `observe`.
    """

    def __init__(
        self, solos: list[Solo], layout: Layout, size: i64, actions: i64, players: i64, sides: i64
    ) -> None:
        """`size` is the length of a tensor, and `actions` that of a mask."""
        self._solos: Final = vec[Solo](solos)
        self._layout: Final = layout
        self._actions = actions
        self._players = players
        self._sides = sides
        count = len(solos)
        self.tensors: Final = Buffer(count * size)
        self.masks = vec[u8]([0] * (count * actions))
        self.seats = vec[i64]([0] * count)
        self.rewards = vec[float]([0.0] * count)
        self.terminated = vec[bool]([False] * count)
        self.truncated = vec[bool]([False] * count)
        # The index and the ending of each game that is over.
        self.endings: list[tuple[int, str]] = []

    def step(self, actions: vec[i64]) -> None:
        """A game that is over ignores its action, and gives way to the next."""
        self._rewind()
        for index in range(len(self._solos)):
            solo = self._solos[index]
            if solo.state.actor == NOBODY:
                solo.deal()
            else:
                solo.act(actions[index])
            self._write(index, solo)

    def observe(self) -> None:
        self._rewind()
        for index in range(len(self._solos)):
            self._write(index, self._solos[index])

    def _rewind(self) -> None:
        self.tensors.rewind()
        self.endings.clear()

    def _write(self, index: i64, solo: Solo) -> None:
        state = solo.state
        self._layout.observe(state, solo.seat, solo.draft, self.tensors)
        self.seats[index] = solo.seat
        over = state.actor == NOBODY
        self._write_mask(index * self._actions, solo.options, over)
        truncated = over and state.ending == "limit"
        self.terminated[index] = over and not truncated
        self.truncated[index] = truncated
        self.rewards[index] = self._reward(solo) if over else 0.0
        if over:
            self.endings.append((index, state.ending))

    def _write_mask(self, start: i64, options: Options, over: bool) -> None:
        """Once a game is over any action will do, since a sampler fails on an empty mask."""
        masks = self.masks
        if over:
            for action in range(self._actions):
                masks[start + action] = 1
        else:
            for index in range(options.size):
                masks[start + options.action(index)] = 1

    def _reward(self, solo: Solo) -> float:
        if solo.state.ending == ILLEGAL:
            return -1.0
        return reward(solo.state, solo.seat, self._players, self._sides)
