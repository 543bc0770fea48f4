"""A table's stories and questions. They are costly, so each is made once for all who see it."""

from kwoon.match.frames import Framer
from kwoon.match.match import Match
from kwoon.match.offers import Question
from kwoon.match.story import Story

# A seat, or None for a spectator, and a language.
Reader = tuple[int | None, str]


class FrameCache:
    def __init__(self, match: Match) -> None:
        self._match = match
        # By language, what the seat that is to move is asked. Each step has a new dictionary.
        self.questions: dict[str, Question] = {}
        self._framers: dict[Reader, Framer] = {}
        self._stories: dict[str, Story] = {}

    def framer(self, seat: int | None, language: str) -> Framer:
        if (framer := self._framers.get((seat, language))) is None:
            if language not in self._stories:
                self._stories[language] = Story(self._match, language)
            framer = Framer(self._match, seat, language, self._stories[language])
            self._framers[seat, language] = framer
        return framer

    def forget_stories(self) -> None:
        """After a take-back or a new name, as a story only grows."""
        self._framers.clear()
        self._stories.clear()

    def forget_questions(self) -> None:
        self.questions = {}

    def follow(self, match: Match) -> None:
        self._match = match
        for framer in self._framers.values():
            framer.match = match
