"""What people and bots do at a table. Each action returns a `Change`, or raises a `Refusal`."""

from collections.abc import Mapping, Sequence

from kwoon.kernel.deck import Deck
from kwoon.match.match import IllegalMove, Match
from kwoon.match.offers import MOST_DICE, within_dice_limit
from kwoon.match.table import seating, tokens
from kwoon.match.table.host import Change, Host
from kwoon.match.table.refusals import Refusal
from kwoon.match.table.seating import Guest
from kwoon.match.table.state import TableState

_STATUS_MESSAGES = {
    "waiting": "The game starts when every seat is taken.",
    "over": "The game is over.",
    "closed": "This table has been closed.",
}


def check_invite(state: TableState, invite: str) -> None:
    if tokens.digest(invite) != state.invite:
        raise Refusal("invite", "That invite is not for this table.")
    if state.status != "waiting":
        raise Refusal(
            "full", _STATUS_MESSAGES["closed"] if state.closed else "Every seat is taken."
        )


def join(
    host: Host,
    guest: Guest,
    invite: str,
    brings: Mapping[str, object] | None = None,
    deck: Deck | None = None,
) -> Change:
    """`brings` is something of the guest's own that the game lets them play with.

    `deck` is a checked deck for their seat.
    """
    state, ruleset = host.state, host.match.game.ruleset
    check_invite(state, invite)
    seat, name, rules = state.free[0], guest.name, ruleset.chosen
    # A part that was named or cast beforehand keeps its name.
    parts = ruleset.seat_names()
    if parts and (not name or ruleset.is_cast(seat)):
        name = state.chairs[seat].name
    if brings is not None:
        welcomed, name = ruleset.welcome(seat, brings)
        rules = dict(welcomed)
    decks = list(ruleset.custom_decks)
    if deck is not None:
        if ruleset.most_decks < ruleset.players:
            raise ValueError(f"In {ruleset.title}, a seat has no deck of its own.")
        decks = [deck if each == seat else ruleset.deck(each) for each in range(ruleset.players)]
    bot = seating.JOINED if guest.program else None
    name = seating.name_for(state.chairs, seat, name, bot, guest.language)
    state = seating.with_figure(state, seat, guest.figure, yields=lambda chair: not chair.device)
    state = state.with_chairs([seat], name=name, bot=bot, device=guest.device, looks=guest.looks)
    if brings is None and deck is None:
        return host.change(state)
    return host.change_setup(state, rules, decks)


def play(host: Host, device: str, step: int, moves: Sequence[str], narration: str = "") -> Change:
    """Play one seat's moves atomically: if one is illegal, none is played."""
    _check_step(host, step)
    seat = host.match.actor
    if seat not in seats_in_play(host, device):
        raise Refusal("seat", "It is not your move.")
    if len(host.match.steps) >= host.most_moves:
        raise Refusal("not-now", f"A game has at most {host.most_moves} moves.")
    if host.yet_to_look():
        raise Refusal("not-now", "The others have yet to see the cards that are turned up.")
    match = host.draft()
    for number, move in enumerate(moves):
        # If a die or card could come in between, refusing the next move would reveal its outcome.
        if match.actor != seat or len(match.steps) != len(host.match.steps) + number:
            raise Refusal("illegal", "Moves made together can have no roll, draw or reply between.")
        if (taught := host.scripted(match)) and move != taught:
            raise Refusal("illegal", f"The lesson goes on with {taught}.")
        try:
            if host.serving and ":" in move:
                _check_dice(match, move)
            match.play(move, "" if number else narration)
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None
    undoable = host.state.may_take_back and seat in host.state.people and not host.scripted()
    return host.change(host.state, match, undoable and host.is_choice())


def _check_dice(match: Match, move: str) -> None:
    if (dice := match.game.ruleset.dice_for(match.state(), match.number_of(move))) > MOST_DICE:
        limit = f"At a table, one move may call for {MOST_DICE:,} dice at most"
        raise IllegalMove(f"{limit}, and this one calls for {dice:,}. Choose a smaller X.")


def play_for_bot(host: Host, move: str) -> Change:
    """An X that is too large for the table is lowered, as a bot knows only the game's rules."""
    match = host.draft()
    play, has_x, x = move.partition(":")
    if host.serving and has_x and x.isdecimal():
        first = match.number_of(move) - int(x) + 1
        move = (
            f"{play}:{max(1, within_dice_limit(match.game.ruleset, match.state(), first, int(x)))}"
        )
    match.play(move)
    return host.change(host.state, match)


def take_back(host: Host, device: str, step: int) -> Change:
    _check_step(host, step)
    yours = seats_in_play(host, device)
    position = host.last_choice(yours)
    if not host.state.may_take_back:
        raise Refusal("not-now", "A move cannot be taken back while another person has a seat.")
    if position is None:
        raise Refusal("not-now", "There is no move to take back.")
    # Cards that were turned up at that point have been seen, and are not shown again.
    state = host.state.with_chairs(yours, looked=step + 1)
    return host.change(state, host.match.taken_back(position))


def agree_to_hints(host: Host, device: str, agree: bool) -> Change:
    return host.change(host.state.with_chairs(seats_in_play(host, device), wants_hints=agree))


def look(host: Host, device: str, step: int) -> Change | None:
    """Record that the device has seen this step's revealed cards. None if nothing changes."""
    state = host.state
    seats = [seat for seat in state.seats_of(device) if state.chairs[seat].looked != step]
    if seats and step == state.step and host.turned_up:
        return host.change(state.with_chairs(seats, looked=step))
    return None


def seats_held(state: TableState, device: str) -> list[int]:
    if yours := state.seats_of(device):
        return yours
    raise Refusal("seat", "You no longer have a seat at this table.")


def seats_in_play(host: Host, device: str) -> list[int]:
    yours = seats_held(host.state, device)
    if host.state.status != "playing":
        raise Refusal("not-now", _STATUS_MESSAGES[host.state.status])
    return yours


def _check_step(host: Host, step: int) -> None:
    if step != host.state.step:
        how = "has moved on" if step < host.state.step else "has not come so far"
        raise Refusal("stale", f"The table {how}: it is at step {host.state.step}.")
