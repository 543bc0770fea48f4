"""Noisy neighbours: reviews, a balance test, the largest hand, and a table with a crowd."""

import asyncio
import random
from collections import Counter
from contextlib import closing

from load.clients import Duel, Http, Server, Sitting, State, any_move

REVIEWS = 10
SPECTATORS = 200
# As many different techniques as a deck may have, and as many strikes as a table then allows.
_CARD = {"copies": 1, "amount": 1}
LARGEST_HAND = [
    *(_CARD | {"name": f"Art {n}", "effect": "technique", "cost": 1} for n in range(16)),
    *(_CARD | {"name": f"Strike {n}", "effect": "strike", "cost": 5} for n in range(14)),
]


class Neighbours:
    def __init__(self, server: Server, rng: random.Random) -> None:
        self.server, self.rng = server, rng
        self.done = Counter[str]()
        self._finished: list[Duel] = []

    async def prepare(self) -> None:
        """Finish the games that are to be reviewed."""
        with closing(await Http.to(self.server)) as http:
            for number in range(REVIEWS):
                game = ("heroes", "skirmish")[number % 2]
                sitting = await Sitting.begin(self.server, game, "human")
                while (state := await sitting.question()) and state["step"] < 300:
                    await sitting.play(state, any_move(state, self.rng))
                if state:
                    await http.ask(f"{sitting.duel.path}/resign", {}, sitting.duel.tokens[0])
                await sitting.close()
                self._finished.append(sitting.duel)

    async def disturb(self) -> None:
        """Until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            for duel in self._finished:
                group.create_task(self._review(duel))
            for each in (self._balance(), self._largest_hand(), self._crowd()):
                group.create_task(each)

    async def _review(self, duel: Duel) -> None:
        with closing(await Http.to(self.server)) as http:
            for seat in (0, 1):
                await http.ask(f"{duel.path}/review?seat={seat}")
                self.done["reviews"] += 1

    async def _balance(self) -> None:
        with closing(await Http.to(self.server)) as http:
            await http.ask("/api/decks/heroes/balance", {"scale": 16})
            while True:
                await asyncio.sleep(1)
                self.done["balance_games"] = (await http.ask("/api/decks/heroes/balance"))["run"][
                    "done"
                ]

    async def _largest_hand(self) -> None:
        """One player takes the whole deck in hand, and is asked again and again."""
        rules = {"hand_limit": 1000, "draws": 20, "power": 10_000, "turn_limit": 100_000}
        sitting = await Sitting.begin(
            self.server, "powerup", "human", rules=rules, decks=[LARGEST_HAND]
        )
        while state := await sitting.question():
            self.done["largest_hand"] = max(self.done["largest_hand"], len(state["view"]["hand"]))
            await sitting.play(state, _calm_move(state))
            self.done["large_hand_moves"] += 1
            await asyncio.sleep(1)

    async def _crowd(self) -> None:
        async def watch(duel: Duel) -> None:
            async with await self.server.socket(f"{duel.path}/socket") as socket:
                await socket.send("{}")
                async for _ in socket:
                    self.done["spectators_pushes"] += 1

        sitting = await Sitting.begin(self.server, "powerup", "human")
        async with asyncio.TaskGroup() as group:
            for _ in range(SPECTATORS):
                group.create_task(watch(sitting.duel))
                await asyncio.sleep(0.01)
            while state := await sitting.question():
                await sitting.play(state, any_move(state, self.rng))
                await asyncio.sleep(1)


def _calm_move(state: State) -> str:
    """Whoever holds fewer cards attacks with them all, so that the other draws them."""
    hands, actor = state["view"]["hand_sizes"], state["actor"]
    quiet = next(move for move in ("take", "end", "power-up") if move in state["moves"])
    if quiet != "power-up" or hands[actor] > hands[1 - actor] or not hands[actor]:
        return quiet
    cards = sorted(state["view"]["hand"], key=lambda card: (card[0], int(card.split("-")[1])))
    arts, strikes = ([card for card in cards if card[0] == first] for first in "as")
    return "+".join(["hth", *arts, *(f"{card}:1" for card in strikes[: bool(arts)])])
