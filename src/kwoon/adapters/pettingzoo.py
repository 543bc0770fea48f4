"""The games as PettingZoo AEC environments."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np

from kwoon import api, catalog
from kwoon.adapters import text
from kwoon.adapters.episode import EncodedGame, Episode
from kwoon.adapters.policy_bot import Observation, PolicyBot, with_mask
from kwoon.adapters.tensor import Floats, parts
from kwoon.adapters.text import RENDER_MODES
from kwoon.bots.levels import Bot
from kwoon.kernel.rng import Rng, choose_seed
from kwoon.kernel.state import CHANCE, NOBODY
from kwoon.match.game import Game
from kwoon.match.match import IllegalMove, check_seed
from kwoon.text.words import unknown

try:
    import pettingzoo
    from gymnasium import logger, spaces
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "This adapter needs PettingZoo: pip install 'kwoon[pettingzoo]'", name=error.name
    ) from error

__all__ = ["KwoonEnv", "PolicyBot", "env"]

VERSION = 0


def env(
    game: str,
    deck: api.DeckSource | Sequence[api.DeckSource] | None = None,
    render_mode: str | None = None,
    **rules: object,
) -> "KwoonEnv":
    """An environment, with the cards and house rules that `kwoon.load` takes."""
    catalog.find(game)
    return KwoonEnv(api.load(game, deck, **rules), render_mode)


class KwoonEnv(pettingzoo.AECEnv[str, Observation, SupportsIndex | None]):
    """It makes its own checks, so it needs none of the stock wrappers."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(unknown("render mode", render_mode, RENDER_MODES))
        self.metadata = {
            "name": f"kwoon_{game.id}_v{VERSION}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.game = game
        self._encoded = encoded = EncodedGame(game)
        self.action_names = encoded.actions.names
        self.card_ids = tuple(encoded.encoding.cards)
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        low, high, actions = encoded.tensor.low, encoded.tensor.high, len(self.action_names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self._seats
        }
        self.state_space = spaces.Box(np.tile(low, game.players), np.tile(high, game.players))
        self.agents = []
        self._current: Episode | None = None
        self._seed = choose_seed(None)
        self._games = 0
        self._intention: list[int] = []

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. With no seed, it is the next in the sequence of the last seed given."""
        if seed is not None:
            self._seed, self._games = choose_seed(check_seed(seed)), 0
        self._games += 1
        self._current = Episode(self._encoded)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_on(self._current)

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises `kwoon.IllegalMove` and changes nothing."""
        episode = self._episode()
        if not self.agents:
            raise IllegalMove("The game is over. Call reset() for another.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        episode.step(action)
        self._go_on(episode)

    def observe(self, agent: str) -> Observation:
        episode, seat = self._episode(), self._seats.get(agent)
        if seat is None:
            raise ValueError(unknown("agent", agent, self.possible_agents))
        legal = episode.options() if episode.state.actor == seat else {}
        return with_mask(self._encoded, episode.observe(seat), legal)

    def state(self) -> Floats:
        """Every seat's observation in a row, secrets included: for a centralised critic."""
        episode = self._episode()
        return np.concatenate([episode.observe(seat) for seat in self._seats.values()])

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("render() does nothing with no render_mode.")
            return None
        seat = self._seats[self.agent_selection] if self.agents else 0
        picture = text.picture(self._episode(), seat, self.possible_agents)
        if self.render_mode == "ansi":
            return picture
        print(picture, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def fields(self, observation: Floats) -> dict[str, Floats]:
        """The named parts of an observation's tensor, or of a batch of them."""
        return parts(observation, self._encoded.tensor.fields)

    def ask(self, bot: Bot) -> int:
        """The action that one of Kwoon's bots takes for the selected agent."""
        return self._episode().ask(bot, self._intention)

    def record(self) -> dict[str, Any]:
        """The game so far, secrets included, for `kwoon.replay` and `kwoon review`."""
        return self._episode().record()

    def _episode(self) -> Episode:
        if self._current is None:
            raise RuntimeError("No game has begun: call reset() first.")
        return self._current

    def _go_on(self, episode: Episode) -> None:
        state = episode.state
        if state.actor == CHANCE:
            # A new stream for each run of chance moves, so there is no generator to copy or pickle.
            episode.run_chance(Rng(self._seed, f"game {self._games} step {len(episode.steps)}"))
        if state.actor == NOBODY:
            self.rewards = dict(zip(self.agents, episode.returns(), strict=True))
            self._cumulative_rewards = self.rewards.copy()
            flags = self.truncations if state.ending == "limit" else self.terminations
            flags.update(dict.fromkeys(self.agents, True))
            self.infos = {agent: {"ending": state.ending} for agent in self.agents}
        else:
            self.agent_selection = self.possible_agents[state.actor]
        if self.render_mode == "human":
            self.render()


for _game, _kind in catalog.games().items():
    if _kind.has_encoding():
        pettingzoo.register("aec", f"kwoon/{_game}-v{VERSION}", env, kwargs={"game": _game})
