"""The sentences that sum up a review. They name the player, as anyone may read them."""

from kwoon.match.match import Match
from kwoon.text.phrases import Phrases

# The least luck, as a change in the chance of winning, that is called good or bad.
LUCKY = 0.25
# Luck is what the choices leave unexplained, so it is the less certain the more they lost.
DOUBT = 0.15


def ending(say: Phrases, match: Match) -> str:
    """How the game ended, unless it was simply won or lost."""
    if match.resigned:
        names = [match.players[seat].name for seat in match.resigned]
        how = "late" if match.late else "claimed" if match.absent else "resigned"
        return say(f"review.{how}", names=say.join(names), n=len(names))
    if match.ending == "limit":
        return say("review.limit")
    if not match.ending or match.game.ruleset.unopposed or len(match.winners) == 1:
        return ""
    if not match.winners:
        return say("review.draw")
    return say("review.shared", names=say.join([match.players[one].name for one in match.winners]))


def choices(say: Phrases, name: str, made: int, counts: dict[str, int]) -> str:
    if not made:
        return say("review.no-choice", name=name)
    faults = [say(f"review.{grade}", n=n) for grade, n in counts.items() if n]
    if not faults:
        return say("review.clean", name=name, n=made)
    return say("review.faults", name=name, n=made, faults=say.join(faults))


def luck(say: Phrases, name: str, change: float, errors: float) -> str:
    """`errors` is how much all the players' choices moved the chance of winning."""
    if abs(change) <= LUCKY + DOUBT * errors:
        return say("review.even")
    return say("review.lucky" if change > 0 else "review.unlucky", name=name)
