"""What a move costs at the start of a game, and at ten times a game's usual length."""

import asyncio
import random
from pathlib import Path

from load.clients import Server, Sitting, State, started

TABLES = 8
MEASURED = 200
# With rules under which it goes on and on, and how many decisions it usually has.
GAMES = {
    "heroes": ({"life": 10_000, "round_limit": 10_000}, 110),
    "powerup": ({"hits": 10_000, "turn_limit": 100_000, "max_power": 30}, 400),
}


async def lengths(folder: Path, rng: random.Random) -> dict[str, dict[str, float]]:
    """Against a master that does not pause before its moves."""
    async with started(str(Path(__file__).with_name("hurried.py")), str(folder)) as server:
        return {game: await _costs(server, game, rng) for game in GAMES}


async def _costs(server: Server, game: str, rng: random.Random) -> dict[str, float]:
    rules, usual = GAMES[game]

    async def play_to(sitting: Sitting, step: int) -> State:
        while (state := await sitting.question()) and state["step"] < step:
            # A move with an X could drain nearly all of the player's own hits.
            plain = [move for move in state["moves"] if ":" not in move]
            await sitting.play(state, rng.choice(plain))
        assert state, "The game has ended too soon."
        return state

    async def cost(first: int) -> float:
        before = await asyncio.gather(*(play_to(each, first) for each in sittings))
        cpu = server.cpu_seconds()
        after = await asyncio.gather(*(play_to(each, first + MEASURED) for each in sittings))
        moves = sum(state["step"] for state in after) - sum(state["step"] for state in before)
        return float(round(1000 * (server.cpu_seconds() - cpu) / moves, 3))

    sittings = [await Sitting.begin(server, game, "master", rules=rules) for _ in range(TABLES)]
    # The first few moves also load the game's code.
    early, late = await cost(10), await cost(10 * usual)
    return {"early_ms": early, "late_ms": late, "ratio": round(late / early, 2)}
