"""Counting cards."""

from collections import Counter
from collections.abc import Sequence
from operator import sub

from kwoon.kernel.events import Event
from kwoon.kernel.pile import Pile, pile_of


def without(whole: Pile, parts: list[Pile]) -> Pile:
    """The cards of `whole` that are in none of `parts`."""
    counts = whole.counts
    for part in parts:
        counts = list(map(sub, counts, part.counts))
    return pile_of(counts)


def still_held(held: Pile, left: Counter[str], ids: list[str]) -> Pile:
    """What surely remains of a hand that was known, once these cards have left it."""
    return pile_of([max(0, held.counts[kind] - left[card]) for kind, card in enumerate(ids)])


def since_reshuffle(events: Sequence[Event], seat: int | None) -> Sequence[Event]:
    """The events since this seat's deck was last reshuffled. Seat None means the shared deck."""
    for index in range(len(events) - 1, -1, -1):
        event = events[index]
        if event["kind"] == "reshuffle" and event.get("seat") == seat:
            return events[index:]
    return []
