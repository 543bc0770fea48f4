"""What each choice would bring. The rules are asked, so a preview holds under any house rule."""

from kwoon.games.wuerfel.rules import moves
from kwoon.games.wuerfel.rules.dice import DICE, number_of, showing
from kwoon.games.wuerfel.rules.referee import WuerfelReferee
from kwoon.games.wuerfel.rules.state import (
    DRAW,
    EMPTY,
    NO_END_IN_SIGHT,
    Arena,
    Fighter,
    WuerfelSetup,
)
from kwoon.games.wuerfel.vocabulary import SCHOOLS
from kwoon.text.phrases import Phrases

_REFEREE = WuerfelReferee()
# For each school, a card of every size that a deck may have.
_SIZES = [
    [
        Fighter(0, {"name": school, "school": school, "symbols": symbols, "points": 0})
        for symbols in range(1, DICE + 1)
    ]
    for school in SCHOOLS
]


class Previews:
    def __init__(self, say: Phrases, setup: WuerfelSetup) -> None:
        self.say = say
        self.setup = setup
        # By the dice, which can fall in only a few ways.
        self._keeps: dict[int, str] = {}

    def keep(self, dice: int) -> str:
        """`dice` are all that would then be kept."""
        if dice not in self._keeps:
            self._keeps[dice] = self._keep(dice)
        return self._keeps[dice]

    def _keep(self, dice: int) -> str:
        if moves.all_dragons(dice):
            return self.say("preview.dragons-open" if self.setup.face_up else "preview.dragons")
        left = DICE - number_of(dice)
        after = self.say("preview.roll", n=left) if left else self.say("preview.pick")
        return f"{self._counts_as(dice)} {after}"

    def challenge(self, arena: Arena, move: int) -> str:
        """The move is tried on every card that could lie there, so it gives nothing away."""
        tried = {fighter: _try(arena, move, fighter) for fighter in _possible(arena, move)}
        beaten = [fighter for fighter, (won, _) in tried.items() if won]
        sequels = {sequel for _, sequel in tried.values()}
        if len(sequels) == 1:
            key = f"preview.then-{sequels.pop()}"
        else:
            key = f"preview.if-won-{tried[beaten[0]][1]}"
        return f"{self._prize(arena, move, beaten)} {self.say.get(key, '')}".strip()

    def _prize(self, arena: Arena, move: int, beaten: list[Fighter]) -> str:
        if self.setup.face_up:
            key = "wins" if beaten else "loses"
        elif moves.named_kind(move) != EMPTY:
            key = "name" if beaten else "none-left"
        elif beaten:
            schools = sorted({fighter.school for fighter in beaten})
            key = "preview.needs-exactly" if self.setup.exact else "preview.needs"
            return self.say(key, symbols=self._symbols(arena.kept, schools))
        else:
            key = "only-look"
        return self.say(f"preview.{key}", n=beaten[0].points if beaten else 0)

    def _counts_as(self, dice: int) -> str:
        rolled = {school for school in range(len(SCHOOLS)) if showing(dice, school)}
        if not rolled:
            return self.say("preview.one-of-any" if self._sizes(dice, 0) else "preview.nothing")
        # A dragon alone is one symbol of any other school, which matters only if that wins a card.
        helped = {one.school for one in self.setup.fighters if moves.beats(self.setup, dice, one)}
        key = "preview.counts-exactly" if self.setup.exact else "preview.counts"
        return self.say(key, symbols=self._symbols(dice, sorted(rolled | helped)))

    def _symbols(self, dice: int, schools: list[int]) -> str:
        parts, comma = [], False
        for school in schools:
            sizes = self._sizes(dice, school)
            part = self.say(f"count.{SCHOOLS[school]}", n=sizes[-1])
            if self.setup.exact and len(sizes) > 1:
                part, comma = f"{sizes[0]} {self.say('word.or')} {part}", True
            parts.append(part)
        return f"{',' if comma else ''} {self.say('word.or')} ".join(parts)

    def _sizes(self, dice: int, school: int) -> list[int]:
        """The numbers of symbols that a card of this school may have, if the dice are to win it."""
        return [card.symbols for card in _SIZES[school] if moves.beats(self.setup, dice, card)]


def _possible(arena: Arena, move: int) -> list[Fighter]:
    """What the challenged card could be, to someone who remembers nothing."""
    setup = arena.setup
    if setup.face_up:
        return [setup.fighters[arena.row[moves.place_of(move)]]]
    return [
        fighter
        for fighter in setup.fighters
        if setup.whole.count(fighter.kind) > sum(pile.count(fighter.kind) for pile in arena.won)
    ]


def _try(arena: Arena, move: int, fighter: Fighter) -> tuple[bool, str]:
    """Whether the move wins this card, and what follows: `end`, `last-turns` or `play`."""
    twin = arena.copy()
    twin.row[moves.place_of(move)] = fighter.kind
    _REFEREE.apply(twin, move, None)
    if twin.phase == DRAW:
        _REFEREE.apply(twin, _REFEREE.outcomes(twin)[0][0], None)
    won = twin.won[arena.active].size > arena.won[arena.active].size
    if twin.ending:
        return won, "end"
    begun = arena.turns_left == NO_END_IN_SIGHT and twin.turns_left != NO_END_IN_SIGHT
    return won, "last-turns" if begun else "play"
