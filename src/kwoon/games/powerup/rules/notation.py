"""Moves as text."""

from typing import Final

from kwoon.games.powerup.rules import moves
from kwoon.games.powerup.rules.cards import CardSet

_WORDS: Final = {
    moves.TAKE: "take",
    moves.PASS: "pass",
    moves.POWER_UP: "power-up",
    moves.END: "end",
}
_OF_ONE_CARD: Final = {
    moves.THROW_AWAY: "discard",
    moves.DRAW_CARD: "draw",
    moves.LOSE_CARD: "lose",
}


def write(card_set: CardSet, move: int) -> str:
    verb = move & moves.VERB
    x = move & moves.X
    if verb in _WORDS:
        return _WORDS[verb]
    if verb in _OF_ONE_CARD:
        return f"{_OF_ONE_CARD[verb]} {card_set.ids[x]}"
    if verb == moves.ROLL:
        return f"roll {x}"
    words = [card.id for card in moves.cards_of(card_set, move)]
    text = "+".join(["hth", *words] if verb == moves.HTH else words)
    return f"{text}:{x}" if x else text


def read_hth(card_set: CardSet, play: str) -> int | None:
    """The HTH that has these cards, with an X of 1 if it takes one. It may well be illegal."""
    first, *ids = play.split("+")
    if first != "hth":
        return None
    move = moves.HTH
    for technique in card_set.techniques:
        move += (
            min(ids.count(technique.id), technique.copies) * technique.weight << moves.CARD_SHIFT
        )
    for strike in card_set.strikes:
        if strike.id in ids:
            return moves.joined(move, strike) + 1
    return move
