"""What a seat sees of a fight."""

from collections.abc import Mapping, Sequence
from typing import Any

from librt.vecs import vec

from kwoon.combat.blow import Blow
from kwoon.combat.cards import HEIGHTS, Card
from kwoon.combat.effects import view as effects_view
from kwoon.combat.fight import Fight
from kwoon.combat.fighter import Fighter, HouseRules
from kwoon.combat.phases import ALL_PHASES, ORDER, TURN
from kwoon.kernel.state import NOBODY


def view(fight: Fight, seat: int | None) -> dict[str, Any]:
    playing = fight.actor != NOBODY
    struck = playing and fight.blow_is_struck() and fight.blow.card is not None
    ordered = fight.phase >= TURN
    return fighters_view(fight.fighters, seat) | {
        "round": fight.round,
        "phase": ALL_PHASES[fight.phase] if playing else "over",
        "initiative": int(fight.quicker) if fight.phase >= ORDER else None,
        "first": fight.first if ordered else None,
        "attacker": fight.attacker if ordered else None,
        "attacked": ordered and fight.attacked,
        "blow": blow_view(fight.blow) if struck else None,
        **(effects_view.view(fight) if fight.rules.effects else {}),
    }


def fighters_view(fighters: vec[Fighter], seat: int | None) -> dict[str, Any]:
    return {
        "life": [fighter.life for fighter in fighters],
        "down": [fighter.down for fighter in fighters],
        "hand": []
        if seat is None
        else sorted(fighters[seat].hand.names(fighters[seat].card_set.ids)),
        "hand_sizes": [fighter.hand.size for fighter in fighters],
        "deck_sizes": [fighter.deck.size for fighter in fighters],
        "discards": [fighter.discards.names(fighter.card_set.ids) for fighter in fighters],
        "focus": [fighter.focus for fighter in fighters],
    }


def blow_view(blow: Blow) -> dict[str, Any]:
    card, movement = [None if each is None else each.id for each in (blow.card, blow.movement)]
    return {"striker": blow.striker, "card": card, **blow.facts(), "movement": movement}


def seen_fight(
    rules: HouseRules,
    fighters: list[Fighter],
    view: dict[str, Any],
    cards: Sequence[Mapping[str, Card]],
) -> Fight:
    """Rebuild a fight from a `view`, apart from the piles. `cards` are each seat's, by id."""
    see_fighters(fighters, view)
    fight = Fight(rules, vec[Fighter](fighters), Blow())
    fight.phase = ALL_PHASES.index(view["phase"])
    fight.round = view["round"]
    fight.quicker = view["initiative"] or 0
    fight.first = view["first"] or 0
    fight.attacker = view["attacker"] or 0
    fight.attacked = view["attacked"]
    if view["blow"] is not None:
        see_blow(fight.blow, view["blow"], cards[view["blow"]["striker"]])
    if rules.effects:
        effects_view.see(fight, view, cards)
    return fight


def see_fighters(fighters: list[Fighter], view: dict[str, Any]) -> None:
    for number, fighter in enumerate(fighters):
        fighter.life = view["life"][number]
        fighter.down = view["down"][number]
        fighter.focus = view["focus"][number]


def see_blow(blow: Blow, seen: dict[str, Any], cards: Mapping[str, Card]) -> None:
    blow.striker = seen["striker"]
    blow.card = cards[seen["card"]]
    blow.movement = cards[seen["movement"]] if seen.get("movement") else None
    see_strength(blow, seen)


def see_strength(blow: Blow, seen: Mapping[str, Any]) -> None:
    """The reverse of `Blow.facts`."""
    blow.high = seen["high"]
    blow.low = seen["low"]
    blow.plain = seen["plain"]
    blow.fall = HEIGHTS.index(seen["fall"])
    blow.pierce = seen["pierce"]
    blow.toll = seen["toll"]
    blow.sure = seen.get("sure", False)
