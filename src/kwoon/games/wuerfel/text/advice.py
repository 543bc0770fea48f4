"""Why a move is good in Würfel Kung Fu, and hints that do not give away face-down cards."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, cast

from kwoon.games.wuerfel.bots.belief import WuerfelBelief
from kwoon.games.wuerfel.bots.odds import chance_to_beat
from kwoon.games.wuerfel.bots.search_model import WuerfelSearchModel
from kwoon.games.wuerfel.rules import moves, notation
from kwoon.games.wuerfel.rules.dice import faces_of
from kwoon.games.wuerfel.rules.state import (
    EMPTY,
    KEEP,
    NO_END_IN_SIGHT,
    Arena,
    Fighter,
    WuerfelSetup,
)
from kwoon.games.wuerfel.text.story import dice_words, fighter_name
from kwoon.kernel.advice import Advice, Adviser
from kwoon.kernel.card_counting import without
from kwoon.kernel.events import Event
from kwoon.kernel.moves import Moves
from kwoon.kernel.pile import named_pile
from kwoon.kernel.rng import Rng
from kwoon.kernel.state import State
from kwoon.kernel.wording import Option
from kwoon.text.phrases import Phrases

# How many random rows a hint averages over. Each is solved one turn deep.
ROWS = 24
ONE_TURN = 0.0
# Odds are sums of floats, so a certainty may fall this far short of 1.
ROUNDING = 1e-12


class WuerfelAdviser(Adviser):
    def __init__(self, say: Phrases, setup: WuerfelSetup) -> None:
        super().__init__(say)
        self.setup = setup

    def situation(self, world: State) -> str:
        arena = cast(Arena, world)
        row = [
            f"{place + 1}: {self._name(self.setup.fighters[kind])}"
            for place, kind in enumerate(arena.row)
            if kind != EMPTY
        ]
        parts = [self.say("advice.situation", turn=arena.turn, row=", ".join(row))]
        for key, dice in (("kept", arena.kept), ("rolled", arena.rolled)):
            if dice:
                parts.append(self.say(f"advice.{key}", dice=dice_words(self.say, faces_of(dice))))
        return " ".join(parts)

    def reason(self, worlds: Sequence[State], move: int) -> str:
        arena = cast(Arena, worlds[0])
        row = [self.setup.fighters[kind] for kind in arena.row if kind != EMPTY]
        if arena.phase == KEEP:
            return self._aim(row, arena.kept + (move & moves.DETAIL))
        fighter = self.setup.fighters[arena.row[moves.place_of(move)]]
        named = moves.named_kind(move) in (EMPTY, fighter.kind)
        if named and moves.beats(self.setup, arena.kept, fighter):
            return self.say("advice.wins", fighter=self._name(fighter), n=fighter.points)
        prizes = [each.points for each in row if moves.beats(self.setup, arena.kept, each)]
        if not prizes:
            return self.say("advice.no-win")
        lead = max(arena.score(seat) for seat in range(self.setup.players))
        behind = arena.score(arena.active) + max(prizes) < lead
        waits = behind and arena.turns_left == NO_END_IN_SIGHT
        return self.say("advice.waits" if waits else "advice.passes")

    def theme(self, world: State, plan: Sequence[int], option: Option) -> str:
        arena = cast(Arena, world)
        row = [self.setup.fighters[kind] for kind in arena.row if kind != EMPTY]
        if arena.phase != KEEP:
            fighter = self.setup.fighters[arena.row[moves.place_of(plan[0])]]
            return "challenge" if moves.beats(self.setup, arena.kept, fighter) else ""
        if arena.turns_left != NO_END_IN_SIGHT:
            return "last-turn"
        kept = arena.kept + (plan[0] & moves.DETAIL)
        if "dragon" in option.cards:
            return "dragon"
        if any(moves.beats(self.setup, kept, fighter) for fighter in row):
            return "sure"
        return "several" if len(option.cards) > 1 else "single"

    def advice_from_view(self, seat: int, view: dict[str, Any], rng: Rng) -> Advice | None:
        """Advice averaged over random rows, dealt from the cards that no one has won."""
        if self.setup.face_up:
            return None
        arenas = [self._redealt(seat, view, rng) for _ in range(ROWS)]
        arena, model, legal = arenas[0], WuerfelSearchModel(self.setup), Moves()
        moves.add_legal(arena, legal)
        listed = legal.listed()
        chances = [model.solve_moves(each, listed, ONE_TURN) for each in arenas]
        unwon = self._unwon(view)
        if arena.phase == KEEP:
            means = [fmean(column) for column in zip(*chances, strict=True)]
            chance, move = max(zip(means, listed, strict=True))
            reason = self._aim(unwon, arena.kept + (move & moves.DETAIL), unseen=True)
        else:
            chance = fmean(map(max, chances))
            move, reason = self._challenge(arena, listed, unwon)
        return Advice(notation.write(self.setup, move), chance, reason)

    def _challenge(self, arena: Arena, listed: list[int], unwon: list[Fighter]) -> tuple[int, str]:
        """A miss shows the card, so the place that has been hidden longest teaches the most."""
        move = min(listed, key=lambda each: arena.last_shown[moves.place_of(each)])
        if moves.must_name(arena):
            likeliest = max(unwon, key=lambda fighter: (unwon.count(fighter), fighter.points))
            move = moves.FIGHT + moves.place_of(move) + moves.NAMING * (likeliest.kind + 1)
            return move, self.say("advice.name-any")
        beaten = [one for one in dict.fromkeys(unwon) if moves.beats(self.setup, arena.kept, one)]
        if not beaten:
            return move, self.say("advice.just-look")
        names = [self._name(one) for one in sorted(beaten, key=lambda one: -one.points)]
        return move, self.say("advice.could-beat", fighters=self.say.join(names))

    def _aim(self, fighters: Sequence[Fighter], kept: int, unseen: bool = False) -> str:
        """Name the card with the most expected points. An `unseen` one may be in the pile."""
        if moves.all_dragons(kept):
            return self.say("preview.dragons-open" if self.setup.face_up else "preview.dragons")
        odds = {one: chance_to_beat(self.setup, one, kept) for one in dict.fromkeys(fighters)}
        target = max(odds, key=lambda one: (odds[one] * float(one.points), odds[one]))
        chance = odds[target]
        if not chance:
            return self.say("advice.no-aim")
        if chance > 1 - ROUNDING:
            key = "enough" if moves.beats(self.setup, kept, target) else "certain"
        else:
            key = "long-shot" if chance < 0.01 else "aim"
        aim = self.say(f"advice.{key}", fighter=self._name(target), n=min(99, round(100 * chance)))
        return f"{aim} {self.say('advice.own-memory')}" if unseen else aim

    def _unwon(self, view: dict[str, Any]) -> list[Fighter]:
        """Each copy of every card that lies face down or in the pile."""
        setup = self.setup
        left = without(setup.whole, [named_pile(cards, setup.ids) for cards in view["won"]])
        return [fighter for fighter in setup.fighters for _ in range(left.count(fighter.kind))]

    def _redealt(self, seat: int, view: dict[str, Any], rng: Rng) -> Arena:
        unwon = self._unwon(view)
        draws = [
            Event(kind="draw", place=place, fighter=unwon.pop(rng.below(len(unwon))).id)
            for place, card in enumerate(view["row"], 1)
            if card
        ]
        return WuerfelBelief(self.setup, seat, view | {"shown": []}, draws).imagine(rng)

    def _name(self, fighter: Fighter) -> str:
        return fighter_name(self.say, fighter)
