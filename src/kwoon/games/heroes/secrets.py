"""The parts of events that not every seat sees."""

from kwoon.kernel.events import Event, without_key


def retell(event: Event, seat: int | None) -> Event:
    """As in `Ruleset.retell`."""
    if event["kind"] == "draw":
        return without_key(event, "card")
    if event["kind"] == "show-hand" and seat not in (event["seat"], event["to"]):
        return without_key(event, "seen")
    return event
