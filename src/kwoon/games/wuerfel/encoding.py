"""The encoding of Würfel Kung Fu. Every move is one action, and observers have perfect memory."""

from itertools import combinations_with_replacement
from typing import Any, cast

from mypy_extensions import i64

from kwoon.games.wuerfel.rules.dice import DICE, FACE_COUNT, showing
from kwoon.games.wuerfel.rules.state import (
    EMPTY,
    NO_END_IN_SIGHT,
    PHASES,
    PLACES,
    Arena,
    WuerfelSetup,
)
from kwoon.games.wuerfel.vocabulary import FACES
from kwoon.kernel.encoding import UNMARKED, Buffer, Encoding, Field
from kwoon.kernel.state import State

# The dice rolled when they are kept one at a time, the keeps, the challenge and the new card.
LONGEST_TURN = DICE * (DICE + 1) // 2 + DICE + 2


class WuerfelEncoding(Encoding):
    def __init__(self, setup: WuerfelSetup) -> None:
        self.cards = setup.ids
        challenges = [f"challenge {place + 1}" for place in range(PLACES)]
        self.actions = [
            *(
                " ".join(["keep", *faces])
                for dice in range(1, DICE + 1)
                for faces in combinations_with_replacement(FACES, dice)
            ),
            *challenges,
            *(f"{challenge} {card}" for challenge in challenges for card in setup.ids),
        ]
        self.outcomes = [
            *(f"roll {face}" for face in FACES),
            *(f"draw {card}" for card in setup.ids),
        ]
        kinds, copies, players = len(setup.ids), max(setup.whole.counts), setup.players
        points = sum(int(card.points * setup.whole.count(card.kind)) for card in setup.fighters)
        turns = int(setup.turn_limit)
        self.fields = [
            Field("row", (PLACES, kinds)),
            Field("unseen_for", (PLACES,), turns, unit=10),
            Field("pile", (kinds,), copies, unit=copies),
            Field("won", (players, kinds), copies),
            Field("scores", (players,), max(1, points), unit=10),
            Field("kept", (FACE_COUNT,), DICE),
            Field("rolled", (FACE_COUNT,), DICE),
            Field("turn", (1,), turns, unit=turns),
            Field("active", (players,)),
            Field("phase", (len(PHASES),)),
            Field("turns_left", (players,)),
        ]
        self.longest = PLACES + turns * LONGEST_TURN

    def observe(self, state: State, seat: i64, out: Buffer) -> None:
        arena = cast(Arena, state)
        players, kinds = arena.setup.players, len(self.cards)
        for kind in arena.row:
            out.put_one_hot(UNMARKED if kind == EMPTY else kind, kinds)
        for shown in arena.last_shown:
            out.put(arena.turn - shown)
        out.put_counts(arena.pile)
        for step in range(players):
            out.put_counts(arena.won[(seat + step) % players])
        for step in range(players):
            out.put(arena.score((seat + step) % players))
        for face in range(i64(FACE_COUNT)):
            out.put(showing(arena.kept, face))
        for face in range(i64(FACE_COUNT)):
            out.put(showing(arena.rolled, face))
        out.put(arena.turn)
        out.put_seat(arena.active if arena.turn else UNMARKED, seat, players)
        out.put_one_hot(UNMARKED if arena.ending else arena.phase, len(PHASES))
        left = arena.turns_left
        out.put_one_hot(UNMARKED if left == NO_END_IN_SIGHT else left, players)

    def remembered(self, state: State) -> dict[str, Any]:
        row = cast(Arena, state).row
        return {"row": [None if kind == EMPTY else self.cards[kind] for kind in row]}
