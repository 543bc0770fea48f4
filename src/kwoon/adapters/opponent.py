"""The bot that plays the other seats of a `Solo`."""

from collections.abc import Callable

from kwoon.adapters.episode import EncodedGame, Episode
from kwoon.adapters.solo import Solo
from kwoon.bots.levels import Bot, BuiltInBot, policy_of, searches
from kwoon.kernel.levels import POLICY_LEVELS
from kwoon.kernel.state import Policy
from kwoon.lab.named_bots import load_bot
from kwoon.match import notation
from kwoon.match.match import IllegalMove
from kwoon.text.words import quote


def opponents(
    encoded: EncodedGame, opponent: str | Bot, count: int
) -> list[Policy | Callable[[Solo], int]]:
    """One for each game. Heuristics need no `Seat`, and so stay in compiled code."""
    ruleset = encoded.ruleset
    if not isinstance(opponent, str):
        if isinstance(opponent, type) or not callable(getattr(opponent, "choose", None)):
            advice = f" Make one: {opponent.__name__}()." if isinstance(opponent, type) else ""
            raise ValueError(
                "opponent must be a level, module:Name or an object with a method choose(seat), "
                f"not {quote(opponent)}.{advice}"
            )
        return [SeatedBot(encoded, opponent, type(opponent).__name__) for _ in range(count)]
    if opponent in POLICY_LEVELS and not searches(ruleset, opponent):
        return [policy_of(ruleset, opponent)] * count
    if ":" in opponent:
        return [SeatedBot(encoded, load_bot(opponent), opponent) for _ in range(count)]
    searcher = load_bot(opponent)
    return [SeatedBot(encoded, searcher, opponent, reseeds=True) for _ in range(count)]


def episode_of(encoded: EncodedGame, solo: Solo, earlier: Episode | None = None) -> Episode:
    """The solo's game so far. An `earlier` episode of that game spares making its events again."""
    episode = earlier or Episode(encoded)
    episode.skip_to(solo.state.copy(), list(solo.steps[: solo.length]), solo.draft)
    return episode


class SeatedBot:
    """Gives a bot the `Seat` that it would have in a match, and checks its move."""

    def __init__(self, encoded: EncodedGame, bot: Bot, name: str, reseeds: bool = False) -> None:
        """With `reseeds`, a level's luck comes from the game's seed."""
        self._encoded = encoded
        self._bot = bot
        self._name = name
        self._reseeds = reseeds
        # The state tells one game from the next, as each is played on its own.
        self._last: tuple[object, Episode | None] = None, None

    def __call__(self, solo: Solo) -> int:
        state, earlier = self._last
        episode = episode_of(self._encoded, solo, earlier if state is solo.state else None)
        self._last = solo.state, episode
        if self._reseeds and isinstance(self._bot, BuiltInBot):
            self._bot.reseed(solo.rng.word())
        try:
            move = self._bot.choose(episode.seat())
        except Exception as error:  # a user's code can raise anything
            error.add_note(f"It was raised by the opponent {quote(self._name)}.")
            raise
        ruleset = self._encoded.ruleset
        number = notation.find(ruleset, solo.state, move) if isinstance(move, str) else None
        if number is None:
            reason = episode.refusal(move)
            raise IllegalMove(f"The opponent {quote(self._name)} chose {quote(move)}. {reason}")
        return number
