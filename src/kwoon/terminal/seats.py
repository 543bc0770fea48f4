"""Who sits where."""

from collections.abc import Sequence

from kwoon.kernel.levels import LEVELS
from kwoon.match.record import LONGEST_NAME, Player
from kwoon.match.table.seating import BOT_NAMES
from kwoon.text.words import count, quote, unknown, visible_name

HUMAN = "human"
USUAL_BOT = "master"


def usual_seats(players: int) -> list[str]:
    return [HUMAN] + [USUAL_BOT] * (players - 1)


def own_bots(seats: Sequence[str]) -> dict[int, str]:
    """By seat, the kinds that name one's own bot."""
    return {seat: kind for seat, kind in enumerate(seats) if ":" in kind}


def name_of_bot(source: str) -> str:
    """`Brawler` for `bots:Brawler`."""
    name = visible_name(source.rpartition(":")[2])[:LONGEST_NAME]
    return name[:1].upper() + name[1:]


def seat_players(
    seats: Sequence[str], names: Sequence[str] = (), before: Sequence[Player] = ()
) -> list[Player]:
    """`names` are for every seat, or for the people alone. `before` are a saved game's players."""
    own = own_bots(seats)
    kinds = [own.get(seat, kind.lower()) for seat, kind in enumerate(seats)]
    for kind in kinds:
        if kind not in (HUMAN, *LEVELS, *own.values()):
            raise ValueError(unknown("kind of seat", kind, (HUMAN, *LEVELS, "module:Name")))
    people = [seat for seat, kind in enumerate(kinds) if kind == HUMAN]
    if names and len(names) not in (len(kinds), len(people)):
        raise ValueError(
            f"--names gives {count(len(names), 'name')} for {count(len(kinds), 'seat')}. "
            "Name every seat, or only the people."
        )
    named = range(len(kinds)) if len(names) == len(kinds) else people
    given = {seat: player.name for seat, player in enumerate(before)}
    given |= dict(zip(named, map(check_name, names), strict=False))
    for seat, source in own.items():
        if not given.get(seat) and name_of_bot(source) not in given.values():
            given[seat] = name_of_bot(source)
    taken = {name.casefold() for name in given.values()}
    free = [name for name in BOT_NAMES if name.casefold() not in taken] or list(BOT_NAMES)
    return [
        Player(given.get(seat) or f"Player {seat + 1}")
        if kind == HUMAN
        else Player(given.get(seat) or free[seat % len(free)], kind)
        for seat, kind in enumerate(kinds)
    ]


def check_name(text: str) -> str:
    name = visible_name(text)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(
            f"A name needs 1 to {LONGEST_NAME} characters that can be seen, not {quote(text)}."
        )
    return name
