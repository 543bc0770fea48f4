"""The JSON that a page is sent about a table: one seat's frame, plus the table's own state."""

from dataclasses import dataclass, field
from typing import Any

from kwoon.match.frames import Frame
from kwoon.match.table.attendance import Attendance
from kwoon.match.table.host import Host
from kwoon.match.table.leaving import may_take_back, permissions
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.state import Chair, TableState
from kwoon.match.table.summary import clock_json
from kwoon.match.table.tokens import invite_of
from kwoon.text.phrases import shared_phrases


@dataclass(slots=True)
class Viewer:
    """Whoever a payload is made for."""

    token: str | None = field(default=None, repr=False)
    # The token's digest, or None for a spectator.
    device: str | None = None
    # The seat to look through, if one was named.
    seat: int | None = None
    language: str = "en"
    # How many events the viewer already has, and the count of take-backs when it got them.
    since: int = 0
    takebacks: int | None = None


def seat_in_view(host: Host, viewer: Viewer) -> int | None:
    yours = host.state.seats_of(viewer.device)
    if viewer.seat in yours:
        return viewer.seat
    if len(yours) < 2:
        return yours[0] if yours else None
    if host.state.actor in yours:
        return host.state.actor
    movers = (step.actor for step in reversed(host.match.steps))
    return next((seat for seat in movers if isinstance(seat, int) and seat in yours), yours[0])


def lines_known(host: Host, viewer: Viewer, told: int) -> int:
    """How many of the story's lines the viewer has, and that still hold."""
    holds = viewer.takebacks in (None, host.state.takebacks) and viewer.since <= told
    return viewer.since if holds else 0


def payload(table: str, host: Host, viewer: Viewer, attendance: Attendance) -> dict[str, Any]:
    seat = seat_in_view(host, viewer)
    since = lines_known(host, viewer, host.frames.framer(seat, viewer.language).told())
    found = play_now(host, viewer, seat, since, attendance)
    return found | surroundings(table, host, viewer, attendance)


def play_now(
    host: Host, viewer: Viewer, seat: int | None, since: int, attendance: Attendance
) -> dict[str, Any]:
    """The part of a payload that each move changes."""
    state, language = host.state, viewer.language
    frame = host.frame(viewer.device, seat, language, since)
    moves: list[str] = []
    automatic, abridged = None, False
    if seat is not None and seat == state.actor and not host.yet_to_look():
        asked = host.question(seat, language)
        moves, automatic = _offer(host, frame, asked["moves"], language)
        abridged = asked["abridged"]
    return {
        **frame,
        "actor": state.actor,
        "step": state.step,
        "since": since,
        "moves": moves,
        "abridged": abridged,
        "automatic": automatic,
        "clock": clock_json(host.setup, state, host.now()),
        "hands": _hands(host, viewer, frame) if host.setup.open_hands else None,
        "spectators": attendance.spectators,
        "showing": host.revealing and not host.has_looked(viewer.device),
        "looking": attendance.looking,
        "lesson": host.tutorial and host.tutorial.page(host.match.steps, language),
    }


def surroundings_key(host: Host, viewer: Viewer, attendance: Attendance) -> object:
    """While this stays the same, so do a device's `surroundings`."""
    return host.edition, attendance.away, may_take_back(host, viewer.device)


def surroundings(table: str, host: Host, viewer: Viewer, attendance: Attendance) -> dict[str, Any]:
    """The rest of a payload."""
    state, game, device = host.state, host.match.game, viewer.device
    wins, games, draws = state.series()
    inviting = device == state.creator and state.status == "waiting"
    return {
        "id": table,
        "game": game.id,
        "title": game.title,
        "rules": game.rules,
        "custom": bool(host.setup.decks),
        "status": state.status,
        "takebacks": state.takebacks,
        "retried_at": state.retried_at,
        "absent": list(state.resigned) if state.absent else [],
        "seats": [
            _chair(chair, attendance.away.get(each)) | {"wins": wins[each]}
            for each, chair in enumerate(state.chairs)
        ],
        "yours": state.seats_of(device),
        "sides": host.sides,
        "can": permissions(host, device, attendance),
        "invite": invite_of(viewer.token) if inviting and viewer.token else None,
        "series": {"games": games, "draws": draws},
        "rematch": {"wanted": _who(state, "wants_rematch"), "table": state.next},
        "hints": {"agreed": _who(state, "wants_hints"), "on": state.hints_on},
    }


def check_seat(host: Host, viewer: Viewer, seat: int | None) -> None:
    if seat is not None and seat not in host.state.seats_of(viewer.device):
        raise Refusal("seat", "That seat is not yours.")


def _offer(
    host: Host, frame: Frame, moves: list[str], language: str
) -> tuple[list[str], str | None]:
    """The acting seat's legal moves, and the move to play without asking, if any."""
    if host.tutorial and (taught := host.scripted()):
        _offer_only(frame, taught, shared_phrases(language)("lesson.later"))
        asked = tuple(host.tutorial.asked(len(host.match.steps)))
        frame["shortcuts"] = [each for each in frame["shortcuts"] if each["moves"] == asked]
        return [taught], None
    return moves, host.automatic_move() if len(moves) == 1 else None


def _offer_only(frame: Frame, taught: str, reason: str) -> None:
    """Restrict the frame to the tutorial's move. Its X is fixed, so no choice of X is offered."""
    move, _, x = taught.partition(":")
    option = next(each for each in frame["options"] if each["move"] == move).copy()
    if x:
        preview = option.pop("by_x")[int(x) - 1]
        option.pop("most")
        option.update({"move": taught, "preview": preview["preview"], "lethal": preview["lethal"]})
    others = (card for card in frame["view"].get("hand", ()) if card not in option["cards"])
    frame["options"], frame["barred"] = [option], dict.fromkeys(others, reason) | frame["barred"]


def _chair(chair: Chair, away: float | None) -> dict[str, Any]:
    return {
        "name": chair.name,
        "bot": chair.bot,
        "program": chair.program,
        "taken": chair.taken,
        "figure": chair.figure,
        "kept_for": chair.kept_name or None,
        "kept_bot": chair.kept_bot,
        "present": chair.taken and away is None,
        "away": None if away is None else int(away),
    }


def _hands(host: Host, viewer: Viewer, frame: Frame) -> list[list[str] | None]:
    held = {
        seat: (frame["view"] if seat == frame["seat"] else host.match.view(seat)).get("hand", [])
        for seat in host.state.seats_of(viewer.device)
    }
    return [held.get(each) for each in range(len(host.state.chairs))]


def _who(state: TableState, wish: str) -> list[int]:
    return [seat for seat, chair in enumerate(state.chairs) if getattr(chair, wish)]
