"""Frames: everything that a front end draws for one seat, so that it needs no rules."""

from typing import NotRequired

from kwoon.kernel.resources import has_file
from kwoon.kernel.ruleset import View
from kwoon.kernel.wording import Wording
from kwoon.match.facts import Facts, facts_of
from kwoon.match.match import Actor, Match
from kwoon.match.offers import Offer, Offers
from kwoon.match.story import Line, Story


class Frame(Offer):
    """Its offer is empty unless it is this seat's move."""

    seat: int | None
    actor: Actor
    view: View
    winners: tuple[int, ...]
    ending: str | None
    # Who acts and what is wanted, or how the game ended.
    prompt: str
    story: list[Line]
    # How many events there have been: the `since` for the next frame.
    told: int
    # Only for a game with no board of its own: the view, ready for the plain board.
    facts: NotRequired[Facts]


class Framer:
    """Makes one seat's frames as a match goes on. A take-back or a new name needs a new framer."""

    def __init__(
        self, match: Match, seat: int | None, language: str = "en", story: Story | None = None
    ) -> None:
        """`story` is one in that language to share with other seats' framers."""
        self.match = match
        self.seat = seat
        self._story = Story(match, language) if story is None else story
        self._wording = self._story.wording
        self.language = language
        self._plain = not has_file(match.game.ruleset.manifest.package, "static/board.js")

    def frame(self, since: int = 0, offers: bool = True) -> Frame:
        """The table now, with the story from line number `since`.

        Without `offers` it has no moves to choose from, whose previews are costly.
        """
        match, actor = self.match, self.match.actor
        story = self.story(since)
        view = match.view(self.seat)
        acting = self.seat is not None and actor == self.seat
        frame: Frame = {
            "seat": self.seat,
            "actor": actor,
            "view": view,
            "winners": match.winners,
            "ending": match.ending,
            "prompt": self._prompt(acting),
            "options": [],
            "shortcuts": [],
            "barred": {},
            "story": story,
            "told": len(self._story),
        }
        if offers and acting:
            frame = {**frame, **self.offers(False).offer(view.get("hand", ()))}
        if self._plain:
            frame["facts"] = facts_of(view, match.game.ruleset, self._wording.names, self.language)
        return frame

    def offers(self, lean: bool) -> Offers:
        return Offers(self.match.game.ruleset, self._wording, self.match.state(), lean)

    def story(self, since: int = 0, until: int | None = None) -> list[Line]:
        self._story.catch_up(self.match)
        return self._story.lines(self.match, self.seat, since, until)

    def told(self) -> int:
        """How many lines the story has."""
        self._story.catch_up(self.match)
        return len(self._story)

    def behind(self) -> int:
        """How many events have yet to be put into words."""
        return self._story.behind(self.match)

    def catch_up(self, most: int) -> None:
        self._story.catch_up(self.match, most)

    def _prompt(self, acting: bool) -> str:
        if self.match.ending:
            return self._story.last_words()
        if acting:
            return self._wording.prompt(self.match.state())
        return (
            self._wording.waiting(self.match.state()) if isinstance(self.match.actor, int) else ""
        )


def automatic_move(match: Match, alone: bool, wording: Wording | None = None) -> str | None:
    """The move to play for a person without asking them, or None if they must be asked.

    It must be the only legal move, and either that is public knowledge or the person is `alone`
    among bots. Otherwise an instant answer would give away the hand.
    """
    ruleset, state = match.game.ruleset, match.state()
    if ruleset.legal_like(state, "").size > 1 or (legal := ruleset.legal(state)).size != 1:
        return None
    wording = wording or ruleset.wording([player.name for player in match.players])
    if wording.revealing(state) or not (alone or wording.forced(state)):
        return None
    return ruleset.write(state, legal.at(0))
