"""The everyday plays that a page offers at one tap, and the X at which a play starts.

They come in a fixed order of effects and not of merit, so they are no hint.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from textwrap import wrap

from kwoon.games.powerup.bots.heuristics import sensible_x
from kwoon.games.powerup.rules import cards, moves, notation
from kwoon.games.powerup.rules.effect import DEARER, LOSE_HITS
from kwoon.games.powerup.rules.prices import hits_price
from kwoon.games.powerup.rules.state import ATTACKED, Duel
from kwoon.games.powerup.text import forecast
from kwoon.games.powerup.text.previews import power_roll, preview
from kwoon.games.powerup.text.story import play_name
from kwoon.kernel.wording import MOST_PREVIEWS, Shortcut
from kwoon.text.phrases import Phrases

MOST_SHORTCUTS = 3
LONGEST_RUN = 50
# A label must fit a quarter of a small phone's width.
LABEL_COLUMNS, LABEL_LINES = 13, 3
# A card that costs hits is left out, since a slip of the finger would hurt.
_ORDER = (
    cards.BLOCK, cards.DODGE, cards.REFLECT, cards.CLASH, cards.BRACE, cards.DEFLECT, cards.HOMING,
    cards.KNOCK_BACK, cards.CHARGE, cards.BLAST, cards.TECHNIQUE, cards.BOOST, cards.DISCERN,
    cards.STARE, cards.THINK, cards.HEAL, cards.ACTION,
)  # fmt: skip


def starting_x(duel: Duel, first: int, most: int) -> int:
    """Enough to stop the damage or heal the wound, and otherwise power is kept for a defense."""
    return max(1, min(most, sensible_x(duel, duel.fighters[duel.actor], first)))


def shortcuts(say: Phrases, duel: Duel) -> list[Shortcut]:
    found = (each for each in _Shortcuts(say, duel).in_order() if _fits(each.label))
    return list(islice(found, MOST_SHORTCUTS))


@lru_cache(maxsize=1024)
def _fits(label: str) -> bool:
    lines = wrap(label, LABEL_COLUMNS, break_long_words=False, break_on_hyphens=False)
    return len(lines) <= LABEL_LINES and max(map(len, lines)) <= LABEL_COLUMNS


class _Shortcuts:
    def __init__(self, say: Phrases, duel: Duel) -> None:
        self.say = say
        self.duel = duel
        self.card_set = duel.setup.card_set
        self.legal = dict(forecast.legal(duel).spans())

    def in_order(self) -> Iterator[Shortcut]:
        duel = self.duel
        if moves.HTH in self.legal and duel.did(ATTACKED) and (n := _attacks_left(duel)) > 1:
            text = self.say("shortcut.attacks-preview", each=self._preview(duel, moves.HTH))
            yield self._made(self.say("shortcut.attacks", n=n), text, [moves.HTH] * n)
        if moves.POWER_UP in self.legal:
            yield self._power_up()
        played = (move for move in self.legal if move & moves.VERB == moves.PLAY)
        held = {cards.TECHNIQUE, *(moves.card_of(self.card_set, move).effect for move in played)}
        for effect in filter(held.__contains__, _ORDER):
            yield from map(self._play, filter(self._is_safe, self._plays(effect)))

    def _is_safe(self, move: int) -> bool:
        played = moves.cards_of(self.card_set, move)
        hurts = any(e.does == LOSE_HITS and not e.on_foe for card in played for e in card.effects)
        return not (hurts or hits_price(played, 1))

    def _plays(self, effect: int) -> list[int]:
        """Each card of this effect alone, but all the techniques that can be paid for together."""
        if effect == cards.TECHNIQUE:
            sets = [
                move
                for move in self.legal
                if move & moves.VERB == moves.HTH and move != moves.HTH and not move & moves.X
            ]
            return [max(sets, key=lambda move: moves.size_of(self.card_set, move))] if sets else []
        plays = (moves.play(card) for card in self.card_set.cards if card.effect == effect)
        return [move for play in plays for move in (play, play + 1) if move in self.legal]

    def _play(self, move: int) -> Shortcut:
        say, duel = self.say, self.duel
        spent = moves.cards_of(self.card_set, move)
        label = play_name(say, spent, hth=False)
        if move & moves.X:
            x = starting_x(duel, move, min(self.legal[move], MOST_PREVIEWS))
            move, label = move + x - 1, say("shortcut.with-x", play=label, x=x)
        text, run = self._preview(duel, move), [move]
        if move & moves.VERB == moves.HTH:
            label = say("shortcut.technique", cards=label)
        elif spent[0].effect == cards.BOOST and not spent[0].special:
            boosted = forecast.after(duel, move)
            if n := _attacks_left(boosted):
                label = say("shortcut.then-attack", play=label, n=n)
                text += " " + say(
                    "shortcut.attacks-preview", each=self._preview(boosted, moves.HTH)
                )
                run += [moves.HTH] * n
        return self._made(label, text, run)

    def _free_charges(self) -> list[cards.Card]:
        hand = self.duel.fighters[self.duel.actor].hand
        free = (c for c in self.card_set.power_phase if c.effect == cards.CHARGE and not c.cost)
        if self.duel.in_force(self.duel.actor, DEARER):
            return []
        return [card for card in free if not card.special for _ in range(hand.count(card.kind))][
            :LONGEST_RUN
        ]

    def _power_up(self) -> Shortcut:
        """With every free card that adds to it, or else with the end of the turn."""
        say, charges = self.say, self._free_charges()
        dice = self.duel.power_dice() + sum(card.amount for card in charges)
        gain = power_roll(say, self.duel, dice).text
        if not charges:
            # It is offered whatever else is held, so its pace says nothing about the hand.
            text = f"{gain} {say('shortcut.ends')}"
            return self._made(say("shortcut.rest"), text, [moves.POWER_UP, moves.END])
        label = say("shortcut.charged", cards=play_name(say, charges, hth=False))
        text = f"{gain} {say('preview.no-attack')}"
        return self._made(label, text, [moves.POWER_UP, *map(moves.play, charges)])

    def _preview(self, duel: Duel, move: int) -> str:
        return preview(self.say, duel, move).text

    def _made(self, label: str, text: str, run: list[int]) -> Shortcut:
        return Shortcut(label, text, tuple(notation.write(self.card_set, move) for move in run))


def _attacks_left(duel: Duel) -> int:
    """How many of the turn's extra attacks can be paid for."""
    cost = moves.hth_cost(duel)
    paid_for = duel.fighters[duel.actor].power // cost if cost else LONGEST_RUN
    return min(duel.extra_attacks, paid_for, LONGEST_RUN)
