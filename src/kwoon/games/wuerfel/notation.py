"""Moves as text."""

from kwoon.games.wuerfel import moves
from kwoon.games.wuerfel.dice import faces_of
from kwoon.games.wuerfel.state import EMPTY, Setup
from kwoon.games.wuerfel.vocabulary import FACES


def write(setup: Setup, move: int) -> str:
    verb = move & moves.VERB
    detail = move & moves.DETAIL
    if verb == moves.ROLL_DIE:
        return f"roll {FACES[detail]}"
    if verb == moves.DRAW_CARD:
        return f"draw {setup.ids[detail]}"
    if verb == moves.KEEP_DICE:
        return " ".join(["keep", *faces_of(detail)])
    named = moves.named_kind(move)
    challenge = f"challenge {moves.place_of(move) + 1}"
    return challenge if named == EMPTY else f"{challenge} {setup.ids[named]}"
