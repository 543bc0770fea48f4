"""A table's frames and questions. They are costly, so each is made once for all who see it."""

from kwoon.match.frames import Frame, Framer
from kwoon.match.match import Match
from kwoon.match.offers import Question

# A seat, or None for a spectator, and a language.
Reader = tuple[int | None, str]


class FrameCache:
    def __init__(self, match: Match) -> None:
        self._match = match
        # By language, what the seat that is to move is asked. Each step has a new dictionary.
        self.questions: dict[str, Question] = {}
        self._framers: dict[Reader, Framer] = {}
        self._bare: dict[Reader, Frame] = {}

    def framer(self, seat: int | None, language: str) -> Framer:
        key = seat, language
        if key not in self._framers:
            self._framers[key] = Framer(self._match, seat, language)
        return self._framers[key]

    def frame(self, seat: int | None, language: str, since: int) -> Frame:
        """With no offer. Only its story, and the dictionary itself, are the caller's to change."""
        frame = self._bare_frame(seat, language).copy()
        if since < frame["told"]:
            frame["story"] = self.framer(seat, language).story(since)
        return frame

    def question(self, seat: int, language: str, lean: bool) -> Question:
        if language not in self.questions:
            hand = self._bare_frame(seat, language)["view"].get("hand", ())
            self.questions[language] = self.framer(seat, language).offers(lean).question(hand)
        return self.questions[language]

    def forget_stories(self) -> None:
        """After a take-back or a new name, as a story only grows."""
        self._framers.clear()

    def follow(self, match: Match, looks_different: bool) -> None:
        self._match = match
        for framer in self._framers.values():
            framer.match = match
        if looks_different:
            self._bare.clear()
            self.questions = {}

    def _bare_frame(self, seat: int | None, language: str) -> Frame:
        if (key := (seat, language)) not in self._bare:
            framer = self.framer(seat, language)
            self._bare[key] = framer.frame(framer.told(), offers=False)
        return self._bare[key]
