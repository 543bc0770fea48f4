"""What a seat sees of a skirmish."""

from typing import Any

from kwoon.combat.blow import Blow
from kwoon.combat.effects import view as effects_view
from kwoon.combat.fighter import Fighter
from kwoon.combat.phases import ALL_PHASES, ORDER, TURN
from kwoon.combat.view import blow_view, fighters_view, see_blow, see_fighters
from kwoon.games.skirmish.rules.board import named_square, square_name
from kwoon.games.skirmish.rules.moves import FLUNG_PROP
from kwoon.games.skirmish.rules.referee import circle_holder
from kwoon.games.skirmish.rules.state import Figure, Skirmish, SkirmishSetup
from kwoon.kernel.state import NOBODY


def view(state: Skirmish, seat: int | None) -> dict[str, Any]:
    figures = state.figures
    playing = state.actor != NOBODY
    blow = None
    if playing and state.blow_is_struck():
        blow = blow_view(state.blow) | {"target": state.target}
    ordered = state.phase >= TURN
    holder = circle_holder(state)
    return fighters_view(state.everyone(), seat) | {
        "round": state.round,
        "phase": ALL_PHASES[state.phase] if playing else "over",
        "initiative": int(state.quicker) if state.phase >= ORDER else None,
        "first": state.first if ordered else None,
        "attacker": state.attacker if ordered else None,
        "attacked": ordered and state.attacked,
        "blow": blow,
        "map": list(state.board.rows),
        "sides": [figure.side for figure in figures],
        "places": [square_name(figure.place) for figure in figures],
        "holding": [figure.holding for figure in figures],
        "props": sorted([square_name(square) for square in state.props]),
        "steps": state.steps,
        "circle": None if holder == NOBODY else int(holder),
        "hazard_victims": [each.seat for each in figures if state.hazard_victims >> each.seat & 1],
        **(effects_view.view(state) if state.setup.rules.effects else {}),
    }


def seen_skirmish(setup: SkirmishSetup, fighters: list[Fighter], view: dict[str, Any]) -> Skirmish:
    """Rebuild a skirmish from a `view` of a player's decision, apart from the piles and actor."""
    see_fighters(fighters, view)
    figures = []
    for seat, fighter in enumerate(fighters):
        figures.append(Figure(fighter, seat, setup.side(seat), named_square(view["places"][seat])))
        figures[seat].holding = view["holding"][seat]
    state = Skirmish(setup, figures, Blow())
    state.props = [named_square(name) for name in view["props"]]
    state.phase = ALL_PHASES.index(view["phase"])
    state.round = view["round"]
    state.quicker = view["initiative"] or 0
    state.first = view["first"] or 0
    state.attacker = view["attacker"] or 0
    state.attacked = view["attacked"]
    state.steps = view["steps"]
    state.hazard_victims = sum([1 << seat for seat in view["hazard_victims"]])
    seen = view["blow"]
    if seen is not None:
        cards = setup.card_sets[seen["striker"]].by_id | {FLUNG_PROP.id: FLUNG_PROP}
        see_blow(state.blow, seen, cards)
        state.target = seen["target"]
    if setup.rules.effects:
        effects_view.see(state, view, [card_set.by_id for card_set in setup.card_sets])
    return state
