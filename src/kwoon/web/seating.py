"""Who sits where, at a new table and at a rematch."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from kwoon import catalog
from kwoon.bots.levels import LEVELS
from kwoon.kernel.rng import choose_seed
from kwoon.kernel.ruleset import Ruleset
from kwoon.kernel.words import one_line, unknown
from kwoon.match.match import Match
from kwoon.match.record import LONGEST_NAME
from kwoon.web import tokens
from kwoon.web.sheet import Chair, Setup, Sheet
from kwoon.web.words import phrases, say_or

HUMAN = "human"
# Another person on the creator's device.
HERE = "here"


def seat_range(kind: type[Ruleset]) -> tuple[int, int]:
    rule = next((rule for rule in kind.house_rules if rule.name == "players"), None)
    return (rule.least, rule.most) if rule else (2, 2)


def rules_for(game: str, rules: Mapping[str, object], seats: int) -> dict[str, object]:
    """The house rules, with the number of players that the seats set."""
    kind = catalog.playable(game)
    least, most = seat_range(kind)
    if not least <= seats <= most:
        allowed = least if least == most else f"{least} to {most}"
        raise ValueError(f"{kind.title} has {allowed} seats, not {seats}.")
    return dict(rules) if least == most else {**rules, "players": seats}


def check_level(level: str) -> str:
    if level not in LEVELS:
        raise ValueError(unknown("bot level", level, LEVELS))
    return level


def first_sheet(
    seats: Sequence[str], names: Sequence[str | None], language: str, token: str, looks: bool
) -> Sheet:
    for kind in seats:
        if kind not in (HUMAN, HERE, *LEVELS):
            raise ValueError(unknown("seat", kind, (HUMAN, *LEVELS)))
    if HUMAN not in seats:
        raise ValueError("A table needs at least one human seat.")
    device = tokens.digest(token)
    chairs: list[Chair] = []
    for seat, kind in enumerate(seats):
        bot = kind if kind in LEVELS else None
        name = name_for(chairs, seat, names[seat], bot, language)
        held = kind == HERE or seat == seats.index(HUMAN)
        chairs.append(Chair(name, device=device, looks=looks) if held else Chair(name, bot))
    return Sheet(tuple(chairs), creator=device, invite=tokens.digest(tokens.invite_of(token)))


def name_for(
    chairs: Sequence[Chair], seat: int, wanted: str | None, bot: str | None, language: str
) -> str:
    """A name that no other seat has, so that the story is never in doubt."""
    name = one_line(wanted or "") or (
        say_or(language, f"level.{bot}", bot.title())
        if bot
        else phrases(language)("seat.person", n=seat + 1)
    )
    taken = {chair.name for other, chair in enumerate(chairs) if other != seat}
    numbered = (f"{name[: LONGEST_NAME - 2]} {n}" for n in count(2))
    return name if name not in taken else next(each for each in numbered if each not in taken)


def second_try(sheet: Sheet, seat: int, token: str, language: str, looks: bool) -> Sheet:
    """One seat alone, with the strongest bot in every other person's."""
    kinds = [chair.bot or LEVELS[-1] for chair in sheet.chairs]
    names = [chair.name if chair.bot else None for chair in sheet.chairs]
    kinds[seat], names[seat] = HUMAN, None if sheet.chairs[seat].bot else sheet.chairs[seat].name
    return first_sheet(kinds, names, language, token, looks)


def rematch(setup: Setup, sheet: Sheet, match: Match) -> tuple[Setup, Sheet]:
    """The same people, cards and rules. Between rivals the second seat becomes the first."""
    wins, games, draws = sheet.series()
    chairs = [
        replace(chair, wins=won, looked=-1, wants_rematch=False)
        for chair, won in zip(sheet.chairs, wins, strict=True)
    ]
    decks = [*setup.decks[1:], *setup.decks[:1]]
    if match.game.ruleset.cooperative:
        setup = replace(setup, rules=_sequel(match) if match.winners else setup.rules)
    else:
        chairs = [*chairs[1:], chairs[0]]
    return (
        replace(setup, decks=decks, seed=choose_seed(None), lesson=False),
        Sheet(
            tuple(chairs),
            creator=sheet.creator,
            departed=sheet.departed,
            earlier_games=games,
            earlier_draws=draws,
        ),
    )


def _sequel(match: Match) -> dict[str, object]:
    """A new story for the heroes of a film that was won."""
    survivors = zip(match.players, match.view(None)["survivors"], strict=True)
    cast = [{**hero, "name": player.name} for player, hero in survivors]
    return {"players": len(cast), "difficulty": match.game.rules["difficulty"], "cast": cast}
