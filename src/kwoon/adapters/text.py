"""An episode as plain text. `seats` are those whose secrets may be shown."""

from collections.abc import Sequence
from itertools import groupby

from kwoon.adapters.episode import Episode
from kwoon.text.words import join

RECENT_MOVES = 6
RENDER_MODES = ("ansi", "human")


def table(episode: Episode, seats: Sequence[int], public: bool = True) -> list[str]:
    """A line for each key of the view."""
    encoded, state = episode.encoded, episode.state
    private = [field.name for field in encoded.encoding.fields if field.private]
    facts: dict[str, object] = {}
    if public:
        view = encoded.ruleset.view(state, None) | encoded.encoding.remembered(state)
        facts = {key: value for key, value in view.items() if key not in private}
        facts["to_move"] = state.actor if state.actor >= 0 else None
    for seat in seats:
        view = encoded.ruleset.view(state, seat)
        facts |= {f"{key} {seat}": view[key] for key in private}
    lines = [f"{key:<13} {_written(value)}" for key, value in facts.items()]
    return lines + _draft(episode, seats)


def history(episode: Episode, seats: Sequence[int], public: bool = True) -> list[str]:
    """A line for each move."""
    return episode.history().lines(seats, public) + _draft(episode, seats)


def picture(episode: Episode, seat: int, names: Sequence[str]) -> str:
    """The table as one seat sees it, for a person to read."""
    encoded, state = episode.encoded, episode.state
    recent = episode.history().lines([seat])[-RECENT_MOVES:]
    lines = [f"== {encoded.game.title}, as {names[seat]} sees it"]
    lines += [*encoded.encoding.drawing(state), *table(episode, [seat])]
    lines += ["-- last moves", *recent]
    if state.ending:
        winners = join([names[winner] for winner in state.winning_seats()]) or "no one"
        return "\n".join([*lines, f"-- ended by {state.ending}, won by {winners}"])
    lines.append(f"-- {encoded.ruleset.wording(names).prompt(state)}")
    lines += [f"{n:>4}  {encoded.actions.names[n]}" for n in sorted(episode.options())]
    return "\n".join(lines)


def _draft(episode: Episode, seats: Sequence[int]) -> list[str]:
    actor = episode.state.actor
    if not episode.draft or actor not in seats:
        return []
    return [f"{actor}: {episode.encoded.actions.write(episode.draft)}..."]


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{key} {_written(each)}" for key, each in value.items())
    if not isinstance(value, list):
        return "-" if value is None else str(value)
    if not all(isinstance(each, str) for each in value):
        return " | ".join(map(_written, value))
    runs = [(word, len(list(run))) for word, run in groupby(value)]
    return ", ".join(word if times == 1 else f"{word} x{times}" for word, times in runs) or "-"
