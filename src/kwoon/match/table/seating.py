"""Who sits where, at a new table and at a rematch."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count

from kwoon.kernel.levels import LEVELS
from kwoon.kernel.ruleset import Ruleset
from kwoon.match.match import Match
from kwoon.match.record import LONGEST_NAME
from kwoon.match.table import tokens
from kwoon.match.table.state import Chair, TableSetup, TableState
from kwoon.text.phrases import shared_phrases
from kwoon.text.words import unknown, visible_name

HUMAN = "human"
# Another person on the creator's device.
HERE = "here"
# The `bot` of a program that has joined by an invite.
JOINED = "program"
FIGURES = 8
# The bot that takes over from someone who leaves.
STAND_IN = "master"
# They tell bots apart. None can be taken for a number or for a style of fighting.
BOT_NAMES = ("Bao", "Jun", "Kai", "Yan", "Wen", "Tao", "Fei", "Hui")


@dataclass(frozen=True)
class Guest:
    """Someone who sits down, and their wishes."""

    device: str
    name: str | None = None
    language: str = "en"
    looks: bool = False
    figure: int | None = None
    program: bool = False


def rules_for(kind: type[Ruleset], rules: Mapping[str, object], seats: int) -> dict[str, object]:
    """The house rules, with `players` set from the number of seats where it can vary."""
    least, most = kind.seat_range()
    if not least <= seats <= most:
        allowed = least if least == most else f"{least} to {most}"
        raise ValueError(f"{kind.manifest.title} has {allowed} seats, not {seats}.")
    return dict(rules) if least == most else {**rules, "players": seats}


def check_level(level: str, own_bots: Collection[str]) -> str:
    """`own_bots` are the names of the bots that are offered besides the levels."""
    if level not in (*LEVELS, *own_bots):
        raise ValueError(unknown("bot level", level, (*LEVELS, *own_bots)))
    return level


def first_state(
    seats: Sequence[str],
    names: Sequence[str | None],
    language: str,
    token: str,
    looks: bool,
    figure: int | None = None,
    own_bots: Collection[str] = (),
) -> TableState:
    bots = (*LEVELS, *own_bots)
    for kind in seats:
        if kind not in (HUMAN, HERE, *bots):
            raise ValueError(unknown("seat", kind, (HUMAN, *bots)))
    if HUMAN not in seats:
        raise ValueError("A table needs at least one human seat.")
    device = tokens.digest(token)
    chairs: list[Chair] = []
    for seat, kind in enumerate(seats):
        bot = kind if kind in bots else None
        name = name_for(chairs, seat, names[seat], bot, language)
        held = kind == HERE or seat == seats.index(HUMAN)
        chair = Chair(name, bot, figure=seat % FIGURES)
        chairs.append(replace(chair, device=device, looks=looks) if held else chair)
    state = TableState(tuple(chairs), creator=device, invite=tokens.digest(tokens.invite_of(token)))
    return with_figure(state, seats.index(HUMAN), figure, yields=lambda _: True)


def with_figure(
    state: TableState, seat: int, wanted: int | None, yields: Callable[[Chair], bool]
) -> TableState:
    """The seat gets the figure that it wants if that is free, or held by a chair that `yields`."""
    if wanted is None:
        return state
    for other, chair in enumerate(state.chairs):
        if chair.figure == wanted:
            if not yields(chair):
                return state
            state = state.with_chairs([other], figure=state.chairs[seat].figure)
            break
    return state.with_chairs([seat], figure=wanted)


def name_for(
    chairs: Sequence[Chair], seat: int, wanted: str | None, bot: str | None, language: str
) -> str:
    """A name that no other seat has, so that the story is unambiguous."""
    say = shared_phrases(language)
    usual = say.get(f"level.{bot}", bot) if bot else say("seat.person", n=seat + 1)
    name = visible_name(wanted or "") or usual
    others = [chair for other, chair in enumerate(chairs) if other != seat]
    taken = {name for chair in others for name in (chair.name, chair.kept_name)}
    called = [f"{name} {own}" for own in BOT_NAMES] if bot in LEVELS and not wanted else []
    numbered = (f"{name[: LONGEST_NAME - 2]} {n}" for n in count(2))
    return next(each for each in chain([name], called, numbered) if each not in taken)


def stand_in(
    chairs: Sequence[Chair], seat: int, level: str, language: str, ruleset: Ruleset
) -> Chair:
    """A player's chair with a bot in it, kept for their return. A part keeps its name."""
    chair = chairs[seat]
    name = chair.name if ruleset.seat_names() else name_for(chairs, seat, None, level, language)
    if chair.kept_for:  # one stand-in follows another
        return replace(chair, name=name, bot=level)
    return replace(
        chair,
        name=name,
        bot=level,
        device=None,
        wants_hints=False,
        kept_for=chair.device,
        kept_name=chair.name,
        kept_bot=chair.bot,
    )


def given_back(chair: Chair) -> Chair:
    """A chair with the player in it for whom it was kept."""
    kept = replace(chair, name=chair.kept_name, bot=chair.kept_bot, device=chair.kept_for)
    return replace(kept, kept_for=None, kept_name="", kept_bot=None)


def retry_state(
    state: TableState,
    ruleset: Ruleset,
    seat: int,
    token: str,
    guest: Guest,
    own_bots: Collection[str],
) -> TableState:
    """A table for retrying a position: the seat's player, with the top bot for other people.

    It also plays for a bot that this server does not offer.
    """
    bots = (*LEVELS, *own_bots)
    kinds = [chair.bot if chair.bot and chair.bot in bots else LEVELS[-1] for chair in state.chairs]
    kinds[seat] = HUMAN
    # A seat keeps its name if it is a part, or if it stays the same bot's or a person's.
    names = [
        chair.name if ruleset.seat_names() or kind == (chair.bot or HUMAN) else None
        for chair, kind in zip(state.chairs, kinds, strict=True)
    ]
    if guest.name and not ruleset.seat_names():
        names[seat] = guest.name
    fresh = first_state(kinds, names, guest.language, token, guest.looks, own_bots=own_bots)
    pairs = zip(fresh.chairs, state.chairs, strict=True)
    return replace(fresh, chairs=tuple(replace(new, figure=old.figure) for new, old in pairs))


def rematch(
    setup: TableSetup, state: TableState, match: Match, seed: int, language: str = "en"
) -> tuple[TableSetup, TableState]:
    """The next table of a series. Unless the game is cooperative, the seats rotate by one.

    A bot stands in for each person who has not agreed to it, and a seat that was kept stays kept.
    One of the server's own bots that failed gets another try.
    """
    wins, games, draws = state.series()
    chairs = [
        replace(chair, wins=won, looked=-1, wants_rematch=False)
        for chair, won in zip(state.chairs, wins, strict=True)
    ]
    chairs = [given_back(each) if each.kept_bot and not each.kept_for else each for each in chairs]
    for seat in state.devices:
        if not state.chairs[seat].wants_rematch:
            chairs[seat] = stand_in(chairs, seat, STAND_IN, language, match.game.ruleset)
    decks = [*setup.decks[1:], *setup.decks[:1]]
    ruleset = match.game.ruleset
    rules = ruleset.rematch_rules(match.state(), [chair.name for chair in chairs])
    if not ruleset.cooperative:
        chairs = [*chairs[1:], chairs[0]]
    return (
        replace(setup, rules=rules, decks=decks, seed=seed, lesson=False),
        TableState(
            tuple(chairs),
            creator=state.creator,
            departed=state.departed,
            earlier_games=games,
            earlier_draws=draws,
        ),
    )
