"""A table in a few words, for a list of games. It needs no replay."""

from typing import Any

from kwoon.match.table.state import TableSetup, TableState


def summary(
    table: str, title: str, setup: TableSetup, state: TableState, device: str | None
) -> dict[str, Any]:
    yours = state.seats_of(device)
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
        "your_move": state.actor in yours,
        "lesson": setup.lesson,
        "winners": state.winners,
        "ending": state.ending,
        "caption": state.caption,
        "standing": state.standing,
        "updated": state.updated,
        "next": state.next,
    }
