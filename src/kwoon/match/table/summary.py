"""A table in a few words, for a list of games. It needs no replay."""

from typing import Any

from kwoon.match.table.state import TableSetup, TableState


def summary(
    table: str, title: str, setup: TableSetup, state: TableState, device: str | None, now: float
) -> dict[str, Any]:
    yours = state.seats_of(device)
    # In a slow game, someone may have to look at revealed cards before the next move.
    waited_for = (state.clock and state.clock.running) or (state.actor,)
    return {
        "id": table,
        "game": setup.game,
        "title": title,
        "status": state.status,
        "seats": [
            {
                "name": chair.name,
                "bot": chair.bot,
                "program": chair.program,
                "taken": chair.taken,
                "figure": chair.figure,
                "kept_for": chair.kept_name or None,
            }
            for chair in state.chairs
        ],
        "yours": yours,
        "your_move": any(seat in yours for seat in waited_for),
        "clock": clock_json(setup, state, now),
        "kept": bool(state.kept_seats(device)),
        "late": state.late,
        "lesson": setup.lesson,
        "winners": state.winners,
        "ending": state.ending,
        "caption": state.caption,
        "standing": state.standing,
        "updated": state.updated,
        "next": state.next,
    }


def clock_json(setup: TableSetup, state: TableState, now: float) -> dict[str, Any] | None:
    """The clock as it stands now. Everyone is told the same."""
    if not (setup.minutes or setup.days):
        return None
    clock = state.clock
    return {
        "minutes": setup.minutes,
        "days": setup.days,
        "left": clock.left_at(now) if clock else [],
        "running": clock.running if clock else [],
        "free": max(0, round(clock.starts - now, 2)) if clock and clock.running else 0,
    }
