"""Which of a seat's events its beliefs still read."""

from kwoon.games.heroes.bots.inference import RECENT
from kwoon.kernel.events import Event


def worth_remembering(events: list[Event]) -> list[Event]:
    """The recent ones, the whole of this round, and what earlier ones tell about the hands."""
    rounds = [index for index, event in enumerate(events) if event["kind"] == "round"]
    recent = max(0, min([len(events) - RECENT, *rounds[-1:]]))
    return about_hands(events[:recent]) + events[recent:]


def about_hands(events: list[Event]) -> list[Event]:
    """The last event that gave each hand away, and the cards that have left that hand since."""
    known = {
        event["seat"]: index
        for index, event in enumerate(events)
        if "seen" in event or event["kind"] == "reshuffle"
    }
    return [
        event
        for index, event in enumerate(events)
        if (since := known.get(event.get("seat"), len(events))) == index
        or (since < index and (event.get("card") or event.get("movement")))
    ]
