"""What the skirmish's adviser says of a plan is what the rules then do."""

import re
from collections import Counter

from kwoon.combat.moves import ROLL, TAKE
from kwoon.combat.phases import ANSWER, GROUND_ROLL, TURN
from kwoon.kernel.events import Log
from kwoon.kernel.rng import Rng
from tests.games.brawls import BRAWLS, Brawl


class Plan:
    """A plan played in the true state, and then each answer that its blow can really meet."""

    def __init__(self, brawl, state, moves):
        self.brawl, self.seat, self.state = brawl, state.actor, state
        self.now, self.events = self.after(state, *moves)
        self.before, self.view = (brawl.ruleset.view(each, self.seat) for each in (state, self.now))
        self.answered = []
        if any(event.kind == "attack" for event in self.events):
            ready = self.now
            ready = self.after(ready, ROLL + 6)[0] if ready.phase == GROUND_ROLL else ready
            replies = (self.after(ready, move) for move in brawl.ruleset.legal(ready).listed())
            self.answered = [(now, events) for now, events in replies if kinds(events, "hit")]
            self.taken, self.taken_events = self.after(ready, TAKE)
        if state.phase == ANSWER:
            self.passive = self.after(state, TAKE)[0]

    def after(self, state, *moves):
        twin, log = state.copy(), Log(0)
        for move in moves:
            self.brawl.ruleset.referee.apply(twin, move, log)
        return twin, log.seen_by(None)

    def sign(self, state, seat):
        square = self.brawl.ruleset.view(state, None)["places"][seat]
        return self.view["map"][int(square[1:]) - 1][ord(square[0]) - ord("a")]

    def in_circle(self, state, seat):
        return self.sign(state, seat) == "*" and not state.figures[seat].fighter.down

    def life(self, state):
        return state.figures[self.seat].fighter.life

    def wins(self, state):
        return self.seat in state.winning_seats()

    def holds_circle(self, state):
        holder, side = self.brawl.ruleset.view(state, None)["circle"], self.brawl.ruleset.side
        return holder is not None and side(holder) == side(self.seat)


def kinds(events, kind):
    return [event for event in events if event.kind == kind]


def gets_through(events):
    return any(hit.damage or hit.fall for hit in kinds(events, "hit"))


CLAIMS = {
    "stops the attack from winning you": lambda p: all(p.wins(now) for now, _ in p.answered),
    "wins you the game about|not defend, you win|strike could win": lambda p: p.wins(p.taken),
    "not defend, the game ends and you do not": lambda p: p.taken.ending and not p.wins(p.taken),
    "stops all of the attack": lambda p: all(gets_through(events) for _, events in p.answered),
    r"could also lose (\d) life": lambda p, n: kinds(p.taken_events, "harm")[0].lost == int(n),
    r"From the \w+, the attack deals 1 more": lambda p: kinds(p.events, "attack")[0].high_ground,
    "First you must roll 4": lambda p: p.now.phase == GROUND_ROLL,
    r"(\w+) could lose the place in the circle": lambda p, name: (
        p.in_circle(p.now, seat := p.brawl.names.index(name)) and not p.in_circle(p.taken, seat)
    ),
    "leave the circle to you": lambda p: p.holds_circle(p.taken),
    r"(\w+) has the most life": lambda p, name: (
        sorted(p.view["life"])[-2] < p.view["life"][p.brawl.names.index(name)]
    ),
    r"If \w+ falls": lambda p: any(event.get("felled") for event in p.taken_events),
    "While you hold the circle": lambda p: p.in_circle(p.now, p.seat) and p.holds_circle(p.now),
    "no foe can hold it": lambda p: p.in_circle(p.now, p.seat) and p.view["circle"] is None,
    "last point of life, and you win": lambda p: p.wins(p.now),
    "You pick up": lambda p: kinds(p.events, "pick-up"),
    r"On the \w+, you deal 1 more": lambda p: p.sign(p.now, p.seat) == "=",
    "You get up without": lambda p: kinds(p.events, "get-up")[-1].card is None,
    r"with (\d+) more life than taking": lambda p, n: p.life(p.now) - p.life(p.passive) == int(n),
    r"You still have (\d+) life": lambda p, n: p.life(p.now) == int(n),
    "keeps you in the fight": lambda p: p.life(p.now) > p.life(p.passive) == 0,
    "keeps you from falling": lambda p: not p.view["down"][p.seat],
    "strikes back": lambda p: p.answered,
    "You lose no life from": lambda p: not kinds(p.events, "harm"),
    "still standing in the circle": lambda p: (
        p.in_circle(p.now, p.seat) and (not p.answered or p.in_circle(p.taken, p.seat))
    ),
    "does you no harm": lambda p: p.life(p.now) == p.life(p.state),
}


def test_reasons_are_true():
    seen, rng = Counter(), Rng(3)
    for brawl in map(Brawl, BRAWLS):
        ruleset, adviser = brawl.ruleset, brawl.wording.adviser()
        model = ruleset.search_model()
        for match in (match for seed in range(2) for match in brawl.positions(seed)):
            state, seat = match.state(), match.seat(match.actor)
            belief = ruleset.belief(match.actor, seat.view, seat.events)
            worlds = [belief.imagine(rng) for _ in range(2)]
            assert f"with {seat.view['life'][match.actor]} life" in adviser.situation(worlds[0])
            moves = zip(ruleset.legal(state).listed(), match.moves(), strict=True)
            plans = [[move] for move, text in moves if not text.startswith(("step", "discard"))]
            if state.phase == TURN and match.events(None)[-1].kind == "turn":
                plans += model.plans(state, ruleset.legal(state), rng)
            for plan in plans:
                reason = adviser.plan_reason(worlds, plan)
                assert reason.endswith(".")
                # After another sentence, "It" could be the stool as well as the attack.
                assert ". It " not in reason or state.phase == ANSWER, reason
                for claim, holds in CLAIMS.items():
                    if said := re.search(claim, reason):
                        assert holds(Plan(brawl, state, plan), *said.groups()), reason
                        seen[claim] += 1
    assert [claim for claim in CLAIMS if not seen[claim]] == []
