"""The games as Gymnasium environments: one agent plays a seat, and a bot plays the others."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kwoon import api, catalog
from kwoon.adapters.actions import action_number
from kwoon.adapters.episode import EncodedGame
from kwoon.adapters.policy_bot import PolicyBot
from kwoon.adapters.solo_games import SoloGames
from kwoon.adapters.tensor import Floats, parts
from kwoon.adapters.text import RENDER_MODES
from kwoon.bots.levels import Bot
from kwoon.match.match import IllegalMove, check_seed
from kwoon.text.words import quote, unknown

try:
    import gymnasium
    from gymnasium import logger, spaces
    from gymnasium.error import ResetNeeded
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "This adapter needs Gymnasium: pip install 'kwoon[gymnasium]'", name=error.name
    ) from error

__all__ = ["KwoonEnv", "KwoonVectorEnv", "PolicyBot"]

VERSION = 0
METADATA = {"render_modes": list(RENDER_MODES), "render_fps": 1}

Decks = api.DeckSource | Sequence[api.DeckSource] | None
Info = dict[str, Any]
Flags = NDArray[np.bool_]


class _Base:
    """What the single and the vector environment share."""

    def __init__(self, games: SoloGames, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(unknown("render mode", render_mode, RENDER_MODES))
        self.render_mode = render_mode
        self._games = games
        self.game = games.encoded.game
        self.action_names = games.encoded.actions.names
        self.card_ids = tuple(games.encoded.encoding.cards)

    def fields(self, observation: Floats) -> dict[str, Floats]:
        """The named parts of an observation, or of a batch of them."""
        return parts(observation, self._games.encoded.tensor.fields)

    def _spaces(self) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        tensor = self._games.encoded.tensor
        return spaces.Box(tensor.low, tensor.high), spaces.Discrete(len(self.action_names))

    def _begun(self) -> SoloGames:
        if not self._games.ready:
            raise ResetNeeded("No game is being played: call reset() first.")
        return self._games

    def _rendered(self, count: int) -> tuple[str, ...] | None:
        if self.render_mode is None:
            logger.warn("render() does nothing with no render_mode.")
            return None
        pictures = tuple(map(self._begun().picture, range(count)))
        if self.render_mode == "ansi":
            return pictures
        print(*pictures, sep="\n\n", end="\n\n")
        return None


class KwoonEnv(_Base, gymnasium.Env[Floats, SupportsIndex]):
    """Made by `gymnasium.make`. The cards and house rules are those that `kwoon.load` takes."""

    metadata = METADATA

    def __init__(
        self,
        game: str,
        opponent: str | Bot = "master",
        seat: int | None = None,
        deck: Decks = None,
        render_mode: str | None = None,
        **rules: object,
    ) -> None:
        super().__init__(SoloGames(_encoded(game, deck, rules), 1, opponent, seat), render_mode)
        self.observation_space, self.action_space = self._spaces()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Start a game. With no seed, it is the next in the sequence of the last seed given."""
        seed = check_seed(seed)
        super().reset(seed=seed)
        self._games.reset([seed])
        return self._observed()

    def step(self, action: SupportsIndex) -> tuple[Floats, float, bool, bool, Info]:
        """An action that the mask rules out loses the game."""
        games = self._begun()
        if games.endings:
            raise IllegalMove("The game is over. Call reset() for another.")
        games.step([action_number(action, len(self.action_names))])
        observation, info = self._observed()
        reward, terminated, truncated = games.rewards, games.terminated, games.truncated
        return observation, reward.item(), terminated.item(), truncated.item(), info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action."""
        return self._begun().masks.flatten()

    def record(self) -> dict[str, Any]:
        """The game so far, secrets included, for `kwoon.replay` and `kwoon review`."""
        return self._begun().record(0)

    def render(self) -> Any:
        pictures = self._rendered(1)
        return pictures and pictures[0]

    def _observed(self) -> tuple[Floats, Info]:
        games = self._games
        info: Info = {"action_mask": self.action_masks(), "seat": games.seats.item()}
        if games.endings:
            info["ending"] = games.endings[0][1]
        if self.render_mode == "human":
            self.render()
        return games.observations()[0], info


class KwoonVectorEnv(_Base, VectorEnv[Floats, ArrayLike, NDArray[Any]]):
    """Made by `gymnasium.make_vec`. It plays as so many `KwoonEnv` would, only faster."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        opponent: str | Bot = "master",
        seat: int | None = None,
        deck: Decks = None,
        render_mode: str | None = None,
        **rules: object,
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise ValueError(f"num_envs must be a whole number above 0, not {quote(num_envs)}.")
        self.num_envs = count = int(num_envs)
        super().__init__(SoloGames(_encoded(game, deck, rules), count, opponent, seat), render_mode)
        self.single_observation_space, self.single_action_space = self._spaces()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._all = np.ones(count, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Floats, Info]:
        """Game `n` gets `seed + n`, or its seed from a list. `reset_mask` is the only option."""
        if isinstance(seed, Sequence) or np.ndim(seed):  # type: ignore[arg-type]
            seeds = [check_seed(each) for each in self._for_each_game(seed, "seed", object)]
        else:
            first = check_seed(seed)
            super().reset(seed=first)
            seeds = [None if first is None else first + n for n in range(self.num_envs)]
        if options and "reset_mask" in options:
            chosen = self._for_each_game(options["reset_mask"], "flag of reset_mask", np.bool_)
            self._begun().reset(seeds, chosen.tolist())
        else:
            self._games.reset(seeds)
        return self._observed()

    def step(self, actions: ArrayLike) -> tuple[Floats, NDArray[np.float64], Flags, Flags, Info]:
        """A game that ended in the last step ignores its action, and a new one begins."""
        games, count = self._begun(), len(self.action_names)
        numbers = self._for_each_game(actions, "action")
        if numbers.dtype.kind not in "iu" or numbers.min() < 0 or numbers.max() >= count:
            games.step([action_number(each, count) for each in numbers.tolist()])
        else:
            games.step(np.ascontiguousarray(numbers, np.int64))
        observations, info = self._observed()
        rewards, terminated, truncated = games.rewards, games.terminated, games.truncated
        return observations, rewards.copy(), terminated.copy(), truncated.copy(), info

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, with 1 for each legal action."""
        return self._begun().masks.copy()

    def render(self) -> Any:
        return self._rendered(self.num_envs)

    def _for_each_game(self, values: Any, noun: str, dtype: Any = None) -> NDArray[Any]:
        array = np.asarray(values, dtype)
        if array.shape != (self.num_envs,):
            raise ValueError(
                f"Give one {noun} for each game: the shape ({self.num_envs},), not {array.shape}."
            )
        return array

    def _observed(self) -> tuple[Floats, Info]:
        games = self._games
        info = {
            "action_mask": games.masks.copy(),
            "_action_mask": self._all.copy(),
            "seat": games.seats.copy(),
            "_seat": self._all.copy(),
        }
        if games.endings:
            info["ending"] = endings = np.empty(self.num_envs, object)
            info["_ending"] = games.terminated | games.truncated
            for index, ending in games.endings:
                endings[index] = ending
        if self.render_mode == "human":
            self.render()
        return games.observations(), info


def _encoded(game: str, deck: Decks, rules: dict[str, object]) -> EncodedGame:
    catalog.find(game)
    return EncodedGame(api.load(game, deck, **rules))


for _game, _kind in catalog.games().items():
    if _kind.has_encoding():
        gymnasium.register(
            f"kwoon/{_game}-v{VERSION}",
            f"{__name__}:KwoonEnv",
            vector_entry_point=f"{__name__}:KwoonVectorEnv",
            kwargs={"game": _game},
        )
