"""What a network is told about a duel of Kung Fu Heroes."""

from typing import cast, final

from mypy_extensions import i64

from kwoon.combat.fight import Fight, other
from kwoon.combat.fighter import Fighter
from kwoon.combat.phases import ANSWER, DISCARD, DRAW, GROUND_ROLL, ORDER, TURN
from kwoon.games.heroes.bots.card_inputs import CardInputs
from kwoon.games.heroes.bots.fighter_inputs import put_blow, put_fighter
from kwoon.games.heroes.rules.duel import DuelSetup
from kwoon.kernel.evaluation import Evaluation, lead
from kwoon.kernel.network import Inputs, Network
from kwoon.kernel.state import State


@final
class HeroesEvaluation(Evaluation):
    def __init__(self, setup: DuelSetup, network: Network) -> None:
        super().__init__(network, 2)
        one, two = setup.card_sets
        self.cards = [CardInputs(one, two), CardInputs(two, one)]

    def background(self, state: State, seat: i64, out: Inputs) -> None:
        duel = cast(Fight, state)
        you, foe = duel.fighters[seat], duel.fighters[other(seat)]
        self.cards[seat].put_unseen(you.deck, None, out)
        self.cards[other(seat)].put_unseen(foe.deck, foe.hand, out)
        out.count(duel.rules.hand - 5, 2)
        out.flag(duel.rules.sure_counters)
        out.flag(duel.rules.time_out)

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        duel = cast(Fight, state)
        you, foe, rules = duel.fighters[seat], duel.fighters[other(seat)], duel.rules
        out.put(lead(you.life - foe.life, you.life + foe.life + 4))
        out.count(min(you.most_life - you.life, 4), 4)
        out.count(max(0, 8 - (rules.round_limit - duel.round)), 4)
        if rules.time_out:
            # The game ends when a fighter cannot fill their hand.
            cards = min(you.deck.size + you.hand.size, foe.deck.size + foe.hand.size) - rules.hand
            out.count(max(0, 8 - cards), 4)
            out.put(lead(you.life - foe.life, 2 + max(0, cards)))
        else:
            out.skip(2)
        put_fight(duel, seat, out)
        self.cards[seat].put_hand(you, foe, out)
        self._put_guesses(duel, seat, out)

    def _put_guesses(self, duel: Fight, seat: i64, out: Inputs) -> None:
        """What the unseen cards may be, and what each fighter's play has given away."""
        you, foe, blow = duel.fighters[seat], duel.fighters[other(seat)], duel.blow
        yours, theirs = self.cards[seat], self.cards[other(seat)]
        pending = duel.phase in (GROUND_ROLL, ANSWER) and blow.striker == seat
        yours.put_expected(max(0, duel.rules.hand - you.hand.size), out)
        theirs.put_expected(foe.hand.size, out)
        theirs.put_answers(foe, _kept(duel, foe), blow if pending else None, out)
        out.count(_kept(duel, foe), 2)
        out.count(_kept(duel, you), 4)
        for sort in range(i64(3)):
            out.flag(foe.unanswered >> sort & 1 == 1)
            out.flag(you.unanswered >> sort & 1 == 1)
        # A lead of more than ten in life all but wins the initiative.
        out.count(max(-8, min(you.life - foe.life, 8)), 4)


def _kept(duel: Fight, fighter: Fighter) -> i64:
    """About how many of the hand's cards are from the round before. Most are strong defenses."""
    dealt = fighter.hand.size if duel.phase == DRAW else duel.rules.hand
    return max(0, min(dealt - fighter.drawn - fighter.escapes, fighter.hand.size))


def put_fight(fight: Fight, seat: i64, out: Inputs) -> None:
    """Both fighters, and how far the round has come."""
    you, foe, pause = fight.fighters[seat], fight.fighters[other(seat)], fight.pause
    phase = fight.phase if pause is None else pause.phase
    actor = fight.actor if pause is None else pause.actor
    put_fighter(you, foe, out)
    put_fighter(foe, you, out)
    in_turn = TURN <= phase <= ANSWER
    mine, first = fight.attacker == seat, fight.first == seat
    out.flag(phase <= ORDER)
    out.flag(in_turn and mine and first)
    out.flag(in_turn and mine and not first)
    out.flag(in_turn and not mine and first)
    out.flag(in_turn and not mine and not first)
    out.flag(phase == DISCARD and actor == seat)
    out.flag(phase == DISCARD and (actor == seat) != first)
    out.flag(phase == DISCARD and actor != seat)
    # Whoever is down gets up after a turn without an attack.
    out.flag(in_turn and mine and fight.attacked)
    out.flag(in_turn and not mine and fight.attacked)
    out.flag(phase == GROUND_ROLL)
    struck = phase in (GROUND_ROLL, ANSWER)
    put_blow(fight.blow if struck and fight.blow.striker == seat else None, foe, out)
    put_blow(fight.blow if struck and fight.blow.striker != seat else None, you, out)
