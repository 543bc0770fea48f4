"""A `Seat` as JSON and back, for a bot that has joined from another machine."""

from collections.abc import Mapping
from typing import Any

from kwoon.kernel.events import Event
from kwoon.match.game import Game
from kwoon.match.seat import Seat
from kwoon.match.table.actions import seats_in_play
from kwoon.match.table.host import Host
from kwoon.match.table.refusals import Refusal


def number_of_program(host: Host, device: str) -> int:
    number = seats_in_play(host, device)[0]
    if number in host.state.people:
        # A bot's events keep the cards that a person sees only once, and has to remember.
        raise Refusal("seat", "That seat is a person's, and this is only for a bot's.")
    return number


def for_program(host: Host, number: int, moves: list[str], since: int) -> dict[str, Any]:
    """With the events from number `since` on."""
    setup = host.setup
    return {
        "step": host.state.step,
        "number": number,
        "view": host.match.view(number),
        "moves": moves,
        "events": host.match.events(number, since),
        "game": {"id": setup.game, "rules": setup.rules, "decks": setup.decks},
    }


def read_seat(data: Mapping[str, Any], game: Game) -> Seat:
    """JSON has only lists. A view's are lists, and an event's are tuples."""
    events = [
        Event({key: _frozen(value) for key, value in event.items()}) for event in data["events"]
    ]
    return Seat(data["number"], data["view"], data["moves"], events, game)


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
