"""Four martial-arts table games. The names here are the public ones."""

from kwoon.api import load, replay
from kwoon.bots.coach.advise import advise
from kwoon.bots.levels import Bot, bot
from kwoon.engine import VERSION
from kwoon.kernel.events import Event
from kwoon.match.game import Game
from kwoon.match.match import CHANCE, IllegalMove, Match
from kwoon.match.seat import Seat

__version__ = VERSION
__all__ = [
    "CHANCE",
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "Match",
    "Seat",
    "advise",
    "bot",
    "load",
    "replay",
]
