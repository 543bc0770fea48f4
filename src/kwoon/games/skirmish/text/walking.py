"""Steps, dashes, whole walks and the end of a turn in words."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kwoon.combat.cards import Card
from kwoon.combat.moves import VERB, card_of
from kwoon.games.skirmish.rules.blows import HIGH_GROUND
from kwoon.games.skirmish.rules.board import CIRCLE, are_neighbours, direction, square_name
from kwoon.games.skirmish.rules.legal import seat_in_line
from kwoon.games.skirmish.rules.moves import DASH, DASH_STEPS, STEP, square_of
from kwoon.games.skirmish.rules.referee import CIRCLE_DAMAGE, circle_holder
from kwoon.games.skirmish.rules.state import Skirmish
from kwoon.games.skirmish.rules.walks import Walks
from kwoon.games.skirmish.text.forecast import Trial
from kwoon.games.skirmish.text.voice import Voice
from kwoon.kernel.state import NOBODY

# A walk that needs several dashes is offered with at most this many choices of cards.
MOST_CHOICES = 6
# After this many walks, each farther square gets one. Only huge maps and hands come so far.
MANY_WALKS = 200


def walks(state: Skirmish) -> Iterator[list[int]]:
    """The moves to each square in reach, the nearest first, once for each choice of dashes."""
    figure, survey = state.acting(), Walks()
    fighter = figure.fighter
    if fighter.down:
        return
    cards = [card for card in fighter.card_set.movements if fighter.holds(card)]
    held = {card: fighter.hand.count(card.kind) for card in cards}
    survey.survey(state, figure, state.steps + DASH_STEPS * sum(held.values()))
    offered = 0
    for walk in survey.listed()[1:]:
        needed = max(0, -((state.steps - walk.cost) // DASH_STEPS))
        choices = len(held) if needed == 1 else MOST_CHOICES
        most = choices if offered < MANY_WALKS else 1
        for choice in islice(_choices(list(held.items()), needed), most):
            offered += 1
            yield [*(DASH + card.kind for card in choice), *survey.steps_to(walk.square)]


def _choices(held: Sequence[tuple[Card, int]], needed: int) -> Iterator[list[Card]]:
    """Each way to pick so many cards from these, which come with their copies."""
    if not needed:
        yield []
    elif sum(copies for _, copies in held) >= needed:
        card, copies = held[0]
        for taken in range(min(copies, needed), -1, -1):
            yield from ([card] * taken + rest for rest in _choices(held[1:], needed - taken))


def foes_beside(state: Skirmish, seat: int) -> list[int]:
    side, place = state.figures[seat].side, state.figures[seat].place
    return [it.seat for it in state.figures if it.side != side and are_neighbours(place, it.place)]


def foes_in_line(state: Skirmish, seat: int) -> list[int]:
    """Those whom a prop flung by this seat could hit."""
    figure = state.figures[seat]
    found = (seat_in_line(state, figure.place, direction(number)) for number in range(4))
    return sorted(n for n in found if n != NOBODY and state.figures[n].side != figure.side)


def walk_clauses(voice: Voice, state: Skirmish, moves: Sequence[int]) -> list[str]:
    """`dash with Leap` and `walk to c3`, for those of the moves that are dashes and steps."""
    clauses = []
    if dashes := [move for move in moves if move & VERB == DASH]:
        names = [card_of(state.acting().fighter.card_set, move).name for move in dashes]
        clauses.append(voice.say("plan.dash", cards=voice.say.join(names)))
    for move in reversed(moves):
        if move & VERB == STEP:
            return [*clauses, voice.say("plan.walk", square=square_name(square_of(move)))]
    return clauses


def arrival(voice: Voice, state: Skirmish, walked: Trial, goes_on: bool = False) -> Iterator[str]:
    """What a walk gains. If the plan `goes_on`, its last move says what matters there."""
    say, seat, now = voice.say, state.actor, walked.state
    origin, figure = state.acting().place, now.figures[seat]
    yield from voice.consequences(walked.events, ())
    if figure.place != origin and not goes_on:
        if now.board.is_table(figure.place):
            yield say("foreseen.on-table", n=HIGH_GROUND)
        if now.board.kind(figure.place) == CIRCLE:
            yield circle_outlook(voice, now) or say("foreseen.circle-shared")
        elif now.board.kind(origin) == CIRCLE:
            yield f"{say('foreseen.circle-left')} {circle_outlook(voice, now)}".strip()
        beside = foes_beside(now, seat)
        if beside:
            yield say("foreseen.beside", names=voice.listed(beside))
        if figure.holding and (far := [n for n in foes_in_line(now, seat) if n not in beside]):
            yield say("foreseen.in-line", names=voice.listed(far), n=len(far))
    if not goes_on:
        yield say("foreseen.steps" if now.steps else "foreseen.no-steps", n=now.steps)


def circle_outlook(voice: Voice, state: Skirmish) -> str:
    """What the circle will cost whom if no one moves, or nothing if no one holds it."""
    holder = circle_holder(state)
    if holder == NOBODY:
        return ""
    if voice.you is not None and in_circle(state, voice.you):
        holder = voice.you
    cost = voice.say("harm.each" if state.setup.sides() > 2 else "harm.one", n=CIRCLE_DAMAGE)
    return voice.about(holder, "holds-circle", sides=voice.other_sides(holder), cost=cost)


def in_circle(state: Skirmish, seat: int) -> bool:
    """Whether this seat stands in the circle. One who is down there does not."""
    figure = state.figures[seat]
    return state.board.kind(figure.place) == CIRCLE and not figure.fighter.down


def turn_end(voice: Voice, state: Skirmish, ended: Trial) -> Iterator[str]:
    say = voice.say
    if ended.first("get-up"):
        yield say("preview.rest")
    elif state.acting().fighter.down:
        yield say("foreseen.stay-down")
    if turn := ended.first("turn"):
        yield say("foreseen.next-turn", name=voice.name(turn.seat))
        if outlook := circle_outlook(voice, ended.state):
            yield outlook
    elif ended.first("circle"):
        yield from voice.consequences(ended.events, ())
    else:
        has_circle = CIRCLE in state.board.kinds
        yield say("foreseen.circle-empty" if has_circle else "foreseen.round-ends")
