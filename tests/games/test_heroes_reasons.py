"""In Heroes and films, each sentence of a hint's reason is true of its position."""

import re
from types import SimpleNamespace

from kwoon.combat import moves, rounds
from kwoon.combat.phases import ANSWER, GROUND_ROLL
from kwoon.games.film.rules import state as film_state
from kwoon.games.film.rules.moves import PASS
from kwoon.kernel.events import Log
from kwoon.kernel.moves import Moves
from kwoon.kernel.rng import Rng
from tests.games.fights import GAMES, NAMES, after, decisions, every_fight, fight_of
from tests.games.heroes_claims import sentences
from tests.games.test_heroes_previews import events_of, next_draws

WORLDS = 4


def legal(fight):
    found = Moves()
    rounds.add_legal(fight, found)
    return [move for move in found.listed() if move & moves.VERB != moves.GET_UP]


def count(fighter, kind, pile="hand"):
    cards = [card for card in fighter.card_set.cards if card.type == kind]
    return sum(getattr(fighter, pile).count(card.kind) for card in cards)


def played(ruleset, state, move):
    """The acting fighter after the move, and the blow that they strike on its best roll."""
    twin, log = state.copy(), Log(4)
    fight = fight_of(twin)
    me = fight.acting()
    ruleset.referee.apply(twin, move, log)
    if twin is not fight and twin.phase == film_state.LEND:
        ruleset.referee.apply(twin, PASS, log)
    events, roll, hits = events_of(log), 1, {}
    if "attack" in events and fight.phase == GROUND_ROLL:
        roll = me.ground_hit()
        rounds.apply(fight, moves.ROLL + 6, None)
    if "attack" in events and fight.phase == ANSWER:
        for answer in legal(fight):
            rounds.apply(fight.copy(), answer, log := Log(2))
            hits[answer] = events_of(log)["hit"]
    life = me.life if "hit" not in events or events["hit"].life else 0
    hand = me.full_hand(fight.rules)
    return SimpleNamespace(life=life, down=me.down, hand=hand, roll=roll, hits=hits)


class Position:
    def __init__(self, ruleset, worlds, move):
        self.ruleset, self.worlds, self.move = ruleset, worlds, move
        self.state, self.fight = worlds[0], fight_of(worlds[0])
        self.me = self.fight.fighters[max(self.fight.actor, 0)]

    def then(self, move=None):
        return played(self.ruleset, self.state, self.move if move is None else move)

    def taken(self):
        fight = self.fight.copy()
        me = fight.acting()
        rounds.apply(fight, moves.TAKE, None)
        return me

    def share(self, lands):
        """The percentage of worlds in which no answer stops the blow."""
        results = [played(self.ruleset, world, self.move).hits for world in self.worlds]
        return 100 * sum(all(map(lands, hits.values())) for hits in results) / len(results)

    def harms(self):
        return any(map(harmful, self.then().hits.values()))

    def added(self):
        hits = [self.then(move).hits.get(moves.TAKE) for move in (self.move, PASS)]
        return hits[0].damage - hits[1].damage if hits[0] else 0

    def best(self, word):
        film = after(self.ruleset, self.state, self.move)
        kind = word.split()[0]
        mine, *others = (
            film.fighter(hero).life if kind == "life" else count(film.fighter(hero), kind)
            for hero in (film.ring, *film.outside())
        )
        return mine > max(others)

    def gains(self, points):
        now, taken = self.then(), self.taken()
        truths = {
            r"keeps \w+ in the fight": lambda: now.life > taken.life == 0,
            r"leaves \w+ with (\d+) more life": lambda n: now.life - taken.life == int(n),
            r"keeps \w+ from falling": lambda: taken.down and not now.down,
            r"leaves \w+ a bigger next hand": lambda: now.hand > taken.full_hand(self.fight.rules),
            r"strikes back$": lambda: self.harms() and now.roll <= 1,
            r"strikes back on a roll of (\d)": lambda n: self.harms() and now.roll == int(n),
        }
        for point in re.split(", | and ", points):
            found, holds = next(
                (m, f) for each, f in truths.items() if (m := re.match(each, point))
            )
            if not (now.life and holds(*found.groups())):
                return False
        return True

    def draws_more(self):
        now = next_draws(fight_of(after(self.ruleset, self.state, self.move)))
        return now > next_draws(self.fight)

    def card(self):
        return moves.card_of(self.me.card_set, self.move)


def harmful(hit):
    return hit.lost > 0 or hit.felled


def lethal(hit):
    return hit.life == 0


def near(share, said):
    return said > 0 and abs(share - said) <= 5


def counters(fighter):
    return any(card.counters and fighter.holds(card) for card in fighter.card_set.cards)


TRUTHS = {
    r"You hold (\d+) attack cards?, and can .*": lambda p, n: count(p.me, "attack") == n,
    r"You keep (\d+) attack cards? for later": lambda p, n: count(p.me, "attack") == n,
    r"You (?:hold|have) no attack card.*": lambda p: not count(p.me, "attack"),
    r"You are down, and can get up before their turn": lambda p: p.me.down,
    r"After their turn .*": lambda p: p.move == moves.DEFEND_FIRST,
    r"First you must roll (\d) or more": lambda p, n: p.then().roll == n,
    r"The attack cannot hurt them": lambda p: not p.harms(),
    r"No card that .* from knocking them out": lambda p: p.harms() and p.share(lethal) == 100,
    r"No card that .* stops all of the attack": lambda p: p.harms() and p.share(harmful) == 100,
    r"They have no cards to stop it with": lambda p: p.harms() and not p.fight.opposing().hand.size,
    r"The attack knocks them out about (\d+)% of the time": lambda p, n: near(p.share(lethal), n),
    r"The attack gets through (?:only )?about (\d+)% .*": lambda p, n: near(p.share(harmful), n),
    r"They can probably stop the attack, .*": lambda p: p.harms() and p.share(harmful) == 0,
    r"If they fall, .*": lambda p: p.then().hits[moves.TAKE].felled,
    r"You heal (\d+) life": lambda p, n: p.then().life == p.me.life + n,
    r"Your next hand is bigger": lambda p: p.then().hand > p.me.full_hand(p.fight.rules),
    r"It ((?:keeps|leaves|strikes) .*)": Position.gains,
    r"It is not enough to keep \w+ in the fight": lambda p: not p.then().life,
    r"It gains nothing .*": lambda p: p.then().life == p.taken().life and not p.harms(),
    r"This attack does you no harm, .*": lambda p: (
        (p.taken().life, p.taken().down) == (p.me.life, p.me.down)
    ),
    r"No card of yours helps .*": lambda p: legal(p.fight) == [moves.TAKE],
    r"No card of yours can save .*": lambda p: not any(p.then(m).life for m in legal(p.fight)),
    r"You are knocked out, though a card could save you": lambda p: (
        not p.then().life and any(p.then(move).life for move in legal(p.fight))
    ),
    r"You still have (\d+) life afterwards, .*": lambda p, n: p.then().life == n > 0,
    r"You get up without .*|On your feet, .*": lambda p: p.me.down and not p.then().down,
    r"About (\d+)% of the time, they hold a card that strikes back": lambda p, n: near(
        100 * sum(counters(fight_of(world).opposing()) for world in p.worlds) / len(p.worlds), n
    ),
    r"This is the last round, .*": lambda p: p.fight.round == p.fight.rules.round_limit,
    r"Your deck runs out, .*": lambda p: next_draws(after(p.ruleset, p.state, p.move)) is None,
    r"You get no new card for it": lambda p: not p.draws_more(),
    r"You swap one .* another": lambda p: p.draws_more() and p.me.hand.count(p.card().kind) > 1,
    r"You swap (.*) for a new card": lambda p, name: p.draws_more() and p.card().name == name,
    r"Attack cards left in your deck: (\d+) out of (\d+)": lambda p, n, of: (
        (n, of) == (count(p.me, "attack", "deck"), p.me.deck.size)
    ),
    r"You keep (\d+) cards? for the next round": lambda p, n: p.me.hand.size == n,
    r"Your hand is empty, .*": lambda p: not p.me.hand.size,
    r"You keep your cards, and can still help .*": lambda p: (
        after(p.ruleset, p.state, p.move).second == p.state.actor
    ),
    r"It adds (\d+) damage to the attack": lambda p, n: p.added() == n > 0,
    r"It adds (\d+) damage, so .* out": lambda p, n: (
        p.added() == n and lethal(p.then().hits[moves.TAKE])
    ),
    r"It adds no damage to this attack": lambda p: p.added() <= 0,
    r"Of the heroes who can fight, \w+ has the most (.*)": lambda p, words: all(
        map(p.best, re.split(r"(?:,| and) the most ", words))
    ),
    r"(\w+) fights this round with (\d+) life, .*": lambda p, name, life: (
        p.state.fighter(NAMES.index(name)).life == life
    ),
}
# Choices of style, road and lesson have reasons that hold in any position.
GENERAL = (film_state.CAST, film_state.VOTE, film_state.LESSON)


def holds(sentence, position):
    for pattern, truth in TRUTHS.items():
        if found := re.fullmatch(pattern, sentence):
            return truth(position, *(int(n) if n.isdigit() else n for n in found.groups()))
    return False


@every_fight
def test_every_sentence_of_a_reason_is_true(name):
    game, rng = GAMES[name](), Rng(7)
    ruleset, adviser = game.ruleset, game.ruleset.wording(NAMES[: game.players]).adviser()
    for match in decisions(game, 150):
        seat = match.seat(match.actor)
        belief = ruleset.belief(seat.number, seat.view, seat.events)
        worlds = [belief.imagine(rng) for _ in range(WORLDS)]
        for move in ruleset.legal(worlds[0]).listed():
            reason = adviser.reason(worlds, move)
            if game.id == "film" and worlds[0].phase in GENERAL:
                assert reason.endswith(".")
                continue
            position = Position(ruleset, worlds, move)
            for sentence in sentences(reason):
                assert holds(sentence, position), f"{ruleset.write(worlds[0], move)}: {reason}"
            if reason.startswith(("No card that", "The attack knocks", "The attack gets")):
                assert position.then().roll <= 1, f"The roll goes unsaid: {reason}"
            # What is called certain holds for the real hand too, which no world need have had.
            if "No card that they could hold" in reason:
                real = Position(ruleset, [match.state()], move)
                assert real.share(lethal if "knocking" in reason else harmful) == 100
