"""Leaving a table, coming back to it, and going on without someone who has left."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kwoon.match.record import MOST_HANDOVERS, Fault, Why
from kwoon.match.table import seating
from kwoon.match.table.actions import seats_held, seats_in_play
from kwoon.match.table.attendance import Attendance
from kwoon.match.table.host import Change, Host
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import TableState

# Guests can come and go without end before the start, so only the latest are remembered.
DEPARTED_KEPT = 20


def permissions(host: Host, device: str | None, attendance: Attendance) -> dict[str, Any]:
    """What a device may do now, besides moving."""
    state = host.state
    yours = state.seats_of(device)
    playing = bool(yours) and state.status == "playing"
    others = [seat for seat in state.devices if seat not in yours]
    gone = [seat for seat in attendance.gone() if seat in others] if playing else []
    rematch = bool(yours) and state.status == "over" and not state.next
    own_sides = {host.sides[seat] for seat in yours}
    rivals = [seat for seat, side in enumerate(host.sides) if side not in own_sides]
    # Leaving would stop the clock, and so let someone think for as long as they like.
    timed_duel = state.clock is not None and not _others_play_on(host, yours)
    return {
        "resign": bool(yours) and state.status in ("waiting", "playing"),
        # One seat's resigning would hand it to a bot, and not end the game.
        "plays_on": playing and _others_play_on(host, yours[:1]),
        "takeback": may_take_back(host, device),
        "rematch": rematch,
        "rematch_without": missing_from_rematch(state, attendance) if rematch else [],
        "hints": playing and any(seat in state.people for seat in others),
        # A bot that has joined may always go, since its owner can stop it at any time.
        "leave": playing and (yours[0] not in state.people or (bool(others) and not timed_duel)),
        "claim": rivals if all(seat in gone for seat in rivals) else [],
        "replace": gone,
        "return": state.kept_seats(device) if state.status == "playing" else [],
    }


def may_take_back(host: Host, device: str | None) -> bool:
    state = host.state
    if not (
        state.may_take_back and state.status == "playing" and (yours := state.seats_of(device))
    ):
        return False
    return host.last_choice(yours) is not None


def resign(host: Host, device: str, seat: int | None, language: str = "en") -> Change:
    """It ends a duel. Where others can finish the game, a bot takes the seat."""
    if host.state.status == "waiting":
        return host.change(_stood_up(host, device, language))
    yours = seats_in_play(host, device)
    if seat is not None and seat not in yours:
        raise Refusal("seat", "That seat is not yours.")
    if seat is None and len(yours) == len(host.state.chairs):
        raise Refusal("invalid", "Say which seat resigns.")
    going = yours if seat is None else [seat]
    if _others_play_on(host, going):
        return _handed_to_bots(host, going, seating.STAND_IN, language, "left")
    return _ended(host, going, absent=False)


def claim(host: Host, device: str, attendance: Attendance) -> Change:
    seats_in_play(host, device)
    gone = permissions(host, device, attendance)["claim"]
    if not gone:
        patience = f"{attendance.patience:g} seconds"
        raise Refusal(
            "not-now", f"You can claim the win once every rival has been away for {patience}."
        )
    return _ended(host, gone, absent=True)


def run_out_of_time(host: Host, language: str) -> Change | None:
    """Whoever is late loses, or gives way to a bot where others can finish. None if nobody is."""
    late = host.state.clock.late(host.now()) if host.state.clock else []
    if not late:
        return None
    if _others_play_on(host, late):
        return _handed_to_bots(host, late, seating.STAND_IN, language, "late")
    return _ended(host, late, absent=True, late=True)


def seat_bot(
    host: Host,
    device: str,
    seat: int,
    level: str,
    language: str,
    attendance: Attendance,
    fault: Fault | None = None,
) -> Change:
    """`fault` is why a bot that has joined gives up its own seat."""
    state = host.state
    if state.status == "waiting" and seat in state.free and state.seats_of(device):
        part = state.chairs[seat].name if host.match.game.ruleset.seat_names() else None
        name = seating.name_for(state.chairs, seat, part, level, language)
        return host.change(state.with_chairs([seat], name=name, bot=level))
    yours, can = seats_in_play(host, device), permissions(host, device, attendance)
    if seat in yours and can["leave"]:
        why: Why = fault if fault and seat not in state.people else "left"
        return _handed_to_bots(host, [seat], level, language, why)
    if seat in yours and state.clock and len(state.devices) > len(yours):
        raise Refusal("not-now", "In a duel with a clock, you can leave only by resigning.")
    if 0 <= seat < len(state.chairs) and state.chairs[seat].kept_bot == level:
        return _given_back(host, [seat])
    if seat in can["replace"]:
        return _handed_to_bots(host, [seat], level, language, "away")
    patience = f"{attendance.patience:g} seconds"
    raise Refusal(
        "not-now", f"A bot can take the seat of someone who has been away for {patience}."
    )


def sit_again(host: Host, device: str) -> Change:
    """Take back from the bots each seat that was kept for this device."""
    state = host.state
    seats = state.kept_seats(device)
    if not seats or state.status != "playing":
        raise Refusal("not-now", "No seat is kept for you in a game that is still going on.")
    return _given_back(host, seats)


def replace_failed_bot(host: Host, seat: int, fault: Fault, language: str) -> Change:
    """A master plays on for one of the server's own bots, until a player gives the seat back."""
    return _handed_to_bots(host, [seat], seating.STAND_IN, language, fault)


def _given_back(host: Host, seats: Sequence[int]) -> Change:
    state = host.state
    # Room is left for each seat to be handed to a bot once more.
    if len(state.handovers) + 2 * len(state.chairs) > MOST_HANDOVERS:
        raise Refusal("not-now", "The seats of this table have changed hands too often.")
    chairs = (
        seating.given_back(chair) if seat in seats else chair
        for seat, chair in enumerate(state.chairs)
    )
    return host.change(replace(state, chairs=tuple(chairs)), why="returned")


def ask_rematch(host: Host, device: str, agree: bool) -> Change | None:
    """None if the rematch has begun. Once all want it, the front end makes its table."""
    yours = seats_held(host.state, device)
    if host.state.status != "over":
        raise Refusal("not-now", "A rematch comes after the game.")
    if host.state.next:
        return None
    return host.change(host.state.with_chairs(yours, wants_rematch=agree))


def missing_from_rematch(state: TableState, attendance: Attendance) -> list[int]:
    """The seats that have gone without agreeing to it, if no one else is waited for."""
    waited_for = [seat for seat in state.devices if not state.chairs[seat].wants_rematch]
    return waited_for if all(seat in attendance.away for seat in waited_for) else []


def _others_play_on(host: Host, going: Sequence[int]) -> bool:
    state = host.state
    duel = len(state.chairs) == 2 and not host.match.game.ruleset.cooperative
    return not duel and any(seat not in going for seat in state.devices)


def _ended(host: Host, seats: Sequence[int], absent: bool, late: bool = False) -> Change:
    match = host.draft()
    match.resign(*seats)
    match.absent, match.late = absent, late
    return host.change(host.state, match)


def _handed_to_bots(
    host: Host, seats: Sequence[int], level: str, language: str, why: Why
) -> Change:
    state, chairs = host.state, list(host.state.chairs)
    for seat in seats:
        if device := chairs[seat].device:
            state = _remembering(state, device)
        chairs[seat] = seating.stand_in(chairs, seat, level, language, host.match.game.ruleset)
    return host.change(replace(state, chairs=tuple(chairs)), why=why)


def _stood_up(host: Host, device: str, language: str) -> TableState:
    """Before the start, a guest frees a seat and the creator closes the table."""
    state = host.state
    if device == state.creator:
        return replace(state, closed=True)
    seat = seats_held(state, device)[0]
    part = state.chairs[seat].name if host.match.game.ruleset.is_cast(seat) else None
    name = seating.name_for(state.chairs, seat, part, None, language)
    return _remembering(state, device).with_chairs([seat], name=name, bot=None, device=None)


def _remembering(state: TableState, device: str) -> TableState:
    """A device that has left can still look at the table with its token."""
    others = [each for each in state.departed if each != device]
    return replace(state, departed=(*others[-DEPARTED_KEPT:], device))
