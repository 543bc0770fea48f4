"""Advice for the player who is to move."""

import kwoon
from kwoon.match.frames import Frame

FROM_MEMORY = {
    "keep": "Think of a card that you remember. Keep its symbol and one dragon; roll the rest.",
    "challenge": "Pick the best card that you remember these dice can beat. If there is none, "
    "challenge one that you have forgotten, to see it again.",
}


def hint(match: kwoon.Match, frame: Frame) -> str:
    """One or two sentences. They depend on nothing that the player cannot see now."""
    if "hidden" in frame["view"].get("row", ()):
        # Any bot's move would give away a face-down card.
        return FROM_MEMORY[frame["options"][0]["verb"]]
    move = kwoon.bot("master", seed=len(match.steps)).choose(match.seat(frame["seat"] or 0))
    play, _, x = move.partition(":")
    choice = next(choice for choice in frame["options"] if choice["move"] == play)
    outlooks = choice.get("by_x", [])[int(x) - 1 : int(x)] if x else [choice]
    preview = "".join(f" ({outlook['preview']})" for outlook in outlooks if outlook["preview"])
    return f"The master would choose: {choice['label']}{x and f', X={x}'}{preview}."
