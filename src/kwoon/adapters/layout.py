"""The fields of a tensor, and their numbers before they are scaled."""

from typing import Final, final

from mypy_extensions import i64

from kwoon.adapters.actions import Actions, Draft
from kwoon.kernel.encoding import UNCAPPED, Buffer, Encoding, Field
from kwoon.kernel.state import State


@final
class Layout:
    """The game's own fields, then whose move it is, then the move that the seat is making."""

    def __init__(self, encoding: Encoding, actions: Actions, players: int) -> None:
        self._encoding: Final = encoding
        self._actions = actions
        self._players: i64 = players
        self.fields = [*encoding.fields, Field("seat", (players,)), Field("to_move", (players,))]
        if actions.openers:
            self.fields += [
                Field("draft", (len(actions.openers),), UNCAPPED, private=True),
                Field("draft_x", (1,), UNCAPPED, unit=10, private=True),
            ]

    def observe(self, state: State, seat: i64, draft: Draft, out: Buffer) -> None:
        """`draft` is the acting seat's, and no one else sees it."""
        self._encoding.observe(state, seat, out)
        out.put_one_hot(seat, self._players)
        out.put_seat(state.actor, seat, self._players)
        openers = self._actions.openers
        if not openers:
            return
        pieces, digits = out.reserve(len(openers)), out.reserve(1)
        if draft and state.actor == seat:
            play, x = self._actions.split(draft)
            for action in play:
                out.add(pieces + openers.index(action), 1)
            out.set(digits, x)
