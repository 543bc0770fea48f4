"""The action and tensor encoding of the skirmish.

Every move is one action. It names a direction in place of a square, so all maps share one list.
"""

from collections.abc import Iterator
from typing import Any, Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from kwoon.combat.cards import CardSet
from kwoon.combat.encoding import PLAIN_MOVES, CombatEncoding, holding_of, spending_moves
from kwoon.combat.phases import ORDER, TURN
from kwoon.games.skirmish.rules.board import OFF, PROP, ROW, STARTS, direction, square_at, towards
from kwoon.games.skirmish.rules.moves import FLUNG_PROP, SQUARE, square_of
from kwoon.games.skirmish.rules.referee import circle_holder
from kwoon.games.skirmish.rules.state import Skirmish, SkirmishSetup
from kwoon.kernel.encoding import UNCAPPED, UNMARKED, Buffer, Field, Holding
from kwoon.kernel.state import NOBODY, State

# In the order of `direction`. North is the top row.
COMPASS: Final = ("north", "west", "east", "south")
# The kinds of square that a map can have, in the order of their planes.
GROUNDS: Final = OFF


class SkirmishEncoding(CombatEncoding):
    def __init__(self, setup: SkirmishSetup) -> None:
        super().__init__(setup.card_sets, setup.side_life, setup.rules)
        board, players, steps = setup.board, int(self.players), int(setup.steps)
        self.actions = list(
            dict.fromkeys([action for each in setup.card_sets for action in _actions(each)])
        )
        self._compass = {int(direction(number)): way for number, way in enumerate(COMPASS)}
        self._cell = {square: cell for cell, square in enumerate(board.squares)}
        cells = len(board.squares)
        # Where the planes of `ground` hold a 1.
        self._ground = vec[i64](
            [board.kind(square) * cells + cell for square, cell in self._cell.items()]
        )
        plane = (len(board.rows), len(board.rows[0]))
        self.fields += [
            Field("target", (players,)),
            Field("flung", (1,)),
            Field("steps", (1,), UNCAPPED, unit=steps),
            Field("side", (players,)),
            Field("holding", (players,)),
            Field("hazard_victims", (players,)),
            Field("circle", (players,)),
            Field("ground", (GROUNDS, *plane)),
            Field("props", plane),
            Field("places", (players, *plane)),
        ]
        # A dash and its two steps take no longer than an attack. A prop is flung only once.
        self.longest += int(setup.rules.round_limit) * players * steps + 3 * len(board.props)
        self.add_effect_fields()

    def action_name(self, state: State, move: int, notation: str) -> str:
        square = square_of(move)
        if not square:
            return notation
        way = towards(cast(Skirmish, state).acting().place, square)
        return f"{notation.partition(' ')[0]} {self._compass[way]}"

    def action_key(self, state: State, move: i64) -> i64:
        square = square_of(move)
        if not square:
            return super().action_key(state, move)
        way = towards(cast(Skirmish, state).acting().place, square)
        return move + (2 * ROW + way - square) * SQUARE

    def observe(self, state: State, seat: i64, out: Buffer) -> None:
        skirmish, players = cast(Skirmish, state), self.players
        phase, ordered = skirmish.phase, skirmish.phase >= TURN
        struck = not skirmish.ending and skirmish.blow_is_struck()
        self.put_fighters(skirmish.everyone(), seat, out)
        out.put(skirmish.round)
        self.put_phase(skirmish, out)
        out.put_seat(skirmish.quicker if phase >= ORDER else UNMARKED, seat, players)
        out.put_seat(skirmish.first if ordered else UNMARKED, seat, players)
        out.put_seat(skirmish.attacker if ordered else UNMARKED, seat, players)
        out.put_flag(ordered and skirmish.attacked)
        self.put_blow(skirmish.blow if struck else None, seat, out)
        out.put_seat(skirmish.target if struck else UNMARKED, seat, players)
        out.put_flag(struck and skirmish.blow.card is FLUNG_PROP)
        out.put(skirmish.steps)
        self._put_figures(skirmish, seat, out)
        self._put_planes(skirmish, seat, out)
        self.put_effects(skirmish, seat, out)

    def remembered(self, state: State) -> dict[str, Any]:
        # As a list, two rows that are alike would be counted like two cards.
        return {"map": "/".join(cast(Skirmish, state).board.rows)}

    def drawing(self, state: State) -> list[str]:
        """The map in its own signs, with each fighter's seat where they now are."""
        skirmish = cast(Skirmish, state)
        rows = skirmish.board.rows
        lines = ["   " + " ".join([chr(ord("a") + column) for column in range(len(rows[0]))])]
        for row, line in enumerate(rows):
            signs = [_sign(skirmish, square_at(at, row), sign) for at, sign in enumerate(line)]
            lines.append(f"{row + 1:>2} {' '.join(signs)}")
        return lines

    def holding(self, state: State, seat: int) -> Holding:
        return holding_of(cast(Skirmish, state).figures[seat].fighter)

    def _put_figures(self, state: Skirmish, seat: i64, out: Buffer) -> None:
        """The fields from `side` to `circle`."""
        players, holder = self.players, circle_holder(state)
        start = out.reserve(4 * players)
        for step in range(players):
            figure, at = state.figures[self.seat_after(seat, step)], start + step
            holds_circle = holder != NOBODY and figure.side == state.figures[holder].side
            out.set(at, 1 if figure.side == state.figures[seat].side else 0)
            out.set(at + players, 1 if figure.holding else 0)
            out.set(at + 2 * players, state.hazard_victims >> figure.seat & 1)
            out.set(at + 3 * players, 1 if holds_circle else 0)

    def _put_planes(self, state: Skirmish, seat: i64, out: Buffer) -> None:
        cells = len(self._ground)
        ground, props = out.reserve(GROUNDS * cells), out.reserve(cells)
        for index in self._ground:
            out.set(ground + index, 1)
        for square in state.props:
            out.set(props + self._cell[square], 1)
        for step in range(self.players):
            out.put_one_hot(self._cell[state.figures[self.seat_after(seat, step)].place], cells)


def _sign(state: Skirmish, square: int, at_first: str) -> str:
    seat = state.seat_on(square)
    if seat != NOBODY:
        return str(seat)
    return "." if at_first in STARTS + PROP and not state.has_prop(square) else at_first


def _actions(card_set: CardSet) -> Iterator[str]:
    movements = card_set.movements
    aimed = ["step", "fling"]
    for card in card_set.attacks:
        aimed += [card.id, *[f"{card.id}+{each.id}" for each in movements if each.joins]]
    aimed += [card.id for card in card_set.actions if card.needs_foe]
    guards = [each.id for each in movements if each.guards]
    yield from PLAIN_MOVES
    yield from [f"{play} {way}" for play in aimed for way in COMPASS]
    yield from [f"dash {card.id}" for card in movements]
    for card in card_set.defenses:
        yield from [card.id, *[f"{card.id}+{guard}" for guard in guards]]
    yield from guards
    yield from [card.id for card in card_set.actions if not card.needs_foe]
    yield from spending_moves(card_set)
