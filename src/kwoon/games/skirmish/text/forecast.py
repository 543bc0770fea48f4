"""What moves would do, found by letting the rules play them on a copy of the skirmish.

No forecast depends on another fighter's hand, so none gives a card away.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from kwoon.combat.cards import Card
from kwoon.combat.effects import pauses
from kwoon.combat.fight import Fight, fight_between
from kwoon.combat.moves import ACT, PLAY, ROLL, TAKE, VERB, pair
from kwoon.combat.phases import ANSWER, GROUND_ROLL, NO_MOVE, TURN
from kwoon.games.heroes.text import forecast as duel
from kwoon.games.skirmish.rules.legal import add_legal
from kwoon.games.skirmish.rules.referee import apply
from kwoon.games.skirmish.rules.state import Skirmish
from kwoon.kernel.events import Event, Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.state import DIE_SIDES, NOBODY


@dataclass(slots=True)
class Trial:
    """A copy of the skirmish after some moves, and the events on the way."""

    state: Skirmish
    events: tuple[Event, ...]

    def first(self, kind: str) -> Event | None:
        for event in self.events:
            if event.kind == kind:
                return event
        return None

    def lost(self, seat: int) -> int:
        """The life that this seat's side has lost, whatever it has healed."""
        side = self.state.setup.side
        losses = (event for event in self.events if event.kind in ("hit", "harm"))
        return sum(event.lost for event in losses if side(event.seat) == side(seat))

    @property
    def over(self) -> bool:
        return self.state.actor == NOBODY

    @property
    def striking(self) -> bool:
        """Whether a blow has been struck and has not yet landed."""
        return not self.over and self.state.phase in (GROUND_ROLL, ANSWER)

    def won_by(self, seat: int) -> bool:
        return seat in self.state.winning_seats()


def legal(state: Skirmish) -> list[int]:
    moves = Moves()
    add_legal(state, moves)
    return moves.listed()


def play(state: Skirmish, moves: Sequence[int]) -> Trial:
    trial, log = state.copy(), Log(0)
    for move in moves:
        pips = 0 if move & VERB == ACT else DIE_SIDES if trial.phase == TURN else 1
        apply(trial, move, log)
        # The duel's forecasts assume the same rolls for a card's die.
        if trial.pause is not None and trial.pause.move != NO_MOVE:
            apply(trial, ROLL + pips, log)
        pauses.skip(trial)
    return Trial(trial, tuple([event for event in log.seen_by(None) if event.kind != "card-roll"]))


def answer(card: Card | None, movement: Card | None) -> int:
    """The move that answers a blow with these cards, or with none."""
    return TAKE if card is None else pair(card, movement) if movement else PLAY + card.kind


def land(struck: Skirmish, guard: duel.Guard | None = None) -> Trial:
    """The blow hits, and meets these cards or none. The roll is not known, so it has no event."""
    ready = struck.copy()
    if ready.phase == GROUND_ROLL:
        apply(ready, ROLL + DIE_SIDES, None)
    if guard is None:
        return play(ready, [TAKE])
    target = ready.acting()
    target.fighter = duel.with_every_unseen_card(target.fighter)
    return play(ready, [answer(*guard)])


def foresee(state: Skirmish, moves: Sequence[int]) -> Trial:
    """The moves, and the landing of any blow that they strike, if no one answers it."""
    played = play(state, moves)
    if not played.striking or not played.first("attack"):
        return played
    landed = land(played.state)
    return Trial(landed.state, played.events + landed.events)


def other_drives(struck: Skirmish) -> list[Trial]:
    """How else the blow can drive its target, after an answer that they could hold.

    A throw or a sweep whose fall is stopped may still push, and a blow that would knock them out
    drives them if they live. Each way comes once, with the most damage that it can follow.
    """
    target, blow = struck.figures[struck.target].fighter, struck.blow
    unanswered = blow.outcome(None, None)
    # An outcome is twice the damage, plus 1 for a fall.
    hardest: dict[int, duel.Guard] = {}
    guards = duel.guards(duel.with_every_unseen_card(target), blow, target.hand.size)
    guards = [guard for guard in guards if not any(card and card.special for card in guard)]
    for guard in sorted(guards, key=lambda guard: (blow.outcome(*guard), -_healing(guard))):
        if 0 < (outcome := blow.outcome(*guard)) < 2 * target.life:
            hardest[outcome & 1] = guard
    if unanswered < 2 * target.life:
        hardest.pop(unanswered & 1, None)
    trials = [land(struck, hardest[fall]) for fall in sorted(hardest, reverse=True)]
    return [trial for trial in trials if trial.first("drive")]


def _healing(guard: duel.Guard) -> int:
    return sum(card.heal for card in guard if card)


def as_duel(state: Skirmish, foe: int | None = None) -> Fight:
    """A copy of two fighters without the map, for the wording that the duel has already.

    Its first fighter is the one who acts, or who rolls. The other is by default the one whom the
    blow involves.
    """
    seat = state.blow.striker if state.phase == GROUND_ROLL else state.actor
    if foe is None:
        foe = state.blow.striker if state.phase == ANSWER else state.target
    fighters = [state.figures[each].fighter.copy() for each in (seat, foe)]
    for fighter, identity in zip(fighters, state.setup.identities, strict=False):
        fighter.identity = identity
    fight = fight_between(state.setup.rules, fighters[0], fighters[1], state.blow.copy())
    fight.blow.striker = int(state.blow.striker != seat)
    fight.actor, fight.phase = 0, state.phase
    fight.round, fight.attacked = state.round, state.attacked
    return fight


def strike_of(struck: Skirmish) -> duel.Strike:
    """What the blow itself can do, apart from its drive."""
    return duel.land(as_duel(struck))
