"""What a network is told about a skirmish at the start of a round.

It is told every hand, as it only scores the imagined games of a search and chooses no move itself.
"""

from typing import Final, cast, final

from mypy_extensions import i64

from kwoon.games.heroes.bots.card_inputs import PADDING, CardInputs
from kwoon.games.heroes.bots.effect_worth import standing
from kwoon.games.skirmish.bots.ground import Ground
from kwoon.games.skirmish.bots.rivals import least_life_but, most_life_but, nearest_foe, patience
from kwoon.games.skirmish.rules.moves import DASH_STEPS
from kwoon.games.skirmish.rules.state import Figure, Skirmish, SkirmishSetup
from kwoon.kernel.evaluation import Evaluation, lead
from kwoon.kernel.network import ONE, Inputs, Network
from kwoon.kernel.state import NOBODY, State

FIGURE_INPUTS: Final = 21


@final
class SkirmishEvaluation(Evaluation):
    def __init__(self, setup: SkirmishSetup, ground: Ground, network: Network) -> None:
        super().__init__(network, setup.players)
        self.ground = ground
        decks = setup.card_sets
        self.cards = [CardInputs(deck, decks[seat - 1]) for seat, deck in enumerate(decks)]

    def background(self, state: State, seat: i64, out: Inputs) -> None:
        setup = cast(Skirmish, state).setup
        out.flag(self.ground.has_circle)
        out.flag(setup.rules.sure_counters)
        out.count(setup.rules.hand - 5, 2)
        out.count(setup.steps - 3, 2)

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        """The seat, its partner, and then its foes from the strongest down."""
        skirmish = cast(Skirmish, state)
        setup, figures = skirmish.setup, skirmish.figures
        you = figures[seat]
        foes = sorted([each for each in figures if each.side != you.side], key=_life, reverse=True)
        out.put(i64(ONE * patience(skirmish)))
        out.count(max(0, 8 - (setup.rules.round_limit - skirmish.round)), 4)
        least = least_life_but(skirmish, NOBODY)
        out.share(least, 5)
        out.put(lead(you.fighter.life - foes[0].fighter.life, 2 * least + 4))
        self.cards[seat].put_hand(you.fighter, foes[0].fighter, out)
        self._put_figure(skirmish, you, you, out)
        if setup.teams:
            self._put_figure(skirmish, figures[seat ^ 2], you, out)
        else:
            out.skip(FIGURE_INPUTS)
        for foe in foes:
            self._put_figure(skirmish, foe, you, out)
        out.skip(FIGURE_INPUTS * (3 - len(foes)))

    def _put_figure(self, state: Skirmish, figure: Figure, you: Figure, out: Inputs) -> None:
        fighter, spot, cards = (
            figure.fighter,
            self.ground.spots[figure.place],
            self.cards[figure.seat],
        )
        distances = self.ground.distances(figure.place)
        foe = nearest_foe(state, figure, distances)
        away: i64 = distances[foe.place] - 1
        padded = fighter.deck.size + PADDING
        left = least_life_but(state, NOBODY) + most_life_but(state, NOBODY, NOBODY)
        out.flag(True)
        out.put(lead(fighter.life - you.fighter.life, left + 4))
        out.share(fighter.life, 10)
        out.count(max(0, 5 - fighter.life), 3)
        out.flag(fighter.down)
        out.flag(figure.holding)
        out.count(fighter.hand.size, 3)
        out.put(i64(standing(fighter, foe.fighter) * (ONE / 3.0)) + fighter.focus * ONE // 8)
        out.flag(spot.in_circle)
        out.share(i64(spot.to_circle), 3)
        out.flag(spot.on_table)
        out.put(i64(ONE * 0.5 * self.ground.danger(figure.place)))
        out.flag(away == 0)
        out.flag(away <= state.setup.steps)
        out.flag(away <= state.setup.steps + DASH_STEPS)
        out.flag(figure is not you and distances[you.place] <= state.setup.steps + 1)
        out.put(3 * (cards.force + cards.guard) - 2 * ONE)
        out.put(3 * (cards.force_of(fighter.deck) + PADDING * cards.force) // padded - ONE)
        out.put(3 * (cards.guard_of(fighter.deck) + PADDING * cards.guard) // padded - ONE)
        out.put(cards.force_of(fighter.hand) // 2)
        out.put(cards.guard_of(fighter.hand) // 2)


def _life(figure: Figure) -> int:
    return figure.fighter.life
