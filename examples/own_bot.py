"""kwoon simulate heroes --bots examples.own_bot:Brawler,pupil --games 1000"""


class Brawler:
    """Plays as many cards as it can, and never throws one away."""

    def choose(self, seat):
        idle = ("end", "take", "keep", "defend-first")
        moves = [move for move in seat.moves if not move.startswith("discard")]
        return max(moves or seat.moves, key=lambda move: (move not in idle, move.count("+")))
